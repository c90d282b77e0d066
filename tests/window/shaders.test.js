import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { openWindow } from '../support/display.js';
import { folderWith, sleep, until } from '../support/programs.js';
import { presses } from '../support/replay.js';
import { checkShader, shaderFiles, SIDE } from '../support/shaders.js';

const open = (t, renderer, files) =>
  openWindow(t, ['estrellitas', '--home', folderWith(t, files), '--renderer', renderer, '--window', `${SIDE}x${SIDE}`]);

for (const renderer of ['opengl', 'opengles2']) {
  for (const shader of ['postfx', 'crtpi']) {
    test(`${shader} on ${renderer}`, async (t) => {
      const game = await open(t, renderer, shaderFiles(shader));
      await checkShader(shader, game.grab);
    });
  }
}

test('a shader that does not compile gives the plain picture, and is named', async (t) => {
  const game = await open(t, 'opengl', { ...shaderFiles('crtpi'), 'mods/shell/shaders/crtpi.glsl': 'nonsense' });
  await checkShader('none', game.grab);
  assert.match(game.log(), /crtpi.glsl does not compile/);
});

test('a shot lands on what is seen through the curved glass', async (t) => {
  // This shader paints red for x and green for y of the part of the picture that it would show.
  const home = folderWith(t, {
    'config.yaml': 'selva: {shader: crtpi}',
    'crtpi.yaml': 'presets: [{name: round, curvature: 0.25}]',
    'mods/shell/shaders/crtpi.glsl': 'vec3 shade(vec2 at, float column) { return vec3(at, 1.0); }',
  });
  const game = await openWindow(t, ['--scene', 'selva-play', '--home', home, '--renderer', 'opengl', '--window', '400x360']);
  const [red, green] = await until('the round', () => game.pixel(60, 290)[2] === 255 && game.pixel(60, 290));
  game.xdotool('mousemove', '--window', game.id, 60, 290, 'click', 1);
  await sleep(1000);
  await game.close();
  assert.ok(existsSync(join(home, 'replays/last.replay')));
  const [[x, y]] = presses(readFileSync(join(home, 'replays/last.replay')));
  assert.ok(Math.hypot(x - (red / 255) * 800, y - (green / 255) * 720) < 4 && x < 105, `${x}, ${y}`);
});
