// A family on one tablet: a player each, kept apart over a reload, a backup and a card.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { DESKTOP, fewPixels, hurryTo, openPage, withBlankPage, withDisplay } from '../support/browser.js';
import { arrive, notice, savedAs, soon, ticks } from '../support/player.js';
import { samples } from '../support/programs.js';

const ENGLISH = { ...fewPixels(DESKTOP), locale: 'en-GB', permissions: ['clipboard-read', 'clipboard-write'] };

async function work(page, id, scene) {
  await page.locator(`[data-id="${id}"]`).dispatchEvent('click');
  await (scene ? arrive(page, scene) : ticks(page, 3));
}

async function addPlayer(page, name) {
  await work(page, 'new_player', 'name');
  await page.getByRole('textbox').fill(name);
  await ticks(page, 3);
  await work(page, 'done', 'player');
  await work(page, 'peques');
  await work(page, 'done', 'players');
}

async function becomePlayer(page, name, scene) {
  await work(page, 'players', 'players');
  await page.getByRole('button', { name, exact: true }).dispatchEvent('click');
  await arrive(page, scene);
}

/** With Peques, a level is cleared even if nobody moves. */
async function clearFirstLevel(page, game, menu, who) {
  await work(page, game, menu);
  await work(page, 'mode-1', 'modes');
  await work(page, 'players-1', 'map');
  await work(page, 'level-1', 'goal');
  await work(page, 'play', `${game}-play`);
  await hurryTo(page, 'tally');
  await arrive(page, 'tally');
  assert.match(await page.locator('[data-id="played-1"]').textContent(), who);
  await work(page, 'map', 'map');
  await work(page, 'back', menu);
  await work(page, 'lobby', 'lobby');
}

const stars = async (t, page) => (await savedAs(t, page, 'level', 'player', 'game', 'level')).sort();

async function drop(page, bytes) {
  await page.evaluate((list) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(list)], 'family.backup'));
    document.querySelector('canvas').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, [...bytes]);
  await arrive(page, 'merge');
}

test('three players keep their stars apart over a reload and a backup, and one is carried by a card', async (t) => {
  const wanted = ['<b>Leo estrellitas 1', 'Ana estrellitas 1', 'Noa selva 1'];
  const { page } = await openPage(t, '', ENGLISH, withDisplay());
  await arrive(page, 'lobby');
  assert.equal(await page.evaluate(() => document.documentElement.lang), 'en');
  await work(page, 'players', 'players');
  for (const name of ['Ana', '<b>Leo', 'Noa']) await addPlayer(page, name);
  await work(page, 'close', 'lobby');
  await clearFirstLevel(page, 'selva', 'selva-home', /Noa/);
  for (const name of ['Ana', '<b>Leo']) {
    await becomePlayer(page, name, 'lobby');
    await clearFirstLevel(page, 'estrellitas', 'estrellitas-start', new RegExp(name));
  }
  await page.reload();
  await arrive(page, 'lobby');
  assert.match(await page.locator('[data-id="players"]').getAttribute('aria-description'), /<b>Leo/);
  assert.deepEqual(await stars(t, page), wanted);

  await work(page, 'players', 'players');
  await work(page, 'card', 'card');
  await work(page, 'send_card');
  await soon('the copy', async () => /card has been copied/.test(await notice(page)));
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await work(page, 'close', 'players');
  await work(page, 'close', 'lobby');
  await work(page, 'service', 'service');
  await work(page, 'system', 'service-system');
  const [download] = await Promise.all([page.waitForEvent('download'), work(page, 'back_up')]);
  const backup = readFileSync(await download.path());

  const { page: other } = await openPage(t, link, ENGLISH, withDisplay());
  await arrive(other, 'merge');
  assert.equal(await other.locator('[data-id="name"]').textContent(), '<b>Leo');
  assert.equal(new URL(other.url()).hash, '');
  await work(other, 'merge_it');
  await soon('the card', async () => String(await stars(t, other)) === wanted[0]);
  await drop(other, backup);
  await work(other, 'merge_it');
  await soon('the backup', async () => String(await stars(t, other)) === String(wanted));
  assert.deepEqual((await savedAs(t, other, 'player', 'name')).sort(), ['<b>Leo', 'Ana', 'Noa']);
});

test('what version 0.2.0 saved becomes the first player\'s, whole', async (t) => {
  const { page } = await openPage(t, 'blank.html', ENGLISH, async (blank) => (await withBlankPage(blank), withDisplay()(blank)));
  const files = ['scores.yaml', 'progress.yaml'].map((name) => [`recreativa/${name}`, readFileSync(join(samples, name), 'latin1')]);
  await page.evaluate((pairs) => pairs.forEach(([key, text]) => localStorage.setItem(key, text)), files);
  await page.goto(page.url().replace('blank.html', 'index.html'));
  await arrive(page, 'lobby');
  const all = async () => [...(await savedAs(t, page, 'level', 'player', 'level', 'rating')), ...(await savedAs(t, page, 'medal', 'player', 'medal')), ...(await savedAs(t, page, 'entry', 'player', 'name', 'score'))];
  const before = await all();
  assert.ok(before.length > 6);
  await work(page, 'players', 'players');
  await addPlayer(page, 'Abuela');
  await addPlayer(page, 'Leo');
  assert.deepEqual(await all(), before.map((line) => `Abuela${line}`));
});

test('a card that a chat has cut short is refused, and a link to a game reads aloud in the browser\'s voice', async (t) => {
  const card = readFileSync(join(samples, 'player.card'), 'utf8').trim().split('#')[1];
  const { page } = await openPage(t, `?game=selva#${card.slice(0, -20)}`, ENGLISH, async (opened) => {
    await withDisplay()(opened);
    await opened.addInitScript(() => (speechSynthesis.speak = ({ text, lang }) => (window.said = `${lang}: ${text}`)));
  });
  await soon('the refusal', async () => /card has been cut short or altered/.test(await notice(page)));
  assert.deepEqual(await savedAs(t, page, 'player', 'name'), []);
  await arrive(page, 'selva-home');
  await work(page, 'players', 'players');
  await work(page, 'assists', 'assists');
  await work(page, 'read_aloud');
  await work(page, 'close', 'players');
  assert.match(await page.evaluate(() => window.said), /^en: .*Who is playing\?/);
});
