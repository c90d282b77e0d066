// Where the page keeps scores and replays, and what two tabs see of each other.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { fewPixels, hurryTo, openPage, withAll, withBlankPage, withDisplay } from '../support/browser.js';
import { arrive, go, goBy, press, QUICK_ROUND, sampleReplay, saved, savedAs, savedNames, savedRecords, soon, startRound, state, ticks } from '../support/player.js';
import { fastTool, jsonLines, samples } from '../support/programs.js';

const SMALL = fewPixels({ viewport: { width: 300, height: 540 } });

async function setRecord(t, page) {
  await arrive(page, 'estrellitas-start');
  await startRound(page);
  const { score } = await hurryTo(page, 'estrellitas-end');
  return soon('the entry', async () => (await savedRecords(t, page, 'entry')).find((entry) => entry.score === score && entry.replay));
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
  const bytes = readFileSync((await setRecord(t, page)).replay);
  assert.equal(await page.evaluate((list) => window.recreativa.verify(new Uint8Array(list)).ok, [...bytes]), true);
  await soon('the replays to move', async () => (await replaysInLocalStorage(page)).length === 0);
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
  await setRecord(t, page);
  await soon('the request', asked);
});

test('a record set in one tab shows in another, with its replay', async (t) => {
  const { page } = await openPage(t, QUICK_ROUND, SMALL, withDisplay());
  const other = await page.context().newPage();
  await other.goto(page.url());
  await arrive(other, 'estrellitas-start');
  await page.bringToFront();
  await setRecord(t, page);
  await other.bringToFront();
  await watchBestRun(other);
});

const LONG_ROUND = '?game=estrellitas&seed=2';

async function playUntilItScores(page) {
  await arrive(page, 'estrellitas-start');
  await startRound(page);
  return soon('a score', async () => {
    await ticks(page, 60);
    const now = await state(page);
    return now.score > 0 && now.tick > 320 && now;
  });
}

async function openTab(page, address = page.url()) {
  const other = await page.context().newPage();
  await withDisplay()(other);
  await other.goto(address);
  return other;
}

for (const end of ['is closed', 'crashes']) {
  test(`a round whose tab ${end} is offered again from a link to another game, and still counts`, async (t) => {
    const { page, devtools, errors } = await openPage(t, LONG_ROUND, SMALL, withDisplay());
    const { tick } = await playUntilItScores(page);
    const address = page.url().replace(/\?.*/, '?game=selva');
    const gone = page.waitForEvent(end === 'crashes' ? 'crash' : 'close');
    (end === 'crashes' ? devtools.send('Page.crash') : page.close({ runBeforeUnload: true })).catch(() => {});
    await gone;
    const other = await openTab(page, address);
    other.on('console', (message) => /was needed before/.test(message.text()) && errors.push(message.text()));
    await arrive(other, 'offer');
    const offered = await state(other);
    assert.ok(offered.paused && offered.game === 'estrellitas' && offered.tick >= tick - (end === 'crashes' ? 300 : 0));
    await press(other, 'Enter');
    const { score } = await hurryTo(other, 'estrellitas-end');
    await soon('nothing to be suspended', async () => (await savedNames(other, 'suspended/')).length === 0);
    const entries = await savedRecords(t, other, 'entry');
    assert.deepEqual(entries.map((entry) => entry.score), [score]);
    assert.equal(jsonLines(fastTool('verify', entries[0].replay))[0].score, score);
  });
}

test('a name that a second tab gives to a paused round stays when the first plays on', async (t) => {
  const { page } = await openPage(t, LONG_ROUND, SMALL, withDisplay());
  const other = await openTab(page);
  await arrive(other, 'estrellitas-start');
  await page.bringToFront();
  await playUntilItScores(page);
  await page.evaluate(() => window.dispatchEvent(new Event('pagehide')));
  await arrive(page, 'pause');
  await other.bringToFront();
  await ticks(other, 60);
  await go(other, 'scores', 'ArrowDown', 'Enter');
  await goBy(other, 'name', 'rename-1');
  await go(other, 'scores', 'e', 'v', 'a', 'Enter');
  await page.bringToFront();
  await press(page, 'Enter');
  const { score } = await hurryTo(page, 'estrellitas-end');
  assert.deepEqual(await savedAs(t, page, 'entry', 'name', 'score'), [`eva ${score}`]);
});

test('all that release 0.2 left in a browser comes through, and replays are read only when wanted', async (t) => {
  const { page } = await openPage(t, 'blank.html', SMALL, withAll(withBlankPage, (fresh) =>
    fresh.addInitScript(() => {
      const { get } = IDBObjectStore.prototype;
      window.keysRead = [];
      IDBObjectStore.prototype.get = function (key) {
        window.keysRead.push(key);
        return get.call(this, key);
      };
    })));
  await page.evaluate(([texts, replay]) => new Promise((resolve) => {
    texts.forEach(([name, text]) => localStorage.setItem(`recreativa/${name}`, text));
    const opening = indexedDB.open('recreativa');
    opening.onupgradeneeded = () => opening.result.createObjectStore('files').put(new Uint8Array(replay), 'recreativa/replays/estrellitas.replay');
    opening.onsuccess = () => resolve(opening.result.close());
  }), [['scores.yaml', 'progress.yaml'].map((name) => [name, readFileSync(join(samples, name), 'latin1')]), [...sampleReplay]]);
  await page.goto(new URL(`./${QUICK_ROUND}`, page.url()).href);
  await arrive(page, 'estrellitas-start');
  await page.reload();
  await arrive(page, 'estrellitas-start');
  assert.deepEqual((await page.evaluate(() => window.keysRead)).filter((key) => key.endsWith('.replay')), []);
  assert.equal((await saved(page, 'scores.yaml')).length, 0);
  assert.deepEqual(await savedAs(t, page, 'entry', 'name', 'score'), ['007 123450', ' 1600', 'AÑA 420']);
  assert.deepEqual(await savedAs(t, page, 'level', 'rating'), ['3', '1', '0']);
  await watchBestRun(page);
});

test('with no IndexedDB, records are kept in localStorage', async (t) => {
  const block = (page) => page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  const { page } = await openPage(t, QUICK_ROUND, SMALL, withAll(withDisplay(), block));
  await arrive(page, 'estrellitas-start');
  await startRound(page);
  await hurryTo(page, 'estrellitas-end');
  await page.reload();
  await watchBestRun(page);
});
