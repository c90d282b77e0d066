// The operator's page in a phone's browser.
import assert from 'node:assert/strict';
import test from 'node:test';
import { launchChromium } from '../support/chromium.js';
import { atEnd, scratch } from '../support/programs.js';
import { page as tablePage, post, replayOf, secretOf, startServer } from '../support/server.js';

test('a teacher approves a name and removes an entry by touch, with scripts off, on a page that fits', async (t) => {
  const { url, data } = await startServer(t, { folder: scratch(t), flags: ['--names', 'approved'] });
  for (const [seed, name] of ['<b>WMWMWMWMW', 'ANA'].entries()) await post(url, replayOf(t, 'coffee', '--seed', seed, '--bot', 'novice').bytes, `name=${encodeURIComponent(name)}`);
  const browser = await launchChromium();
  atEnd(t, () => browser.close());
  const page = await browser.newPage({ viewport: { width: 320, height: 640 }, hasTouch: true, javaScriptEnabled: false });
  await page.goto(`${url}/operator`);
  await page.getByLabel('secret').fill(secretOf(data).trim());
  await page.getByRole('button', { name: 'Enter' }).tap();
  await page.getByRole('listitem').filter({ hasText: 'ANA' }).getByRole('button', { name: 'Approve', exact: true }).tap();
  await page.getByText('The name is approved').waitFor();
  await page.locator('summary', { hasText: '<b>WMWMWMWMW' }).tap();
  for (const button of await page.getByRole('button').all()) {
    const { x, width, height } = await button.boundingBox();
    assert.ok(height >= 44 && x + width <= 320, await button.textContent());
  }
  await page.getByRole('button', { name: 'Remove this entry' }).tap();
  await page.getByText('The entry is removed').waitFor();
  assert.deepEqual((await tablePage(url, 'coffee.original.normal.arcade.1p')).map(({ name }) => name), ['ANA']);
});
