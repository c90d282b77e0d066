// Stalls, hidden windows and wild settings.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { openWindow } from '../support/display.js';
import { folderWith, jsonLines, scratch, sleep, tool, until } from '../support/programs.js';

/** How many times the frame loop has gone to sleep. */
const naps = (pid) => Number(readFileSync(`/proc/${pid}/status`, 'utf8').match(/^voluntary_ctxt_switches:\s+(\d+)/m)[1]);
const isPlaying = (game) => game.pixel(5, 230)[0] > 230;

test('after a stall the game does not hurry to catch up', async (t) => {
  const home = scratch(t);
  const started = Date.now();
  const game = await openWindow(t, ['estrellitas', '--autoplay', '--home', home, '--window', '320x240', '--renderer', 'software']);
  await until('the round', () => isPlaying(game));
  process.kill(game.pid, 'SIGSTOP');
  await sleep(3000);
  process.kill(game.pid, 'SIGCONT');
  await sleep(500);
  await game.close();
  const running = (Date.now() - started) / 1000 - 3;
  assert.ok(jsonLines(tool('verify', join(home, 'replays/last.replay')))[0].ticks < running * 60);
});

test('with no vsync it sleeps between frames; hidden, it stands still', async (t) => {
  const home = folderWith(t, { 'config.yaml': 'vsync: off' });
  const game = await openWindow(t, ['estrellitas', '--autoplay', '--home', home, '--window', '320x240', '--renderer', 'software']);
  await until('the round', () => isPlaying(game));
  const napsASecond = async () => {
    const [before, started] = [naps(game.pid), Date.now()];
    await sleep(1500);
    return ((naps(game.pid) - before) * 1000) / (Date.now() - started);
  };
  assert.ok((await napsASecond()) < 400, 'frames come as fast as they can');
  game.xdotool('windowunmap', '--sync', game.id);
  await sleep(500);
  const hidden = await napsASecond();
  assert.ok(hidden > 0 && hidden < 15, `it wakes ${hidden} times a second`);
});

test('no setting stops it from starting', async (t) => {
  const home = folderWith(t, {
    'config.yaml': 'window_width: 8192\nwindow_height: -1\ndisplay_mode: 9x9@9\ncoffee: {shader: postfx, postfx_preset: gone}\n',
    'postfx.yaml': 'presets: 7',
    'controllers.yaml': '\0\0\0',
  });
  const game = await openWindow(t, ['coffee', '--home', home]);
  await until('the complaints', () => /postfx.yaml:1: 'presets'/.test(game.log()));
  assert.match(game.log(), /config.yaml:2: 'window_height'[^]*set aside[^]*no mode '9x9@9'/);
  assert.match(game.xdotool('getwindowgeometry', game.id), /1600x720/);
  assert.equal(await game.close(), 0);
});
