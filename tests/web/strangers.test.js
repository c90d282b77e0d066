// Other people's fonts and files in the page, a start that dies, and a screen that must stay awake.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { fewPixels, openPage, withFiles } from '../support/browser.js';
import { arrive, go, goBy, notice, saved, savedAs, soon, startRound, state, waitFor, watchSample } from '../support/player.js';
import { root, run, tone, zipOf } from '../support/programs.js';

const SMALL = fewPixels({ viewport: { width: 390, height: 600 } });
const GAME = '?game=estrellitas&lang=en';
const font = readFileSync(run(join(root, 'scripts/find-font.sh'), ['Comfortaa']).stdout.trim());

async function openMod(page, zip) {
  await arrive(page, 'estrellitas-start');
  await page.setInputFiles('#picker', zip);
  await waitFor(page, 'the mod', (now) => now.mod === 'mod');
  await soon('it to be kept', async () => (await saved(page, 'mod.yaml')).length > 0);
  await page.reload();
  await arrive(page, 'estrellitas-start');
}

test("a mod's font, SVG and Ogg are read by the part that comes later, and a damaged font is only reported", async (t) => {
  const warnings = [];
  const { page } = await openPage(t, GAME, SMALL, (fresh) => fresh.on('console', (message) => warnings.push(message.text())));
  const bag = readFileSync(join(root, 'tests/samples/ordinary/svg-entity-style/mod/selva/art/hero-happy.svg'));
  await openMod(page, zipOf(t, { 'shell/font.ttf': font, 'estrellitas/art/bag.svg': bag, 'estrellitas/sounds/catch.ogg': tone('ogg') }));
  await startRound(page);
  assert.deepEqual(warnings.filter((text) => /mod\.zip/.test(text)), []);

  // FreeType leaves a faulty table of characters by a long jump.
  const damaged = Buffer.from(font);
  const table = damaged.readUInt32BE(damaged.indexOf('cmap') + 8);
  for (let i = 0; i < damaged.readUInt16BE(table + 2); i++) damaged.fill(0xff, table + damaged.readUInt32BE(table + 8 + 8 * i) + 2, table + damaged.readUInt32BE(table + 8 + 8 * i) + 8);
  await page.setInputFiles('#picker', zipOf(t, { 'shell/font.ttf': damaged }));
  await soon('word of it', () => warnings.some((text) => /font\.ttf: .*(damaged|no letters)/.test(text)));
  await arrive(page, 'lobby');
});

test('a start that traps with a mod on is followed by one without it', async (t) => {
  const { page, errors } = await openPage(t, GAME, SMALL, (fresh) =>
    fresh.addInitScript(() => {
      const isDoomed = location.hash === '#trap';
      const { putImageData } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.putImageData = function (...args) {
        if (isDoomed && window.recreativa) throw new WebAssembly.RuntimeError('unreachable');
        return putImageData.apply(this, args);
      };
    }));
  await openMod(page, zipOf(t, { 'estrellitas/tuning.yaml': 'lives: 7' }));
  await page.evaluate(() => (location.hash = 'trap'));
  await page.reload();
  await page.waitForSelector('#retry');
  errors.length = 0;
  await page.evaluate(() => (location.hash = ''));
  await page.click('#retry');
  await soon('word of it', async () => /mod is off, because the arcade did not start/.test(await notice(page)));
  await arrive(page, 'estrellitas-start');
  assert.equal((await state(page)).mod, null);
});

test('a page that is reloaded as it starts, or opened beside one that is starting, keeps its mod', async (t) => {
  const { page } = await openPage(t, GAME, SMALL);
  await openMod(page, zipOf(t, { 'estrellitas/tuning.yaml': 'lives: 7' }));
  await page.addInitScript(() => (window.requestAnimationFrame = () => 0)); // Its start never ends.
  for (let i = 0; i < 2; i++) {
    await page.reload();
    assert.equal((await waitFor(page, 'the program', (now) => now.scene)).mod, 'mod');
  }
  const other = await page.context().newPage();
  await other.goto(page.url());
  assert.equal((await waitFor(other, 'the program', (now) => now.scene)).mod, 'mod');
});

test('the browser composes a name as the desktop does', async (t) => {
  const name = Buffer.from('\u200b Mari\u0301a\u00a0 Iba\u0301n\u0303ez\u3164').toString('latin1');
  const { page } = await openPage(t, `${GAME}&seed=1800`, SMALL, withFiles({ 'config.yaml': `name: "${name}"` }));
  await arrive(page, 'estrellitas-start');
  await startRound(page);
  await arrive(page, 'estrellitas-end');
  await goBy(page, 'name', 'record');
  await go(page, 'estrellitas-end', 'Enter');
  assert.deepEqual(await savedAs(t, page, 'entry', 'name'), ['María Ibáñez']);
});

test('the screen is kept awake in a run and in a replay, and not in a menu or a pause', async (t) => {
  const withWakeLock = (fresh) =>
    fresh.addInitScript(() => {
      window.locks = 0;
      navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
    });
  const { page } = await openPage(t, GAME, SMALL, withWakeLock);
  const locksCome = (count) => soon(`${count} locks`, () => page.evaluate((wanted) => window.locks === wanted, count));
  await arrive(page, 'estrellitas-start');
  assert.equal(await page.evaluate(() => window.locks), 0);
  await startRound(page);
  await locksCome(1);
  await go(page, 'pause', 'p');
  await locksCome(0);
  await watchSample(page);
  await locksCome(1);
});
