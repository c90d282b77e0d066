// The device at hand: its keys, their labels, its prompts and its rumble.
import assert from 'node:assert/strict';
import test from 'node:test';
import { fewPixels, hurryTo, openPage, withAll, withDisplay, withFiles } from '../support/browser.js';
import { arrive, choose, go, openControls, press, QUICK_ROUND, saved, soon, startRound, ticks, times, waitFor } from '../support/player.js';

const DESKTOP = { viewport: { width: 360, height: 640 } };
const PHONE = { ...DESKTOP, hasTouch: true, isMobile: true };

/** How many pixels of that rectangle clearly differ between two of `grab`'s pictures. */
function differences(one, other, [left, top, width, height]) {
  let count = 0;
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      const theirs = other(x, y);
      count += one(x, y).some((channel, i) => Math.abs(channel - theirs[i]) > 80);
    }
  }
  return count;
}

async function openKeys(page) {
  await arrive(page, 'estrellitas-start');
  await openControls(page);
  await go(page, 'service-bindings', 'ArrowDown', 'Enter');
}

test('Ctrl can be bound to fire, and then fires', async (t) => {
  const { page } = await openPage(t, QUICK_ROUND, fewPixels(DESKTOP), withDisplay());
  await openKeys(page);
  await press(page, ...times(5, 'ArrowDown'), 'Enter', 'ControlLeft');
  assert.match(String(await saved(page, 'controllers.yaml')), / fire: "Left Ctrl"/);
  await page.goto(new URL('?game=selva', page.url()).href);
  await arrive(page, 'selva-home');
  await startRound(page);
  const { shots } = await waitFor(page, 'the round', (now) => now.tick > 30);
  await press(page, 'ControlLeft');
  await waitFor(page, 'the shot', (now) => now.shots > shots);
});

test('on an AZERTY keyboard, the keys where Q and W would be are labelled A and Z', async (t) => {
  const withAzerty = (page) =>
    page.addInitScript(() => {
      const letters = [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => [`Key${letter.toUpperCase()}`, letter]);
      const moved = Object.entries({ KeyQ: 'a', KeyW: 'z', KeyA: 'q', KeyZ: 'w', KeyM: ',', Semicolon: 'm' });
      navigator.keyboard.getLayoutMap = async () => new Map([...letters, ...moved]);
    });
  async function picture(prepare) {
    const { page, grab } = await openPage(t, '?game=estrellitas', DESKTOP, withAll(withDisplay(), prepare));
    await openKeys(page);
    const shown = await grab();
    await page.close();
    return shown;
  }
  const azerty = await picture(withAzerty);
  const rebound = await picture(withFiles({ 'controllers.yaml': 'keyboard: {solo: {player1: {fire_left: A, fire: Z}}}' }));
  const values = [180, 240, 160, 280];
  assert.equal(differences(azerty, rebound, values), 0);
  assert.ok(differences(azerty, await picture(withAll()), values) > 20, 'the labels are in the part compared');
});

test('a phone shows touch prompts before it has been touched', async (t) => {
  const [buttonsAndDeck, deckButton] = [[0, 305, 360, 150], [110, 484]];
  const { page, grab } = await openPage(t, '?game=coffee', PHONE, withDisplay());
  await arrive(page, 'coffee-intro');
  await hurryTo(page, 'coffee-title');
  await ticks(page, 80); // The logo lands with a flash.
  const untouched = await grab();
  await page.touchscreen.tap(180, 80);
  await ticks(page, 10);
  assert.equal(differences(untouched, await grab(), buttonsAndDeck), 0);
  assert.ok(untouched(...deckButton)[0] > 180, 'the red deck button shows');
  await press(page, 'x');
  assert.ok((await grab())(...deckButton)[0] < 80, 'a key brings the prompts for keys');
});

/** A standard pad that the page's `pressPad` works. `rumbles` keeps what it and the phone are asked to do. */
const withMotors = ({ pad = false, actuator = false, vibrate = false }) => (page) =>
  page.addInitScript((has) => {
    const rumbles = (window.rumbles = []);
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const vibrationActuator = {
      type: 'dual-rumble',
      effects: ['dual-rumble'],
      playEffect: async (type, effect) => (rumbles.push({ type, ...effect }), 'complete'),
      reset: async () => 'complete',
    };
    const device = { id: 'Test pad', index: 0, connected: true, mapping: 'standard', timestamp: 1, axes: [0, 0, 0, 0], buttons, vibrationActuator: has.actuator ? vibrationActuator : null };
    navigator.getGamepads = () => (has.pad ? [device] : []);
    window.pressPad = async (button) => {
      for (const value of [1, 0]) {
        buttons[button] = { pressed: value > 0, value };
        device.timestamp++;
        for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
      }
    };
    delete Navigator.prototype.vibrate;
    if (has.vibrate) navigator.vibrate = (duration) => rumbles.push({ type: 'vibrate', duration }) > 0;
  }, { pad, actuator, vibrate });

/** Plays the quick round, in which three clouds hit the bag, and gives what rumbled. */
async function rumblesInRound(t, device, prepare, begin) {
  const { page } = await openPage(t, QUICK_ROUND, fewPixels(device), withAll(withDisplay(), prepare));
  await arrive(page, 'estrellitas-start');
  await begin(page);
  await hurryTo(page, 'estrellitas-end');
  const rumbles = await page.evaluate(() => window.rumbles);
  await page.close();
  return rumbles.filter(({ duration }) => duration > 0);
}

const beginByPad = (page) => soon('a round', () => page.evaluate(() => window.recreativa.state().playing || window.pressPad(0)));

async function beginByTouch(page) {
  await startRound(page);
  await page.touchscreen.tap(180, 300); // Above the bag, which stays where it is.
}

for (const [what, device, motors, begin, type] of [
  ['the seated pad', DESKTOP, { pad: true, actuator: true, vibrate: true }, beginByPad, 'dual-rumble'],
  ['a phone that is played by touch', PHONE, { vibrate: true }, beginByTouch, 'vibrate'],
]) {
  test(`each hit rumbles ${what}, unless rumble is off`, async (t) => {
    const rumbles = await rumblesInRound(t, device, withMotors(motors), begin);
    assert.deepEqual(rumbles.map((rumble) => rumble.type), times(3, type));
    if (motors.pad) assert.ok(rumbles.every(({ strongMagnitude }) => strongMagnitude > 0 && strongMagnitude <= 1));
    assert.deepEqual(await rumblesInRound(t, device, withAll(withMotors(motors), withFiles({ 'config.yaml': 'rumble: false' })), begin), []);
  });
}

test('the rumble switch shows only where something can rumble', async (t) => {
  for (const [device, motors, shown] of [
    [DESKTOP, { pad: true, vibrate: true }, false],
    [PHONE, {}, false],
    [DESKTOP, { pad: true, actuator: true }, true],
    [PHONE, { vibrate: true }, true],
  ]) {
    const { page } = await openPage(t, QUICK_ROUND, fewPixels(device), withAll(withDisplay(), withMotors(motors)));
    await arrive(page, 'estrellitas-start');
    await openControls(page);
    assert.equal(await page.locator('[data-id=rumble]').count(), Number(shown), JSON.stringify({ device, motors }));
    if (shown) {
      await choose(page, 'rumble');
      assert.match(String(await saved(page, 'config.yaml')), /rumble: false/);
    }
    await page.close();
  }
});
