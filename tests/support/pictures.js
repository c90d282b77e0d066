// Tiny pictures for mods, and a reader for the tool's screenshots.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync, gzipSync, inflateSync } from 'node:zlib';
import { run, scratch, tool } from './programs.js';

const number = (value) => Buffer.from([value >>> 24, value >>> 16, value >>> 8, value]);

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const checksum = gzipSync(body).subarray(-8, -4).reverse(); // Both formats use CRC-32.
  return Buffer.concat([number(data.length), body, checksum]);
}

/** One colour all over. Without one, only the header is true. */
export function png(width, height, colour) {
  const rows = colour ? Array(height).fill([0, ...Array(width).fill(colour).flat()]).flat() : [];
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([number(width), number(height), Buffer.from([8, 2, 0, 0, 0])])),
    chunk('IDAT', deflateSync(Buffer.from(rows))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** One pixel. */
export const gif = (colour) =>
  Buffer.from([...Buffer.from('GIF89a'), 1, 0, 1, 0, 0x80, 0, 0, ...colour, 0, 0, 0, 0x2c, 0, 0, 0, 0, 1, 0, 1, 0, 0, 2, 2, 0x44, 1, 0, 0x3b]);

function predict(filter, left, up, corner) {
  const guess = left + up - corner;
  const nearest = filter === 4 && [left, up, corner].sort((a, b) => Math.abs(guess - a) - Math.abs(guess - b))[0];
  return [0, left, up, (left + up) >> 1, nearest][filter];
}

/** RGB in one IDAT chunk, as the tool writes it. */
export function readPng(file) {
  const [width, height] = [file.readUInt32BE(16), file.readUInt32BE(20)];
  const data = inflateSync(file.subarray(41, 41 + file.readUInt32BE(33)));
  const stride = width * 3 + 1;
  const byte = (x, y) => (x < 0 || y < 0 ? 0 : data[y * stride + 1 + x]);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width * 3; x++) {
      data[y * stride + 1 + x] += predict(data[y * stride], byte(x - 3, y), byte(x, y - 1), byte(x - 3, y - 1));
    }
  }
  const pixel = (x, y) => [0, 1, 2].map((channel) => byte(x * 3 + channel, y));
  const count = (colour) =>
    Array.from({ length: width * height }, (_, i) => pixel(i % width, Math.floor(i / width))).filter((seen) => String(seen) === String(colour)).length;
  return { pixel, count };
}

/** Runs ImageMagick, which is the independent decoder, and returns what it writes. */
export function magick(args, input) {
  const { status, stdout, stderr } = run('convert', args, { input, encoding: 'buffer' });
  assert.equal(status, 0, String(stderr));
  return stdout;
}

export const rgba = (file, ...steps) => magick(['-', ...steps, '-depth', 8, 'rgba:-'], file);

/** A stock picture under a mod, as the tool draws it, in RGBA. */
export function drawn(t, name, mods, scale = 1) {
  const out = join(scratch(t), 'picture.png');
  const { status, stderr } = tool('picture', name, '--out', out, '--scale', scale, '--mods', mods);
  assert.equal(status, 0, stderr);
  const file = readFileSync(out);
  return { width: file.readUInt32BE(16), height: file.readUInt32BE(20), pixels: rgba(file) };
}

/** How two pictures in RGBA differ: the mean over pixels of the worst channel, and the share that are far out. */
export function difference(ours, theirs) {
  assert.equal(ours.length, theirs.length);
  let [sum, far] = [0, 0];
  for (let i = 0; i < ours.length; i += 4) {
    const worst = Math.max(Math.abs(ours[i + 3] - theirs[i + 3]), ...[0, 1, 2].map((c) => Math.abs(ours[i + c] * ours[i + 3] - theirs[i + c] * theirs[i + 3]) / 255));
    sum += worst;
    far += worst > 64;
  }
  return { mean: (4 * sum) / ours.length, far: (4 * far) / ours.length };
}
