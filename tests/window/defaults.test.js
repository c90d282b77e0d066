// The program as it comes, where OpenGL is Mesa's software one.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { openWindow } from '../support/display.js';
import { folderWith, scratch, until } from '../support/programs.js';

const SOFTWARE_GL = { LIBGL_ALWAYS_SOFTWARE: '1' };
const hasOpenGl = ({ pid }) => /swrast|libgallium/.test(readFileSync(`/proc/${pid}/maps`, 'utf8'));

async function open(t, home, ...flags) {
  const game = await openWindow(t, ['coffee', '--home', home, '--window', '320x240', ...flags], SOFTWARE_GL);
  await until('a picture', () => game.pixel(160, 120).some((channel) => channel > 0));
  return game;
}

test('OpenGL is left alone, until a shader is chosen', async (t) => {
  const home = scratch(t);
  const game = await open(t, home, '--scene', 'coffee-title');
  await until('OpenGL to be gone', () => !hasOpenGl(game));
  await until('a shader to be chosen', () => existsSync(join(home, 'config.yaml')) || void game.xdotool('key', 'F4', 'sleep', 1));
  await until('OpenGL', () => hasOpenGl(game));
  assert.equal(await game.close(), 0);
  assert.doesNotMatch(game.log(), /shader/);
  assert.ok(hasOpenGl(await open(t, home)));
});

test("choosing a renderer, or even the game's own shader, is choosing OpenGL", async (t) => {
  assert.ok(hasOpenGl(await open(t, scratch(t), '--renderer', 'opengl')));
  assert.ok(hasOpenGl(await open(t, folderWith(t, { 'config.yaml': 'coffee: {shader: crtpi}' }))));
});

test('a run that --record could not save ends in a failure', async (t) => {
  const [home, folder] = [scratch(t), scratch(t)];
  const game = await open(t, home, '--stage', 1, '--record', join(folder, 'run.replay'));
  rmSync(folder, { recursive: true });
  await until('a run worth keeping', () => existsSync(join(home, 'suspended')));
  assert.equal(await game.close(), 1);
  assert.match(game.log(), /run\.replay/);
});
