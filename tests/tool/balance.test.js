// The balance figures of docs/figures.md stay within their targets.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import test from 'node:test';
import { fastTool, jsonLines, samples } from '../support/programs.js';

const simulate = (game, bot, difficulty, runs) =>
  jsonLines(fastTool('simulate', game, '--bot', bot, '--difficulty', difficulty, '--seed', 1, '--runs', runs));
const seconds = (runs) => runs.map((run) => run.ticks / 60).sort((a, b) => a - b);
const median = (runs) => seconds(runs)[runs.length / 2];
const percent = (runs, outcome) => (100 * runs.filter((run) => run.outcome === outcome).length) / runs.length;
const within = (value, low, high) => assert.ok(value >= low && value <= high, `${value} is outside ${low} to ${high}`);

test('Coffee Crisis, over 50 seeds', () => {
  const [novice, expert] = ['novice', 'expert'].map((bot) => ['easy', 'normal', 'hard'].map((level) => simulate('coffee', bot, level, 50)));
  const completed = expert.map((runs) => percent(runs, 'completed'));
  within(seconds(simulate('coffee', 'idle', 'normal', 50)).at(-1), 0, 60);
  within(median(novice[1]), 60, 240);
  within(completed[1], 20, 80);
  for (const length of seconds(expert[1].filter((run) => run.outcome === 'completed'))) within(length, 600, 900);
  assert.ok(median(novice[0]) > median(novice[1]) && median(novice[1]) > median(novice[2]));
  assert.ok(completed[0] > completed[1] && completed[1] > completed[2]);
});

test('Guardián de la Selva, over 200 seeds', () => {
  const [novice, expert] = ['novice', 'expert'].map((bot) => [1, 2, 3, 4, 5].map((level) => percent(simulate('selva', bot, level, 200), 'won')));
  within(novice[0], 70, 100);
  within(novice[4], 0, 10);
  within(expert[4], 40, 90);
  for (const rates of [novice, expert]) rates.slice(1).forEach((rate, i) => within(rate, 0, rates[i] + 5));
});

test('the sample of Coffee Crisis is a complete run, and traces name every event', () => {
  assert.equal(jsonLines(fastTool('verify', join(samples, 'coffee.replay')))[0].outcome, 'completed');
  const seen = (game, ...args) =>
    [...new Set(jsonLines(fastTool('simulate', game, '--seed', 1, '--trace', ...args)).map((line) => line.event))].filter(Boolean).sort();
  assert.deepEqual(seen('coffee', '--players', 2, '--difficulty', 'hard'), ['collect', 'death', 'drop', 'formation', 'hurt', 'pop', 'powerball', 'stage', 'tabe']);
  assert.deepEqual(seen('selva', '--bot', 'novice'), ['escape', 'hit', 'miss', 'reload', 'shot', 'spawn']);
});
