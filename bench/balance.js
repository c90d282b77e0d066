// Usage: node bench/balance.js GAME [campaign|encore|endless|daily] [FIRST_SEED] [RUNS]
// Prints how the bots fare, level by level, and then whatever misses the balance.
import * as balance from '../tests/support/balance.js';

const [game, part = 'campaign', seed = '1001', runs = '100'] = process.argv.slice(2);
const rounded = (row) => Object.fromEntries(Object.entries(row).filter(([, value]) => value !== undefined).map(([key, value]) => [key, Math.round(value)]));

function reportLevels(trial, { mode, levels }, faultsOf) {
  const rows = balance.measureLevels(trial, mode, levels);
  console.table(Object.fromEntries(rows.map(({ level, ...row }) => [level, rounded(row)])));
  console.log(`The novice, by world: ${balance.worldRates(rows).map(Math.round).join(', ')}%. The expert's share of its time: ${balance.skillShare(rows).toFixed(2)}.`);
  return faultsOf(rows);
}

const reports = {
  campaign: (trial) => reportLevels(trial, balance.CAMPAIGNS[game], balance.campaignFaults),
  encore: (trial) => reportLevels(trial, { mode: 'encore', levels: balance.ENCORE_LEVELS }, balance.encoreFaults),
  endless(trial) {
    const figures = balance.measureEndless(trial);
    console.log(rounded(figures));
    return balance.endlessFaults(figures);
  },
  daily({ players }) {
    const [expert, novice, idle] = ['expert', 'novice', 'idle'].map((bot) => balance.playDailies(game, players, bot, 2027));
    console.log(`The novice clears ${novice.filter((run) => run.outcome === 'cleared').length} of 366 days.`);
    return balance.dailyFaults(expert, idle);
  },
};

for (const players of [1, 2]) {
  console.log(`${game}, ${part}, for ${players}`);
  reports[part]({ game, players, seed, runs }).forEach((fault) => console.log(`MISSED: ${fault}`));
}
