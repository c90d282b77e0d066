// Links that come in, mangled or not, and the link that goes out.
import assert from 'node:assert/strict';
import test from 'node:test';
import { fewPixels, openPage, withFiles } from '../support/browser.js';
import { arrive, notice, press, pressShare, SAMPLE_CHALLENGE, saved, shownLink, soon, startRound, ticks, waitFor, watchSample } from '../support/player.js';

const SMALL = fewPixels({ viewport: { width: 400, height: 300 } });

const language = (page) => page.evaluate(() => document.documentElement.lang);
const languageBecomes = (page, code) => soon(`the language ${code}`, async () => (await language(page)) === code);

// The saved language is Valencian, so that a link's can be told from the default.
// Nothing is lost to a capital or to `&amp;`, so the notice does not quote those.
for (const { query, scene, quoted, lang = 'ca', seed } of [
  { query: '?lang=es-MX', scene: 'lobby', quoted: 'lang=es-MX', lang: 'es' },
  { query: '?lang=fr', scene: 'lobby', quoted: 'lang=fr' },
  { query: '?game=pinball', scene: 'lobby', quoted: 'game=pinball' },
  { query: '?seed=x', scene: 'lobby', quoted: 'seed=x' },
  { query: '?game=selva.', scene: 'selva-home', quoted: 'game=selva.' },
  { query: '?game=selva&seed=12.', scene: 'selva-home', quoted: 'seed=12.', seed: 12 },
  { query: '?game=selva&amp;seed=12', scene: 'selva-home', quoted: [], seed: 12 },
  { query: '?game=Selva&difficulty=9', scene: 'selva-home', quoted: 'difficulty=9' },
  { query: '?game=selva.&difficulty=9', scene: 'selva-home', quoted: ['game=selva.', 'difficulty=9'] },
]) {
  test(`${query} opens, and says just what it ignored`, async (t) => {
    const { page } = await openPage(t, query, SMALL, withFiles({ 'config.yaml': 'language: ca' }));
    await waitFor(page, scene, (now) => now.scene === scene);
    const said = await notice(page);
    assert.deepEqual(said.match(/\S+=\S+/g) ?? [], [quoted].flat(), said);
    await languageBecomes(page, lang);
    if (seed) {
      await startRound(page);
      await soon('the challenge to be announced', async () => (await notice(page)).endsWith('Repte'));
      await press(page, 'F10');
      await soon('its replay', async () => (await saved(page, 'replays/last.replay')).length > 0);
      assert.equal(await page.evaluate((bytes) => window.recreativa.verify(new Uint8Array(bytes)).seed, [...(await saved(page, 'replays/last.replay'))]), seed);
    }
  });
}

test("the page says its language, and a choice made after a link's survives a reload", async (t) => {
  const { page } = await openPage(t, '?game=estrellitas&lang=en', SMALL);
  await arrive(page, 'estrellitas-start');
  assert.equal(await language(page), 'en');
  assert.equal(await notice(page), '', 'a sound link needs no notice');
  assert.equal(await page.locator('#notice').getAttribute('role'), 'status');
  for (const code of ['es', 'ca']) {
    await press(page, 'F9');
    await languageBecomes(page, code);
  }
  await page.reload();
  await arrive(page, 'estrellitas-start');
  assert.equal(await language(page), 'ca');
  await press(page, 'F7');
  assert.match(await notice(page), /^So: /);
});

/** Presses the link button in a browser whose `navigator` this function has changed. */
async function share(t, changeNavigator) {
  const { page } = await openPage(t, '?game=estrellitas', SMALL, (fresh) => fresh.addInitScript(changeNavigator));
  await arrive(page, 'estrellitas-start');
  await watchSample(page);
  await pressShare(page);
  return { page, link: new URL(SAMPLE_CHALLENGE, page.url()).href };
}

test('"copied" waits until the clipboard has taken the link', async (t) => {
  const { page, link } = await share(t, () => {
    navigator.clipboard.writeText = (text) => new Promise((accept) => Object.assign(window, { offered: text, accept }));
  });
  assert.equal(await soon('the copy', () => page.evaluate(() => window.offered)), link);
  await ticks(page, 10);
  assert.equal(await notice(page), '');
  await page.evaluate(() => window.accept());
  await soon('the notice', async () => (await notice(page)).includes('Enlace del reto copiado'));
  assert.equal(await shownLink(page), null);
});

for (const [fault, changeNavigator] of [
  ['refuses', () => (navigator.clipboard.writeText = () => Promise.reject(new DOMException('Refused', 'NotAllowedError')))],
  ['is absent', () => delete Navigator.prototype.clipboard],
]) {
  test(`where the clipboard ${fault}, the whole link is shown to select`, async (t) => {
    const { page, link } = await share(t, changeNavigator);
    assert.equal(await soon('the link', () => shownLink(page)), link);
    await ticks(page, 10);
    assert.doesNotMatch(await notice(page), /copiado/);
    assert.equal(await page.locator('#share-sheet').isVisible(), false);

    const field = page.locator('#share-link');
    assert.ok(await field.evaluate((box) => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth), 'none of it is cut off');
    await field.click({ clickCount: 3 });
    assert.equal(await field.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd)), link);

    await page.locator('#share-close').click();
    assert.equal(await page.locator('#share').isVisible(), false);
    await press(page, 'Escape');
    await waitFor(page, 'keys to reach the arcade again', (now) => now.scene !== 'viewer');
  });
}

test('the share sheet is offered where there is one', async (t) => {
  const { page, link } = await share(t, () => {
    navigator.clipboard.writeText = async () => {};
    navigator.share = async ({ url }) => (window.shared = url);
  });
  assert.equal(await soon('the link', () => shownLink(page)), link);
  await page.locator('#share-sheet').click();
  assert.equal(await soon('the sheet', () => page.evaluate(() => window.shared)), link);
});
