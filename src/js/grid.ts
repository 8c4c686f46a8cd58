// The light grid, with the text reader for what is pasted into it.
import { shareReader } from './grid/paste.js';
import { parse } from './text.js';

export * from './grid/light.js';

shareReader(parse);
