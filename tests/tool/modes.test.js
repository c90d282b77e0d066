// The balance of Coffee Crisis's `story` and `endless`, as docs/figures.md gives it.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { fastTool, jsonLines, scratch } from '../support/programs.js';

const SEEDS = 20;
const simulate = (...flags) => jsonLines(fastTool('simulate', 'coffee', '--seed', 1, '--runs', SEEDS, ...flags));
const clears = (runs) => runs.filter((run) => run.outcome === 'cleared').length;
const medianSeconds = (runs) => {
  const seconds = runs.map((run) => run.ticks / 60).sort((a, b) => a - b);
  return (seconds[SEEDS / 2 - 1] + seconds[SEEDS / 2]) / 2;
};

for (const players of [1, 2]) {
  test(`the story, for ${players}`, () => {
    for (let level = 1; level <= 24; level++) {
      const play = (bot) => simulate('--mode', 'story', '--stage', level, '--players', players, '--bot', bot);
      const expert = play('expert');
      assert.equal(clears(play('idle')), 0, `level ${level} clears itself`);
      assert.ok(clears(expert) >= SEEDS / 2, `the expert clears level ${level} ${clears(expert)} times`);
      assert.ok(expert.some((run) => run.rating === 3), `the expert never earns a 3 on level ${level}`);
      if (level <= 3) assert.ok(clears(play('novice')) >= 0.8 * SEEDS, `level ${level} is too hard`);
      if (level === 24) assert.ok(clears(play('novice')) < SEEDS / 2, 'the last level is too easy');
    }
  });

  test(`endless, for ${players}`, () => {
    const [novice, expert] = ['novice', 'expert'].map((bot) => simulate('--mode', 'endless', '--players', players, '--bot', bot));
    assert.ok(medianSeconds(novice) >= 60 && medianSeconds(novice) <= 300, `the novice lasts ${medianSeconds(novice)} s`);
    assert.ok(medianSeconds(expert) >= 2 * medianSeconds(novice), `the expert lasts ${medianSeconds(expert)} s`);
    assert.ok(expert.every((run) => run.outcome === 'game_over'));
  });
}

test('no upgrade is the best on even half of the seeds', (t) => {
  const mod = scratch(t);
  mkdirSync(join(mod, 'coffee/modes'), { recursive: true });
  const upgrades = ['quick', 'boots', 'thermos', 'spread', 'steam', 'wire', 'magnet', 'luck', 'syrup', 'big', 'sugar', 'burst'];
  const scores = upgrades.map((upgrade) => {
    writeFileSync(join(mod, 'coffee/modes/endless.yaml'), `endless: {starts_with: [{upgrade: ${upgrade}}]}`);
    return simulate('--mode', 'endless', '--bot', 'novice', '--mods', mod).map((run) => run.score);
  });
  const wins = scores.map((own) => own.filter((score, seed) => scores.every((other) => score >= other[seed])).length);
  t.diagnostic(upgrades.map((upgrade, i) => `${upgrade} ${wins[i]}`).join(', '));
  assert.ok(Math.max(...wins) < SEEDS / 2);
});
