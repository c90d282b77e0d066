// Builds with other options, and against SDL 3.4.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { openWindow } from '../support/display.js';
import { playRound } from '../support/ports.js';
import { built, folderWith, scratch } from '../support/programs.js';
import { checkShader, shaderFiles, SIDE } from '../support/shaders.js';

const open = (t, preset, renderer, shader) =>
  openWindow(t, ['estrellitas', '--home', folderWith(t, shaderFiles(shader)), '--renderer', renderer, '--window', `${SIDE}x${SIDE}`], {}, built('recreativa', preset));

test('with shaders off, a chosen shader gives the plain picture', async (t) => {
  const game = await open(t, 'gcc-O0', 'opengl', 'crtpi');
  await checkShader('none', game.grab);
  assert.match(game.log(), /no shaders/);
});

test('with audio off, it plays and opens no device', async (t) => {
  for (const [preset, sounds] of [['clang-O0', false], ['clang-O2', true]]) {
    const sound = join(scratch(t), 'sound.raw');
    await playRound(t, built('recreativa', preset), scratch(t), { SDL_AUDIO_DRIVER: 'disk', SDL_AUDIO_DISK_OUTPUT_FILE: sound });
    assert.equal(existsSync(sound), sounds);
  }
});

for (const shader of ['postfx', 'crtpi']) {
  test(`${shader} on Vulkan`, async (t) => checkShader(shader, (await open(t, 'gpu', 'gpu', shader)).grab));
}
