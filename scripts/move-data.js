// wasm-split moves only functions. This moves some libraries' tables after them.
import { readFileSync, writeFileSync } from 'node:fs';
import { encoded, sectionReader, withoutLastSection } from './wasm-bytes.js';

const DATA_SECTION = 11;
const I32_CONST = 0x41;
const END = 0x0b;
/** The last table may end in zeros, which the file leaves out. */
const SPARE_BYTES = 1 << 16;

/** @typedef {{address: number, size: number}} Span In bytes. */
/** @typedef {{address: number, bytes: Buffer}} Segment */

/**
 * @param {string} map The linker's.
 * @param {string[]} names Of libraries, or of single tables.
 * @returns {Span[]} Their data.
 */
export const dataOf = (map, names) =>
  Array.from(map.matchAll(/^ +([0-9a-f]+) +[0-9a-f]+ +([0-9a-f]+) +(\S+:\(\.(?:ro)?data\..*)/gm))
    .filter(([, , , origin]) => names.some((name) => origin.includes(name)))
    .map(([, address, size]) => ({ address: parseInt(address, 16), size: parseInt(size, 16) }));

/** @type {(program: Buffer) => Segment[]} */
function segmentsOf(program) {
  const { number, bytes } = sectionReader(program, DATA_SECTION);
  return Array.from({ length: number() }, () => {
    bytes(2); // The segment's kind, and I32_CONST.
    const address = number();
    bytes(1);
    return { address, bytes: bytes(number()) };
  });
}

/** @type {(program: Buffer, segments: Segment[]) => Buffer} The program must have no data yet. */
function withData(program, segments) {
  const section = Buffer.concat([Buffer.from(encoded(segments.length)),
    ...segments.flatMap(({ address, bytes }) => [Buffer.from([0, I32_CONST, ...encoded(address), END, ...encoded(bytes.length)]), bytes])]);
  return Buffer.concat([program, Buffer.from([DATA_SECTION, ...encoded(section.length)]), section]);
}

/** @type {(program: Buffer) => Buffer} Its memory as it starts, as far as that is not all zeros. */
function memoryOf(program) {
  const segments = segmentsOf(program);
  const memory = Buffer.alloc(segments.at(-1).address + segments.at(-1).bytes.length + SPARE_BYTES);
  segments.forEach(({ address, bytes }) => bytes.copy(memory, address));
  return memory;
}

/** @type {(spans: Span[]) => Span[]} Neighbours become one. */
const joined = (spans) => spans.reduce((runs, span) => {
  const last = runs.at(-1);
  return last && last.address + last.size === span.address ? runs.with(-1, { address: last.address, size: last.size + span.size }) : [...runs, span];
}, /** @type {Span[]} */ ([]));

/**
 * The first file is left with one segment. Once compressed, its zeros cost less than many addresses would.
 * @param {string} firstFile
 * @param {string} restFile
 * @param {Span[]} spans
 */
export function moveData(firstFile, restFile, spans) {
  const [first, rest] = [firstFile, restFile].map((file) => readFileSync(file));
  if (spans.length === 0 || segmentsOf(rest).length > 0) {
    throw new Error('the data cannot be moved: the map or the program is not as expected');
  }
  const memory = memoryOf(first);
  const moved = joined(spans).map(({ address, size }) => ({ address, bytes: memory.subarray(address, address + size) }));
  writeFileSync(restFile, withData(rest, moved));
  moved.forEach(({ bytes }) => bytes.fill(0));
  const address = memory.findIndex(Boolean);
  writeFileSync(firstFile, withData(withoutLastSection(first, DATA_SECTION), [{ address, bytes: memory.subarray(address, memory.findLastIndex(Boolean) + 1) }]));
}
