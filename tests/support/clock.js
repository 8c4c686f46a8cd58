// A clock that moves when it is read, and not as time passes. A search reads it after each share of its work, so its
// time limit then counts work, and ends at the same step on any machine and under any load. It also runs in a Worker.

/** In milliseconds. A search reads the clock at most some hundred times in a real one, so this clock is the slower. */
const TICK = 0.001;

const start = Date.now();
let readings = 0;

performance.now = () => TICK * readings++;
Date.now = () => start + Math.floor(performance.now());

// The programs that a test starts get it too.
const { env } = globalThis.process ?? {};
const option = `--import=${import.meta.url}`;
if (env && !env.NODE_OPTIONS?.includes(option)) env.NODE_OPTIONS = `${env.NODE_OPTIONS ?? ''} ${option}`;
