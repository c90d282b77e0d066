// One visit in each of the three browser engines, with their back/forward caches on.
import assert from 'node:assert/strict';
import test from 'node:test';
import { serve } from '../../scripts/serve.js';
import { arrive, choose, go, notice, openChallenges, placeOf, press, pressShare, QUICK_ROUND, SAMPLE_CHALLENGE, savedAs, shownLink, soon, startRound, state, ticks, waitFor, watchSample } from '../support/player.js';
import { atEnd, filesIn, folderWith, site } from '../support/programs.js';
import { openBrowser } from '../support/webdriver.js';

async function host(t, folder) {
  const server = await serve(folder, 0);
  const requests = [];
  server.on('request', ({ url }) => requests.push(url));
  atEnd(t, () => server.close().closeAllConnections());
  return { address: `http://127.0.0.1:${server.address().port}/`, requests };
}

/** Runs no script while the page leaves: during one, Firefox's driver listens for `unload`, which bars the back/forward cache. */
async function followLink(page, href) {
  await page.evaluate((address) => {
    const link = Object.assign(document.createElement('a'), { href: address, onclick: () => (link.hidden = true) });
    link.style.cssText = 'position: fixed; inset: 0';
    document.body.append(link);
  }, href);
  await page.mouse.click(250, 250);
  await soon('the other page', async () => (await page.title()) === 'Elsewhere');
}

/** Goes to the other page, and pastes there. */
async function clipboard(page, elsewhere) {
  await page.goto(elsewhere);
  await page.mouse.click(40, 20);
  await page.keyboard.press('Control+v');
  return soon('the pasted text', () => page.evaluate(() => document.querySelector('textarea').value));
}

const clickShare = async (page) => page.mouse.click(...(await placeOf(page, 'dare')).map(Math.round));

/** Sets `window.copyDelay` to the milliseconds from the latest gesture to the page's writing to the clipboard. */
const timeTheCopy = (page) =>
  page.evaluate(() => {
    const { writeText } = Clipboard.prototype;
    let gesture;
    for (const type of ['keydown', 'pointerup']) window.addEventListener(type, () => (gesture = performance.now()), { capture: true });
    Clipboard.prototype.writeText = function (text) {
      window.copyDelay = performance.now() - gesture;
      return writeText.call(this, text);
    };
  });

for (const engine of ['Chromium', 'Firefox', 'WebKit']) {
  test(engine, async (t) => {
    const { address, requests } = await host(t, site);
    const { address: elsewhere } = await host(t, folderWith(t, { 'index.html': '<!doctype html><title>Elsewhere</title><textarea></textarea>' }));
    const page = await openBrowser(t, engine);

    await t.test('the program and the pack are each fetched once', async () => {
      await page.goto(address + QUICK_ROUND);
      await arrive(page, 'estrellitas-start');
      // The service worker's own copy is left out of the count: it is taken after the arcade has started.
      const worker = requests.indexOf('/worker.js');
      const large = requests.slice(0, worker < 0 ? undefined : worker).map((url) => url.split('/').pop()).filter((name) => /\.(wasm|pack)$/.test(name));
      const laterPacks = filesIn(site).flatMap((path) => path.match(/rest\.\d+\.pack$/) ?? []).sort();
      assert.deepEqual(large.sort(), ['coffee.pack', 'core.pack', 'estrellitas.pack', 'first.wasm', 'painter.wasm', ...laterPacks, 'rest.pack', 'rest.wasm', 'selva.pack',
        ...['ca', 'en', 'es'].flatMap((code) => ['-coffee', '-estrellitas', '-selva', ''].map((game) => `words-${code}${game}.pack`))]);
    });

    await t.test('a round is played, and its typed name and its replay are there after a reload', async () => {
      await startRound(page);
      const { score } = await waitFor(page, 'the round to end', (now) => !now.playing);
      assert.ok(score > 0);
      await arrive(page, 'estrellitas-end');
      await go(page, 'name', 'ArrowDown', 'ArrowDown', 'Enter');
      await go(page, 'estrellitas-end', 'e', 'v', 'a', 'Enter');
      await page.reload();
      await arrive(page, 'estrellitas-start');
      assert.deepEqual(await savedAs(t, page, 'entry', 'name', 'score'), [`eva ${score}`]);
      await go(page, 'scores', 'ArrowDown', 'Enter');
      await go(page, 'viewer', 'ArrowDown', 'Enter');
    });

    await t.test('after a link is followed, Back returns to the same round', async () => {
      await page.goto(`${address}?game=estrellitas&seed=2`);
      await arrive(page, 'estrellitas-start');
      await startRound(page);
      const { tick } = await waitFor(page, 'the round to move', (now) => now.tick > 10);
      await followLink(page, elsewhere);
      await page.goBack();
      const back = await waitFor(page, 'the arcade', (now) => now.scene);
      assert.ok(back.playing && back.tick >= tick, `it came from the back/forward cache: ${JSON.stringify(back)}`);
      await arrive(page, 'pause');
      await press(page, 'Enter');
      const resumed = await waitFor(page, 'the round to go on', (now) => !now.paused && now.tick > back.tick + 10);
      await page.mouse.click(60, 250);
      await waitFor(page, 'the bag to move', (now) => now.player_x < resumed.player_x);
    });

    await t.test('a round that was left by a link is offered again', async () => {
      const { tick } = await waitFor(page, 'a second of play', (now) => now.tick > 70);
      await followLink(page, elsewhere);
      await page.goto(`${address}?game=estrellitas`);
      await arrive(page, 'offer');
      assert.ok((await state(page)).tick >= tick);
      await go(page, 'estrellitas-start', 'ArrowDown', 'Enter');
    });

    // WebKit is strict about what counts as a gesture, so it is tried with both.
    for (const [how, share] of [['key', pressShare], ...(engine === 'WebKit' ? [['click', clickShare]] : [])]) {
      await t.test(`a link shared with a ${how} is on the clipboard`, async () => {
        // Each way shares another address, so that one cannot pass with what the other copied.
        const here = how === 'key' ? address : `${address}index.html`;
        await page.goto(`${here}?game=estrellitas&lang=en`);
        await arrive(page, 'estrellitas-start');
        await watchSample(page);
        await timeTheCopy(page);
        await share(page);
        const isCopied = async () => /link copied/.test(await notice(page));
        await soon('the notice, or the link', async () => (await isCopied()) || shownLink(page));
        await ticks(page, 3);
        // A gesture lasts a second in WebKit. Where a stalled page has missed that, the link must be shown instead.
        if (engine === 'WebKit' && !(await isCopied()) && (await page.evaluate(() => window.copyDelay)) > 900) {
          assert.equal(await shownLink(page), here + SAMPLE_CHALLENGE);
          return;
        }
        assert.ok(await isCopied());
        assert.ok([null, here + SAMPLE_CHALLENGE].includes(await shownLink(page)));
        assert.equal(await clipboard(page, elsewhere), here + SAMPLE_CHALLENGE);
      });
    }

    // A driven WebKit dismisses a file picker as soon as it opens, and the input hears that.
    if (engine === 'WebKit') {
      await t.test('"open a replay" opens a file picker', async () => {
        await page.goto(address);
        await arrive(page, 'lobby');
        await page.evaluate(() => {
          for (const name of ['click', 'showPicker']) {
            const open = HTMLInputElement.prototype[name];
            HTMLInputElement.prototype[name] = function () {
              this.addEventListener('cancel', () => (window.pickerOpened = true));
              open.call(this);
            };
          }
        });
        await openChallenges(page);
        await choose(page, 'open_replay');
        await soon('the picker', () => page.evaluate(() => window.pickerOpened));
      });
    }
  });
}
