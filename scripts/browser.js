// Starting a headless browser for tests, benchmarks and screenshots.
import puppeteer from 'puppeteer-core';
import { CHROMIUM_FLAGS, pathOf } from './setup/browsers.js';

/**
 * @param {'chromium' | 'firefox'} name
 * @param {number} protocolTimeout the milliseconds that one request may take; a benchmark is one request
 */
export function launch(name = 'chromium', protocolTimeout = 600_000) {
  const executablePath = pathOf(name);
  if (name === 'firefox') return puppeteer.launch({ browser: 'firefox', executablePath, protocolTimeout });
  return puppeteer.launch({ executablePath, args: CHROMIUM_FLAGS, protocolTimeout });
}
