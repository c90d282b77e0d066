// wasm-split moves only functions. This moves a library's tables after them.
import { readFileSync, writeFileSync } from 'node:fs';
import { encoded, sectionReader } from './wasm-bytes.js';

const DATA_SECTION = 11;
const I32_CONST = 0x41;
const END = 0x0b;

/** @typedef {{address: number, size: number}} Span In bytes. */

/**
 * @param {string} map The linker's.
 * @param {string} library
 * @returns {Span[]} That library's data.
 */
export const dataOf = (map, library) =>
  Array.from(map.matchAll(/^ +([0-9a-f]+) +[0-9a-f]+ +([0-9a-f]+) +(\S+?)\(.*:\(\.(?:rodata\.(?!\.L\.str|str)|data\.)/gm))
    .filter(([, , , file]) => file.endsWith(library))
    .map(([, address, size]) => ({ address: parseInt(address, 16), size: parseInt(size, 16) }));

/**
 * @param {Buffer} program
 * @returns {{address: number, bytes: Buffer}[]} Its data, as views of `program`.
 */
function segmentsOf(program) {
  const { number, bytes } = sectionReader(program, DATA_SECTION);
  return Array.from({ length: number() }, () => {
    bytes(2); // The segment's kind, and I32_CONST.
    const address = number();
    bytes(1);
    return { address, bytes: bytes(number()) };
  });
}

/**
 * Leaves zeros in the first file, which cost nothing once it is compressed.
 * @param {string} firstFile
 * @param {string} restFile It must have no data yet.
 * @param {Span[]} spans
 */
export function moveData(firstFile, restFile, spans) {
  const [first, rest] = [firstFile, restFile].map((file) => readFileSync(file));
  const moved = [];
  for (const { address, bytes } of segmentsOf(first)) {
    for (const span of spans) {
      const from = Math.max(span.address, address);
      const part = bytes.subarray(from - address, Math.max(0, span.address + span.size - address));
      if (part.length > 0) {
        moved.push(Buffer.concat([Buffer.from([0, I32_CONST, ...encoded(from), END, ...encoded(part.length)]), part]));
        part.fill(0);
      }
    }
  }
  if (moved.length === 0 || segmentsOf(rest).length > 0) {
    throw new Error('the data cannot be moved: the map or the program is not as expected');
  }
  const section = Buffer.concat([Buffer.from(encoded(moved.length)), ...moved]);
  writeFileSync(firstFile, first);
  writeFileSync(restFile, Buffer.concat([rest, Buffer.from([DATA_SECTION, ...encoded(section.length)]), section]));
}
