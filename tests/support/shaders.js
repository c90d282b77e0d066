// Judges a CRT shader by its pixels, whichever back end drew them.
import assert from 'node:assert/strict';
import { until } from './programs.js';

/** The start card of Caza de Estrellitas is drawn in a window this wide and high. */
export const SIDE = 600;

/** The home folder's files that turn the shader full on. */
export const shaderFiles = (shader) => ({
  'config.yaml': `estrellitas: {shader: ${shader}}`,
  ...(shader !== 'none' && { [`${shader}.yaml`]: 'presets: [{name: strong, scanlines: 1, mask: 0.9, curvature: 0.2, brightness: 0.8}]' }),
});

const light = (colour) => colour[0] + colour[1] + colour[2];
const spread = (values) => Math.max(...values) - Math.min(...values);
const six = (read) => [0, 1, 2, 3, 4, 5].map(read);

/** `grab` gives a function from x and y to [r, g, b]. The card takes a moment to come in. */
export async function checkShader(shader, grab) {
  let fault;
  await until(`the ${shader} picture`, async () => {
    const pixel = await grab();
    try {
      judge(shader, pixel);
      return true;
    } catch (error) {
      fault = error;
    }
  }, 60).catch((late) => assert.fail(fault ?? late));
}

function judge(shader, pixel) {
  const [x, y] = [SIDE / 2 - 150, SIDE / 2 + 90]; // A blank part of the card.
  assert.ok(Math.max(...six((i) => light(pixel(x, y + i)))) > 400, 'the card');
  const shaded = shader !== 'none';
  assert.equal(spread(six((i) => light(pixel(x, y + i)))) > 25, shaded, 'scanlines');
  assert.equal(spread(six((i) => pixel(x + i, y)[1])) > 20, shaded, 'the mask');
  assert.equal(light(pixel(8, SIDE - 8)) === 0, shaded, 'curved corners');
  // Red's share of red and blue, which dark corners do not change.
  const total = (row, channel) => six((down) => six((across) => pixel(80 + across, row + down)[channel])).flat().reduce((sum, value) => sum + value);
  const redness = (row) => total(row, 0) / (total(row, 0) + total(row, 2));
  assert.ok(redness(SIDE - 160) > redness(140) + 0.04, 'purple above pink: the right way up, in the right colours');
}
