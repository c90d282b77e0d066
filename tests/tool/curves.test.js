// The balance of the campaigns, the encores, the endless runs and the daily levels, as
// docs/figures.md gives it. Nothing is tuned on these seeds: bench/balance.js begins at 1001.
import assert from 'node:assert/strict';
import test from 'node:test';
import * as balance from '../support/balance.js';

for (const [game, { mode, levels }] of Object.entries(balance.CAMPAIGNS)) {
  for (const players of [1, 2]) {
    const trial = { game, players, seed: 1, runs: 40 };

    test(`the ${mode} has a curve and no cliff, for ${players}`, () => {
      assert.deepEqual(balance.campaignFaults(balance.measureLevels(trial, mode, levels)), []);
    });

    test(`${game}'s encore is for experts, for ${players}`, () => {
      assert.deepEqual(balance.encoreFaults(balance.measureLevels(trial, 'encore', balance.ENCORE_LEVELS)), []);
    });

    test(`${game}'s endless lasts as long as the player's skill, for ${players}`, () => {
      assert.deepEqual(balance.endlessFaults(balance.measureEndless(trial)), []);
    });

    test(`the expert clears 366 of ${game}'s daily levels, which have every twist, for ${players}`, () => {
      const [expert, idle] = ['expert', 'idle'].map((bot) => balance.playDailies(game, players, bot, 2027));
      assert.deepEqual(balance.dailyFaults(expert, idle), []);
      assert.equal(new Set(expert.map((run) => run.hash)).size, 366);
      assert.ok(new Set(expert.map((run) => run.twist)).size >= 8);
    });
  }
}
