import assert from 'node:assert/strict';
import test from 'node:test';
import { openPage } from '../support/browser.js';

test('from the page loading, three taps start a game; two thumbs then walk and fire', async (t) => {
  const arcade = await openPage(t, '?seed=1', { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });
  for (const [scene, x, y] of [['lobby', 250, 200], ['coffee-intro', 422, 200], ['coffee-title', 270, 240]]) {
    await arcade.waitForScene(scene);
    await arcade.curtainUp(x, y);
    await arcade.page.touchscreen.tap(x, y);
  }
  const before = await arcade.waitFor('the players to enter', (now) => now.playing && now.tick > 80);
  await arcade.touch([40, 320], [805, 320]);
  const after = await arcade.waitFor('walking and firing', (now) => now.shots > 2 && now.player_x < before.player_x - 30);
  assert.equal(after.game, 'coffee');
  await arcade.assertUnscrolled();
});
