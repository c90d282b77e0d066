// The little of WebAssembly's binary format that the build reads and writes itself.

/** @type {(value: number) => number[]} Seven bits a byte, with the sign bit clear so that it serves as a signed number too. */
export const encoded = (value) => (value < 64 ? [value] : [(value & 127) | 128, ...encoded(value >>> 7)]);

/**
 * @param {Buffer} program
 * @param {number} id
 * @returns {{number: () => number, bytes: (size: number) => Buffer, start: number, end: number}} It reads that section from its start. A missing one reads as a count of 0.
 */
export function sectionReader(program, id) {
  let at = 8;
  /** @type {() => number} */
  const number = () => {
    const byte = program[at++] ?? 0;
    return byte < 128 ? byte : (byte & 127) + 128 * number();
  };
  const bytes = (/** @type {number} */ size) => program.subarray(at, (at += size));
    let start = at;
  while (at < program.length && number() !== id) {
    bytes(number());
    start = at;
  }
  const size = number();
  return { number, bytes, start, end: at + size };
}

/** @type {(program: Buffer, id: number) => Buffer} */
export function withoutLastSection(program, id) {
  const { start, end } = sectionReader(program, id);
  if (end !== program.length) {
    throw new Error(`section ${id} is not the program's last`);
  }
  return program.subarray(0, start);
}
