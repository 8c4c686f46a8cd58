// node scripts/screenshot.js: retakes the README's picture of the built page, and the page's icon for home screens.
import { join } from 'node:path';
import { launch } from './browser.js';
import { root } from './run.js';
import { serve } from './serve.js';

const [server, browser] = await Promise.all([serve(join(root, 'www')), launch()]);
const page = await browser.newPage();
await page.setViewport({ width: 1000, height: 700 });
await page.goto(server.url);
await page.locator('#example').click();
await page.locator('#level::-p-text(Level)').wait();
await page.type('#grid >>> [data-cell="2"]', '4');
await page.type('#grid >>> [data-cell="3"]', 'n26n');
await page.type('#grid >>> [data-cell="6"]', '5');
await page.locator('#verdict::-p-text(5 twice in row 1.)').wait();
await page.screenshot({ path: join(root, 'docs', 'screenshot.png') });

await page.setViewport({ width: 512, height: 512 });
await page.goto(`${server.url}favicon.svg`);
await page.screenshot({ path: join(root, 'www', 'icon.png'), omitBackground: true });
await browser.close();
server.close();
