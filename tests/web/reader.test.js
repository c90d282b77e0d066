// The page as a screen reader, and the browser's Back, find it: by roles and names alone.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { DESKTOP, fewPixels, hurryTo, openPage, PHONE,  withDisplay } from '../support/browser.js';
import { arrive, QUICK_ROUND, savedAs, soon, state, ticks } from '../support/player.js';
import { root } from '../support/programs.js';

const axe = readFileSync(join(root, 'node_modules/axe-core/axe.min.js'), 'utf8');

async function assertAccessible(page) {
  await page.evaluate(axe);
  const { violations, passes } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`), []);
  assert.ok(passes.length > 10);
}

/** As a screen reader presses a control: with a click that no pointer made. */
async function work(page, role, name, scene) {
  await page.getByRole(role, { name }).dispatchEvent('click');
  if (scene) await arrive(page, scene);
}

const news = (page) => page.locator('[aria-live]').textContent();

test('roles and names lead from the lobby through a round to a named score', async (t) => {
  const { page } = await openPage(t, '?lang=en&seed=1800', fewPixels(DESKTOP), withDisplay());
  await arrive(page, 'lobby');
  await assertAccessible(page);
  await work(page, 'button', 'Caza de Estrellitas', 'estrellitas-start');
  assert.match(await news(page), /Caza de Estrellitas\. .*stars/);
  await assertAccessible(page);
  await work(page, 'button', 'Play now', 'estrellitas-play');
  await hurryTo(page, 'estrellitas-end');
  await arrive(page, 'estrellitas-end');
  const { score } = await state(page);
  assert.match(await news(page), new RegExp(`\\b${score} points`));
  await assertAccessible(page);
  await work(page, 'button', /name/i, 'name');
  await page.getByRole('textbox', { name: /name/i }).fill('Zoë');
  await ticks(page, 3);
  await assertAccessible(page);
  await work(page, 'button', 'Done', 'estrellitas-end');
  await soon('the name', async () => String(await savedAs(t, page, 'entry', 'name', 'score')) === `Zoë ${score}`);
});

test('switches, sliders and lists say their values, and the focus is the same in both', async (t) => {
  const { page } = await openPage(t, '?game=selva&lang=en', fewPixels(DESKTOP), withDisplay());
  await arrive(page, 'selva-home');
  await work(page, 'button', 'Settings', 'service');
  assert.equal(await page.getByRole('spinbutton', { name: 'Language' }).getAttribute('aria-valuetext'), 'English');
  await assertAccessible(page);
  await work(page, 'button', 'Audio', 'service-audio');
  await work(page, 'switch', 'Sound');
  await page.getByRole('switch', { name: 'Sound', checked: false }).waitFor();
  const music = page.getByRole('slider', { name: /Music/ });
  const before = Number(await music.getAttribute('aria-valuenow'));
  await music.focus();
  await ticks(page, 3);
  await page.keyboard.press('ArrowLeft');
  await soon('a lower volume', async () => Number(await music.getAttribute('aria-valuenow')) === before - 5);
  await page.keyboard.press('ArrowUp');
  await soon('the row above', () => page.getByRole('slider').first().evaluate((slider) => slider === document.activeElement));
  await assertAccessible(page);
});

test('in a round, nothing in the page changes', async (t) => {
  const { page } = await openPage(t, `${QUICK_ROUND}&lang=en`, fewPixels(DESKTOP), withDisplay());
  await arrive(page, 'estrellitas-start');
  await work(page, 'button', 'Play now', 'estrellitas-play');
  await ticks(page, 60);
  await page.evaluate(() => {
    window.changes = 0;
    new MutationObserver((list) => (window.changes += list.length)).observe(document.getElementById('screen'), { subtree: true, childList: true, attributes: true, characterData: true });
  });
  await ticks(page, 120);
  assert.equal((await state(page)).playing, true);
  assert.equal(await page.evaluate(() => window.changes), 0);
});

test('axe-core finds nothing in the workshop', async (t) => {
  const { page } = await openPage(t, 'workshop.html?lang=en', PHONE);
  await page.locator('main canvas, main img').first().waitFor();
  await assertAccessible(page);
});

test('Back closes a dialog, pauses a run and steps out, and leaves only from the first screen', async (t) => {
  const { page } = await openPage(t, '?lang=en', fewPixels(DESKTOP), withDisplay());
  const back = async (scene) => (await page.evaluate(() => history.back()), arrive(page, scene));
  await arrive(page, 'lobby');
  await work(page, 'button', 'Guardián de la Selva', 'selva-home');
  await work(page, 'button', 'Settings', 'service');
  await work(page, 'button', 'Audio', 'service-audio');
  await back('service');
  await back('selva-home');
  await work(page, 'button', /^Start/, 'selva-play');
  await back('pause');
  await work(page, 'button', /Leave|menu/i, 'selva-home');
  await back('lobby');
  await page.evaluate(() => void setTimeout(() => history.back())); // The page answers before it goes.
  await soon('another page', () => !page.url().includes('lang=en'));
});
