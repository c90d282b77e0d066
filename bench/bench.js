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
import { AS_WITH_A_GPU, longestTask, phaserSize, timeToPlayable } from './site.js';
import { byTurns, compare, heading, median, row } from './table.js';

const folder = mkdtempSync(join(tmpdir(), 'recreativa-bench-'));
const desktop = await openDesktop();
const GAMES = ['coffee', 'estrellitas', 'selva'];
const SCREENS = [...GAMES, 'lobby'];
const BUILDS = ['release', 'baseline/build/release'];
const LAST = 'Release 0.2, in software';
/** A figure may be this many times the last release's, which is about how much two runs differ. */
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
  const [peer, ...runs] = await byTurns(3, () => inPlay(desktop, ['/usr/games/ceferino'], peerKeys),
    ...SCREENS.flatMap((screen) => BUILDS.map((build) => () => costOf(build, '640x480', ...showing(screen)))));
  SCREENS.forEach((screen, i) => compare(`CPU, ${screen}`, '%', usual(runs[2 * i], 'cpu'), usual(runs[2 * i + 1], 'cpu'), LAST, NO_WORSE));
  for (const [i, screen] of SCREENS.entries()) {
    const asItCame = await inPlay(desktop, [built('recreativa', BUILDS[1]), ...inWindow('640x480'), ...showing(screen)], ['sleep', 2]);
    compare(`CPU, ${screen}`, '%', usual(runs[2 * i], 'cpu'), asItCame.cpu, 'Release 0.2, with no flag', 0.25);
  }
  compare('CPU, coffee', '%', usual(runs[0], 'cpu'), usual(peer, 'cpu'), '`ceferino`', 1);
  const paused = await costOf('release', '640x480', '--scene', 'pause');
  row('CPU, paused', `${paused.cpu.toFixed(1)} %`, '', '', '');
  GAMES.forEach((game, i) => compare(`Peak memory, ${game}`, 'MB', usual(runs[2 * i], 'memory'), usual(peer, 'memory'), '`ceferino`', 0.7));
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
      compare(`A frame, ${game} \`${mode}\`${stages ? `, level ${suspects[costs.indexOf(busiest)].stage}` : ''}`, 'ms', busiest, usualCost, '`original`', 1.5);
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
  heading('In a browser', 'Before the first screen (at most 450 KB)', 'Playable on 4G', 'Longest task (under 50 ms)', 'The same, with frames read back');
  /** @type {(runs: number[]) => string} */
  const verdict = (runs) => (Math.max(...runs) ? `${Math.max(...runs)} ms, in ${runs.filter(Boolean).length} of ${runs.length}: **missed**` : 'Under 50 ms');
  for (const game of GAMES) {
    const tasks = await byTurns(3, () => longestTask(game, AS_WITH_A_GPU), () => longestTask(game, []));
    row(game, `${(firstScreenSize(game) / 1000).toFixed(0)} KB`, `${((await timeToPlayable(game)) / 1000).toFixed(1)} s`, ...tasks.map(verdict));
  }
  console.log(`\nThe whole site is ${(siteSize() / 1000).toFixed(0)} KB, and Phaser with no game is ${(phaserSize(folder) / 1000).toFixed(0)} KB.`);
}

function gpu() {
  heading('A frame on a GPU', 'Draw calls', 'Texture changes', 'Bytes uploaded');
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
  for (const [name, print] of Object.entries({ cost, pace, modes, ghosts, site, gpu, rules, records: () => records(folder) })) {
    if (wanted.length === 0 || wanted.includes(name)) await print();
  }
} finally {
  desktop.close();
  rmSync(folder, { recursive: true, force: true });
}
