import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { DESKTOP, fewPixels, hurryTo, openPage, PHONE, withDisplay } from '../support/browser.js';
import { placeOf, savedAs, ticks } from '../support/player.js';
import { jsonLines, scratch, tool, until } from '../support/programs.js';

const playsOut = (arcade) => hurryTo(arcade.page, 'estrellitas-end');

test('a round by touch on a phone, whose best score is there after a reload', async (t) => {
  const arcade = await openPage(t, '?game=estrellitas&seed=2', { ...PHONE, deviceScaleFactor: 1.5 }, withDisplay(12));
  await arcade.waitForScene('estrellitas-start');
  assert.deepEqual(await arcade.page.evaluate(() => [canvas.width, canvas.height]), [585, 1266]);
  const recordChip = arcade.page.locator('[data-id=record]');
  const play = await placeOf(arcade.page, 'play');
  assert.equal(await recordChip.count(), 0);
  await arcade.reach('estrellitas-play', () => arcade.page.touchscreen.tap(...play));

  for (const [point, x] of [[[56, 790], 52], [[334, 790], 338], [[150, 400], 150]]) {
    await arcade.touch(point);
    await arcade.waitFor(`the bag at ${x}`, (now) => Math.abs(now.player_x - x) <= 1);
    await arcade.touch();
  }
  const end = await playsOut(arcade);
  assert.ok(end.score > 0 && !end.playing);
  await arcade.assertUnscrolled();

  const file = join(scratch(t), 'run.replay');
  writeFileSync(file, await arcade.saved('replays/last.replay'));
  assert.equal(jsonLines(tool('verify', file))[0].score, end.score, 'it verifies natively');

  await arcade.page.reload();
  await arcade.waitForScene('estrellitas-start');
  assert.deepEqual(await savedAs(t, arcade.page, 'entry', 'variant', 'score'), [`narrow ${end.score}`]);
  assert.match(await recordChip.textContent(), new RegExp(`\\b${end.score}\\b`));
});

test('a round by keyboard on a desktop', async (t) => {
  const arcade = await openPage(t, '?game=estrellitas&lang=en', fewPixels(DESKTOP), withDisplay(20));
  const { keyboard } = arcade.page;
  await arcade.waitForScene('estrellitas-start');
  await arcade.reach('estrellitas-play', () => keyboard.press('Space'));
  for (const [key, x] of [['ArrowLeft', 52], ['d', 1228]]) {
    await keyboard.down(key);
    await arcade.waitFor(`the bag at ${x}`, (now) => now.player_x === x);
    await keyboard.up(key);
  }
  await keyboard.press('p');
  const { tick } = await arcade.waitFor('the pause', (now) => now.paused);
  await keyboard.press('ArrowDown');
  await ticks(arcade.page, 18);
  assert.equal((await arcade.state()).tick, tick);
  await keyboard.press('p');
  await playsOut(arcade);
  await arcade.assertUnscrolled();
  await arcade.reach('estrellitas-play', () => keyboard.press('Enter'));
  assert.equal((await arcade.state()).lives, 3);
});

test('the round buttons show at 699 px and hide at 700', async (t) => {
  const arcade = await openPage(t, '?game=estrellitas', { viewport: { width: 699, height: 600 } });
  await arcade.waitForScene('estrellitas-start');
  await arcade.reach('estrellitas-play', () => arcade.page.keyboard.press('Enter'));
  const arrowShows = async () => (await arcade.pixel(48, 556)).every((channel) => channel > 250);
  await until('the button', arrowShows, 10);
  await arcade.page.setViewportSize({ width: 700, height: 600 });
  await until('it to hide', async () => !(await arrowShows()), 10);
  await arcade.page.setViewportSize({ width: 699, height: 600 });
  await until('it to return', arrowShows, 10);
});
