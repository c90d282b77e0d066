// How starting, saving and resuming grow with years of play, on the desktop and in a browser.
import { cpSync, mkdtempSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { serve } from '../scripts/serve.js';
import { launchChromium } from '../tests/support/chromium.js';
import { arrive, press, QUICK_ROUND, ticks, waitFor } from '../tests/support/player.js';
import { built, filesIn, jsonLines, run, site } from '../tests/support/programs.js';
import { AS_WITH_A_GPU } from './site.js';
import { heading, median, row } from './table.js';

/** @type {(...args: (string | number)[]) => ReturnType<typeof run>} */
const bench = (...args) => run(built('bench-records', 'release'), args);

/**
 * @param {import('playwright-core').Page} page
 * @param {string} home
 */
async function copyIntoBrowser(page, home) {
  const files = filesIn(home).map((path) => [`recreativa/${relative(home, path)}`, readFileSync(path, 'base64')]);
  await page.evaluate((all) => new Promise((resolve) => {
    const opening = indexedDB.open('recreativa');
    opening.onupgradeneeded = () => opening.result.createObjectStore('files');
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('files', 'readwrite');
      all.forEach(([key, text]) => transaction.objectStore('files').put(Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)), key));
      transaction.oncomplete = resolve;
      opening.result.close();
    };
  }), files);
}

/**
 * @param {string} home
 * @param {string} scene The first that it shows.
 * @returns {Promise<{ready: number, save: number}>} Milliseconds from the request to that scene, and of the save as a run's tab is hidden.
 */
async function inBrowser(home, scene) {
  const server = await serve(site, 0);
  const browser = await launchChromium(AS_WITH_A_GPU);
  const page = await browser.newPage({ viewport: { width: 320, height: 240 } });
  const address = `http://127.0.0.1:${server.address().port}`;
  await page.goto(`${address}/icon.svg`);
  await copyIntoBrowser(page, home);
  const starts = [];
  for (let visit = 0; visit < 3; visit++) {
    await page.goto(`${address}/${QUICK_ROUND}`, { waitUntil: 'commit' });
    starts.push(await (await page.waitForFunction((first) => window.recreativa?.state().scene === first && performance.now(), scene)).jsonValue());
  }
  await arrive(page, scene);
  await press(page, 'Enter');
  await waitFor(page, 'something to save', (now) => now.playing && !now.paused && now.tick > 300);
  await ticks(page, 30);
  const save = await page.evaluate(() => {
    const started = performance.now();
    window.dispatchEvent(new Event('pagehide'));
    return performance.now() - started;
  });
  await browser.close();
  server.close();
  return { ready: median(starts), save };
}

/** @param {string} folder For the home folders. */
export async function records(folder) {
  const columns = [];
  for (const days of [0, 365, 3650]) {
    const filled = mkdtempSync(join(folder, 'records-'));
    bench('fill', days, filled);
    const [home, original, endless] = ['', 'original', 'endless'].map((mode) => {
      const copy = mkdtempSync(join(folder, 'home-'));
      cpSync(filled, copy, { recursive: true });
      if (mode) bench('suspend', mode, copy);
      return copy;
    });
    const page = { fresh: await inBrowser(home, 'estrellitas-start'), original: await inBrowser(original, 'offer'), endless: await inBrowser(endless, 'offer') };
    run('sync', []); // Or the saves would wait for the copies to reach the disk.
    const [fresh, long, longest] = [home, original, endless].map((each) => jsonLines(bench('time', each))[0]);
    columns.push({
      Records: String(fresh.records),
      'Opening the arcade, with no window': fresh.start,
      'The tick that ends a round, and saves it': fresh.save,
      'The worst of 41 such ticks': fresh.worst_save,
      'The worst tick of a two-hour run, saves included': long.suspend,
      'Gathering small files of records into large ones, behind a curtain': fresh.gather,
      'Resuming two hours of `original`': long.resume,
      'Resuming two hours of `endless`': longest.resume,
      'In a browser: to the first screen': page.fresh.ready,
      'In a browser: saving a round as its tab is hidden': page.fresh.save,
      'In a browser: the same, for a two-hour run': page.original.save,
      'In a browser: to the offer to resume two hours of `original`': page.original.ready,
      'In a browser: to the offer to resume two hours of `endless`': page.endless.ready,
    });
  }
  heading('After ten runs a day for', 'No days', 'One year', 'Ten years');
  for (const name of Object.keys(columns[0])) {
    row(name, ...columns.map(({ [name]: value }) => (typeof value === 'string' ? value : `${value.toFixed(value < 20 ? 1 : 0)} ms`)));
  }
}
