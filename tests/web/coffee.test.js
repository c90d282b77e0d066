import assert from 'node:assert/strict';
import test from 'node:test';
import { fewPixels, hurryTo, openPage, withDisplay } from '../support/browser.js';
import { arrive, go, placeOf, press, savedAs, savedRecords, soon, state, ticks } from '../support/player.js';

test('from the page loading, three taps start a game; two thumbs then walk and fire', async (t) => {
  const arcade = await openPage(t, '?seed=1', { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });
  for (const [scene, id] of [['lobby', 'coffee'], ['coffee-intro'], ['coffee-title', 'play']]) {
    await arrive(arcade.page, scene);
    await arcade.page.touchscreen.tap(...(id ? await placeOf(arcade.page, id) : [422, 200]));
  }
  const before = await arcade.waitFor('the players to enter', (now) => now.playing && now.tick > 80);
  await arcade.touch(await placeOf(arcade.page, 'control_left-1'), await placeOf(arcade.page, 'control_fire-1'));
  const after = await arcade.waitFor('walking and firing', (now) => now.shots > 2 && now.player_x < before.player_x - 30);
  assert.equal(after.game, 'coffee');
  await arcade.assertUnscrolled();
});

const SMALL = fewPixels({ viewport: { width: 320, height: 240 } });

test('a link opens a level, and its record is added to after a reload', async (t) => {
  const { page } = await openPage(t, '?game=coffee&mode=story&stage=5', SMALL, withDisplay());
  await arrive(page, 'goal');
  await press(page, 'Enter');
  await hurryTo(page, 'tally');
  const tries = async () => (await savedRecords(t, page, 'level')).map(({ level, cleared, failures }) => [level, cleared + failures]);
  assert.deepEqual(await tries(), [[5, 1]]);
  await page.reload();
  await arrive(page, 'goal');
  await press(page, 'Enter');
  await hurryTo(page, 'tally');
  assert.deepEqual(await tries(), [[5, 2]]);
});

test('a run that is going as the page is left enters the table', async (t) => {
  const { page } = await openPage(t, '?game=coffee&mode=endless&seed=1', SMALL, withDisplay());
  await arrive(page, 'modes');
  await go(page, 'coffee-play', 'Enter');
  await page.keyboard.down('w');
  await soon('a score', async () => (await state(page)).score > 0 || void (await ticks(page, 60)));
  await page.reload();
  assert.match(String(await savedAs(t, page, 'entry', 'mode', 'score')), /^endless [1-9]\d*$/);
});
