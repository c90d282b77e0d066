// Making a mod in the workshop, and the ways in which one reaches the site.
import assert from 'node:assert/strict';
import { copyFileSync, cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { serve } from '../../scripts/serve.js';
import { MAIN } from '../../web/workshop/parts.js';
import { DESKTOP, fewPixels, openPage, PHONE } from '../support/browser.js';
import { magick, readPng } from '../support/pictures.js';
import { arrive, go, notice, soon, startRound, state, waitFor } from '../support/player.js';
import { atEnd, fastTool, folderWith, root, run, scratch, site, tone, zipOf } from '../support/programs.js';

/** A green blob on paper that is greyer at one end, as in a photograph. */
const DRAWING = { name: 'IMG_1.jpg', mimeType: 'image/jpeg', buffer: magick(['-size', '900x1200', 'gradient:#f4f0e8-#cfcbc4', '-fill', '#00e000', '-draw', 'circle 400,500 400,300', 'jpg:-']) };
const isGreen = ([red, green, blue]) => red < 40 && green > 190 && blue < 40;

async function greenIn(target) {
  const pixels = magick(['-', '-depth', 8, 'rgb:-'], await target.screenshot({ scale: 'css' }));
  return Array.from({ length: pixels.length / 3 }, (_, i) => isGreen(pixels.subarray(3 * i, 3 * i + 3))).filter(Boolean).length;
}

async function give(page, buttonId, file) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.click(buttonId)]);
  await chooser.setFiles(file);
}

async function openWorkshop(t, device, prepare) {
  const opened = await openPage(t, 'workshop.html?lang=en', device, prepare);
  await opened.page.waitForSelector('.tile');
  return opened;
}

test('on a phone: a JPEG and an MP3 go in, show in play, and the zip plays on the desktop and in another profile', async (t) => {
  const requests = [];
  const { page } = await openWorkshop(t, { ...PHONE, deviceScaleFactor: 1 }, async (opening) => opening.on('request', (request) => requests.push(request)));
  assert.equal(await greenIn(page.locator('#arcade')), 0);
  await page.getByRole('button', { name: 'The bag' }).tap();
  await give(page, '#pick-picture', DRAWING);
  await page.tap('#picture-done');
  await soon('the drawing in play', async () => (await greenIn(page.locator('#arcade'))) > 300);

  await page.getByRole('button', { name: 'Sounds' }).tap();
  await page.getByRole('button', { name: 'Catching a star' }).tap();
  await give(page, '#pick-sound', { name: 'bark.mp3', mimeType: 'audio/mpeg', buffer: tone('mp3') });
  await page.tap('#sound-done');
  await page.waitForSelector('.part.changed');
  const pitchOf = (wav) => Number(run('sox', ['-t', 'wav', '-', '-n', 'remix', 1, 'stat'], { input: wav }).stderr.match(/frequency: +(\d+)/)[1]);
  const inGame = await page.frames()[1].evaluate(() => [...window.host.program.ask('sound\nestrellitas/catch', new Uint8Array())]);
  assert.ok(Math.abs(pitchOf(Buffer.from(inGame)) - 440) < 9);

  await page.reload();
  await page.waitForSelector('.tile.changed');
  await page.tap('#finish');
  await page.fill('#name', 'Toby');
  const [download] = await Promise.all([page.waitForEvent('download'), page.tap('#save')]);
  const zip = join(scratch(t), download.suggestedFilename());
  await download.saveAs(zip);
  assert.deepEqual(requests.filter((request) => request.method() !== 'GET' || !/^(blob:)?http:\/\/127.0.0.1/.test(request.url())), []);

  assert.match(fastTool('check', zip).stdout, /Toby.zip: no faults in 4 files/);
  assert.equal(run('unzip', ['-tq', zip]).status, 0);
  const out = join(scratch(t), 'out');
  fastTool('screenshot', 'estrellitas-play', '--size', '320x240', '--tick', 60, '--mods', zip, '--out', out);
  const { pixel } = readPng(readFileSync(out));
  const all = Array.from({ length: 320 * 240 }, (_, i) => pixel(i % 320, Math.floor(i / 320)));
  assert.ok(all.filter(isGreen).length > 2000);
  assert.ok(all.filter(([red, green, blue]) => red > 200 && red - green < 8 && green - blue > 3 && green - blue < 12).length < 200, 'the paper is gone');
  fastTool('sound', 'estrellitas/catch', '--mods', zip, '--out', out);
  assert.ok(Math.abs(pitchOf(readFileSync(out)) - 440) < 9);

  const other = (await openPage(t, '?game=estrellitas&lang=en', { viewport: { width: 480, height: 320 } })).page;
  await arrive(other, 'estrellitas-start');
  await other.setInputFiles('#picker', zip);
  await waitFor(other, 'the mod', (now) => now.mod === 'Toby');
  await soon('its saving', () => other.evaluate(() => new Promise((resolve) => (indexedDB.open('recreativa').onsuccess = ({ target }) => (target.result.transaction('files').objectStore('files').count('recreativa/mod.zip').onsuccess = (event) => resolve(event.target.result))))));
  await other.reload();
  await arrive(other, 'estrellitas-start');
  await startRound(other);
  await soon('the drawing in play', async () => (await greenIn(other)) > 2000);
});

test('texts and numbers are judged by the program, an opened zip goes on, and the mod moves to the arcade', async (t) => {
  const { page } = await openWorkshop(t, fewPixels(DESKTOP));
  await give(page, '#open', zipOf(t, { 'mine/estrellitas/tuning.yaml': 'lives: 7\nstar_share: 0.9\n' }, 'Mine.zip'));
  await page.getByRole('button', { name: 'Numbers' }).click();
  await soon('the opened number', async () => (await page.getByLabel('Lives').inputValue()) === '7');
  await page.getByLabel('Lives').fill('8');
  await page.getByRole('button', { name: 'Texts' }).click();
  const field = page.locator('.field', { hasText: 'Play now' });
  for (const [text, fault] of [['Да 星', /letters: +星$/], ['{who}', /\{who\}/], ['Go 🦖', /letters: +🦖/], ['Go: "żółć" #1', /^$/]]) {
    await field.locator('textarea').fill(text);
    await field.locator('textarea').blur();
    assert.match(await field.locator('.fault').textContent(), fault);
    assert.equal(await field.locator('textarea').inputValue(), text.replace(/ (🦖|星)/, ''));
  }
  await page.click('#finish');
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#save')]);
  const saved = await download.path();
  const inZip = (name) => run('unzip', ['-p', saved, `estrellitas/${name}.yaml`]).stdout;
  assert.deepEqual(['tuning', 'lang/en', 'lang/es', 'lang/ca'].map(inZip), ['lives: 8\nstar_share: 0.9\n', ...Array(3).fill('play: "Go: \\"żółć\\" #1"\n')]);
  await page.evaluate(() => localStorage.setItem('recreativa/config.yaml', 'version: 1\nlock: true\n'));
  await page.click('#use');
  await soon('word of the lock', async () => /locked/.test(await page.textContent('#verdict')));
  await page.evaluate(() => localStorage.removeItem('recreativa/config.yaml'));
  await page.click('#use');
  await page.waitForURL(/game=estrellitas/);
  await arrive(page, 'estrellitas-start');
  await startRound(page);
  const { mod, lives } = await state(page);
  assert.deepEqual({ mod, lives }, { mod: 'Mine', lives: 8 });
});

test('everything that the workshop offers first exists, and each end of each slider is accepted', (t) => {
  for (const [game, { pictures, sounds, numbers }] of Object.entries(MAIN)) {
    const manifest = readFileSync(join(root, 'data', game, 'manifest.yaml'), 'utf8');
    for (const { names, blanks = names } of [...pictures, ...sounds]) {
      for (const name of `${names} ${blanks}`.split(' ')) assert.ok(manifest.includes(`/${name}.`), name);
    }
    for (const end of ['least', 'most']) {
      const groups = {};
      for (const { key, [end]: value } of numbers) {
        const [first, second] = key.split('.');
        groups[first] = second ? { ...groups[first], [second]: value } : value;
      }
      assert.equal(fastTool('check', folderWith(t, { [`${game}/tuning.yaml`]: JSON.stringify(groups) })).stderr, '');
    }
  }
});

async function host(t, folder) {
  const server = await serve(folder, 0);
  atEnd(t, () => server.close());
  return `http://127.0.0.1:${server.address().port}/`;
}

test("a link's mod comes only from the site's own host, and the menu turns it off", async (t) => {
  const folder = scratch(t);
  cpSync(site, folder, { recursive: true });
  copyFileSync(zipOf(t, { 'estrellitas/tuning.yaml': 'lives: 7' }), join(folder, 'seven.zip'));
  const address = await host(t, folder);
  const asked = [];
  const { page, errors } = await openPage(t, `${address}?mod=seven.zip.&lang=en`, fewPixels(DESKTOP), async (opening) => opening.on('request', (request) => asked.push(request.url())));
  await arrive(page, 'lobby');
  assert.equal((await state(page)).mod, 'seven');
  assert.deepEqual(asked.filter((url) => url.includes('workshop')), []);
  await page.mouse.click(40, 690);
  await arrive(page, 'mods');
  await go(page, 'lobby', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter');
  assert.equal((await state(page)).mod, null);

  await page.goto(`${address}?game=estrellitas&lang=en&mod=${await host(t, folder)}seven.zip`);
  await soon('a notice', async () => /cannot read seven.zip/.test(await notice(page)));
  assert.equal((await state(page)).mod, null);
  errors.length = 0; // The browser logs the refusal.
});

test('a site with a mod built in has it from the first visit, and offline', async (t) => {
  const out = join(scratch(t), 'site');
  assert.equal(fastTool('site', '--mods', folderWith(t, { 'estrellitas/tuning.yaml': 'lives: 7' }), '--out', out).status, 0);
  const { page, errors } = await openPage(t, `${await host(t, out)}?game=estrellitas`, fewPixels(DESKTOP));
  await soon('the offline copy', () => page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.active?.state === 'activated'));
  await page.context().setOffline(true);
  await page.reload();
  await arrive(page, 'estrellitas-start');
  await startRound(page);
  assert.equal((await state(page)).lives, 7);
  assert.deepEqual(errors.splice(0).filter((text) => !/net::ERR_/.test(text)), []); // It still asks for server.json.
});

test('the second half of a slow double tap presses nothing in the dialog that the first opened', async (t) => {
  const { page } = await openWorkshop(t, fewPixels(PHONE));
  await page.evaluate(() => (performance.now = () => 1e9)); // So the dialog is new for as long as the test takes.
  const tapAt = (selector, clientX) => page.evaluate(([target, x]) =>
    document.querySelector(target).dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1, clientX: x, clientY: 500 })), [selector, clientX]);
  await tapAt('.tile', 100);
  await page.waitForSelector('dialog[open]');
  await tapAt('dialog[open] .close', 110);
  assert.equal(await page.locator('dialog[open]').count(), 1);
  await tapAt('dialog[open] .close', 300);
  assert.equal(await page.locator('dialog[open]').count(), 0);
});

test('two tabs each keep the other\'s pictures, and an arcade that is open takes up the mod', async (t) => {
  const { page } = await openWorkshop(t, fewPixels(DESKTOP), (first) =>
    // Neither tab hears from the other, as when a phone has frozen it.
    first.context().addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {})));
  const [other, arcade] = [await page.context().newPage(), await page.context().newPage()];
  await arcade.setViewportSize({ width: 300, height: 200 });
  await arcade.goto(new URL('./?game=estrellitas', page.url()).href);
  await other.goto(page.url());
  await other.waitForSelector('.tile');
  for (const [place, tab] of [page, other].entries()) {
    await tab.locator('.tile').nth(place).click();
    await give(tab, '#pick-picture', DRAWING);
    await tab.click('#picture-done');
    await soon('the pictures', async () => (await tab.locator('.tile.changed').count()) === place + 1);
  }
  await other.close();
  await page.click('#finish');
  await page.fill('#name', 'Both');
  await page.click('#use');
  await waitFor(arcade, 'the mod', (now) => now.mod === 'Both');
  await page.goto(new URL('workshop.html', page.url()).href);
  await soon('both pictures', async () => (await page.locator('.tile.changed').count()) === 2);
});

test('Chromium is handed the mod as a type that it shares, which opens again; and a failure saves it', async (t) => {
  const { page } = await openWorkshop(t, fewPixels(DESKTOP), (fresh) =>
    fresh.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ files: [file] }) => {
        if (window.sent || !/\.txt$/.test(file.name) || file.type !== 'text/plain') throw new DOMException('Permission denied', 'NotAllowedError');
        window.sent = { name: file.name, bytes: [...new Uint8Array(await file.arrayBuffer())] };
      };
    }));
  await give(page, '#open', zipOf(t, { 'estrellitas/tuning.yaml': 'lives: 7\n' }, 'Mine.zip'));
  await soon('the mod', async () => (await page.inputValue('#name')) === 'Mine');
  await page.click('#finish');
  await page.click('#send');
  const { name, bytes } = await soon('the file', () => page.evaluate(() => window.sent));
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#send')]);
  assert.equal(download.suggestedFilename(), 'Mine.zip');

  await page.goto(new URL('./?game=estrellitas', page.url()).href);
  await arrive(page, 'estrellitas-start');
  await page.setInputFiles('#picker', { name, mimeType: 'text/plain', buffer: Buffer.from(bytes) });
  await waitFor(page, 'the mod', (now) => now.mod === 'Mine');
});

test('framing a picture again and again makes no more canvases', async (t) => {
  const { page } = await openWorkshop(t, fewPixels(DESKTOP));
  assert.equal(await page.frameLocator('#arcade').locator('#notice').textContent(), '', 'an empty draft is no fault');
  await page.locator('.tile').first().click();
  await give(page, '#pick-picture', DRAWING);
  const redraw = async () => {
    await page.locator('#crop').press('ArrowLeft');
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  };
  await page.locator('#strength').fill('30');
  await redraw();
  await page.evaluate(() => {
    const { createElement } = Document.prototype;
    window.canvases = 0;
    Document.prototype.createElement = function (tag) {
      window.canvases += tag === 'canvas';
      return createElement.call(this, tag);
    };
  });
  for (let i = 0; i < 5; i++) await redraw();
  assert.equal(await page.evaluate(() => window.canvases), 0);
});
