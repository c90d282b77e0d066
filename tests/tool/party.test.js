// The party's balance, over 200 matches of each round, and what the tool says of the mode.
import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { fastTool, filesIn, jsonLines, samples, scratch, site, tool } from '../support/programs.js';

const MATCHES = 200;
/** No round was tuned with these seeds. */
const FIRST_SEED = 1;
const SEATS = [0, 1, 2, 3];

const parties = jsonLines(fastTool('games')).map(({ game, modes }) => ({ game, ...modes.find(({ mode }) => mode === 'party') }));
const winnersOf = (game, stage, ...flags) =>
  jsonLines(fastTool('simulate', game, '--mode', 'party', '--stage', stage, '--players', 4, '--seed', FIRST_SEED, '--runs', MATCHES, ...flags))
    .map(({ winners }) => SEATS.filter((seat) => (winners >> seat) & 1));
const percent = (matches, check) => (100 * matches.filter(check).length) / matches.length;
const within = (what, value, low, high) => assert.ok(value >= low && value <= high, `${what}: ${value} is outside ${low} to ${high}`);

/** Each seat's share of the wins, of which one that is shared counts for its share; and the lone player's, if there is one. */
function amongEquals(game, stage, bot) {
  const won = winnersOf(game, stage, '--bot', bot).filter((winners) => winners.length);
  const isLone = won.every((winners) => winners.length % 2) && percent(won, (winners) => winners.length === 3) > 10;
  return {
    shares: SEATS.map((seat) => won.reduce((sum, winners) => sum + (100 * winners.includes(seat)) / winners.length, 0) / won.length),
    lone: isLone ? percent(won, (winners) => winners.length === 1) : undefined,
  };
}

test('each game has eight rounds or more, for two to four', () => {
  for (const { stages, min_players: least, max_players: most } of parties) assert.ok(stages >= 8 && least === 2 && most === 4);
});

for (const { game, stages } of parties) {
  for (let stage = 1; stage <= stages; stage++) {
    test(`${game}, round ${stage}`, (t) => {
      const [novices, experts] = ['novice', 'expert'].map((bot) => amongEquals(game, stage, bot));
      const [expert, child] = [['--bot', 'expert'], ['--bot', 'child', '--assist', 'peques']].map((first) => percent(winnersOf(game, stage, ...first, '--rivals', 'novice'), (winners) => winners.includes(0)));
      t.diagnostic(JSON.stringify({ game, stage, novices, experts, expert, child }));
      for (const { shares, lone } of [novices, experts]) {
        shares.forEach((share) => within('a seat', share, 15, 35));
        if (lone !== undefined) within('the lone player', lone, 30, 70);
      }
      within('an expert', expert, 50.5, 100);
      within('a child', child, 10, 100);
    });
  }
}

test('a released replay of each round, and of endless for four, gives the same hashes', () => {
  const files = filesIn(join(samples, '../v2/party'));
  assert.equal(files.length, 25);
  for (const file of files) assert.equal(jsonLines(tool('verify', file))[0].ok, true, file);
});

test('a round is recorded and verified, and one that there is not is refused', (t) => {
  const file = join(scratch(t), 'round.replay');
  const [played] = jsonLines(tool('simulate', 'selva', '--mode', 'party', '--stage', 8, '--players', 3, '--record', file));
  assert.equal(jsonLines(tool('verify', file))[0].hash, played.hash);
  assert.match(tool('simulate', 'selva', '--mode', 'party', '--stage', 9).stderr, /--stage/);
  assert.match(tool('simulate', 'selva', '--mode', 'party', '--players', 1).stderr, /--players/);
  assert.match(tool('simulate', 'coffee', '--players', 3).stderr, /--players/);
});

test("the phone's page is one small file", () => {
  assert.ok(statSync(join(site, 'pad.html')).size < 30000);
  assert.doesNotMatch(readFileSync(join(site, 'pad.html'), 'utf8'), /WebAssembly|\ssrc=|href="(?!data:|#)/);
});
