import assert from 'node:assert/strict';
import test from 'node:test';
import { openPage } from '../support/browser.js';
import { placeOf } from '../support/player.js';
import { aimAt, landedWithin, PLACES, presses } from '../support/replay.js';

for (const [ratio, width, height] of [[3, 390, 844], [1.25, 844, 390], [1, 390, 844]]) {
  test(`played to an ending by touch at ${width}x${height}, pixel ratio ${ratio}`, async (t) => {
    const device = { viewport: { width, height }, deviceScaleFactor: ratio, hasTouch: true, isMobile: true };
    const arcade = await openPage(t, '?game=selva&seed=1&difficulty=5', device);
    const { touchscreen } = arcade.page;
    await arcade.waitForScene('selva-home');
    const canvasSize = await arcade.page.evaluate(() => [canvas.width, canvas.height]);
    assert.ok(Math.hypot(canvasSize[0] - width * ratio, canvasSize[1] - height * ratio) < 1, `a canvas of ${canvasSize}`);
    const start = await placeOf(arcade.page, 'start');
    await arcade.curtainUp(...start);
    await touchscreen.tap(...start);
    await arcade.waitFor('the round', (now) => now.playing && now.tick > 40);

    const { points, slack } = aimAt(PLACES, width, height);
    for (const [i, point] of points.entries()) {
      await touchscreen.tap(...point);
      await arcade.waitFor('the shot', (now) => now.shots > i);
    }
    const end = await arcade.waitForScene('selva-end');
    assert.deepEqual([end.shots, end.lives], [PLACES.length, 0]);
    const found = presses(await arcade.saved('replays/last.replay'));
    assert.ok(landedWithin(found, slack), JSON.stringify(found));
    await arcade.assertUnscrolled();
  });
}
