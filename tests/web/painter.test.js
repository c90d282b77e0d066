// With no GPU the page draws with the processor, on a 2D canvas.
import assert from 'node:assert/strict';
import test from 'node:test';
import { openPage, withAll, withDisplay } from '../support/browser.js';
import { arrive, press, soon, startRound, ticks } from '../support/player.js';

const SMALL = { viewport: { width: 480, height: 360 }, reducedMotion: 'reduce' };

const isPainted = (page) => page.locator('#picture').isVisible();

const withoutWebGl = (page) =>
  page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.includes('webgl') ? null : getContext.call(this, kind, ...rest);
    };
  });

const withGpu = (page) =>
  page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    const { getParameter } = WebGLRenderingContext.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
    };
    WebGLRenderingContext.prototype.getParameter = function (name) {
      return name === 0x9246 ? 'A graphics card' : getParameter.call(this, name);
    };
  });

const withoutVectors = (page) => page.addInitScript(() => (WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError('no vector instructions'))));

for (const [browser, prepare, paints] of [
  ['an emulated WebGL', withAll(), true],
  ['no WebGL', withoutWebGl, true],
  ['a GPU', withGpu, false],
  ['an emulated WebGL and no vector instructions', withoutVectors, false],
]) {
  test(`a browser with ${browser} draws ${paints ? 'on a 2D canvas' : 'with WebGL'}`, async (t) => {
    const { page, pixel } = await openPage(t, '?game=selva', SMALL, prepare);
    await arrive(page, 'selva-home');
    await startRound(page);
    await soon('the jungle', async () => (await pixel(240, 200))[1] > 90);
    assert.equal(await isPainted(page), paints);
  });
}

test('it shows what WebGL shows, also after the window has changed its size', async (t) => {
  const [width, height] = [500, 400];
  const pictures = [];
  for (const renderer of ['software', 'webgl']) {
    const { page, grab } = await openPage(t, `?game=selva&renderer=${renderer}`, SMALL, withDisplay());
    await arrive(page, 'selva-home');
    await page.setViewportSize({ width, height });
    await ticks(page, 120);
    pictures.push(await grab());
  }
  const places = Array.from({ length: 2000 }, (_, i) => [(i % 50) * 10 + 5, Math.floor(i / 50) * 10 + 5]);
  const alike = places.filter((place) => pictures[0](...place).every((channel, i) => Math.abs(channel - pictures[1](...place)[i]) < 24));
  assert.ok(new Set(places.map((place) => pictures[0](...place).join())).size > 200);
  assert.ok(alike.length > 0.85 * places.length, `${alike.length} places are alike`); // The animals move.
});

test('a shader that the player chooses brings WebGL, and the game goes on', async (t) => {
  const { page, state, pixel } = await openPage(t, '?game=estrellitas&seed=2', SMALL, withDisplay());
  await arrive(page, 'estrellitas-start');
  assert.equal(await isPainted(page), true);
  await press(page, 'F4');
  await soon('WebGL', async () => !(await isPainted(page)));
  await startRound(page);
  const before = (await state()).player_x;
  await page.mouse.move(20, 300);
  await page.mouse.down();
  await soon('the bag to follow', async () => (await state()).player_x < before);
  assert.ok((await pixel(240, 180)).some((channel) => channel > 60));
});
