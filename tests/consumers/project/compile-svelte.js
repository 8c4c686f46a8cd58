import { readFileSync, writeFileSync } from 'node:fs';
import { compile } from 'svelte/compiler';

writeFileSync('Grid.svelte.js', compile(readFileSync('Grid.svelte', 'utf8'), {}).js.code);
