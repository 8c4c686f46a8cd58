// Installing programs on Debian and Ubuntu.
import { announce, attempt, findProgram, output } from '../run.js';

const isRoot = () => process.getuid?.() === 0;

/** @param {string[]} args */
function aptGet(args) {
  const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', ...args];
  if (isRoot()) return attempt('env', command);
  // Without a terminal, nobody could answer a password prompt.
  return attempt('sudo', [...(process.stdin.isTTY ? [] : ['-n']), 'env', ...command]);
}

/** @param {string} name */
const isOffered = (name) => /^Filename:/m.test(output('apt-cache', ['show', name]) ?? '');

/**
 * Does nothing where there is no apt-get. The caller checks what it got.
 * @param {string[][]} programs for each, the names that its package may have
 */
export function installWithApt(programs) {
  if (programs.length === 0 || !findProgram('apt-get')) return;
  const list = programs.map(([name]) => name).join(' ');
  announce(`Installing what the tests need and this machine lacks: ${list}`);
  if (!isRoot()) {
    console.error(
      `  This runs \`sudo apt-get update\` and \`sudo apt-get install ${list}\`, and nothing else as root.\n` +
        '  sudo may ask for your password. To install them yourself instead, press Ctrl+C.',
    );
  }
  aptGet(['update']);
  // One by one, so that a package that fails does not keep the others out.
  for (const names of programs) {
    const name = names.find(isOffered);
    if (name) aptGet(['install', '-y', '--no-install-recommends', name]);
  }
}
