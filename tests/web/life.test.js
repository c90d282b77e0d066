// The page's life: its frames, a lost WebGL context, full screen and a turned phone.
import assert from 'node:assert/strict';
import test from 'node:test';
import { fewPixels, openPage, withAll, withDisplay } from '../support/browser.js';
import { arrive, press, soon, startRound, state, ticks, waitFor } from '../support/player.js';

const PHONE = { viewport: { width: 300, height: 480 }, hasTouch: true, isMobile: true };

async function loseContext(page) {
  await page.evaluate(() => new Promise((resolve) => {
    const loss = canvas.getContext('webgl').getExtension('WEBGL_lose_context');
    canvas.addEventListener('webglcontextlost', () => requestAnimationFrame(() => loss.restoreContext()), { once: true });
    canvas.addEventListener('webglcontextrestored', () => resolve(), { once: true });
    loss.loseContext();
  }));
  await arrive(page, 'pause');
}

async function resume(page) {
  await press(page, 'Enter');
  await waitFor(page, 'the round to go on', (now) => now.playing && !now.paused);
}

/** Keeps in `drawing` the time of each animation frame callback that drew, and a count of draws outside any. */
const withDrawsCounted = (page) =>
  page.addInitScript(() => {
    const drawing = (window.drawing = { times: [], outside: 0 });
    const request = requestAnimationFrame;
    let current = null;
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        current = { drew: false };
        callback(time);
        if (current.drew) drawing.times.push(time);
        current = null;
      });
    const { drawArrays } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.drawArrays = function (...given) {
      if (current) current.drew = true;
      else drawing.outside++;
      drawArrays.apply(this, given);
    };
  });

test('there is one frame for each refresh and 60 ticks a second at any rate, also with a new context', async (t) => {
  const { page } = await openPage(t, '?game=estrellitas&seed=2&renderer=webgl', fewPixels(PHONE), withAll(withDisplay(), withDrawsCounted));
  async function checkHalfSecond(hertz) {
    const { ticks, ...drawn } = await page.evaluate(async (rate) => {
      const refreshes = async (count) => {
        for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
      };
      window.display.hertz = rate;
      await refreshes(2);
      const { tick } = window.recreativa.state();
      const drawing = Object.assign(window.drawing, { times: [], outside: 0 });
      await refreshes(rate / 2);
      return { ticks: window.recreativa.state().tick - tick, frames: drawing.times.length, refreshes: new Set(drawing.times).size, outside: drawing.outside };
    }, hertz);
    assert.deepEqual(drawn, { frames: hertz / 2, refreshes: hertz / 2, outside: 0 });
    assert.ok(Math.abs(ticks - 30) <= 1, `${ticks} ticks in half a second at ${hertz} Hz`);
  }
  await arrive(page, 'estrellitas-start');
  await startRound(page);
  for (const hertz of [30, 144, 60]) await checkHalfSecond(hertz);
  await loseContext(page);
  await resume(page);
  await checkHalfSecond(60);
});

test('no frame of play waits for an answer from the GPU', async (t) => {
  const withWaitsNoted = (page) =>
    page.addInitScript(() => {
      window.waits = new Set();
      for (const name of ['checkFramebufferStatus', 'finish', 'getError', 'readPixels']) {
        const original = WebGLRenderingContext.prototype[name];
        WebGLRenderingContext.prototype[name] = function (...given) {
          window.waits.add(name);
          return original.apply(this, given);
        };
      }
    });
  const { page } = await openPage(t, '?game=coffee&mode=endless&renderer=webgl', fewPixels(PHONE), withAll(withWaitsNoted, withDrawsCounted));
  await arrive(page, 'modes');
  await startRound(page);
  await ticks(page, 30);
  await page.evaluate(() => {
    window.waits.clear();
    window.drawing.times = [];
  });
  await page.waitForFunction(() => window.drawing.times.length >= 10);
  assert.deepEqual(await page.evaluate(() => [...window.waits]), []);
});

test('touch, mouse and keys work however often the context is lost', async (t) => {
  const { page, touch } = await openPage(t, '?game=estrellitas&seed=2&renderer=webgl', fewPixels(PHONE), withDisplay());
  const { keyboard, mouse } = page;
  const inputs = [
    ['touch', -1, () => touch([20, 250]), () => touch()],
    ['mouse', 1, () => mouse.move(280, 250).then(() => mouse.down()), () => mouse.up()],
    ['key', -1, () => keyboard.down('ArrowLeft'), () => keyboard.up('ArrowLeft')],
    ['other key', 1, () => keyboard.down('ArrowRight'), () => keyboard.up('ArrowRight')],
  ];
  await arrive(page, 'estrellitas-start');
  await startRound(page);
  for (let loss = 1; loss <= 3; loss++) {
    await loseContext(page);
    await resume(page);
    for (const [name, way, hold, release] of inputs) {
      const before = await state(page);
      await hold();
      await ticks(page, 6);
      await release();
      await ticks(page, 2);
      assert.equal(Math.sign((await state(page)).player_x - before.player_x), way, `the ${name} after loss ${loss}`);
    }
  }
});

test('in full screen and after it, the canvas follows the phone as it turns', async (t) => {
  const { page, devtools } = await openPage(t, '?game=estrellitas', PHONE);
  // Playwright itself refuses to resize a window that is in full screen.
  async function turnTo(width, height) {
    await devtools.send('Emulation.setDeviceMetricsOverride', { width, height, screenWidth: width, screenHeight: height, deviceScaleFactor: 1, mobile: true });
    await soon(`a canvas of ${width} by ${height}`, () => page.evaluate(([w, h]) => canvas.width === w && canvas.height === h, [width, height]));
    assert.deepEqual(await page.locator('#canvas').boundingBox(), { x: 0, y: 0, width, height });
  }
  async function setFullscreen(on) {
    await press(page, 'F3');
    await soon('full screen to change', () => page.evaluate((wanted) => Boolean(document.fullscreenElement) === wanted, on));
    await ticks(page, 3);
  }
  await arrive(page, 'estrellitas-start');
  await setFullscreen(true);
  await turnTo(480, 300);
  await turnTo(300, 480);
  await setFullscreen(false);
  await turnTo(480, 300);
});

for (const [game, first] of [['estrellitas', 'estrellitas-start'], ['selva', 'selva-home'], ['coffee', 'coffee-intro']]) {
  test(`turning the phone pauses a round of ${game} before anything in it moves`, async (t) => {
    const { page } = await openPage(t, `?game=${game}`, PHONE, withDisplay());
    await arrive(page, first);
    await startRound(page);
    const before = await waitFor(page, 'the player to enter', (now) => now.tick > (game === 'coffee' ? 80 : 20));
    assert.equal(before.paused, false);
    await page.setViewportSize({ width: 480, height: 300 });
    await soon('the canvas to turn', () => page.evaluate(() => canvas.width === 480));
    await ticks(page, 3);
    const after = await state(page);
    assert.deepEqual([after.paused, after.player_x], [true, before.player_x]);
    await arrive(page, 'pause');
    assert.equal((await state(page)).tick, after.tick);
    await resume(page);
    await waitFor(page, 'more ticks', (now) => now.tick > after.tick + 10);
  });
}
