// A link to a game shows its first screen from part of the site, and the rest follows.
import assert from 'node:assert/strict';
import test from 'node:test';
import { DESKTOP, fewPixels, openPage, PHONE } from '../support/browser.js';
import { arrive, notice, placeOf, press, sampleReplay, soon, ticks, waitFor } from '../support/player.js';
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
  const shows = async (name) => (await scene()) === name && !(await browser.page.evaluate(() => window.boot.arcade.state().loading));
  const assertUnharmed = () => {
    assert.deepEqual(gate.requests.filter((request) => request.startsWith('xhr')), []);
    assert.deepEqual(browser.errors.splice(0).filter((text) => !text.startsWith('Failed to load resource')), []);
  };
  return { ...browser, gate, scene, shows, assertUnharmed };
}

Object.entries(FIRST_SCREENS).forEach(([game, first], gameIndex) => {
  test(`${game}: its first screen is within its budget`, () => assert.ok(firstScreenSize(game) < 408_000, `${firstScreenSize(game)} bytes`));

  // Between the three games, each part meets each fault.
  Object.keys(FAULTS).forEach((fault, faultIndex) => {
    const part = LATER_PARTS[(gameIndex + faultIndex) % LATER_PARTS.length];
    const renderer = faultIndex === 1 ? 'webgl' : 'software';
    test(`${game}: with ${part} ${fault}, its first screen works, and what is asked for waits`, async (t) => {
      const device = faultIndex % 2 ? DESKTOP : PHONE;
      const { page, gate, scene, shows, assertUnharmed } = await openWithout(t, `?game=${game}&lang=en&renderer=${renderer}`, device, part, fault);
      await soon(first, () => shows(first));
      await ticks(page, 36);
      await page.mouse.move(150, 300);
      await press(page, 'F7', 'F4', 'F9', 'F9', 'F9', 'Enter', 'ArrowDown', 'ArrowUp');
      await soon('a word about the wait', async () => (fault === 'slow' ? /Downloading the rest.* \d+ %|download has stopped/ : /download has stopped/).test(await notice(page)));
      const turned = { width: device.viewport.height, height: device.viewport.width };
      await page.setViewportSize(turned);
      await soon('its buttons to follow the window', async () => {
        const boxes = await page.locator('button[data-id]').evaluateAll((buttons) => buttons.map((button) => button.getBoundingClientRect().toJSON()));
        return boxes.every(({ right, bottom }) => right <= turned.width && bottom <= turned.height) && boxes.some(({ right }) => right > 0.8 * turned.width);
      });
      await ticks(page, 30);
      assert.deepEqual([await scene(), await page.evaluate(() => 'recreativa' in window)], [first, false]);
      gate.open();
      await waitFor(page, 'what was asked for', (now) => now.scene && now.scene !== first);
      assert.deepEqual(gate.warnings.filter((text) => /needed before|font lacks/.test(text)), []);
      assert.equal(gate.requests.filter((request) => request.endsWith(' coffee.pack')).length, 1);
      assertUnharmed();
    });
  });
});

const ALL_LATER_PARTS = new RegExp(LATER_PARTS.map(({ source }) => source).join('|'));
const nthFault = (index) => Object.keys(FAULTS)[index % Object.keys(FAULTS).length];

// No other scene shows until everything has come, which app/test_scenes.c checks of each. These are the ways to them.
for (const [game, first] of Object.entries(FIRST_SCREENS)) {
  test(`${game}: every button of its first screen can be pressed while the rest is kept back`, async (t) => {
    const pressButton = async (index) => {
      const { page, gate, scene, shows, assertUnharmed } = await openWithout(t, `?game=${game}&lang=en`, DESKTOP, ALL_LATER_PARTS, nthFault(index));
      await soon(first, () => shows(first));
      await ticks(page, 50);
      const ids = await page.locator('button[data-id]').evaluateAll((buttons) => buttons.map(({ dataset }) => dataset.id));
      await page.mouse.click(...(await placeOf(page, ids[index])));
      await ticks(page, 24);
      assert.equal(await scene(), first, ids[index]);
      gate.open();
      await waitFor(page, 'the rest', (now) => now.scene);
      await ticks(page, 24);
      assert.deepEqual(gate.warnings.filter((text) => /needed before|pack has no|no language file/.test(text)), [], ids[index]);
      assertUnharmed();
      await page.close();
      return ids.length;
    };
    const count = await pressButton(0);
    assert.ok(count >= 2, `${count} buttons`);
    await Promise.all([1, 2].map(async (start) => {
      for (let index = start; index < count; index += 2) await pressButton(index);
    }));
  });
}

Object.entries({ '': 'lobby', 'party=1': 'party', 'game=selva&mode=expedition': 'modes', 'game=coffee&mode=story&stage=1': 'goal' }).forEach(([query, wanted], index) => {
  const fault = nthFault(index);
  test(`a link to the ${wanted} needs everything, and with the rest ${fault} it waits or offers to try again`, async (t) => {
    const { page, gate, scene, errors } = await openWithout(t, `?${query}&lang=en`, DESKTOP, ALL_LATER_PARTS, fault);
    await page.locator(fault === 'slow' ? '#loading' : '#retry').waitFor();
    await ticks(page, 24);
    assert.equal(await scene(), undefined);
    gate.open();
    if (fault !== 'slow') await Promise.all([page.waitForEvent('load'), page.click('#retry')]);
    await arrive(page, wanted);
    assert.deepEqual(errors.splice(0).filter((text) => !text.startsWith('Failed to load resource')), []);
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

test('another language shows as soon as its words have come, and until then the wait is explained', async (t) => {
  let sendWords;
  const wordsAreSent = new Promise((resolve) => (sendWords = resolve));
  const { page } = await openPage(t, '?game=selva&lang=en', { ...fewPixels(PHONE), serviceWorkers: 'block' }, async (opening) => {
    await opening.route(/\/rest\./, () => {});
    await opening.route(/\/words-(?!en)/, (route) => wordsAreSent.then(() => route.continue()));
  });
  const start = page.getByRole('button', { name: 'Start', exact: true });
  await start.waitFor();
  await press(page, 'F9');
  await soon('a word about the wait', async () => /Downloading the rest.* \d+ %/.test(await notice(page)));
  await soon('a word about the stall', async () => /download has stopped/.test(await notice(page)));
  sendWords();
  await start.waitFor({ state: 'detached' });
  assert.equal(await page.evaluate(() => 'recreativa' in window), false);
});

test('a page that could not be downloaded tries again when the connection is back', async (t) => {
  const { page, gate, errors } = await openWithout(t, '?lang=en', DESKTOP, ALL_LATER_PARTS, 'withheld');
  await page.locator('#retry').waitFor();
  await page.context().setOffline(true);
  gate.open();
  await Promise.all([page.waitForEvent('load'), page.context().setOffline(false)]);
  await arrive(page, 'lobby');
  assert.deepEqual(errors.splice(0).filter((text) => !text.startsWith('Failed to load resource')), []);
});
