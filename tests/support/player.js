// What a player does in the page, in any browser. A `page` is Playwright's, or that of webdriver.js.
// Menus are worked by keyboard, so that nothing here depends on where a button is drawn.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, recordsIn, samples, until } from './programs.js';

/** With no one at the controls, this round catches one star and three clouds in seven seconds. */
export const QUICK_ROUND = '?game=estrellitas&seed=1800';

export const sampleReplay = readFileSync(join(samples, 'estrellitas.replay'));
export const SAMPLE_CHALLENGE = '?game=estrellitas&seed=1&beat=420';

/** More ticks than a curtain takes to open, or a burst of presses to rest. */
const SETTLING_TICKS = 36;
const PATIENCE_SECONDS = 40;

export const soon = (what, check) => until(what, check, PATIENCE_SECONDS);

export const state = (page) => page.evaluate(() => window.recreativa?.state() ?? {});

export const waitFor = (page, what, check) =>
  soon(what, async () => {
    const now = await state(page);
    return check(now) && now;
  });

/**
 * Lets at least this many ticks go by, counted in animation frames. A frame counts for six ticks at
 * most, since the arcade does not catch up after a stall. The clock of `withDisplay` is run that fast.
 */
export const ticks = (page, count) =>
  page.evaluate(async (wanted) => {
    const display = window.display ?? {};
    const { hertz } = display;
    display.hertz = Math.max(10, 120 / wanted);
    for (let passed = 0, frames = 0, last = performance.now(); passed < wanted - 0.01 || frames < 2; frames++) {
      await new Promise(requestAnimationFrame);
      passed += Math.min(6, ((performance.now() - last) * 60) / 1000);
      last = performance.now();
    }
    display.hertz = hertz;
  }, count);

/** Waits until the scene shows and takes input. */
export async function arrive(page, scene) {
  await waitFor(page, scene, (now) => now.scene === scene && !now.loading);
  await ticks(page, SETTLING_TICKS);
}

/** Presses each key on a tick of its own. */
export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await ticks(page, 3);
  }
}

export const times = (count, key) => Array(count).fill(key);

/** Presses the keys, and waits for the scene that they lead to. */
export async function go(page, scene, ...keys) {
  await press(page, ...keys);
  await arrive(page, scene);
}

const restUnlessPlaying = async (page) => (await state(page)).playing || ticks(page, SETTLING_TICKS);

/** Presses Enter until a round is being played. */
export const startRound = (page) => soon('a round', async () => (await state(page)).playing || void (await press(page, 'Enter'), await restUnlessPlaying(page)));

/** The id of the control that has the focus. */
const focused = (page) => page.evaluate(() => document.activeElement?.dataset.id);

/** In a list of rows, the down arrow also turns the pages. */
export const moveTo = (page, id, key = 'Tab') => soon(`the focus on ${id}`, async () => (await focused(page)) === id || void (await press(page, key)));

/** Tabs to the control with that id, and presses Enter. */
export async function choose(page, id) {
  await moveTo(page, id);
  await press(page, 'Enter');
}

/** The same, and waits for the scene that it leads to. */
export async function goBy(page, scene, id) {
  await choose(page, id);
  await arrive(page, scene);
}

/** The middle of what the screen shows with that id, in CSS pixels. */
export const placeOf = (page, id) =>
  soon(id, () =>
    page.evaluate((wanted) => {
      const box = document.querySelector(`[data-id="${wanted}"]`)?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    }, id));

export const tap = async (page, id) => page.touchscreen.tap(...(await placeOf(page, id)));

/** From the lobby. */
export const openChallenges = (page) => goBy(page, 'challenges', 'daily');

/** From the start card of Estrellitas, by way of the pause menu. */
export async function openControls(page) {
  await startRound(page);
  await go(page, 'pause', 'p');
  await goBy(page, 'service', 'service');
  await goBy(page, 'service-controls', 'controls');
}

/** Drops the sample replay on the page, and pauses it so that the viewer's buttons stay in view. */
export async function watchSample(page) {
  await page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], 'theirs.replay'));
    canvas.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, [...sampleReplay]);
  await arrive(page, 'viewer');
  await press(page, 'Enter');
}

/** Straight after `watchSample`: presses the viewer's link button. */
export const pressShare = (page) => choose(page, 'dare');

/** The text of the latest notice. */
export const notice = (page) => page.evaluate(() => document.getElementById('notice')?.textContent ?? '');

/** The link that the share panel shows, or null while it shows none. */
export const shownLink = (page) =>
  page.evaluate(() => {
    const link = document.getElementById('share-link');
    return link?.getClientRects().length ? link.value : null;
  });

/** Every saved file whose key begins so, as [key, bytes]. localStorage is read first, since files move from there. */
function readFiles(start) {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
  const local = keys.map((key) => [key, Array.from(localStorage.getItem(key) ?? '', (character) => character.charCodeAt(0))]);
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('recreativa');
    opening.onupgradeneeded = () => opening.transaction.abort(); // Only the page may create it.
    opening.onerror = (event) => (event.preventDefault(), resolve(local));
    opening.onsuccess = () => {
      const range = IDBKeyRange.bound(start, `${start}\uffff`);
      const store = opening.result.transaction('files').objectStore('files');
      const [names, contents] = [store.getAllKeys(range), store.getAll(range)];
      contents.onsuccess = () => resolve([...names.result.map((key, i) => [key, [...contents.result[i]]]), ...local]);
      contents.onerror = () => reject(contents.error);
      opening.result.close();
    };
  });
}

/** A saved file's bytes, and none if it is missing. */
export const saved = async (page, name) => Buffer.from(new Map(await page.evaluate(readFiles, `recreativa/${name}`)).get(`recreativa/${name}`) ?? []);

/** The names of the saved files that begin so. */
export const savedNames = async (page, start) => [...new Map(await page.evaluate(readFiles, `recreativa/${start}`)).keys()];

/** What `recreativa-tool records` says of the page's files, which are copied into a folder for it. */
export async function savedRecords(t, page, kind) {
  const files = (await page.evaluate(readFiles, 'recreativa/')).map(([key, bytes]) => [key.replace('recreativa/', ''), Buffer.from(bytes)]);
  return recordsIn(folderWith(t, Object.fromEntries(files)), kind);
}

/** The same, as one text for each record: the values of those members. */
export const savedAs = async (t, page, kind, ...members) => (await savedRecords(t, page, kind)).map((record) => members.map((member) => record[member]).join(' '));
