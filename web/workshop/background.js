// Finds and clears the plain background of a photograph, such as the paper round a drawing.

/**
 * A shadow on paper changes its lightness far more than its colour, so lightness counts for less.
 * @param {Uint8ClampedArray} data
 * @param {number} pixel
 * @param {number[]} colour
 * @returns {number}
 */
function distance(data, pixel, colour) {
  const red = data[4 * pixel] - colour[0];
  const green = data[4 * pixel + 1] - colour[1];
  const blue = data[4 * pixel + 2] - colour[2];
  const light = (red + green + blue) / 3;
  return Math.abs(light) / 2 + Math.max(Math.abs(red - light), Math.abs(green - light), Math.abs(blue - light)) * 1.5;
}

/**
 * The first solid pixel that is met from each side, along every row and column.
 * @param {ImageData} image
 * @returns {number[]}
 */
function rimOf({ data, width, height }) {
  /** @type {number[]} */
  const rim = [];
  const look = (/** @type {number} */ first, /** @type {number} */ step, /** @type {number} */ count) => {
    for (let i = 0; i < count; i++) {
      if (data[4 * (first + i * step) + 3] === 255) {
        rim.push(first + i * step);
        return;
      }
    }
  };
  for (let x = 0; x < width; x++) {
    look(x, width, height);
    look((height - 1) * width + x, -width, height);
  }
  for (let y = 0; y < height; y++) {
    look(y * width, 1, width);
    look(y * width + width - 1, -1, width);
  }
  return rim;
}

/**
 * @param {ImageData} image
 * @param {number[]} rim
 * @returns {number[]} The median of each channel.
 */
const colourOf = ({ data }, rim) => [0, 1, 2].map((channel) => rim.map((pixel) => data[4 * pixel + channel]).sort((a, b) => a - b)[rim.length >> 1]);

/**
 * @param {ImageData} image
 * @param {number} strength How far from the background's colour a pixel may be.
 * @returns {boolean} Whether something stands on a plain background.
 */
export function hasPlainBackground(image, strength) {
  const rim = rimOf(image);
  const colour = colourOf(image, rim);
  const plain = rim.filter((pixel) => distance(image.data, pixel, colour) <= strength).length;
  let others = 0;
  for (let pixel = 0; pixel < image.width * image.height; pixel++) {
    others += Number(image.data[4 * pixel + 3] === 255 && distance(image.data, pixel, colour) > strength);
  }
  return plain > rim.length * 0.85 && others > (image.width * image.height) / 200;
}

/**
 * Clears whatever is like the rim's colour and joined to the rim, so the white of an eye stays.
 * @param {ImageData} image
 * @param {number} strength
 */
export function clearBackground(image, strength) {
  const { data, width, height } = image;
  const waiting = rimOf(image);
  const colour = colourOf(image, waiting);
  const seen = new Uint8Array(width * height);
  for (let pixel; (pixel = waiting.pop()) !== undefined; ) {
    if (seen[pixel]) {
      continue;
    }
    seen[pixel] = 1;
    const excess = data[4 * pixel + 3] === 0 ? 0 : distance(data, pixel, colour) / strength - 1;
    data[4 * pixel + 3] *= Math.max(0, Math.min(1, excess)); // The subject's edge is left soft.
    if (excess <= 0) {
      const x = pixel % width;
      waiting.push(x > 0 ? pixel - 1 : pixel, x + 1 < width ? pixel + 1 : pixel, pixel >= width ? pixel - width : pixel, pixel + width < seen.length ? pixel + width : pixel);
    }
  }
}

/**
 * @param {ImageData} image
 * @returns {{x: number, y: number, width: number, height: number}} The box round what is solid, less stray specks.
 */
export function subjectOf({ data, width, height }) {
  const columns = Array(width).fill(0);
  const rows = Array(height).fill(0);
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (data[4 * pixel + 3] > 128) {
      columns[pixel % width]++;
      rows[Math.floor(pixel / width)]++;
    }
  }
  const extent = (/** @type {number[]} */ counts) => {
    const first = Math.max(0, counts.findIndex((count) => count > 2));
    return [first, counts.length - first - Math.max(0, [...counts].reverse().findIndex((count) => count > 2))];
  };
  const [[x, across], [y, down]] = [extent(columns), extent(rows)];
  return { x, y, width: across, height: down };
}
