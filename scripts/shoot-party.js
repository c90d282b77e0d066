// Usage: node shoot-party.js OUT
// Takes the manual's picture of the party's first screen, with three phones in, through the real server.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchChromium } from '../tests/support/chromium.js';
import { built, site } from '../tests/support/programs.js';
import { start } from '../tests/support/server.js';

const data = mkdtempSync(join(tmpdir(), 'recreativa-'));
const server = start(built('recreativa-server', 'native'), ['--port', 0, '--data', data, '--site', site]);
// The page has a name, as it would at home, which leads to loopback.
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
await page.goto(`http://arcade.localhost:${(await server.line()).split(':').pop()}/?party=1&lang=en`);
const link = await (await page.waitForFunction('window.recreativa?.state().pad_link')).jsonValue();
for (const face of [1, 4, 6]) {
  const phone = await browser.newPage();
  await phone.goto(link);
  await phone.click(`#faces button:nth-child(${face})`);
}
await page.waitForFunction('recreativa.state().seats === 3');
await page.waitForTimeout(1000); // The newcomers hop.
await page.screenshot({ path: process.argv[2], type: 'png' });
await browser.close();
server.child.kill();
await server.exited;
rmSync(data, { recursive: true });
