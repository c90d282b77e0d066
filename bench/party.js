// Prints the party's table of docs/figures.md, which also gives the method. Everything stays on loopback.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchChromium } from '../tests/support/chromium.js';
import { built, jsonLines, run, sleep } from '../tests/support/programs.js';
import { start } from '../tests/support/server.js';
import { slowProxy } from './proxy.js';
import { heading, median, row } from './table.js';

const TAPS = 1000;
const TICK_MS = 1000 / 60;
/** @type {(name: string) => string} */
const release = (name) => built(name, 'release');
/** @type {(what: string, figure: string, target: string, met: boolean) => void} */
const judge = (what, figure, target, met) => row(what, figure, `${target}${met ? '' : ', **missed**'}`);

/**
 * Taps pad.html's fire button in Chromium. Gives the times of the touches, and of the ticks that used them.
 * @param {number} jitter In milliseconds, on the phone's link. With 0 the link is direct.
 * @returns {Promise<{touched: number[], used: number[]}>}
 */
async function tapThrough(jitter) {
  const server = start(release('recreativa-server'), ['--only-pads', '--port', 0]);
  const port = Number((await server.line()).split(':').pop());
  const screen = start(release('bench-taps'), [`127.0.0.1:${port}`]);
  const proxy = await slowProxy(port, jitter, jitter);
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 780, height: 360 }, hasTouch: true, isMobile: true });
  await page.addInitScript('touched = []; addEventListener("pointerdown", (event) => touched.push(performance.timeOrigin + event.timeStamp))');
  await page.goto(`http://127.0.0.1:${jitter ? proxy.port : port}/${await screen.line()}`);
  await page.locator('#fire').waitFor();
  let printed = '';
  screen.child.stdout.on('data', (text) => (printed += text));
  const { x, y, width, height } = await page.locator('#fire').boundingBox();
  for (let tap = 0; tap < TAPS; tap++) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await sleep(40 + 40 * Math.random());
  }
  await sleep(500);
  const touched = await page.evaluate('touched');
  await browser.close();
  proxy.close();
  [screen, server].forEach(({ child }) => child.kill('SIGKILL'));
  return { touched, used: printed.trim().split('\n').map(Number) };
}

/** @returns {{worst: number, name: string}} The dearest rollback of any round, or of `endless`, with four. */
function worstRollback() {
  const folder = mkdtempSync(join(tmpdir(), 'recreativa-bench-'));
  const file = join(folder, 'run.replay');
  const crowds = jsonLines(run(release('recreativa-tool'), ['games'])).flatMap(({ game, modes }) => modes.filter((mode) => mode.max_players === 4).map((mode) => ({ game, ...mode })));
  const costs = crowds.flatMap(({ game, mode, stages }) => Array.from({ length: stages || 1 }, (_, i) => {
    run(release('recreativa-tool'), ['simulate', game, '--mode', mode, '--players', 4, '--invincible', '--max-ticks', 20000, '--record', file, ...(stages ? ['--stage', i + 1] : [])]);
    return { worst: jsonLines(run('node', [built('bench-rollback.cjs', 'web'), file]))[0].worst, name: `${game} \`${mode}\`${stages ? ` ${i + 1}` : ''}` };
  }));
  rmSync(folder, { recursive: true });
  return costs.sort((a, b) => b.worst - a.worst)[0];
}

heading('The party', 'Figure', 'Target');
const direct = await tapThrough(0);
if (direct.used.length !== TAPS) throw new Error(`${direct.used.length} of ${TAPS} taps came over a direct link`);
const waits = direct.used.map((time, i) => (time - direct.touched[i]) / TICK_MS).sort((a, b) => a - b);
const slow = waits[0.99 * TAPS - 1];
judge('From a touch to the tick that uses it: median; 99th percentile; worst', `${[median(waits), slow, waits.at(-1)].map((wait) => wait.toFixed(2)).join('; ')} ticks`, 'At most 1; 2', median(waits) <= 1 && slow <= 2);
const { touched, used } = await tapThrough(30);
judge(`Quick taps lost out of ${touched.length}, with 30 ms of jitter`, String(touched.length - used.length), 'None', touched.length === used.length);
const { worst, name } = worstRollback();
judge(`A rollback of 30 ticks with four in WebAssembly, at its dearest (${name})`, `${worst} ms`, 'Under 4.17 ms', worst < TICK_MS / 4);
