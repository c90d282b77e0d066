// Usage: node shoot-workshop.js PHOTOGRAPH OUT
// Takes the manual's picture of the workshop, with that photograph in a game.
import { launchChromium } from '../tests/support/chromium.js';
import { site } from '../tests/support/programs.js';
import { serve } from './serve.js';

const [photograph, path] = process.argv.slice(2);
const server = await serve(site, 0);
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 900, height: 440 } });
await page.goto(`http://127.0.0.1:${server.address().port}/workshop.html?lang=en`);
await page.click('.tile');
await page.setInputFiles('#picture-file', photograph);
await page.click('#picture-done');
await page.waitForSelector('.tile.changed');
await page.frames()[1].waitForFunction('recreativa.state().tick > 280');
await page.screenshot({ path, type: 'png' });
await browser.close();
server.close();
