// What phones and embedding pages do to a game.
import assert from 'node:assert/strict';
import test from 'node:test';
import { openPage, withFiles } from '../support/browser.js';
import { placeOf, tap, ticks } from '../support/player.js';
import { until } from '../support/programs.js';
import { aimAt, landedWithin, PLACES, presses } from '../support/replay.js';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

async function tapUntilSaved(arcade, x, y, pattern) {
  await until(String(pattern), async () => {
    await arcade.page.touchscreen.tap(x, y);
    await arcade.page.waitForTimeout(700);
    return pattern.test(await arcade.saved('config.yaml'));
  }, 20);
}

test('controls stay clear of a notch, and there is no full-screen button where there is none', async (t) => {
  const arcade = await openPage(t, '', PHONE, async (page) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 90 } });
    await page.addInitScript(() => Object.defineProperty(document, 'fullscreenEnabled', { value: false }));
  });
  await arcade.waitForScene('lobby');
  await tapUntilSaved(arcade, 328, 122, /sound: false/);
  assert.equal(await arcade.page.locator('[data-id=fullscreen]').count(), 0);
  assert.ok((await placeOf(arcade.page, 'service'))[1] > 90 + 22);
});

test('after turning the phone, shots land where they are aimed; nothing zooms or pops up', async (t) => {
  const arcade = await openPage(t, '?game=selva', PHONE, withFiles({ 'config.yaml': 'selva: {difficulty: peques}' }));
  await arcade.waitForScene('selva-home');
  await arcade.curtainUp(180, 320);
  await arcade.page.keyboard.press('Enter'); // Only once: in the round it would be a shot.
  await arcade.waitForScene('selva-play');
  await arcade.page.setViewportSize({ width: 640, height: 360 });
  const { tick } = await arcade.waitFor('the pause', (now) => now.paused);
  await arcade.page.keyboard.press('p');
  await arcade.waitFor('it to settle', (now) => now.tick > tick + 40);
  const { points, slack } = aimAt(PLACES, 640, 360);
  for (const [i, point] of points.entries()) {
    await arcade.page.touchscreen.tap(...point);
    await arcade.waitFor('the shot', (now) => now.shots > i);
  }
  await arcade.page.keyboard.press('F10');
  const found = presses(await until('the replay', async () => (await arcade.saved('replays/last.replay')).length && arcade.saved('replays/last.replay')));
  assert.ok(landedWithin(found, slack), JSON.stringify(found));
  await arcade.devtools.send('Input.synthesizePinchGesture', { x: 300, y: 200, scaleFactor: 2 });
  await arcade.assertUnscrolled();
  assert.equal(await arcade.page.evaluate(() => canvas.dispatchEvent(new MouseEvent('contextmenu', { cancelable: true }))), false);
});

test('a hidden page is silent and paused; in play a bound key wins over a shortcut', async (t) => {
  const arcade = await openPage(t, '?game=estrellitas', PHONE, (page) =>
    page.addInitScript(() => {
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          window.audio = this;
        }
      };
    }));
  const { page } = arcade;
  const taken = (code) => page.evaluate((key) => !window.dispatchEvent(new KeyboardEvent('keydown', { code: key, key, ctrlKey: true, cancelable: true })), code);
  const hide = (hidden) => page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, hidden);
  const soundIs = (state) => until(state, () => page.evaluate((wanted) => window.audio.state === wanted, state), 10);
  await arcade.waitForScene('estrellitas-start');
  await page.keyboard.down('Control');
  assert.equal(await taken('ArrowLeft'), false);
  await page.keyboard.up('Control');
  await arcade.reach('estrellitas-play', () => page.keyboard.press('Enter'));
  await page.keyboard.down('Control');
  assert.deepEqual([await taken('ArrowLeft'), await taken('KeyL')], [true, false]);
  await soundIs('running');
  await hide(true);
  await soundIs('suspended');
  await hide(false);
  await soundIs('running');
  await arcade.waitFor('the pause', (now) => now.paused, 10);
});

test('prefers-reduced-motion turns "reduce effects" on', async (t) => {
  const arcade = await openPage(t, '', { ...PHONE, reducedMotion: 'reduce' });
  await arcade.waitForScene('lobby');
  await arcade.reach('service', () => tap(arcade.page, 'service'));
  await arcade.reach('service-comfort', () => tap(arcade.page, 'comfort'));
  await arcade.page.keyboard.press('ArrowRight');
  assert.match(await until('the save', async () => String(await arcade.saved('config.yaml'))), /reduce_effects: false/);
});

test('it plays inside another page, which can read its state', async (t) => {
  const { page } = await openPage(t, '?host', { viewport: { width: 500, height: 500 } }, (outer) =>
    outer.route(/\?host$/, (route) => route.fulfill({ contentType: 'text/html', body: '<iframe src="index.html?game=estrellitas" width="400" height="400"></iframe>' })));
  const scene = () => page.evaluate(() => window.frames[0].recreativa?.state().scene);
  await until('the start card', async () => (await scene()) === 'estrellitas-start');
  await page.mouse.click(20, 390);
  await page.frames()[1].locator('[data-id=play]:focus, canvas:focus').waitFor();
  await ticks(page.frames()[1], 60);
  await page.keyboard.press('Enter');
  await until('the keys to reach it', async () => (await scene()) === 'estrellitas-play');
});
