import { CONTENDERS } from './contenders.js';
import { race } from './measure.js';
import { makeWorkloads } from './workloads.js';

/** Fewer than the benchmark's, so that a visitor waits seconds, not minutes. */
const BOARDS = 5000;
const ROUNDS = 5;

const results = race(CONTENDERS, makeWorkloads(BOARDS), ROUNDS, (progress) => postMessage({ progress }));
postMessage({ results, boards: 3 * BOARDS });
