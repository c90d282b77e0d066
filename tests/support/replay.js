// Reads a replay's inputs, following docs/formats.md and none of the program's code.
const BUTTON_PRESS = 1 << 10;
const POINTER_MARGIN = 1600;

/** Where each press landed, in the field of Guardián de la Selva. */
export function presses(bytes) {
  let at = 4;
  const number = () => {
    let value = 0;
    for (let unit = 1; ; unit *= 128) {
      value += (bytes[at] & 127) * unit;
      if (bytes[at++] < 128) return value;
    }
  };
  const skipBlock = () => {
    const size = number();
    at += size;
  };
  for (const skip of [number, skipBlock, number, number, skipBlock, number]) skip();
  at += 8;
  const size = number();
  const channels = [0, 0, 0, 0, 0, 0, 0, 0];
  const found = [];
  for (const end = at + size; at < end; ) {
    const [ticks, mask] = [number(), number()];
    channels.forEach((_, i) => mask & (1 << i) && (channels[i] = number()));
    for (let i = 0; i < ticks && channels[0] & BUTTON_PRESS; i++) {
      found.push([channels[2] - POINTER_MARGIN, channels[3] - POINTER_MARGIN]);
    }
  }
  return found;
}

/** The window's points for places in that 800 by 720 field, and how many units one point is. */
export function aimAt(places, width, height) {
  const scale = Math.min(width / 800, height / 720);
  const points = places.map(([x, y]) => [width / 2 + (x - 400) * scale, height / 2 + (y - 360) * scale].map(Math.round));
  return { points, slack: 1.5 / scale + 0.5 };
}

export const PLACES = [[40, 300], [760, 300], [400, 250], [300, 640]];

export const landedWithin = (found, slack) =>
  found.length === PLACES.length && found.every((place, i) => place.every((value, axis) => Math.abs(value - PLACES[i][axis]) <= slack));
