// The valid-sudoku command. Its helper threads start from this file too.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { isMainThread } from 'node:worker_threads';
import { COMMANDS } from './commands.js';
import { HELP } from './help.js';
import { serveAsHelper } from './pool.js';
import { print, Refusal, warn } from './terminal.js';

const inCamelCase = (name: string) => name.replace(/-(.)/g, (_, first) => first.toUpperCase());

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
  const { options, run } = COMMANDS[name];
  // An option's name starts with a letter. Any other word with a dash, such as `--3-2`, is an input.
  const { tokens, values } = parseArgs({
    args: args.map((word) => (/^-(?!-?([a-z]|$))/.test(word) ? `--input=${word}` : word)),
    options: { ...options, input: { type: 'string' } },
    allowPositionals: true,
    tokens: true,
  });
  const inputs = tokens.filter(
    (token) => token.kind === 'positional' || (token.kind === 'option' && token.name === 'input'),
  );
  const words = inputs.map(({ index }) => args[index]);
  const given = Object.entries(values).filter(([option]) => option !== 'input');
  return run(words, Object.fromEntries(given.map(([option, value]) => [inCamelCase(option), value])));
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
