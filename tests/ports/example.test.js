// Follows docs/adding-a-game.md in a clone, and plays the result.
import assert from 'node:assert/strict';
import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { openWindow } from '../support/display.js';
import { jsonLines, recordsIn, REST_MS, root, run, scratch, sleep, until } from '../support/programs.js';

/** `folder` is the one that has the game's data/. */
async function buildAndPlay(t, clone, steps, folder) {
  const home = scratch(t);
  const made = run('sh', ['-ec', steps], { cwd: clone });
  assert.equal(made.status, 0, made.stdout + made.stderr);
  assert.doesNotMatch(made.stdout, /warning:/);
  const tool = (...args) => run(join(clone, 'build/native/recreativa-tool'), args);
  assert.equal(tool('verify', join(folder, 'data/topo/demos/1.replay')).status, 0);
  assert.equal(tool('screenshot', 'lobby', '--out', join(home, 'lobby.png')).stderr, '');

  const game = await openWindow(t, ['topo', '--home', home, '--window', '400x300', '--renderer', 'software'], {}, join(clone, 'build/native/recreativa'));
  const moleAt = (pixel) => [80, 200, 320].findIndex((x) => String(pixel(x - 24, 176)) === '138,92,60');
  await until('a mole', async () => (game.xdotool('key', 'Return'), await sleep(REST_MS), moleAt(game.grab()) >= 0));
  for (let hits = 0; hits < 3; hits++) {
    const hole = await until('the next mole', () => moleAt(game.grab()) + 1);
    game.xdotool('key', ['Left', 'Up', 'Right'][hole - 1], 'sleep', 0.2);
  }
  await until('the score', () => recordsIn(home, 'entry').length > 0);
  assert.equal(await game.close(), 0);
  const [result] = jsonLines(tool('verify', join(home, 'replays/last.replay')));
  assert.ok(result.ok && result.game === 'topo' && result.outcome === 'lives' && result.score > 0, JSON.stringify(result));
  return tool;
}

test('the example game builds outside the tree and inside it, with the screen that the manual adds, and plays', async (t) => {
  const clone = join(scratch(t), 'clone');
  const outside = join(clone, '../my-game');
  const manual = readFileSync(join(root, 'docs/adding-a-game.md'), 'utf8');
  assert.equal(run('git', ['clone', '--quiet', root, clone]).status, 0);
  cpSync(join(clone, 'examples/topo'), outside, { recursive: true });
  const source = join(outside, 'src/games/topo/game.c');
  const [, screen] = manual.match(/```c\n([^]*?)```/);
  writeFileSync(source, readFileSync(source, 'utf8').replace('const Game topo_game', `${screen}\n$&`).replace('&help_scene, NULL', '&about_scene, $&'));
  appendFileSync(join(outside, 'data/topo/lang/es.yaml'), 'about: Acerca de\nauthor: Un topo\nthanks: Gracias\n');
  const alone = await buildAndPlay(t, clone, 'make build GAMES=../my-game', outside);
  assert.deepEqual(jsonLines(alone('games')).map(({ game }) => game), ['topo']);
  assert.deepEqual(jsonLines(alone('layout', 'topo-about', '--lang', 'es')).map(({ id }) => id), ['title', 'close', 'author', 'thanks']);

  const [, steps] = manual.match(/```sh\n([^]*?)```/);
  const tool = await buildAndPlay(t, clone, steps, clone);
  assert.equal(jsonLines(tool('games')).length, 4);
  const [duel] = jsonLines(tool('simulate', 'topo', '--mode', 'duel', '--bot', 'novice'));
  assert.deepEqual([duel.mode, duel.players, duel.outcome], ['duel', 2, 'lives']);
  assert.match(tool('simulate', 'topo', '--mode', 'duel', '--players', '1').stderr, /is for at least 2/);
});
