// Starting a headless browser for tests, benchmarks and screenshots.
import puppeteer from 'puppeteer-core';
import { CHROMIUM_FLAGS, pathOf } from './setup/browsers.js';

/** @param {'chromium' | 'firefox'} name */
export function launch(name = 'chromium') {
  const executablePath = pathOf(name);
  if (name === 'firefox') return puppeteer.launch({ browser: 'firefox', executablePath });
  return puppeteer.launch({ executablePath, args: CHROMIUM_FLAGS, protocolTimeout: 600_000 });
}
