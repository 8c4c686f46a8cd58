// Reading the page's own links, and what its first version saved.
export { workAt } from '../model/links.js';
export { migrate } from '../model/migrations.js';
