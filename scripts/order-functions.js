// gzip finds a repeat only within the last 32 KB, so a program packs about 5% smaller when like
// functions lie side by side. This works out such an order, and gives it as the functions' names.
import { encoded, sectionReader } from './wasm-bytes.js';

const CODE_SECTION = 10;
const FUNCTION_NAMES = 1;
/** A call to one of the first so many functions takes a byte less. */
const SHORT_INDEXES = 128;
/** In bytes: the pieces by which functions are compared, and how far back a likeness still counts for much. */
const [PIECE, REACH] = [6, 12000];
/** A piece that more functions than this have says nothing of any. */
const COMMON = 100;

/**
 * @param {Buffer} program
 * @returns {Set<number>[]} The pieces of each function that it defines.
 */
function piecesOf(program) {
  const code = sectionReader(program, CODE_SECTION);
  return Array.from({ length: code.number() }, () => {
    const body = code.bytes(code.number());
    return new Set(Array.from({ length: Math.max(0, body.length - PIECE + 1) }, (_, at) => body.readUIntLE(at, PIECE)));
  });
}

/**
 * Each next function is the one most like those just before it.
 * @param {Set<number>[]} functions
 * @param {number} fixed So many at the start keep their places.
 * @returns {number[]} Each function's new place.
 */
function placesOf(functions, fixed) {
  /** @type {Map<number, number[]>} */
  const owners = new Map();
  functions.forEach((pieces, index) => pieces.forEach((piece) => owners.get(piece)?.push(index) ?? owners.set(piece, [index])));
  const places = functions.map(() => -1);
  let likeness = functions.map(() => 0);
  const worth = (/** @type {number} */ index) => (places[index] < 0 ? likeness[index] / (functions[index].size + 20) : -1);
  for (let place = 0; place < functions.length; place++) {
    const next = place < fixed ? place : places.reduce((best, _, index) => (worth(index) > worth(best) ? index : best), 0);
    const fading = Math.exp(-functions[next].size / REACH);
    places[next] = place;
    likeness = likeness.map((value) => value * fading);
    for (const sharers of Array.from(functions[next], (piece) => owners.get(piece)).filter(({ length }) => length < COMMON)) {
      sharers.forEach((index) => (likeness[index] += 1 / sharers.length));
    }
  }
  return places;
}

/**
 * @param {Buffer} program It has no names, and its most called functions come first.
 * @returns {Buffer} The same, with names that `wasm-opt --reorder-functions-by-name` sorts into the order.
 */
export function withOrderAsNames(program) {
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(program)).filter(({ kind }) => kind === 'function').length;
  const sized = (/** @type {number[]} */ bytes) => [...encoded(bytes.length), ...bytes];
  const names = placesOf(piecesOf(program), SHORT_INDEXES - imported).map((place, index) => [...encoded(imported + index), ...sized([...Buffer.from(`f${10000 + place}`)])]);
  const section = [...sized([...Buffer.from('name')]), FUNCTION_NAMES, ...sized([...encoded(names.length), ...names.flat()])];
  return Buffer.concat([program, Buffer.from([0, ...sized(section)])]);
}
