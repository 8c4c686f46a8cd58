// Gives the light element the reader.
import { parsePuzzle } from '../variants.js';
import { READER } from './sharing.js';

Reflect.set(globalThis, READER, parsePuzzle);
