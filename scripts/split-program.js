// Usage: node split-program.js BUILD_FOLDER OUT_FOLDER
// Cuts recreativa.wasm in two: first.wasm, which can show any game's first screen, and rest.wasm.
// The first has all that the modules of first-part.js hand out pointers to, and all that this calls,
// unless it is marked LOADED_LATER. If that is ever too little, web/program.js starts again with the whole.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isInFirstPart, LATER_DATA, UNUSED_AT_FIRST } from './first-part.js';
import { dataOf, moveData } from './move-data.js';
import { withOrderAsNames } from './order-functions.js';

const [build, out] = process.argv.slice(2);
const program = join(build, 'recreativa.wasm');
const FEATURES = ['--enable-mutable-globals', '--enable-sign-ext'];

/** @type {(command: string, ...args: string[]) => string} */
const run = (command, ...args) => execFileSync(command, args, { encoding: 'utf8', maxBuffer: 1 << 28 });
/** @type {(folder: string, ending: string) => string[]} */
const filesIn = (folder, ending) => readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(ending)).map((name) => join(folder, name));
const binaryen = join(run('em-config', 'BINARYEN_ROOT').trim(), 'bin');

/** @type {(name: string) => string} A static function is known by the number that its source adds to its name. */
const keyOf = (name) => {
  const [, mangled, plain, source] = name.match(/^(?:_ZL(\d+\w+)|(\w+)).*__uniq\.(\d+)/) ?? [];
  const length = parseInt(mangled);
  return source ? `${plain ?? mangled.slice(String(length).length).slice(0, length)} ${source}` : name;
};

const symbols = run(join(run('em-config', 'LLVM_ROOT').trim(), 'llvm-nm'), '--defined-only', '--print-file-name', ...filesIn(join(build, 'CMakeFiles'), '.c.o'));
/** @type {(isWanted: (file: string) => boolean) => Set<string>} The keys of the functions of those object files. */
const functionsWhere = (isWanted) =>
  new Set(Array.from(symbols.matchAll(/^(.*): \S+ [tT] (\S+)$/gm)).filter(([, file]) => isWanted(file)).map(([, , symbol]) => keyOf(symbol)));

const sources = filesIn(fileURLToPath(new URL('../src', import.meta.url)), '.c').map((file) => readFileSync(file, 'utf8')).join('');
const marked = new Set([...UNUSED_AT_FIRST, ...Array.from(sources.matchAll(/^LOADED_LATER [^(]*?(\w+)\(/gm), ([, name]) => name)]);

// The names are made plain first, since the tool takes a list of them with commas between.
const text = run(join(binaryen, 'wasm-dis'), ...FEATURES, program);
const NAME = /\$(?:"[^"]*"|[^\s()]+)/g;
const functions = text.split(/^ \(func /m).slice(1).map((body) => ({ name: body.match(NAME)[0], lines: body.split('\n').length, calls: Array.from(body.matchAll(/\(call (\$(?:"[^"]*"|[^\s()]+))/g), ([, name]) => name) }));
const plainOf = new Map(functions.map(({ name }, index) => [name, `f${index}`]));
writeFileSync(join(build, 'plain.wat'), text.replace(/^ \(data .*$|\$(?:"[^"]*"|[^\s()]+)/gm, (name) => (plainOf.has(name) ? `$${plainOf.get(name)}` : name)));
run(join(binaryen, 'wasm-as'), ...FEATURES, '--debuginfo', join(build, 'plain.wat'), '-o', join(build, 'plain.wasm'));

const bare = (/** @type {string} */ name) => name.replace(/^\$"?|"$/g, '');
const later = functionsWhere((file) => !isInFirstPart(file));
// Functions that come out alike are merged under any one of their names, and the shortest often do.
const shortest = new Set(functions.filter(({ lines }) => lines <= 8).map(({ name }) => name));
const pointedTo = text.match(/^ \(elem .*$/m)[0].match(NAME).filter((name) => shortest.has(name) || !later.has(keyOf(bare(name))));
const exported = text.match(/^ \(export .*$/gm).join().match(NAME);
const callsOf = new Map(functions.map(({ name, calls }) => [name, calls]));
const first = new Set();
// The decoders' data goes in the rest, so none of their code that could read it may come first.
const decoders = functionsWhere((file) => file.includes('decoders.dir'));
for (const waiting = [...pointedTo, ...exported]; waiting.length > 0; ) {
  const name = waiting.pop();
  if (callsOf.has(name) && !first.has(name) && (shortest.has(name) || !decoders.has(keyOf(bare(name)))) && !marked.has(keyOf(bare(name)).split(' ')[0])) {
    first.add(name);
    waiting.push(...callsOf.get(name));
  }
}
writeFileSync(join(build, 'first-functions.txt'), [...first].map(bare).join('\n'));
const parts = ['first.wasm', 'rest.wasm'].map((name) => join(out, name));
run(join(binaryen, 'wasm-split'), ...FEATURES, join(build, 'plain.wasm'), '--export-prefix=%', '--placeholdermap', `--keep-funcs=${[...first].map((name) => plainOf.get(name))}`, '-o1', parts[0], '-o2', parts[1]);
// The console names a function that is called too early by its number in this list.
const slots = readFileSync(`${parts[0]}.placeholders`, 'utf8').replace(/:f(\d+)/g, (_, index) => ` ${keyOf(bare(functions[Number(index)].name))}`);
writeFileSync(join(build, 'later-functions.txt'), slots);
rmSync(`${parts[0]}.placeholders`);
for (const part of parts) {
  run(join(binaryen, 'wasm-opt'), ...FEATURES, part, '--reorder-functions', '--strip-debug', '--strip-producers', '-o', part);
  writeFileSync(part, withOrderAsNames(readFileSync(part)));
  run(join(binaryen, 'wasm-opt'), ...FEATURES, part, '--reorder-functions-by-name', '--strip-debug', '-o', part);
}
moveData(parts[0], parts[1], dataOf(readFileSync(join(build, 'recreativa.map'), 'utf8'), LATER_DATA));
