// Measures a game's campaigns, its endless and its daily level with the bots, and says where they
// miss the balance that docs/figures.md sets out.
import { fastTool, jsonLines } from './programs.js';

export const CAMPAIGNS = {
  coffee: { mode: 'story', levels: 24 },
  estrellitas: { mode: 'journey', levels: 24 },
  selva: { mode: 'expedition', levels: 18 },
};
export const WORLD_LENGTH = 6;
export const ENCORE_LEVELS = 12;
/** A run goes on for up to this many seconds after it has been won. */
const CELEBRATION = 2;

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

const won = (runs) => runs.filter((run) => run.outcome === 'cleared');
const percent = (runs) => (100 * won(runs).length) / runs.length;
const seconds = (runs) => runs.map((run) => run.ticks / 60);
const simulate = ({ game, players, seed, runs }, ...flags) => jsonLines(fastTool('simulate', game, '--seed', seed, '--runs', runs, '--players', players, ...flags));

/** `trial` has `game`, `players`, `seed` and `runs`. Rates are percentages, and times are seconds. */
export function measureLevel(trial, mode, level) {
  const play = (...bot) => simulate(trial, '--mode', mode, '--stage', level, '--bot', ...bot);
  const [novice, expert] = [play('novice'), play('expert')];
  const isFirstLap = mode !== 'encore';
  return {
    level,
    idle: percent(play('idle')),
    child: isFirstLap && level <= WORLD_LENGTH ? percent(play('child')) : undefined,
    peques: isFirstLap ? percent(play('child', '--assist', 'peques')) : undefined,
    novice: percent(novice),
    expert: percent(expert),
    threes: expert.filter((run) => run.rating === 3).length,
    noviceTime: median(seconds(won(novice))),
    expertTime: median(seconds(won(expert))),
    quickest: Math.min(...seconds(won([...novice, ...expert]))) - CELEBRATION,
    noviceTry: mean(seconds(novice)),
  };
}

export const measureLevels = (trial, mode, levels) => Array.from({ length: levels }, (_, index) => measureLevel(trial, mode, index + 1));

/** The novice's rate of clearing in each world. */
export const worldRates = (rows) =>
  Array.from({ length: rows.length / WORLD_LENGTH }, (_, world) => mean(rows.slice(world * WORLD_LENGTH, (world + 1) * WORLD_LENGTH).map((row) => row.novice)));

/** The expert's time as a share of the novice's, in the median level. */
export const skillShare = (rows) => median(rows.map((row) => row.expertTime / row.noviceTime));

/** Each check is a condition and what to say if it does not hold. */
const faultsOf = (checks) => checks.filter(([holds]) => !holds).map(([, fault]) => fault);

const levelFaults = (rows) =>
  rows.flatMap((row) =>
    faultsOf([
      [row.idle === 0, 'clears itself'],
      [row.expert >= 50, `is cleared by the expert ${row.expert}% of the time`],
      [row.threes > 0, 'never gives the expert a 3'],
      [row.quickest >= 15, `can be over in ${row.quickest.toFixed(1)} s`],
    ]).map((fault) => `level ${row.level} ${fault}`),
  );

export function campaignFaults(rows) {
  const worlds = worldRates(rows);
  const child = mean(rows.slice(0, WORLD_LENGTH).map((row) => row.child));
  const before = (index) => (index === 0 ? 0 : mean(rows.slice(Math.max(0, index - 3), index).map((row) => row.novice)));
  return [
    ...levelFaults(rows),
    ...faultsOf([
      [worlds.every((rate, world) => world === 0 || rate < worlds[world - 1]), `the novice's rate does not fall: ${worlds.map(Math.round)}`],
      [worlds[0] >= 85, `the novice clears ${worlds[0]}% of the first world`],
      [worlds.at(-1) >= 25 && worlds.at(-1) <= 65, `the novice clears ${worlds.at(-1)}% of the last world`],
      [child >= 70, `the child clears ${child}% of the first world`],
      [skillShare(rows) <= 0.8, `the expert takes ${skillShare(rows).toFixed(2)} of the novice's time`],
      ...rows.map((row, index) => [row.novice >= Math.max(15, before(index) - 35), `level ${row.level} is a cliff, at ${row.novice}%`]),
      ...rows.map((row) => [row.peques >= 70, `the child clears level ${row.level} with Peques ${row.peques}% of the time`]),
    ]),
  ];
}

export function encoreFaults(rows) {
  const novice = mean(rows.map((row) => row.novice));
  return [...levelFaults(rows), ...faultsOf([[novice < 40, `the novice clears ${novice}% of the encore`]])];
}

export function measureEndless(trial) {
  const [novice, expert] = ['novice', 'expert'].map((bot) => simulate(trial, '--mode', 'endless', '--bot', bot));
  return { novice: median(seconds(novice)), expert: median(seconds(expert)), unended: expert.filter((run) => run.outcome === 'limit').length };
}

export const endlessFaults = ({ novice, expert, unended }) =>
  faultsOf([
    [novice >= 60 && novice <= 300, `the novice lasts ${novice} s`],
    [expert >= 2 * novice, `the expert lasts ${expert} s, and the novice ${novice} s`],
    [unended === 0, `${unended} of the expert's runs never end`],
  ]);

/** That bot's run of the daily level on each of 366 days, from the first of January of that year. */
export function playDailies(game, players, bot, year) {
  const lengths = Array.from({ length: 12 }, (_, month) => new Date(Date.UTC(year, month + 1, 0)).getUTCDate());
  const months = lengths.map((runs, month) => ({ seed: year * 10000 + (month + 1) * 100 + 1, runs }));
  return [...months, { seed: (year + 1) * 10000 + 101, runs: 1 }]
    .flatMap((month) => simulate({ game, players, ...month }, '--mode', 'daily', '--bot', bot))
    .slice(0, 366);
}

export const dailyFaults = (expert, idle) => [
  ...expert.filter((run) => run.outcome !== 'cleared').map((run) => `the expert loses on ${run.seed}`),
  ...won(expert).filter((run) => run.ticks / 60 - CELEBRATION < 15).map((run) => `${run.seed} is over in under 15 s`),
  ...won(idle).map((run) => `${run.seed} clears itself`),
];
