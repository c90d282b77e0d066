// `make bench`: prints the tables of docs/figures.md, which also gives the method.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { built, jsonLines, run, siteSize } from '../tests/support/programs.js';
import { firstPicture, inPlay, openDesktop } from './desktop.js';
import { instructionsByTick, mean, worstStretch } from './instructions.js';
import { phaserSize, timeToPlayable } from './site.js';

const folder = mkdtempSync(join(tmpdir(), 'recreativa-bench-'));
const desktop = await openDesktop(folder);
const FLAGS = ['--renderer', 'software', '--window', '640x480'];
const OURS = [built('recreativa', 'release'), ...FLAGS];
const PEER = ['/usr/games/ceferino'];

/** @type {(values: number[]) => number} */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
/** @type {(...cells: string[]) => void} */
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

/** @type {(what: string, unit: string, ours: number, theirs: number, target: number) => void} */
function compare(what, unit, ours, theirs, target) {
  const figure = (value) => `${value.toPrecision(3)} ${unit}`;
  row(what, figure(ours), figure(theirs), `${(ours / theirs).toFixed(2)}x`, `${target.toFixed(2)}x${ours / theirs > target ? ', MISSED' : ''}`);
}

/**
 * Runs each by turns, so that a busy spell falls on both.
 * @template T
 * @param {number} times
 * @param {(() => Promise<T>)[]} measures
 * @returns {Promise<T[][]>}
 */
async function byTurns(times, ...measures) {
  const results = measures.map(() => []);
  for (let turn = 0; turn < times; turn++) {
    for (const [i, measure] of measures.entries()) results[i].push(await measure());
  }
  return results;
}

/** @type {(game: string, balloons?: number, flags?: (string | number)[]) => {median: number, p99: number, allocations: number, balloons: number}} */
const frames = (game, balloons = 0, flags = game === 'coffee' ? ['--stage', 5] : []) =>
  jsonLines(run(built('bench-frames', 'release'), [balloons, '--scene', `${game}-play`, '--seed', 1, '--invincible', ...FLAGS, ...flags], { env: desktop.env }))[0];

/** @type {(game: string) => number} */
const instructionsPerTick = (game) => mean(instructionsByTick(folder, [game, '--players', game === 'coffee' ? 2 : 1]));

try {
  row('Measure', 'Recreativa', 'Peer', 'Ratio', 'Target');
  row(...Array(5).fill('---'));
  const launches = await byTurns(15, () => firstPicture(desktop, OURS), () => firstPicture(desktop, PEER));
  compare('Launch to first picture', 'ms', ...launches.map(median), 0.8);

  const play = await byTurns(3,
    () => inPlay(desktop, [...OURS, 'coffee', '--autoplay'], ['sleep', 6]),
    () => inPlay(desktop, PEER, ['sleep', 2, ...['Escape', 'space'].flatMap((key) => ['keydown', key, 'sleep', 0.15, 'keyup', key, 'sleep', 2])]));
  compare('CPU in play', '% of a core', ...play.map((runs) => median(runs.map(({ cpu }) => cpu))), 1);
  compare('Peak memory', 'MB', ...play.map((runs) => median(runs.map(({ memory }) => memory))), 0.7);

  const phaser = phaserSize(folder);
  compare('The site, gzipped', 'KB', siteSize() / 1000, phaser / 1000, 1_000_000 / phaser);
  const usual = frames('coffee');
  const crowded = frames('coffee', Math.ceil(usual.balloons * 10));
  compare(`A frame with ${crowded.balloons.toFixed(0)} balloons, against the usual ${usual.balloons.toFixed(1)}`, 'ms', crowded.median, usual.median, 10);

  console.log();
  row('Game', 'Median frame', '99th percentile', 'Rules instructions a tick', 'Allocations a frame', 'Playable on 4G');
  row(...Array(6).fill('---'));
  for (const game of ['coffee', 'estrellitas', 'selva']) {
    const { median: usualFrame, p99, allocations } = frames(game);
    const [loads] = await byTurns(3, () => timeToPlayable(game));
    row(game, `${usualFrame.toFixed(2)} ms`, `${p99.toFixed(2)} ms`, instructionsPerTick(game).toFixed(0), String(allocations), `${(median(loads) / 1000).toFixed(1)} s`);
  }

  console.log();
  row('Coffee Crisis, two players', 'Mean instructions a tick', 'In the worst 30 ticks', 'Budget', 'Allocations a frame');
  row(...Array(5).fill('---'));
  const costOf = (name, ...flags) => ({ name, flags, ticks: instructionsByTick(folder, ['coffee', '--players', 2, '--invincible', '--max-ticks', 20_000, ...flags]) });
  const levels = Array.from({ length: 24 }, (_, i) => costOf(`The busiest level, ${i + 1}`, '--mode', 'story', '--stage', i + 1));
  const busiest = levels.reduce((a, b) => (worstStretch(a.ticks) >= worstStretch(b.ticks) ? a : b));
  for (const { name, flags, ticks } of [busiest, costOf('`endless`', '--mode', 'endless')]) {
    const worst = worstStretch(ticks);
    row(name, mean(ticks).toFixed(0), worst.toFixed(0), `40000${worst > 40_000 ? ', MISSED' : ''}`, String(frames('coffee', 0, ['--players', 2, ...flags]).allocations));
  }
} finally {
  desktop.close();
  rmSync(folder, { recursive: true, force: true });
}
