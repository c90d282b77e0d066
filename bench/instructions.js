// What the rules cost, counted by callgrind.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { built, run } from '../tests/support/programs.js';

/** As many ticks as a rollback plays again within one frame. */
const STRETCH_TICKS = 30;

/** @type {(values: number[]) => number} */
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * The instructions inside `run_step` on each tick of the expert bot's run of seed 1.
 * @param {string} folder For callgrind's output.
 * @param {(string | number)[]} flags For `simulate`, with the game first.
 * @returns {number[]}
 */
export function instructionsByTick(folder, flags) {
  const file = join(folder, 'callgrind');
  run('valgrind', ['--tool=callgrind', '--toggle-collect=run_step', '--dump-after=run_step', '--combine-dumps=yes', '--dump-line=no', `--callgrind-out-file=${file}`,
    built('recreativa-tool', 'release'), 'simulate', ...flags, '--seed', 1, '--bot', 'expert']);
  return [...readFileSync(file, 'latin1').matchAll(/^totals: ([1-9]\d*)/gm)].map((match) => Number(match[1]));
}

/** @type {(ticks: number[]) => number} The mean over the costliest stretch. */
export const worstStretch = (ticks) =>
  ticks.slice(STRETCH_TICKS - 1).reduce((worst, _, i) => Math.max(worst, mean(ticks.slice(i, i + STRETCH_TICKS))), 0);
