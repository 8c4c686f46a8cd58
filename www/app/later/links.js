// Reading the page's own links, and what its first version saved.
export { isOwnFragment, readLink } from '../model/links.js';
export { migrate } from '../model/migrations.js';
