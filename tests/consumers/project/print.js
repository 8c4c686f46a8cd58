import { line } from './imported.js';

console.log(line);
