// node scripts/screenshot.js: retakes the README's picture of the built page.
import { join } from 'node:path';
import { launch } from './browser.js';
import { root } from './run.js';
import { serve } from './serve.js';

const [server, browser] = await Promise.all([serve(join(root, 'www')), launch()]);
const page = await browser.newPage();
await page.setViewport({ width: 1000, height: 720 });
await page.goto(server.url);
await page.locator('#example').click();
await page.waitForSelector('[data-verdict=unique]');
await page.type('#grid >>> [data-cell="2"]', '4');
await page.type('#grid >>> [data-cell="3"]', 'n26n');
await page.type('#grid >>> [data-cell="6"]', '5');
await page.screenshot({ path: join(root, 'docs', 'screenshot.png') });
await browser.close();
server.close();
