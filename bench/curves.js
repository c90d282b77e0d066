// Usage: node bench/curves.js FILE.svg [FIRST_SEED]
// Draws the novice's rate of clearing in every level, and prints the tables that go with it in
// docs/figures.md. A miss of the balance is printed after them.
import { writeFileSync } from 'node:fs';
import * as balance from '../tests/support/balance.js';
import { heading, row } from './table.js';

const [file, seed = '1'] = process.argv.slice(2);
const COLOURS = ['#d6336c', '#1c7ed6'];
const [LEFT, PITCH, PANEL, PLOT] = [48, 19, 150, 100];

const games = Object.entries(balance.CAMPAIGNS).map(([game, { mode, levels }]) => ({
  mode,
  sides: [1, 2].map((players) => {
    const trial = { game, players, seed, runs: 40 };
    const days = Object.fromEntries(['expert', 'novice', 'idle'].map((bot) => [bot, balance.playDailies(game, players, bot, 2027)]));
    return { campaign: balance.measureLevels(trial, mode, levels), encore: balance.measureLevels(trial, 'encore', balance.ENCORE_LEVELS), endless: balance.measureEndless(trial), days };
  }),
}));

function panel({ mode, sides }, index) {
  const top = 44 + index * PANEL;
  const count = sides[0].campaign.length;
  const x = (place) => LEFT + PITCH * (place + 0.5);
  const y = (percent) => top + PLOT * (1 - percent / 100);
  const line = (rows, first, colour) => `<polyline fill="none" stroke="${colour}" stroke-width="2" points="${rows.map((level, i) => `${x(first + i)},${y(level.novice).toFixed(0)}`).join(' ')}"/>`;
  const band = (first, length, name) =>
    `<rect x="${LEFT + PITCH * first + 1}" y="${top}" width="${PITCH * length - 2}" height="${PLOT}" fill="#f1f3f5"/><text x="${LEFT + PITCH * (first + length / 2)}" y="${top + PLOT + 15}" text-anchor="middle">${name}</text>`;
  return [
    `<text x="${LEFT}" y="${top - 8}" font-weight="bold">${mode}</text>`,
    ...[0, 50, 100].map((percent) => `<text x="${LEFT - 6}" y="${y(percent) + 4}" text-anchor="end">${percent}%</text>`),
    ...balance.worldRates(sides[0].campaign).map((_, world) => band(world * balance.WORLD_LENGTH, balance.WORLD_LENGTH, `World ${world + 1}`)),
    band(count + 1, balance.ENCORE_LEVELS, 'Encore'),
    ...sides.flatMap(({ campaign, encore }, side) => [line(campaign, 0, COLOURS[side]), line(encore, count + 1, COLOURS[side])]),
  ].join('\n');
}

writeFileSync(file, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 760 480" font-family="sans-serif" font-size="12">
<rect width="760" height="480" fill="#fff"/>
<text x="${LEFT}" y="16">How often the novice bot clears each level:</text>
<text x="330" y="16" fill="${COLOURS[0]}">one player</text><text x="410" y="16" fill="${COLOURS[1]}">two players</text>
${games.map(panel).join('\n')}
</svg>
`);

const levelsOf = ({ campaign, encore }) => [...campaign, ...encore];
const least = (rows, key) => Math.round(Math.min(...rows.map((level) => level[key])));
const cleared = (runs) => runs.filter((run) => run.outcome === 'cleared').length;
/** A level is tried until it is cleared or has been failed three times. */
const minutes = (rows) => Math.round(rows.reduce((sum, { novice, noviceTry }) => sum + noviceTry * [0, 1, 2].reduce((tries, n) => tries + (1 - novice / 100) ** n, 0), 0) / 60);
const FIGURES = [
  ['The novice clears, by world (%)', ({ campaign }) => balance.worldRates(campaign).map(Math.round).join(', '), 'It falls, from at least 85 to between 25 and 65'],
  ["The novice's hardest level (%)", ({ campaign }) => least(campaign, 'novice'), 'At least 15'],
  ['The novice clears in the encore (%)', ({ encore }) => Math.round(balance.mean(encore.map((level) => level.novice))), 'Under 40'],
  ["The expert's hardest level, encore included (%)", (side) => least(levelsOf(side), 'expert'), 'At least 50'],
  ['The child clears in the first world (%)', ({ campaign }) => Math.round(balance.mean(campaign.slice(0, balance.WORLD_LENGTH).map((level) => level.child))), 'At least 70'],
  ["The child's hardest level with Little ones (%)", ({ campaign }) => least(campaign, 'peques'), 'At least 70'],
  ["The expert's share of the novice's time", ({ campaign }) => balance.skillShare(campaign).toFixed(2), 'At most 0.8'],
  ['The quickest win of any level (s)', (side) => least(levelsOf(side), 'quickest'), 'At least 15'],
  ["The novice's minutes of play in the campaign", ({ campaign }) => minutes(campaign), ''],
  ["The novice's minutes of play in the encore", ({ encore }) => minutes(encore), ''],
  ["The novice's median run of `endless` (s)", ({ endless }) => Math.round(endless.novice), '60 to 300'],
  ["The expert's median run of `endless` (s)", ({ endless }) => Math.round(endless.expert), 'At least twice that'],
  ['Daily levels that the expert clears', ({ days }) => cleared(days.expert), 'All 366'],
  ['Daily levels that the novice clears', ({ days }) => cleared(days.novice), ''],
];
heading('One player / two', ...games.map(({ mode }) => `\`${mode}\``), 'Target');
FIGURES.forEach(([name, figureOf, target]) => row(name, ...games.map(({ sides }) => sides.map(figureOf).join(' / ')), target));
for (const { mode, sides } of games) {
  sides.forEach(({ campaign, encore, endless, days }, side) => {
    const faults = [...balance.campaignFaults(campaign), ...balance.encoreFaults(encore), ...balance.endlessFaults(endless), ...balance.dailyFaults(days.expert, days.idle)];
    faults.forEach((fault) => console.log(`MISSED in the game of the ${mode}, for ${side + 1}: ${fault}`));
  });
}
