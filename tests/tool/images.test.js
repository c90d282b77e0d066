// GIFs and JPEGs come out as ImageMagick decodes them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { difference, drawn, magick, rgba } from '../support/pictures.js';
import { folderWith, modSample, tool } from '../support/programs.js';

/** The power ball has four frames of 40 by 40. */
function assertPlaysRight(t, gif) {
  const theirs = rgba(gif, '-background', 'none', '-coalesce', '-duplicate', '3,0--1', '-delete', '4--1', '-sample', '40x40!', '+append');
  const ours = drawn(t, 'coffee/powerball', folderWith(t, { 'coffee/art/powerball.gif': gif }));
  assert.deepEqual(difference(ours.pixels, theirs), { mean: 0, far: 0 });
}

for (const name of ['gif-ghost', 'gif-border']) {
  test(`the sample ${name}`, (t) => assertPlaysRight(t, readFileSync(join(modSample(name), 'coffee/art/powerball.gif'))));
}

test('each disposal after each other, with cropped, see-through and interlaced frames', (t) => {
  const disposals = ['None', 'Background', 'Previous'];
  for (const [n, order] of disposals.flatMap((a) => disposals.map((b) => [a, b, a, b])).entries()) {
    const frames = order.flatMap((disposal, i) => ['-dispose', disposal, '(', '-size', '19x21', 'xc:none', '+antialias', '-fill', ['red', 'lime', 'blue', 'gold'][i], '-draw', 'circle 9,9 9,1', '-repage', `40x40+${3 + 6 * i}+${2 + 5 * i}`, ')']);
    assertPlaysRight(t, magick([...frames, '-interlace', n % 2 ? 'GIF' : 'None', 'gif:-']));
  }
});

test('of a GIF of 400 frames, the first serve', (t) => {
  // ImageMagick is slow to write that many, so the last frame's bytes are repeated before the trailer.
  const five = magick(['-size', '40x40', 'xc:red', 'xc:blue', 'xc:lime', 'xc:gold', 'xc:gray', 'gif:-']);
  const last = five.subarray(five.lastIndexOf(Buffer.from([0x21, 0xf9, 4])), -1);
  const gif = Buffer.concat([five.subarray(0, -1), ...Array(395).fill(last), five.subarray(-1)]);
  assert.match(String(magick(['gif:-', '-format', '%n ', 'info:'], gif)), /^400 /);
  assertPlaysRight(t, gif);
});

const CORNERS = ['-size', '60x60', '(', 'xc:red', 'xc:lime', '+append', ')', '(', 'xc:blue', 'xc:white', '+append', ')', '-append'];

/** An APP1 segment that holds only the orientation. */
function exif(orientation, order) {
  const short = (n) => (order === 'II' ? [n & 255, n >> 8] : [n >> 8, n & 255]);
  const long = (n) => (order === 'II' ? [n, 0, 0, 0] : [0, 0, 0, n]);
  return Buffer.from([0xff, 0xe1, 0, 34, ...Buffer.from(`Exif\0\0${order}`), ...short(42), ...long(8), ...short(1), ...short(0x112), ...short(3), ...long(1), ...short(orientation), 0, 0, ...long(0)]);
}

test('a JPEG is turned as its EXIF says, in either byte order', (t) => {
  for (let orientation = 1; orientation <= 8; orientation++) {
    const plain = magick([...CORNERS, '-interlace', orientation % 3 ? 'None' : 'Plane', 'jpg:-']);
    const jpeg = Buffer.concat([plain.subarray(0, 2), exif(orientation, orientation % 2 ? 'II' : 'MM'), plain.subarray(2)]);
    const ours = drawn(t, 'estrellitas/bag', folderWith(t, { 'estrellitas/art/bag.JPG': jpeg }));
    assert.ok(difference(ours.pixels, rgba(jpeg, '-auto-orient')).mean < 2, `orientation ${orientation}`);
  }
});

test('a picture that is cut short is named', (t) => {
  const half = (type) => magick([...CORNERS, `${type}:-`]).subarray(0, 60);
  const { stderr } = tool('check', folderWith(t, { 'selva/art/gun.gif': half('gif'), 'selva/art/leaf.png': half('png'), 'selva/art/net.jpg': half('jpg') }));
  for (const name of ['gun.gif', 'leaf.png', 'net.jpg']) assert.match(stderr, new RegExp(`${name}: .*(damaged|not a PNG)`));
});
