// The site's size, and how long it takes to come over a slow link.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { serve } from '../scripts/serve.js';
import { launchChromium } from '../tests/support/chromium.js';
import { run, site } from '../tests/support/programs.js';

/** Chromium's own "Fast 4G": 9 Mbit/s, and 165 ms for each request. */
const LINK = { offline: false, latency: 165, downloadThroughput: 9e6 / 8 * 0.9, uploadThroughput: 1.5e6 / 8 * 0.9 };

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
  const ready = await page.waitForFunction((id) => window.recreativa?.state().scene.startsWith(id) && performance.now(), game);
  const milliseconds = await ready.jsonValue();
  await browser.close();
  server.close();
  return milliseconds;
}
