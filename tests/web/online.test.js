// Two programs play through the real server, by real key presses.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { fewPixels, hurryTo, openPage, withAll, withBlankPage, withDisplay, withFiles } from '../support/browser.js';
import { openWindow } from '../support/display.js';
import { arrive, choose, go, goBy, notice, press, saved, savedNames, soon, startRound, state, tap, times, waitFor } from '../support/player.js';
import { samples, scratch, until } from '../support/programs.js';
import { forged, operate, page as tablePage, replayOf, startServer } from '../support/server.js';
import { openBrowser } from '../support/webdriver.js';

const SMALL = fewPixels({ viewport: { width: 480, height: 440 } });

/** From the card of a mode. Gives the link. */
async function invite(page, url) {
  await arrive(page, 'modes');
  await go(page, 'room', 'ArrowDown', 'Enter');
  return `${url}/?room=${(await waitFor(page, 'a code', (now) => now.room)).room}`;
}

async function isStill(page) {
  const before = (await state(page)).tick;
  await press(page, ...times(6, 'Control'));
  return (await state(page)).tick === before;
}

const UPRIGHT = { ...fewPixels({ viewport: { width: 412, height: 700 } }), hasTouch: true };
const ROUNDS = 'estrellitas.original.1p';

/** From the start card, with no chosen seed. Gives the score. */
async function playRankedRound(page) {
  await arrive(page, 'estrellitas-start');
  await tap(page, 'ranked');
  await hurryTo(page, 'estrellitas-end');
  await arrive(page, 'estrellitas-end');
  return (await state(page)).score;
}

async function sendUnderOfferedName(page) {
  await arrive(page, 'sharing');
  await go(page, 'name', 'Enter');
  await press(page, 'Enter');
}

const untilResults = (page) => until('the end', async () => (await state(page)).scene === 'coffee-results', 240);

test('Chromium plays Firefox: invite, join, pause, reload, finish and rematch', async (t) => {
  const { url } = await startServer(t, { preset: 'native' });
  // A room's seed comes from the host's date. On easy, idle players stay up long enough for the steps below.
  const { page: host } = await openPage(t, `${url}/?game=coffee&mode=endless&difficulty=easy`, SMALL,
    withAll(withFiles({ 'config.yaml': 'coffee: {shader: none}' }), (page) => page.addInitScript(() => (Date.now = () => 1.8e12))));
  const guest = await openBrowser(t, 'Firefox');
  await guest.goto(await invite(host, url));
  for (const page of [host, guest]) await waitFor(page, 'play', (now) => now.playing && now.tick > 150);
  await soon("the guest's shot to reach the host", async () => (await press(guest, 'w'), (await state(host)).shots > 0));

  await go(guest, 'pause', 'p');
  await soon('the host to stop', () => isStill(host));
  const { tick, room } = await state(host);
  await host.reload();
  assert.equal((await waitFor(host, 'the match again', (now) => now.playing && now.tick > tick - 40)).room, room);
  await press(guest, 'Enter');

  await Promise.all([host, guest].map(untilResults));
  const replays = await Promise.all([host, guest].map((page) => soon('the replay', async () => {
    const bytes = await saved(page, 'replays/last.replay');
    return bytes.includes('game_over') && bytes;
  })));
  assert.deepEqual(replays[0], replays[1]);
  await arrive(host, 'coffee-results');
  await choose(host, 'again');
  await waitFor(host, 'a rematch', (now) => now.playing);
  await startRound(guest);
  await waitFor(host, 'play again', (now) => now.playing && now.tick > 60);
});

test('a browser plays the desktop program: invite, join, pause, reload, finish and rematch', async (t) => {
  const { url } = await startServer(t, { preset: 'native' });
  const { page: host } = await openPage(t, `${url}/?game=selva&mode=versus`, SMALL);
  const record = join(scratch(t), 'guest.replay');
  const guest = await openWindow(t, ['--join', await invite(host, url), '--home', scratch(t), '--record', record, '--renderer', 'software', '--window', '320x240']);
  await waitFor(host, 'the first trial', (now) => now.playing && now.tick > 180);
  await soon("the guest's shot", async () => (guest.xdotool('key', 'w'), (await state(host)).shots > 0));

  guest.xdotool('key', 'p');
  await soon('the host to stop', () => isStill(host));
  const { tick } = await state(host);
  await host.reload();
  await waitFor(host, 'the match again', (now) => now.playing && now.tick > tick - 40);
  guest.xdotool('key', 'p');

  await until('the end', async () => (await state(host)).scene === 'selva-verdict', 240);
  await soon("the guest's replay", () => existsSync(record));
  await soon('the same replay', async () => (await saved(host, 'replays/last.replay')).equals(readFileSync(record)));
  await arrive(host, 'selva-verdict');
  await press(host, 'Enter');
  await waitFor(host, 'the rematch', (now) => now.playing && now.tick > 60 && now.trial === 1);
  assert.equal(await guest.close(), 0);
  await arrive(host, 'parted');
});

test('a score that is sent while the server is down goes when it is back, and can be watched', async (t) => {
  const first = await startServer(t);
  const arcade = await openPage(t, `${first.url}/?game=estrellitas`, UPRIGHT, withAll(withDisplay(), withFiles({ 'config.yaml': 'name: "ANA"' })));
  const { page } = arcade;
  const score = await playRankedRound(page);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {})); // Nothing else is being fetched.
  await first.kill();
  await tap(page, 'share');
  await sendUnderOfferedName(page);
  await soon('word that it waits', async () => /más tarde/.test(await notice(page)));
  arcade.errors.length = 0; // The browser has logged the refused connection.

  await goBy(page, 'shared-tables', 'shared_tables');
  await soon('a way to try again', () => page.locator('[data-id="try_again"]').count());

  const server = await startServer(t, { port: first.port });
  const { url } = server;
  await soon('the table to be asked for again', async () => !(await page.locator('[data-id="try_again"]').count()));
  await page.goto(`${url}/?game=estrellitas`);
  await soon('word that it went', async () => /Enviado/.test(await notice(page)));
  assert.deepEqual(await tablePage(url, ROUNDS), [{ id: 1, place: 1, name: 'ANA', score }]);
  await arrive(page, 'estrellitas-start');
  await tap(page, 'online');
  await arrive(page, 'online');
  await goBy(page, 'shared-tables', 'shared_tables');
  await goBy(page, 'viewer', 'entry-1');
  await go(page, 'shared-tables', 'Escape');
  await operate(server, { hide: 1 });
  await soon('the open table to keep up', async () => /Panda 1/.test(await page.locator('[data-id="entry-1"]').textContent()));
  await page.context().route('**/api/replays/1', async (route) => (await operate(server, { remove: 1 }), route.continue()));
  await choose(page, 'entry-1');
  await soon('word that it has gone', async () => /ya no está/.test(await notice(page)));
  arcade.errors.length = 0; // The browser has logged each refusal.
});

test('a closed tab gets its seat back from the link, in its language, and a restart is called one', async (t) => {
  const server = await startServer(t, { preset: 'native' });
  const sides = [await openPage(t, `${server.url}/?game=selva&mode=versus&lang=en`, SMALL)];
  const link = await invite(sides[0].page, server.url);
  await sides[0].page.context().grantPermissions(['clipboard-write']);
  await choose(sides[0].page, 'send_link');
  assert.match(await soon('word of the link', () => notice(sides[0].page)), /^\W*Link copied/);
  sides.push(await openPage(t, `${link}&lang=ca`, UPRIGHT));
  const pages = sides.map(({ page }) => page);
  await waitFor(pages[1], 'play', (now) => now.playing && now.tick > 30);
  await pages[0].reload();
  await waitFor(pages[0], 'the match again', (now) => now.playing);
  assert.equal(await pages[0].evaluate(() => document.documentElement.lang), 'en');

  for (const index of [0, 1]) {
    const context = pages[index].context();
    await pages[index].close();
    pages[index] = await context.newPage();
    const { tick } = await state(pages[1 - index]);
    await pages[index].goto(`${link}&lang=en`);
    await waitFor(pages[1 - index], 'the match to go on', (now) => now.tick > tick + 60);
  }
  await server.kill();
  await startServer(t, { preset: 'native', port: server.port });
  for (const page of pages) {
    await arrive(page, 'parted');
    assert.match(await page.getByRole('heading').textContent(), /server was restarted/);
  }
});

test('a score that version 1 left waiting is sent, and then forgotten', async (t) => {
  const { url } = await startServer(t);
  // A score goes only to the server that it names. Every free port has five digits, so no length changes.
  const waiting = forged(readFileSync(join(samples, 'waiting.score')), (body) => (body.write(url, body.indexOf('http://')), body));
  const { page } = await openPage(t, `${url}/?game=estrellitas`, SMALL, withFiles({ 'outbox/1.score': waiting.toString('latin1') }));
  await soon('word that it went', async () => /Enviado/.test(await notice(page)));
  assert.deepEqual(await tablePage(url, 'estrellitas.original.1p'), [{ id: 1, place: 1, name: 'ANA', score: 10 }]);
  await soon('it to be forgotten', async () => (await savedNames(page, 'outbox/')).length === 0);
});

const OLD_SERVER = 'http://127.0.0.1:1';

/** A waiting score as release 0.2 wrote it. */
function waitingScore(server, name, replay, day = 0) {
  const number = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...number(value >>> 7)]);
  const block = (bytes) => [...number(bytes.length), ...bytes];
  const text = (words) => block(Buffer.from(`${words}\0`));
  return forged(Buffer.from([...Buffer.from('RCWS'), 1, ...text(server), ...text(name), 0, ...number(day), ...block(replay), ...Buffer.alloc(8)]), (body) => body).toString('latin1');
}

async function openWithOutbox(t, url, scores) {
  const files = Object.fromEntries(scores.map((text, i) => [`outbox/${i + 1}.score`, text]));
  const arcade = await openPage(t, `${url}/blank.html`, { ...fewPixels({ viewport: { width: 390, height: 844 } }), hasTouch: true }, withAll(withDisplay(), withBlankPage));
  await arcade.page.evaluate((all) => Object.entries({ ...all, 'config.yaml': 'name: EVA' }).forEach(([name, text]) => localStorage.setItem(`recreativa/${name}`, text)), files);
  await arcade.page.goto(`${url}/?game=estrellitas`);
  await arrive(arcade.page, 'estrellitas-start');
  return arcade;
}

async function openUnsentScores(page) {
  await page.goto(new URL('?game=estrellitas', page.url()).href);
  await arrive(page, 'estrellitas-start');
  await tap(page, 'online');
  await arrive(page, 'online');
  await goBy(page, 'waiting-scores', 'unsent_scores');
}

test('eight scores for a server that has moved, or cut short, hold up no other, and can be dropped or sent here', async (t) => {
  const { url } = await startServer(t);
  const strays = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => waitingScore(OLD_SERVER, `N${seed}`, replayOf(t, 'estrellitas', '--seed', seed, '--bot', 'novice').bytes));
  const { page } = await openWithOutbox(t, url, [...strays.slice(0, 7), strays[7].slice(0, 99)]);
  await playRankedRound(page);
  await tap(page, 'share');
  await sendUnderOfferedName(page);
  const names = async () => (await tablePage(url, 'estrellitas.original.1p')).map(({ name }) => name);
  await soon('the new score', async () => (await names()).includes('EVA'));
  await soon('it to leave the outbox', async () => (await savedNames(page, 'outbox/')).length === 8);

  await openUnsentScores(page);
  await goBy(page, 'drop-score', 'drop_it');
  await goBy(page, 'waiting-scores', 'drop_it');
  await choose(page, 'send');
  await soon('the rest', async () => (await names()).length === 7);
  await soon('only the damaged one to be left', async () => String(await savedNames(page, 'outbox/')) === 'recreativa/outbox/8.score.damaged-1');
});

test('a daily score that has waited too long is refused aloud, and its run stays to be watched', async (t) => {
  const { url } = await startServer(t);
  const day = Number(new Date(Date.now() - 3 * 86_400_000).toISOString().slice(0, 10).replaceAll('-', ''));
  const { page, errors } = await openWithOutbox(t, url, [waitingScore(url, 'ANA', replayOf(t, 'estrellitas', '--seed', day, '--bot', 'novice').bytes, day)]);
  await soon('word of it', async () => /reto de ese día[^]*sigue aquí/i.test(await notice(page)));
  errors.length = 0; // The browser has logged the refusal.
  await openUnsentScores(page);
  await go(page, 'viewer', 'ArrowDown', 'Enter');
});

test('a refused score of version 2 is still there to be watched', async (t) => {
  const { url } = await startServer(t);
  const { page } = await openWithOutbox(t, url, [readFileSync(join(samples, '../v2/waiting.score'), 'latin1')]);
  await openUnsentScores(page);
  await go(page, 'viewer', 'ArrowDown', 'Enter');
});

test('a static site that names no server asks nothing of anyone else', async (t) => {
  const requests = [];
  const { page } = await openPage(t, '?room=12345678', SMALL, async (fresh) => {
    fresh.on('request', (request) => requests.push(request.url())).on('websocket', (socket) => requests.push(socket.url()));
  });
  await soon('word of that', async () => /no tiene servidor/.test(await notice(page)));
  assert.deepEqual(requests.filter((address) => !/^http:\/\/127\.0\.0\.1:\d+\/some\/folder\/(?!api|room)/.test(address)), []);
});
