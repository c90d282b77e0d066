// Taking figures by turns, and printing them as Markdown.

/** @type {(values: number[]) => number} */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @type {(...cells: string[]) => void} */
export const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

/** @param {string[]} cells */
export function heading(...cells) {
  console.log();
  row(...cells);
  row(...cells.map(() => '---'));
}

/** @type {(what: string, unit: string, ours: number, theirs: number, whose: string, target: number, worstRatio?: number) => void} */
export function compare(what, unit, ours, theirs, whose, target, worstRatio) {
  const figure = (value) => `${Number(value.toPrecision(3))} ${unit}`;
  row(what, figure(ours), `${whose}: ${figure(theirs)}`, `${(ours / theirs).toFixed(2)}x${worstRatio ? ` (${worstRatio.toFixed(2)}x)` : ''}`, `${target.toFixed(2)}x${ours / theirs > target ? ', **missed**' : ''}`);
}

/**
 * Runs each by turns, so that a busy spell falls on all.
 * @template T
 * @param {number} times
 * @param {(() => Promise<T> | T)[]} measures
 * @returns {Promise<T[][]>}
 */
export async function byTurns(times, ...measures) {
  const results = measures.map(() => []);
  for (let turn = 0; turn < times; turn++) {
    for (const [i, measure] of measures.entries()) results[i].push(await measure());
  }
  return results;
}
