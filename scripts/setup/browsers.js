// Finding, and where possible installing, the browsers that tests and benchmarks use.
import { existsSync, readdirSync } from 'node:fs';
import { Failure, findProgram } from '../run.js';
import { installWithApt } from './apt.js';

/** `packages` holds Debian's name, and then Ubuntu's if it differs. */
const PROGRAMS = {
  chromium: {
    variable: 'CHROME_BIN',
    names: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
    paths: [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    ],
    packages: ['chromium', 'chromium-browser'],
  },
  chromedriver: {
    variable: 'CHROMEDRIVER',
    names: ['chromedriver'],
    paths: [],
    packages: ['chromium-driver', 'chromium-chromedriver'],
  },
  firefox: {
    variable: 'FIREFOX_BIN',
    names: ['firefox', 'firefox-esr'],
    paths: [
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
    ],
    packages: ['firefox-esr', 'firefox'],
  },
  webkit: {
    variable: 'WEBKIT_DRIVER',
    names: ['WebKitWebDriver'],
    paths: [],
    packages: ['webkit2gtk-driver', 'webkitgtk-webdriver'],
  },
  // WebKitGTK has no headless mode.
  xvfb: { variable: 'XVFB_BIN', names: ['Xvfb'], paths: [], packages: ['xvfb'] },
};

/** @typedef {keyof typeof PROGRAMS} Program */

/** The browsers to test in. WebKitGTK runs on Linux only, so elsewhere `BROWSERS` has to leave it out. */
export const BROWSERS = /** @type {Program[]} */ (
  (process.env.BROWSERS || 'chromium,firefox,webkit').split(',')
);

/** @param {Program} program */
function locate(program) {
  const { variable, names, paths } = PROGRAMS[program];
  return process.env[variable] || findProgram(...names) || paths.find((path) => existsSync(path));
}

/** @param {Program} program */
export function pathOf(program) {
  const path = locate(program);
  if (path && existsSync(path)) return path;
  const { variable, packages } = PROGRAMS[program];
  const narrow =
    program === 'webkit' ? ' It runs on Linux only: elsewhere, set BROWSERS=chromium,firefox.' : '';
  throw new Failure(
    `Could not find ${program}. Install it (on Debian: \`sudo apt-get install ${packages[0]}\`), ` +
      `or set ${variable} to its full path.${narrow}`,
  );
}

/** On Linux, tests/support/fonts.conf leaves the browsers no other fonts. */
function lacksFonts() {
  if (process.platform !== 'linux') return false;
  const folder = '/usr/share/fonts';
  const files = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  return !['Sans', 'SansMono', 'Serif'].every((kind) =>
    files.some((file) => file.endsWith(`DejaVu${kind}.ttf`)),
  );
}

/** @param {...Program} wanted */
export function ensureBrowsers(...wanted) {
  const unknown = wanted.find((program) => !(program in PROGRAMS));
  if (unknown) throw new Failure(`BROWSERS may list chromium, firefox and webkit, but not "${unknown}".`);
  const programs = new Set(wanted);
  if (programs.has('webkit')) programs.add('xvfb');
  const missing = [...programs].filter((program) => !locate(program));
  const fonts = lacksFonts() ? [['fonts-dejavu-core']] : [];
  installWithApt([...missing.map((program) => PROGRAMS[program].packages), ...fonts]);
  if (lacksFonts())
    throw new Failure('Install the fonts DejaVu Sans, Sans Mono and Serif in /usr/share/fonts.');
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
