// npm start
import { join } from 'node:path';
import { build } from './build/index.js';
import { Failure, main, root } from './run.js';
import { serve } from './serve.js';

await main(async () => {
  const { PORT } = process.env;
  const port = Number(PORT || 8080);
  if (!Number.isInteger(port) || port < 0 || port > 65535) {
    throw new Failure(`PORT must be a number from 0 to 65535, not "${PORT}".`);
  }
  await build();
  const www = join(root, 'www');
  const { url } = await serve(www, port).catch((error) => {
    if (!PORT && error.code === 'EADDRINUSE') return serve(www);
    throw new Failure(`Cannot listen on port ${port} (${error.code}). Set PORT to another.`);
  });
  console.log(`\nvalid-sudoku is running at ${url} (Ctrl+C stops it)`);
});
