// The balance of the duels and of the upgrades, as docs/figures.md gives it.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { fastTool, jsonLines, scratch } from '../support/programs.js';

const SEEDS = 20;
const simulateGame = (game, runs, ...flags) => jsonLines(fastTool('simulate', game, '--seed', 1, '--runs', runs, ...flags));
const simulate = (...flags) => simulateGame('coffee', SEEDS, ...flags);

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
