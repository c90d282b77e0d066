// The site: how long it takes to come over a slow link, and whether it then holds up the page.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { serve } from '../scripts/serve.js';
import { launchChromium } from '../tests/support/chromium.js';
import { run, site, sleep } from '../tests/support/programs.js';

/** Chromium's own "Fast 4G": 9 Mbit/s, and 165 ms for each request. */
const LINK = { offline: false, latency: 165, downloadThroughput: 9e6 / 8 * 0.9, uploadThroughput: 1.5e6 / 8 * 0.9 };

/** With these, Chromium treats its software WebGL as a GPU, and puts the page together there as a phone does. */
export const AS_WITH_A_GPU = ['--use-gl=angle', '--use-angle=swiftshader'];
/** How many times slower Chromium makes the page's thread. */
const THROTTLING = 4;

/**
 * Runs in the page.
 * @param {string} game
 * @returns {number | false} The time, once the curtain has begun to open on that game.
 */
function showsFirstScreen(game) {
  const state = window.boot?.arcade?.state();
  return Boolean(state?.scene.startsWith(game)) && !state.loading && performance.now();
}

/**
 * @param {string} folder To unpack it in.
 * @returns {number} Bytes, gzipped.
 */
export function phaserSize(folder) {
  const archive = run('npm', ['pack', '--silent', 'phaser@4.3.0'], { cwd: folder }).stdout.trim();
  run('tar', ['-xzf', archive, 'package/dist/phaser.min.js'], { cwd: folder });
  return gzipSync(readFileSync(join(folder, 'package/dist/phaser.min.js')), { level: 9 }).length;
}

/**
 * @param {string} game
 * @returns {Promise<number>} Milliseconds from a first visit to the game's first screen.
 */
export async function timeToPlayable(game) {
  const server = await serve(site, 0);
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  await (await page.context().newCDPSession(page)).send('Network.emulateNetworkConditions', LINK);
  await page.goto(`http://127.0.0.1:${server.address().port}/?game=${game}`, { waitUntil: 'commit' });
  const ready = await page.waitForFunction(showsFirstScreen, game);
  const milliseconds = await ready.jsonValue();
  await browser.close();
  server.close();
  return milliseconds;
}

/**
 * Watches a slow phone from a game's first screen, through the arrival of the rest of the site, and into play.
 * @param {string} game
 * @param {boolean} hasGpu
 * @param {number} pixelRatio
 * @returns {Promise<{task: number, curtain: number}>} In milliseconds: the longest task, or 0 if the browser reported
 * none; and how long the curtain stayed shut before play.
 */
export async function onSlowPhone(game, hasGpu, pixelRatio) {
  const server = await serve(site, 0);
  const browser = await launchChromium(hasGpu ? AS_WITH_A_GPU : []);
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, deviceScaleFactor: pixelRatio });
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: THROTTLING });
  await page.goto(`http://127.0.0.1:${server.address().port}/?game=${game}${hasGpu ? '&renderer=webgl' : ''}`, { waitUntil: 'commit' });
  await page.waitForFunction(showsFirstScreen, game);
  await page.evaluate(() => {
    const since = performance.now();
    const seen = (window.seen = { task: 0, shut: 0, opened: 0 });
    new PerformanceObserver((list) => (seen.task = Math.max(seen.task, ...list.getEntries().filter((task) => task.startTime > since).map((task) => task.duration)))).observe({ type: 'longtask' });
    // A run stays at its first tick until the curtain starts to open.
    const watch = setInterval(() => {
      const { scene, tick } = window.boot.arcade.state();
      seen.shut ||= scene.endsWith('-play') ? performance.now() : 0;
      seen.opened = seen.shut && tick > 1 ? (clearInterval(watch), performance.now()) : 0;
    }, 50);
  });
  for (let presses = 0; !(await page.evaluate(() => window.seen.shut)); presses++) {
    if (presses === 30) throw new Error(`${game} did not start`);
    await page.keyboard.press('Enter');
    await sleep(1000);
  }
  await sleep(8000);
  const { task, shut, opened } = await page.evaluate(() => window.seen);
  await browser.close();
  server.close();
  return { task, curtain: opened ? opened - shut : Infinity };
}
