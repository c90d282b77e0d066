import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { openPage } from '../support/browser.js';
import { jsonLines, samples, siteSize, tool, until } from '../support/programs.js';

const SMALL = { viewport: { width: 480, height: 360 } };

test('the site is at most 1,400 KB gzipped', () => {
  assert.ok(siteSize() <= 1_400_000, `${siteSize()} bytes`);
});

test('replays recorded natively verify the same in the browser', async (t) => {
  const arcade = await openPage(t, '', SMALL);
  await arcade.waitForScene('lobby');
  const verify = (bytes) => arcade.page.evaluate((list) => window.recreativa.verify(new Uint8Array(list)), [...bytes]);
  const files = readdirSync(samples).filter((name) => name.endsWith('.replay'));
  assert.ok(files.length > 0);
  for (const name of files) {
    const file = join(samples, name);
    const answer = await verify(readFileSync(file));
    assert.equal(answer.ok, true);
    assert.deepEqual([answer], jsonLines(tool('verify', file)));
    assert.match((await verify(readFileSync(file).subarray(0, 99))).error, /damaged/);
  }
});

test('state() is read-only; sound starts on a key; the browser keeps its own keys', async (t) => {
  const arcade = await openPage(t, '', SMALL, (page) =>
    page.addInitScript(() => {
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          window.audio = this;
        }
      };
    }));
  const now = await arcade.waitFor('the lobby', ({ scene, loading }) => scene === 'lobby' && !loading);
  assert.deepEqual(now, { scene: 'lobby', game: null, playing: false, paused: false, loading: false, tick: 0, score: 0, lives: 0, player_x: 0, room: null, mod: null, pad_link: null, seats: 0 });
  assert.ok(await arcade.page.evaluate(() => Object.isFrozen(window.recreativa.state())));

  await arcade.page.evaluate(() => window.audio.suspend());
  await arcade.page.keyboard.press('x');
  await until('sound', () => arcade.page.evaluate(() => window.audio.state === 'running'));

  const cancelled = (code) =>
    arcade.page.evaluate((key) => !window.dispatchEvent(new KeyboardEvent('keydown', { code: key, key, cancelable: true })), code);
  assert.deepEqual([await cancelled('F5'), await cancelled('F12'), await cancelled('ArrowDown')], [false, false, true]);
});

test('with storage blocked the game still plays', async (t) => {
  const arcade = await openPage(t, '?game=estrellitas', SMALL, (page) =>
    page.addInitScript(() => Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('blocked', 'SecurityError'); } })));
  await arcade.waitForScene('estrellitas-start');
  await arcade.reach('estrellitas-play', () => arcade.page.keyboard.press('Enter'));
  await arcade.page.keyboard.press('F7');
  await arcade.waitFor('play to go on', (now) => now.tick > 90);
});
