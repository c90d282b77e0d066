import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { openWindow } from '../support/display.js';
import { jsonLines, recordsIn, scratch, sleep, tool, until } from '../support/programs.js';

const isCard = (colour) => colour.every((channel) => channel > 225);

test('played from the lobby to the end card, with sound, and the replay verifies', async (t) => {
  const home = scratch(t);
  const [replay, sound] = [join(home, 'run.replay'), join(home, 'sound.raw')];
  const game = await openWindow(t, ['--home', home, '--record', replay, '--seed', 7, '--window', '640x640'],
    { SDL_AUDIO_DRIVER: 'disk', SDL_AUDIO_DISK_OUTPUT_FILE: sound });

  // Its cabinet is the middle one. A click also skips the logo.
  await until('the start card', async () => {
    if (isCard(game.pixel(200, 200))) return true;
    game.xdotool('mousemove', '--window', game.id, 320, 270, 'click', 1);
    await sleep(300);
  });
  game.xdotool('key', 'Return');
  await until('the round', () => !isCard(game.pixel(200, 200)));
  for (let turn = 0; !existsSync(replay); turn++) {
    const key = ['Left', 'd', 'Right', 'a'][turn % 4];
    game.xdotool('keydown', key, 'sleep', 0.5, 'keyup', key);
    assert.ok(turn < 400, 'the round never ended');
  }
  await until('the end card', () => isCard(game.pixel(200, 220)));
  assert.equal(await game.close(), 0);

  const [result] = jsonLines(tool('verify', replay));
  const [idle] = jsonLines(tool('simulate', 'estrellitas', '--seed', 7, '--bot', 'idle', '--field', '640x640'));
  assert.equal(result.ok, true);
  assert.match(result.outcome, /^(time|lives)$/);
  assert.notEqual(result.hash, idle.hash, 'the keys reached the rules');
  if (result.score > 0) assert.deepEqual(recordsIn(home, 'entry').map(({ score }) => score), [result.score]);
  const samples = readFileSync(sound);
  assert.ok(samples.filter((byte) => byte !== 0).length > samples.length / 4, 'it made sound');
});

test('with no audio device the game is silent, and plays', async (t) => {
  const home = scratch(t);
  const game = await openWindow(t, ['estrellitas', '--home', home, '--window', '640x640', '--renderer', 'software'], { SDL_AUDIO_DRIVER: 'none' });
  await until('the start card', () => isCard(game.pixel(200, 200)));
  game.xdotool('key', 'space');
  await until('the round', () => !isCard(game.pixel(200, 200)));
  assert.equal(await game.close(), 0);
  assert.match(game.log(), /no sound/);
  assert.equal(jsonLines(tool('verify', join(home, 'replays/last.replay')))[0].outcome, 'quit');
});
