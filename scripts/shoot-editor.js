// Usage: node shoot-editor.js OUT
// Takes the manual's picture of the level editor, on one of the story's levels.
import { launchChromium } from '../tests/support/chromium.js';
import { site } from '../tests/support/programs.js';
import { serve } from './serve.js';

const [path] = process.argv.slice(2);
const [server, browser] = await Promise.all([serve(site, 0), launchChromium()]);
const page = await browser.newPage({ viewport: { width: 900, height: 440 } });
await page.goto(`http://127.0.0.1:${server.address().port}/editor.html?lang=en`);
for (const selector of ['#from-stock', '[data-id="coffee-story-11"]', '[data-id="wave-3"]']) await page.click(selector, { delay: 500 });
await page.waitForTimeout(1000);
await page.screenshot({ path, type: 'png' });
await browser.close();
server.close();
