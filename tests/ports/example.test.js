// Follows docs/adding-a-game.md in a clone, and plays the result.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { openWindow } from '../support/display.js';
import { jsonLines, recordsIn, root, run, scratch, sleep, until } from '../support/programs.js';

async function buildAndPlay(t, clone, steps) {
  const home = scratch(t);
  const made = run('sh', ['-ec', steps], { cwd: clone });
  assert.equal(made.status, 0, made.stdout + made.stderr);
  assert.doesNotMatch(made.stdout, /warning:/);
  const tool = (...args) => run(join(clone, 'build/native/recreativa-tool'), args);
  assert.equal(tool('verify', join(clone, 'data/topo/demos/1.replay')).status, 0);
  assert.equal(tool('screenshot', 'lobby', '--out', join(home, 'lobby.png')).stderr, '');

  const game = await openWindow(t, ['topo', '--home', home, '--window', '400x300', '--renderer', 'software'], {}, join(clone, 'build/native/recreativa'));
  const moleAt = (pixel) => [80, 200, 320].findIndex((x) => String(pixel(x - 24, 176)) === '138,92,60');
  await until('a mole', async () => (game.xdotool('key', 'Return'), await sleep(300), moleAt(game.grab()) >= 0));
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

test('the example game builds from its two folders and one line, and plays', async (t) => {
  const clone = join(scratch(t), 'clone');
  assert.equal(run('git', ['clone', '--quiet', root, clone]).status, 0);
  const [, steps] = readFileSync(join(root, 'docs/adding-a-game.md'), 'utf8').match(/```sh\n([^]*?)```/);
  const tool = await buildAndPlay(t, clone, steps);
  const [duel] = jsonLines(tool('simulate', 'topo', '--mode', 'duel', '--bot', 'novice'));
  assert.deepEqual([duel.mode, duel.players, duel.outcome], ['duel', 2, 'lives']);
  assert.match(tool('simulate', 'topo', '--mode', 'duel', '--players', '1').stderr, /is for at least 2/);
});
