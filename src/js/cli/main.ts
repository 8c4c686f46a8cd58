// The valid-sudoku command. Its helper threads start from this file too.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { isMainThread } from 'node:worker_threads';
import { COMMANDS } from './commands.js';
import { HELP } from './help.js';
import { serveAsHelper } from './pool.js';
import { print, Refusal, warn } from './terminal.js';

async function main([name, ...args]: string[]): Promise<number> {
  if (name === 'help' || [name, ...args].some((word) => word === '--help' || word === '-h')) {
    await print(HELP);
    return 0;
  }
  if (name === '--version') {
    await print(`${JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version}\n`);
    return 0;
  }
  if (name === undefined) {
    warn('valid-sudoku: Name a command.', '', ...HELP.split('\n'));
    return 2;
  }
  if (!Object.hasOwn(COMMANDS, name)) {
    throw new Refusal(
      `There is no command "${name}". Choose from ${Object.keys(COMMANDS).join(', ')}, or see --help.`,
    );
  }
  // A board whose blanks are dashes is no option.
  const isBoard = (word: string) => /^-[\d-]{15}/.test(word);
  const { options, run } = COMMANDS[name];
  const { positionals, values } = parseArgs({
    args: args.map((word) => (isBoard(word) ? ` ${word}` : word)),
    options,
    allowPositionals: true,
  });
  return run(positionals, values);
}

if (isMainThread) {
  process.exitCode = await main(process.argv.slice(2)).catch((error) => {
    if (error instanceof Refusal || error.code) warn(`valid-sudoku: ${error.message.replaceAll('\n', ' ')}`);
    else warn(...`valid-sudoku: ${error.stack}`.split('\n'));
    return 2;
  });
} else {
  serveAsHelper();
}
