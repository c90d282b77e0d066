import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { openWindow } from '../support/display.js';
import { jsonLines, scratch, sleep, tool, until } from '../support/programs.js';
import { aimAt, landedWithin, PLACES, presses } from '../support/replay.js';

// They run side by side: most of the time goes in waiting for owls.
test('played to an ending with the mouse, each click one shot where it was aimed', { concurrency: true }, async (outer) => {
  await Promise.all([[1, 480, 320], [1.25, 320, 560], [3, 320, 240]].map(([ratio, width, height]) =>
    outer.test(`at a pixel ratio of ${ratio}`, async (t) => {
      const replay = join(scratch(t), 'run.replay');
      const game = await openWindow(t, ['selva', '--home', scratch(t), '--record', replay, '--seed', 1, '--difficulty', 5, '--renderer', 'software', '--window', `${width}x${height}`],
        { SDL_VIDEO_X11_SCALING_FACTOR: String(ratio) });
      const click = ([x, y]) => game.xdotool('mousemove', '--window', game.id, x, y, 'click', 1);
      const middle = [Math.round((width * ratio) / 2), Math.round((height * ratio) / 2)];
      const onHome = () => game.pixel(middle[0], Math.round(height * ratio * (height > width ? 0.51 : 0.54)))[0] > 225;
      await until('the home screen', async () => (await sleep(300), onHome()));
      game.xdotool('key', 'Return');
      await until('the round', async () => (await sleep(100), game.pixel(...middle.map((v) => v + 40))[2] > 150));

      const { points, slack } = aimAt(PLACES, width * ratio, height * ratio);
      for (const point of points) {
        click(point);
        await sleep(500);
      }
      await until('the ending', () => existsSync(replay));
      const [result] = jsonLines(tool('verify', replay));
      assert.deepEqual([result.ok, result.outcome, result.shots], [true, 'lives', PLACES.length]);
      const found = presses(readFileSync(replay));
      assert.ok(landedWithin(found, slack), JSON.stringify(found));
    })));
});
