import './every-entry.js';
import { line } from './imported.js';

export default { test: () => console.log(`answer: ${line}`) };
