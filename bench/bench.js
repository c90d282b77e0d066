// `make bench`: prints the tables of docs/figures.md, which also gives the method. Name tables as
// arguments to print only those.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CAMPAIGNS } from '../tests/support/balance.js';
import { built, fastTool, firstScreenSize, jsonLines, run, siteSize } from '../tests/support/programs.js';
import { inPlay, openDesktop } from './desktop.js';
import { instructionsByTick, mean, worstStretch } from './instructions.js';
import { records } from './records.js';
import { onSlowPhone, phaserSize, timeToPlayable } from './site.js';
import { byTurns, compare, heading, median, row } from './table.js';

const folder = mkdtempSync(join(tmpdir(), 'recreativa-bench-'));
const desktop = await openDesktop();
const GAMES = ['coffee', 'estrellitas', 'selva'];
const SCREENS = [...GAMES, 'lobby'];
const BUILDS = ['release', 'baseline/build/release'];
const LAST = 'Release 0.2';
/** A figure may be this many times the last release's, to allow for noise. */
const NO_WORSE = 1.1;
const COMPARISON = ['Measure', 'Recreativa', 'Against', 'Ratio', 'Target'];

/** @type {(size: string, build?: string) => string[]} Today's program is given no renderer. The last release was at its best with this one. */
const inWindow = (size, build = 'release') => [...(build === 'release' ? [] : ['--renderer', 'software']), '--window', size, '--home', mkdtempSync(join(folder, 'home-'))];
/** @type {(screen: string) => (string | number)[]} */
const showing = (screen) => (screen === 'lobby' ? ['--scene', 'lobby'] : ['--scene', `${screen}-play`, '--autoplay', '--invincible', '--seed', 1]);
/** @type {(program: string, build: string, ...args: (string | number)[]) => Record<string, number>} */
const figuresFrom = (program, build, ...args) => jsonLines(run(built(program, build), args, { env: desktop.env }))[0];
/** @type {(balloons: number, game: string, ...flags: (string | number)[]) => Record<string, number>} */
const frames = (balloons, game, ...flags) => figuresFrom('bench-frames', 'release', balloons, '--scene', `${game}-play`, '--seed', 1, '--invincible', ...inWindow('640x480'), ...flags);
/** @type {(build: string, size: string, ...flags: (string | number)[]) => ReturnType<typeof inPlay>} */
const costOf = (build, size, ...flags) => inPlay(desktop, [built('recreativa', build), ...inWindow(size, build), ...flags], ['sleep', 2]);
/** @type {(runs: Record<string, number>[], key: string) => number} */
const usual = (runs, key) => median(runs.map((figures) => figures[key]));

async function cost() {
  heading(...COMPARISON);
  const peerKeys = ['sleep', 2, ...['Escape', 'space'].flatMap((key) => ['keydown', key, 'sleep', 0.15, 'keyup', key, 'sleep', 2])];
  const [peer, paused, ...runs] = await byTurns(5, () => inPlay(desktop, ['/usr/games/ceferino'], peerKeys), () => costOf('release', '640x480', '--scene', 'pause'),
    ...SCREENS.flatMap((screen) => BUILDS.map((build) => () => costOf(build, '640x480', ...showing(screen)))));
  /** @type {(what: string, unit: string, key: string, ours: Record<string, number>[], theirs: Record<string, number>[], whose: string, target: number) => void} */
  const compareRuns = (what, unit, key, ours, theirs, whose, target) =>
    compare(what, unit, usual(ours, key), usual(theirs, key), whose, target, Math.max(...ours.map((figures, turn) => figures[key] / theirs[turn][key])));
  SCREENS.forEach((screen, i) => compareRuns(`CPU, ${screen}`, '%', 'cpu', runs[2 * i], runs[2 * i + 1], LAST, screen === 'coffee' ? 0.85 : 0.65));
  compareRuns('CPU, coffee', '%', 'cpu', runs[0], peer, '`ceferino`', 1);
  const resting = usual(paused, 'cpu');
  row('CPU, paused', `${resting.toFixed(2)} % (${Math.max(...paused.map(({ cpu }) => cpu)).toFixed(2)} %)`, '', '', `0.3 %${resting > 0.3 ? ', **missed**' : ''}`);
  GAMES.forEach((game, i) => compareRuns(`Peak memory, ${game}`, 'MB', 'memory', runs[2 * i], peer, '`ceferino`', 0.55));
  const [upright, lying] = [await costOf('release', '900x1950', ...showing('lobby')), await costOf('release', '1950x900', ...showing('lobby'))];
  compare('Peak memory, lobby at 900x1950', 'MB', upright.memory, lying.memory, '1950x900', 1.25);
}

async function pace() {
  heading(...COMPARISON);
  const slowest = SCREENS.map((screen) => BUILDS.map((build) => figuresFrom('bench-pace', build, 'frames', ...inWindow('1920x1080', build), ...showing(screen)).p99));
  SCREENS.forEach((screen, i) => compare(`99th-percentile frame at 1080p, ${screen}`, 'ms', ...slowest[i], LAST, NO_WORSE));
  for (const size of ['640x480', '1920x1080']) {
    const launches = await byTurns(3, ...BUILDS.map((build) => () => figuresFrom('bench-pace', build, 'ready', ...inWindow(size, build)).ready));
    compare(`Launch to a usable lobby, ${size}`, 'ms', ...launches.map(median), LAST, NO_WORSE);
  }
}

async function modes() {
  heading(...COMPARISON);
  for (const { game, modes: [, ...others] } of jsonLines(fastTool('games'))) {
    const original = () => frames(0, game, ...(game === 'coffee' ? ['--players', 2, '--stage', 5] : [])).mean;
    for (const { mode, stages, max_players: players } of others) {
      const level = (stage) => frames(0, game, '--players', players, '--mode', mode, ...(stages ? ['--stage', stage] : [])).mean;
      // The largest of many single runs is mostly the unluckiest, so one run only picks the suspects.
      const suspects = Array.from({ length: stages || 1 }, (_, i) => ({ stage: i + 1, cost: level(i + 1) })).sort((a, b) => b.cost - a.cost).slice(0, 4);
      const [usualCost, ...costs] = (await byTurns(5, original, ...suspects.map(({ stage }) => () => level(stage)))).map(median);
      const busiest = Math.max(...costs);
      compare(`A frame, ${game} \`${mode}\`${stages ? `, ${mode === 'party' ? 'round' : 'level'} ${suspects[costs.indexOf(busiest)].stage}` : ''}`, 'ms', busiest, usualCost, '`original`', 1.5);
    }
  }
  const plain = frames(0, 'coffee', '--stage', 5);
  const crowded = frames(Math.ceil(plain.balloons * 10), 'coffee', '--stage', 5);
  compare(`A frame with ${crowded.balloons.toFixed(0)} balloons`, 'ms', crowded.median, plain.median, `${plain.balloons.toFixed(1)} balloons`, 10);
}

async function ghosts() {
  heading(...COMPARISON);
  for (const [game, { mode, levels }] of Object.entries(CAMPAIGNS)) {
    const flags = ['--mode', mode, '--stage', levels - 1, '--players', 2];
    const file = join(folder, `${game}.replay`);
    fastTool('simulate', game, ...flags, '--seed', 1, '--bot', 'novice', '--invincible', '--record', file);
    const [plain, haunted] = (await byTurns(5, () => frames(0, game, ...flags).mean, () => frames(0, game, ...flags, '--ghost', file).mean)).map(median);
    compare(`A frame with a ghost, \`${mode}\``, 'ms', haunted, plain, 'Without', 1.3);
  }
}

async function site() {
  heading('A link to', 'Downloaded before the first screen (target: under 408 KB)', 'Playable on 4G');
  for (const game of GAMES) row(game, `${(firstScreenSize(game) / 1000).toFixed(1)} KB`, `${((await timeToPlayable(game)) / 1000).toFixed(1)} s`);
  console.log(`\nThe whole site is ${(siteSize() / 1000).toFixed(0)} KB, and Phaser with no game is ${(phaserSize(folder) / 1000).toFixed(0)} KB.`);
}

async function slow() {
  heading('On a processor four times slower', 'Longest task with no GPU (under 50 ms)', 'Longest task with WebGL', 'Longest wait for sharp art (under 4 s)');
  /** @type {(runs: {task: number}[]) => string} */
  const verdict = (runs) => {
    const long = runs.map(({ task }) => task).filter(Boolean);
    return long.length ? `${Math.max(...long)} ms, in ${long.length} of ${runs.length}: **missed**` : 'Under 50 ms';
  };
  for (const game of GAMES) {
    const runs = await byTurns(3, () => onSlowPhone(game, false, 1), () => onSlowPhone(game, true, 1));
    const sharpest = await onSlowPhone(game, true, 3);
    row(game, ...runs.map(verdict), `${(Math.max(...[...runs.flat(), sharpest].map(({ curtain }) => curtain)) / 1000).toFixed(1)} s`);
  }
}

function gpu() {
  heading(`A frame on a GPU, with ${LAST.toLowerCase()} in brackets`, 'Draw calls', 'Texture changes', 'Bytes uploaded');
  for (const screen of [...SCREENS, 'pause']) {
    const flags = screen === 'pause' ? ['--scene', 'pause'] : showing(screen);
    const counts = BUILDS.map((build) => figuresFrom('bench-gpu', build, '--window', '640x480', '--home', folder, '--renderer', 'opengl', ...flags));
    row(screen, ...['draws', 'textures', 'bytes'].map((key) => `${counts[0][key].toFixed(1)} (${counts[1][key].toFixed(1)})`));
  }
}

function rules() {
  heading('Rules', 'Mean instructions a tick', 'In the worst 30 ticks', 'Allocations a frame');
  const ticksOf = (name, game, ...flags) => ({ name, game, flags, ticks: instructionsByTick(folder, [game, '--invincible', '--max-ticks', 20_000, ...flags]) });
  const levels = Array.from({ length: 24 }, (_, i) => ticksOf(`coffee \`story\`, level ${i + 1}`, 'coffee', '--players', 2, '--mode', 'story', '--stage', i + 1));
  const busiest = levels.reduce((a, b) => (worstStretch(a.ticks) >= worstStretch(b.ticks) ? a : b));
  const originals = GAMES.map((game) => ticksOf(game, game, '--players', game === 'coffee' ? 2 : 1));
  for (const { name, game, flags, ticks } of [...originals, busiest, ticksOf('coffee `endless`', 'coffee', '--players', 2, '--mode', 'endless')]) {
    row(name, mean(ticks).toFixed(0), worstStretch(ticks).toFixed(0), frames(0, game, ...flags).allocations.toFixed(3));
  }
}

try {
  const wanted = process.argv.slice(2);
  for (const [name, print] of Object.entries({ cost, pace, modes, ghosts, site, slow, gpu, rules, records: () => records(folder) })) {
    if (wanted.length === 0 || wanted.includes(name)) await print();
  }
} finally {
  desktop.close();
  rmSync(folder, { recursive: true, force: true });
}
