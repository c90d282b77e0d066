// Tiny pictures for mods, and a reader for the tool's screenshots.
import { deflateSync, gzipSync, inflateSync } from 'node:zlib';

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
