// One big screen and three phones play a cup through the real server, by real touches.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { chmodSync, copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import test from 'node:test';
import { fewPixels, openPage, withDisplay, withFiles, withAll } from '../support/browser.js';
import { openWindow } from '../support/display.js';
import { arrive, soon, state, waitFor } from '../support/player.js';
import { built, fastTool, folderWith, jsonLines, REST_MS, scratch, sleep, until } from '../support/programs.js';
import { startServer } from '../support/server.js';

const SCREEN = fewPixels({ viewport: { width: 640, height: 360 } });
const PHONES = [{ width: 780, height: 360 }, { width: 360, height: 700 }, { width: 667, height: 375 }].map((viewport) => fewPixels({ viewport, hasTouch: true, isMobile: true }));
const PLAYING = ['arrows', 'walk', 'aim'];

/** Scans the code, and picks the face of that number. */
async function bringPhone(t, link, index) {
  const phone = await openPage(t, link, PHONES[index]);
  const { page } = phone;
  const layout = () => page.evaluate(() => document.body.dataset.layout);
  const middleOf = (selector) =>
    page.evaluate((wanted) => {
      const { x, y, width, height } = document.querySelector(wanted).getBoundingClientRect();
      return width > 0 && [x + width / 2, y + height / 2];
    }, selector);
  const tap = async (selector) => {
    const middle = await middleOf(selector);
    if (middle) await page.touchscreen.tap(...middle);
  };
  await soon('the faces', async () => (await layout()) === 'faces');
  await tap(`#faces button:nth-child(${index + 1})`);
  await soon('a seat', async () => (await page.textContent('#seat')).endsWith(`${index + 1}`));
  /** Holds an arrow or strokes the pad, and then fires. It may be that the round has just ended. */
  async function play(way) {
    const aim = await middleOf('#aim');
    const place = aim || (PLAYING.includes(await layout()) && (await middleOf(way < 0 ? '#left' : '#right')));
    if (!place) return;
    await phone.touch(place);
    await phone.devtools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: place[0] + 30 * way, y: place[1] - 10 * way, id: 0 }] });
    await sleep(60);
    await phone.touch();
    await tap('#fire');
  }
  return { ...phone, layout, tap, play };
}

/** The page's scripts stop with no warning, as when a phone's screen goes off. */
const setAsleep = (phone, isAsleep) => phone.devtools.send('Emulation.setScriptExecutionDisabled', { value: isAsleep });

/**
 * The first phone presses on through the menus, and all play each round. In the second round one is
 * reloaded, and through the third one is asleep. `roundsOver` says how many the screen has finished.
 */
async function playCup(phones, roundsOver) {
  const isPlaying = async () => PLAYING.includes(await phones[0].layout());
  for (let round = 0; round < 5; round++) {
    await until(`round ${round + 1}`, async () => (await isPlaying()) || void (await phones[0].tap('#ok'), await sleep(REST_MS)));
    if (round === 1) await phones[1].page.reload();
    if (round === 2) await setAsleep(phones[2], true);
    const awake = phones.slice(0, round === 2 ? 2 : 3);
    for (let step = 0; (await roundsOver()) === round; step++) await Promise.all(awake.map((phone, i) => phone.play((step >> 2) % 2 === i % 2 ? 1 : -1)));
    if (round === 2) await setAsleep(phones[2], false);
    for (const [i, phone] of phones.entries()) {
      await soon('its menu', async () => (await phone.layout()) === 'menu');
      if (round < 4) await soon('its own seat', async () => (await phone.page.textContent('#seat')).endsWith(`${i + 1}`));
    }
  }
}

test('with the page as the screen', async (t) => {
  const { url } = await startServer(t);
  const { page } = await openPage(t, `${url}/?party=1`, SCREEN, withAll(withDisplay(), withFiles({ 'config.yaml': 'coffee: {shader: none}' })));
  const { pad_link: link, seats } = await waitFor(page, 'a link', (now) => now.pad_link);
  assert.equal(seats, 0);
  assert.match(link, new RegExp(`^${url}/pad.html#\\d{8}[0-9a-f]{16}$`));
  const phones = [await bringPhone(t, link, 0), await bringPhone(t, link, 1), await bringPhone(t, link, 2)];
  assert.equal((await state(page)).seats, 3);

  await page.evaluate(() => (window.display.hertz = 15));
  let over = 0;
  // They stop before the shortest round could end, so that no touch of theirs strays into the tally.
  await playCup(phones, async () => {
    const { scene, tick } = await state(page);
    if (scene === 'round' && tick < 800) return over;
    await until('the round to end', async () => (await state(page)).scene !== 'round');
    return ++over;
  });
  await arrive(page, 'podium');
  assert.equal(await page.locator('[data-id^="praise"]').count(), 4);

  const { page: guesser } = await openPage(t, link.slice(0, -1) + (link.endsWith('0') ? '1' : '0'), PHONES[0]);
  await soon('a refusal', () => guesser.textContent('#again'));
  assert.equal(await guesser.getAttribute('body', 'data-layout'), 'message');
});

test('with the desktop program as the screen, which listens only while it is asked to', async (t) => {
  // The server beside this copy is the real one, kept to loopback.
  const folder = folderWith(t, { 'recreativa-server': `#!/bin/sh\n[ "$2" = --lan ] && exec '${built('recreativa-server')}' "$1" "$3" "$4"\n` });
  chmodSync(join(folder, 'recreativa-server'), 0o755);
  for (const name of ['recreativa', 'resources.pack']) copyFileSync(built(name, 'native'), join(folder, name));
  const home = scratch(t);
  // It plays in real time, so a mod cuts its rounds short.
  const mod = folderWith(t, Object.fromEntries(['coffee', 'estrellitas', 'selva'].map((game) => [`${game}/modes/party.yaml`, 'rounds: [{seconds: 5, goal: 99}]'])));
  const window = await openWindow(t, ['--party', '--mods', mod, '--home', home, '--window', '640x360'], {}, join(folder, 'recreativa'));
  const children = () => readdirSync(`/proc/${window.pid}/task`).flatMap((task) => readFileSync(`/proc/${window.pid}/task/${task}/children`, 'utf8').split(' ').filter(Boolean));
  assert.deepEqual(children(), []);
  const [, link] = await until('the link', async () => window.log().match(/phones join at (\S+)/) || void (window.xdotool('mousemove', '--window', window.id, 120, 150, 'click', 1), await sleep(REST_MS)));
  assert.equal(children().length, 1);
  const phones = [await bringPhone(t, link, 0), await bringPhone(t, link, 1), await bringPhone(t, link, 2)];
  const replays = () => readdirSync(home, { recursive: true }).filter((name) => /^cup\/.*\.replay$/.test(name));
  await playCup(phones, () => replays().length);
  for (const name of replays()) assert.equal(jsonLines(fastTool('verify', join(home, name)))[0].ok, true);

  await Promise.all(phones.map(({ page }) => page.goto('about:blank')));
  assert.equal(await window.close(), 0);
  const [refusal] = await once(connect(Number(new URL(link).port), '127.0.0.1'), 'error');
  assert.equal(refusal.code, 'ECONNREFUSED');
});
