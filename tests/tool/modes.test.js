// The balance of the modes after `original`, as docs/figures.md gives it.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { fastTool, jsonLines, scratch } from '../support/programs.js';

const SEEDS = 20;
const simulateGame = (game, runs, ...flags) => jsonLines(fastTool('simulate', game, '--seed', 1, '--runs', runs, ...flags));
const simulate = (...flags) => simulateGame('coffee', SEEDS, ...flags);
const clears = (runs) => runs.filter((run) => run.outcome === 'cleared').length;
const medianSeconds = (runs) => {
  const seconds = runs.map((run) => run.ticks / 60).sort((a, b) => a - b);
  return (seconds[SEEDS / 2 - 1] + seconds[SEEDS / 2]) / 2;
};

for (const players of [1, 2]) {
  for (const [game, mode, levels] of [['coffee', 'story', 24], ['estrellitas', 'journey', 24], ['selva', 'expedition', 18]]) test(`the ${mode}, for ${players}`, () => {
    for (let level = 1; level <= levels; level++) {
      const play = (bot) => simulateGame(game, SEEDS, '--mode', mode, '--stage', level, '--players', players, '--bot', bot);
      const expert = play('expert');
      assert.equal(clears(play('idle')), 0, `level ${level} clears itself`);
      assert.ok(clears(expert) >= SEEDS / 2, `the expert clears level ${level} ${clears(expert)} times`);
      assert.ok(expert.some((run) => run.rating === 3), `the expert never earns a 3 on level ${level}`);
      if (level <= 3) assert.ok(clears(play('novice')) >= 0.8 * SEEDS, `level ${level} is too hard`);
      if (level === levels) assert.ok(clears(play('novice')) < SEEDS / 2, 'the last level is too easy');
    }
  });

  test(`endless, for ${players}`, () => {
    const [novice, expert] = ['novice', 'expert'].map((bot) => simulate('--mode', 'endless', '--players', players, '--bot', bot));
    assert.ok(medianSeconds(novice) >= 60 && medianSeconds(novice) <= 300, `the novice lasts ${medianSeconds(novice)} s`);
    assert.ok(medianSeconds(expert) >= 2 * medianSeconds(novice), `the expert lasts ${medianSeconds(expert)} s`);
    assert.ok(expert.every((run) => run.outcome === 'game_over'));
  });
}

test('in versus, equal bots each win 35 to 65% of 200 matches', () => {
  for (const [game, bot] of ['estrellitas', 'selva'].flatMap((name) => [[name, 'novice'], [name, 'expert']])) {
    const matches = simulateGame(game, 200, '--mode', 'versus', '--bot', bot);
    for (const player of [1, 2]) {
      const wins = matches.filter((match) => match.winner === player).length;
      assert.ok(wins >= 70 && wins <= 130, `${game}: player ${player} wins ${wins}`);
    }
  }
});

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
