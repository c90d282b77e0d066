import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { openPage, withFiles } from '../support/browser.js';
import { placeOf } from '../support/player.js';
import { samples, until } from '../support/programs.js';
import { checkShader, shaderFiles, SIDE } from '../support/shaders.js';

const SMALL = { viewport: { width: 400, height: 400 } };

for (const shader of ['postfx', 'crtpi']) {
  test(`${shader} on WebGL, and again after the context is lost`, async (t) => {
    const arcade = await openPage(t, '?game=estrellitas', { viewport: { width: SIDE, height: SIDE } }, withFiles(shaderFiles(shader)));
    await arcade.waitForScene('estrellitas-start');
    await checkShader(shader, arcade.grab);
    await arcade.page.evaluate(() => new Promise((resolve) => {
      const loss = canvas.getContext('webgl').getExtension('WEBGL_lose_context');
      canvas.addEventListener('webglcontextlost', () => setTimeout(() => loss.restoreContext(), 200));
      canvas.addEventListener('webglcontextrestored', () => resolve());
      loss.loseContext();
    }));
    await checkShader(shader, arcade.grab);
  });
}

test('a pad alone changes a setting and a binding, and both survive a reload', async (t) => {
  const [A, B, SHOULDER, BACK, START, UP, DOWN, RIGHT] = [0, 1, 4, 8, 9, 12, 13, 15];
  const arcade = await openPage(t, '?game=coffee', SMALL, (page) =>
    page.addInitScript(() => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
      const pad = { id: 'Test pad', index: 0, connected: true, mapping: 'standard', timestamp: 1, axes: [0, 0, 0, 0], buttons };
      // Each frame is one tick, however slow: a press must not last long enough to repeat.
      let now = 1;
      performance.now = () => now;
      (function advance() {
        now += 1000 / 60;
        requestAnimationFrame(advance);
      })();
      const frames = async () => {
        for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
      };
      navigator.getGamepads = () => [pad];
      window.press = async (button) => {
        for (const value of [1, 0]) {
          buttons[button] = { pressed: value > 0, value };
          pad.timestamp++;
          await frames();
        }
      };
    }));
  const press = async (...buttons) => {
    for (const button of buttons) await arcade.page.evaluate((index) => window.press(index), button);
  };
  await arcade.waitForScene('coffee-intro');
  await arcade.curtainUp(200, 200);
  await arcade.reach('service', () => press(BACK));
  await press(DOWN, DOWN, DOWN, DOWN, RIGHT, UP, UP, A);
  await arcade.waitForScene('service-controls', 5);
  await press(DOWN, DOWN, A, DOWN, DOWN, DOWN, DOWN, DOWN, A, SHOULDER, B);
  await arcade.page.reload();
  await arcade.waitForScene('coffee-intro');
  assert.match(String(await arcade.saved('config.yaml')), /language: "ca"/);
  await arcade.reach('coffee-play', () => press(START));
  await arcade.waitFor('the player to enter', (now) => now.tick > 80);
  await press(SHOULDER);
  assert.ok((await arcade.state()).shots > 0);
});

test('a dropped replay is watched, and downloads as it came', async (t) => {
  const replay = readFileSync(join(samples, 'estrellitas.replay'));
  const arcade = await openPage(t, '?game=estrellitas', SMALL);
  await arcade.waitForScene('estrellitas-start');
  await arcade.page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], 'theirs.replay'));
    canvas.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, [...replay]);
  await arcade.waitForScene('viewer');
  let download;
  arcade.page.on('download', (file) => (download = file));
  await until('the download', async () => download ?? (await arcade.page.mouse.click(...(await placeOf(arcade.page, 'save_replay'))), await arcade.page.waitForTimeout(500)));
  assert.deepEqual(readFileSync(await download.path()), replay);
});
