// A link to a game shows its first screen from part of the site, and the rest follows.
import assert from 'node:assert/strict';
import test from 'node:test';
import { DESKTOP, fewPixels, openPage, PHONE } from '../support/browser.js';
import { arrive, notice, press, sampleReplay, soon, ticks, waitFor } from '../support/player.js';
import { firstScreenSize } from '../support/programs.js';

const FIRST_SCREENS = { coffee: 'coffee-intro', estrellitas: 'estrellitas-start', selva: 'selva-home' };

/** Each of these keeps a file from coming until `opened` settles. */
const FAULTS = {
  withheld: (route) => route.abort(),
  slow: (route, opened) => opened.then(() => route.continue()),
  failing: (route) => route.fulfill({ status: 503, body: 'Try later' }),
  'replaced by a hotel\'s page': (route) => route.fulfill({ contentType: 'text/html', body: '<p>Log in' }),
};
const LATER_PARTS = [/\/rest\.wasm/, /\/rest\.pack/, /\/words-es/];

async function openWithout(t, query, device, part, fault) {
  const gate = { isOpen: false, warnings: [], requests: [] };
  const opened = new Promise((resolve) => (gate.open = () => resolve((gate.isOpen = true))));
  const browser = await openPage(t, query, { ...fewPixels(device), serviceWorkers: 'block' }, async (page) => {
    page.on('console', (message) => gate.warnings.push(message.text()));
    page.on('request', (request) => gate.requests.push(`${request.resourceType()} ${request.url().split('/').pop()}`));
    await page.route(part, (route) => (gate.isOpen ? route.continue() : FAULTS[fault](route, opened)));
  });
  const scene = () => browser.page.evaluate(() => window.boot?.arcade?.state().scene);
  const assertUnharmed = () => {
    assert.deepEqual(gate.requests.filter((request) => request.startsWith('xhr')), []);
    assert.deepEqual(browser.errors.splice(0).filter((text) => !text.startsWith('Failed to load resource')), []);
  };
  return { ...browser, gate, scene, assertUnharmed };
}

Object.entries(FIRST_SCREENS).forEach(([game, first], gameIndex) => {
  test(`${game}: its first screen is within its budget`, () => assert.ok(firstScreenSize(game) < 408_000, `${firstScreenSize(game)} bytes`));

  // Between the three games, each part meets each fault.
  Object.keys(FAULTS).forEach((fault, faultIndex) => {
    const part = LATER_PARTS[(gameIndex + faultIndex) % LATER_PARTS.length];
    const renderer = faultIndex === 1 ? 'webgl' : 'software';
    test(`${game}: with ${part} ${fault}, its first screen works, and what is asked for waits`, async (t) => {
      const device = faultIndex % 2 ? DESKTOP : PHONE;
      const { page, gate, scene, assertUnharmed } = await openWithout(t, `?game=${game}&lang=en&renderer=${renderer}`, device, part, fault);
      await soon(first, async () => (await scene()) === first);
      await ticks(page, 36);
      await page.mouse.move(150, 300);
      await page.setViewportSize({ width: device.viewport.height, height: device.viewport.width });
      await press(page, 'F7', 'F4', 'F9', 'F9', 'F9', 'ArrowDown', 'ArrowUp', 'Enter');
      await soon('a word about the wait', async () => /Downloading the rest/.test(await notice(page)));
      await ticks(page, 30);
      assert.deepEqual([await scene(), await page.evaluate(() => 'recreativa' in window)], [first, false]);
      gate.open();
      await waitFor(page, 'what was asked for', (now) => now.scene && now.scene !== first);
      assert.deepEqual(gate.warnings.filter((text) => /needed before/.test(text)), []);
      assert.equal(gate.requests.filter((request) => request.endsWith(' coffee.pack')).length, 1);
      assertUnharmed();
    });
  });
});

test('a function that is called before its part has come blocks nothing, and the arcade starts again whole', async (t) => {
  const { page, gate, scene, assertUnharmed } = await openWithout(t, '?game=selva', PHONE, LATER_PARTS[0], 'failing');
  await soon('its first screen', async () => (await scene()) === 'selva-home');
  assert.equal(await page.evaluate((bytes) => Promise.try(() => window.boot.arcade.verify(bytes)).catch(String), [...sampleReplay]), 'unwind');
  await ticks(page, 30);
  assert.deepEqual([await page.locator('#cover').isVisible(), await page.locator('#retry').isVisible()], [true, false]);
  await Promise.all([page.waitForEvent('load'), gate.open()]);
  await arrive(page, 'selva-home');
  assert.equal(await page.evaluate((bytes) => window.recreativa.verify(bytes).ok, [...sampleReplay]), true);
  assertUnharmed();
});
