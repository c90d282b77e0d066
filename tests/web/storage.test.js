// Where the page keeps scores and replays, and what two tabs see of each other.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { fewPixels, hurryTo, openPage, withAll, withDisplay } from '../support/browser.js';
import { arrive, go, QUICK_ROUND, sampleReplay, saved, soon, startRound } from '../support/player.js';
import { samples } from '../support/programs.js';

const SMALL = fewPixels({ viewport: { width: 300, height: 540 } });

async function setRecord(page) {
  await arrive(page, 'estrellitas-start');
  await startRound(page);
  const { score } = await hurryTo(page, 'estrellitas-end');
  const scores = String(await saved(page, 'scores.yaml'));
  assert.match(scores, new RegExp(`score: ${score}\\n`));
  return scores;
}

/** The start card leads to the table only once that has a score. */
async function watchBestRun(page) {
  await arrive(page, 'estrellitas-start');
  await go(page, 'scores', 'ArrowDown', 'Enter');
  await go(page, 'viewer', 'ArrowDown', 'Enter');
}

const replaysInLocalStorage = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.endsWith('.replay')));

test('replays that an earlier release left in localStorage are carried over, and can still be watched', async (t) => {
  const files = { 'scores.yaml': readFileSync(join(samples, 'scores.yaml'), 'latin1'), 'replays/estrellitas.replay': sampleReplay.toString('latin1') };
  const { page } = await openPage(t, QUICK_ROUND, SMALL, (fresh) =>
    fresh.addInitScript((all) => {
      if (localStorage.length === 0) Object.entries(all).forEach(([name, text]) => localStorage.setItem(`recreativa/${name}`, text));
    }, files));
  await watchBestRun(page);
  await soon('the replay to move', async () => (await replaysInLocalStorage(page)).length === 0);
  assert.deepEqual(await saved(page, 'replays/estrellitas.replay'), sampleReplay);
  await page.reload();
  await watchBestRun(page);
});

test('with localStorage full of replays, a record and its replay are still saved', async (t) => {
  const fill = (page) =>
    page.addInitScript(() => {
      for (let size = 1 << 20, count = 0; size > 0; count++) {
        try {
          localStorage.setItem(`recreativa/replays/coffee-${count.toString(16).padStart(8, '0')}.replay`, 'x'.repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
  const { page } = await openPage(t, QUICK_ROUND, SMALL, withAll(withDisplay(), fill));
  const [, replay] = (await setRecord(page)).match(/replay: "(.+)"/);
  const bytes = await soon('the replay', () => saved(page, `replays/${replay}`).then((file) => file.length > 0 && file));
  assert.equal(await page.evaluate((list) => window.recreativa.verify(new Uint8Array(list)).ok, [...bytes]), true);
  assert.deepEqual(await replaysInLocalStorage(page), []);
});

test('the page asks for persistent storage when it first has a score to keep', async (t) => {
  const countAsking = (page) =>
    page.addInitScript(() => {
      window.asked = 0;
      navigator.storage.persist = async () => (window.asked++, false);
    });
  const { page } = await openPage(t, QUICK_ROUND, SMALL, withAll(withDisplay(), countAsking));
  const asked = () => page.evaluate(() => window.asked);
  await arrive(page, 'estrellitas-start');
  assert.equal(await asked(), 0, 'some browsers put the question to the player');
  await setRecord(page);
  await soon('the request', asked);
});

test('a record set in one tab shows in another, with its replay', async (t) => {
  const { page } = await openPage(t, QUICK_ROUND, SMALL, withDisplay());
  const other = await page.context().newPage();
  await other.goto(page.url());
  await arrive(other, 'estrellitas-start');
  await page.bringToFront();
  await setRecord(page);
  await other.bringToFront();
  await watchBestRun(other);
});
