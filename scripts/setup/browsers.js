// Finding, and where possible installing, the browsers that tests and benchmarks use.
import { existsSync } from 'node:fs';
import { announce, attempt, Failure, findProgram } from '../run.js';

const PROGRAMS = {
  chromium: {
    variable: 'CHROME_BIN',
    names: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
    paths: [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    ],
    debian: 'chromium',
  },
  chromedriver: {
    variable: 'CHROMEDRIVER',
    names: ['chromedriver'],
    paths: [],
    debian: 'chromium-driver',
  },
  firefox: {
    variable: 'FIREFOX_BIN',
    names: ['firefox', 'firefox-esr'],
    paths: [
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
    ],
    debian: 'firefox-esr',
  },
};

/** @typedef {keyof typeof PROGRAMS} Program */

/** @param {Program} program */
function locate(program) {
  const { variable, names, paths } = PROGRAMS[program];
  return process.env[variable] || findProgram(...names) || paths.find((path) => existsSync(path));
}

/** @param {Program} program */
export function pathOf(program) {
  const path = locate(program);
  if (path && existsSync(path)) return path;
  const { variable, debian } = PROGRAMS[program];
  throw new Failure(
    `Could not find ${program}. Install it (on Debian: \`sudo apt-get install ${debian}\`), ` +
      `or set ${variable} to its full path.`,
  );
}

/** @param {string[]} args */
function aptGet(args) {
  const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', ...args];
  if (process.getuid?.() === 0) return attempt('env', command);
  // Without a terminal, nobody could answer a password prompt.
  return attempt('sudo', [...(process.stdin.isTTY ? [] : ['-n']), 'env', ...command]);
}

/** @param {...Program} programs */
export function ensureBrowsers(...programs) {
  const missing = programs.filter((program) => !locate(program));
  if (missing.length > 0 && findProgram('apt-get')) {
    const packages = missing.map((program) => PROGRAMS[program].debian);
    announce(`Installing ${packages.join(', ')} with apt-get`);
    aptGet(['update']);
    aptGet(['install', '-y', ...packages]);
  }
  for (const program of programs) pathOf(program);
}

/** Keeps a test browser off the network. Chromium will not start as root with its sandbox on. */
export const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-dev-shm-usage',
  '--disable-back-forward-cache',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];
