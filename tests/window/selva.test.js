import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { openWindow } from '../support/display.js';
import { jsonLines, scratch, sleep, tool, until } from '../support/programs.js';
import { aimAt, landedWithin, PLACES, presses } from '../support/replay.js';

/** How many berries the gun shows. There are none on any screen but the round's. */
function roundsLeft(game, width, height) {
  const unit = width / (width > height ? 600 : 360);
  const pixel = game.grab();
  const berries = [0, 1, 2, 3, 4, 5].map((i) => pixel(Math.round((31.5 + 25 * i) * unit), Math.round(height - 78 * unit)));
  return berries.filter(([red, green]) => red > 170 && green < 80).length;
}

// They run side by side: most of the time goes in waiting for owls.
test('played to an ending with the mouse, each click one shot where it was aimed', { concurrency: true }, async (outer) => {
  await Promise.all([[1, 480, 320], [1.25, 320, 560], [3, 320, 240]].map(([ratio, width, height]) =>
    outer.test(`at a pixel ratio of ${ratio}`, async (t) => {
      const replay = join(scratch(t), 'run.replay');
      const game = await openWindow(t, ['selva', '--home', scratch(t), '--record', replay, '--seed', 1, '--difficulty', 5, '--renderer', 'software', '--window', `${width}x${height}`],
        { SDL_VIDEO_X11_SCALING_FACTOR: String(ratio) });
      const click = ([x, y]) => game.xdotool('mousemove', '--window', game.id, x, y, 'click', 1);
      const start = jsonLines(tool('layout', 'selva-home', '--size', `${width}x${height}`)).find(({ id }) => id === 'start');
      const onHome = () => game.pixel(Math.round((start.x + start.w / 2) * ratio), Math.round((start.y + start.h * 0.2) * ratio))[0] > 225;
      await until('the home screen', async () => (await sleep(300), onHome()));
      game.xdotool('key', 'Return');
      const gunShows = (rounds) => until(`${rounds} rounds`, () => roundsLeft(game, width * ratio, height * ratio) === rounds);
      await gunShows(6);

      const { points, slack } = aimAt(PLACES, width * ratio, height * ratio);
      for (const [i, point] of points.entries()) {
        click(point);
        await gunShows(5 - i);
      }
      await until('the ending', () => existsSync(replay));
      const [result] = jsonLines(tool('verify', replay));
      assert.deepEqual([result.ok, result.outcome, result.shots], [true, 'lives', PLACES.length]);
      const found = presses(readFileSync(replay));
      assert.ok(landedWithin(found, slack), JSON.stringify(found));
    })));
});
