// The site on a static host: offline, slow, embedded, and while a new release goes up.
import assert from 'node:assert/strict';
import { appendFileSync, cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { serve } from '../../scripts/serve.js';
import { openPage } from '../support/browser.js';
import { atEnd, REST_MS, root, run, scratch, sleep, until } from '../support/programs.js';

const SMALL = { viewport: { width: 320, height: 320 } };
const GAME = '?game=estrellitas';

/** A host that lets browsers keep every file for an hour. `release` puts up a different build. */
async function openHost(t) {
  const build = scratch(t);
  for (const name of ['recreativa.js', 'parts', 'icon.png', 'pad.html']) cpSync(join(root, 'build/web', name), join(build, name), { recursive: true });
  const release = () => {
    appendFileSync(join(build, 'recreativa.js'), '\nglobalThis.releases = (globalThis.releases ?? 0) + 1;');
    assert.equal(run(join(root, 'scripts/assemble-site.sh'), [build]).status, 0);
    return readdirSync(join(build, 'site')).find((name) => !name.includes('.'));
  };
  const first = release();
  const server = await serve(join(build, 'site'), 0, { base: '/games/arcade/', caching: 'max-age=3600' });
  const close = () => server.close().closeAllConnections();
  atEnd(t, close);
  return { first, release, close, site: join(build, 'site'), address: `http://127.0.0.1:${server.address().port}/games/arcade/` };
}

const releasesLoaded = (page) =>
  page.evaluate(() => [...new Set(performance.getEntriesByType('resource').filter(({ name }) => /(page\.js|wasm|pack)$/.test(name)).map(({ name }) => name.split('/').at(-2)))]);

const workerAddress = (page) => page.evaluate(async () => (await navigator.serviceWorker.ready).active.scriptURL);

const kept = (page, release) =>
  until('the offline copy', () => page.evaluate(async (name) => {
    const [registration, names] = [await navigator.serviceWorker.ready, await caches.keys()];
    return registration.active.state === 'activated' && names.length === 1 && names[0].endsWith(name);
  }, release));

test('it can be installed, takes a new release whole, and then plays with the host gone', async (t) => {
  const host = await openHost(t);
  const { page, devtools, waitForScene, errors } = await openPage(t, host.address + GAME, SMALL);
  await kept(page, host.first);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'), []);

  const firstWorker = await workerAddress(page);
  const second = host.release();
  assert.notEqual(second, host.first);
  await page.reload();
  await waitForScene('estrellitas-start');
  assert.deepEqual(await releasesLoaded(page), [host.first]);
  await kept(page, second);
  assert.notEqual(await workerAddress(page), firstWorker, 'the page asked for it, and did not wait for the browser to look');

  host.close();
  const failed = [];
  page.on('requestfailed', (request) => failed.push(request.url()));
  await devtools.send('Network.clearBrowserCache');
  await page.goto(`${host.address}index.html?game=selva`);
  await waitForScene('selva-home');
  await until('the look for a newer release', () => errors.length === 2 && failed.length === 2);
  assert.deepEqual(failed, [`${host.address}server.json`, `${host.address}worker.js`]);
  for (const error of errors.splice(0)) assert.match(error, /ERR_FAILED/);
  assert.deepEqual(await releasesLoaded(page), [second]);
});

test('a cached page whose release is gone fetches the new one', async (t) => {
  const host = await openHost(t);
  const { page, waitForScene, errors } = await openPage(t, 'icon.svg', SMALL, (blank) => blank.addInitScript(() => delete Navigator.prototype.serviceWorker));
  await page.goto(`${host.address}icon.svg`);
  await page.evaluate(async (address) => (await fetch(address)).text(), host.address + GAME);
  const second = host.release();
  await page.goto(host.address + GAME, { waitUntil: 'commit' });
  await page.waitForFunction(() => window.recreativa);
  await waitForScene('estrellitas-start');
  assert.deepEqual(await releasesLoaded(page), [second]);
  assert.match(errors.splice(0).join(), /404/, 'the old page was tried first');
});

test('the loading bar fills by steps on a slow link', async (t) => {
  const { page, waitForScene } = await openPage(t, GAME, SMALL, async (blank) => {
    const devtools = await blank.context().newCDPSession(blank);
    await devtools.send('Network.emulateNetworkConditions', { offline: false, latency: 0, downloadThroughput: 300_000, uploadThroughput: -1 });
    await blank.addInitScript(() => {
      window.seen = new Set();
      new MutationObserver(([{ target }]) => window.seen.add(target.value)).observe(document, { subtree: true, attributeFilter: ['value'] });
    });
  });
  await waitForScene('estrellitas-start');
  const seen = await page.evaluate(() => [...window.seen]);
  assert.ok(seen.some((share) => share > 0.1 && share < 0.9) && seen.at(-1) > 0.999, String(seen));
  assert.ok(await page.locator('#loading').isHidden());
});

test('embedded in another page, it takes keys after a click', async (t) => {
  const host = await openHost(t);
  writeFileSync(join(host.site, 'blog.html'), `<link rel="icon" href="icon.svg"><iframe src="./${GAME}" width="300" height="300"></iframe>`);
  const { page } = await openPage(t, `${host.address}blog.html`, SMALL);
  const scene = () => page.evaluate(() => frames[0].recreativa?.state().scene);
  await until('the start card', async () => (await scene()) === 'estrellitas-start');
  await page.mouse.click(14, 160);
  await until('the round', async () => (await page.keyboard.press('Enter', { delay: 200 }), await sleep(REST_MS), (await scene()) === 'estrellitas-play'));
});
