// What the page says when the arcade cannot start.
import assert from 'node:assert/strict';
import test from 'node:test';
import { openPage } from '../support/browser.js';
import { soon, waitFor } from '../support/player.js';

// A service worker would answer in place of the faulty host.
const SMALL = { viewport: { width: 320, height: 240 }, serviceWorkers: 'block' };

const RAW = /error|exception|http|fetch|wasm|\.pack|\.js|SDL|undefined|null|\d{3}/i;
const WORDS = { es: /\b(no|se|el|la)\b/i, ca: /\b(no|es|el|la)\b/i, en: /\b(the|this|not|cannot)\b/i };

const answering = (name, answer) => (page) => page.route(`**/${name}`, answer);

const withoutGraphics = (page) =>
  page.addInitScript(() => {
    if (!sessionStorage.getItem('mended')) WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError('no vector instructions'));
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.includes('webgl') && !sessionStorage.getItem('mended') ? null : getContext.call(this, kind, ...rest);
    };
  });

for (const [fault, prepare] of [
  ['the program does not download', answering('first.wasm', (route) => route.abort())],
  ['the pack is not found', answering('core.pack', (route) => route.fulfill({ status: 404 }))],
  ['the script does not download', answering('page.js', (route) => route.abort())],
  ['the pack is damaged', answering('core.pack', (route) => route.fulfill({ body: 'RCPK and then nonsense' }))],
  ['there is neither WebGL nor vector instructions', withoutGraphics],
]) {
  test(`when ${fault}, the page says so in the player's language, and a retry keeps the link`, async (t) => {
    const { page, errors } = await openPage(t, '?game=selva', SMALL, prepare);
    async function message(query) {
      // The page may reload itself once, which interrupts whatever is waiting on it.
      if (query) await page.goto(new URL(query, page.url()).href, { waitUntil: 'commit' });
      await soon('the retry', () => page.locator('#retry').isVisible().catch(() => false));
      return page.locator('#message').innerText();
    }
    const said = { es: await message(), ca: await message('?lang=ca'), en: await message('?lang=en') };
    for (const [code, sentence] of Object.entries(said)) {
      assert.doesNotMatch(sentence, RAW);
      assert.match(sentence, /^\p{Lu}[^.\n]+\.$/u);
      assert.match(sentence, WORDS[code]);
    }
    assert.equal(new Set(Object.values(said)).size, 3);

    await page.evaluate(() => localStorage.setItem('recreativa/config.yaml', 'version: 1\nlanguage: "ca"\n'));
    assert.equal(await message('?game=selva'), said.ca);
    const query = '?game=selva&seed=12&lang=en';
    assert.equal(await message(query), said.en);
    assert.equal(await page.locator('#retry').evaluate((link) => link.search), query);

    await page.unrouteAll();
    await page.evaluate(() => sessionStorage.setItem('mended', 'yes'));
    await Promise.all([page.waitForEvent('load'), page.locator('#retry').click()]);
    await waitFor(page, 'the game', (now) => now.scene === 'selva-home');
    // The browser itself logs each download that fails.
    errors.splice(0, errors.length, ...errors.filter((text) => !text.startsWith('Failed to load resource')));
  });
}
