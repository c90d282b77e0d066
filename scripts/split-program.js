// Usage: node split-program.js BUILD_FOLDER OUT_FOLDER
// Cuts recreativa.wasm in two: first.wasm, which can show any game's first screen and verify a
// replay of `original`, and rest.wasm. A function stays in the first if anything there calls it by name, unless it
// is marked LOADED_LATER. One that is called through a pointer stays unless it is listed below.
// A mistake here is no crash, since web/program.js then fetches the rest at once.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { dataOf, moveData } from './move-data.js';
import { withOrderAsNames } from './order-functions.js';

/** The sources of the first screens and their widgets. A game that is not named here stays whole in the first part. */
const FIRST_SCREENS = /(scenes\/preload|widgets\/(face|signs|style|toolbar)|mode_tiles|record_row|coffee\/scenes\/intro|estrellitas\/(scenes\/cards|view\/view)|selva\/scenes\/(home|menu))\.c/;
/** What those screens reach through a pointer in other sources. */
const FIRST_CALLBACKS = ['selva_draw_cursor'];
const SCENES = /src\/(shell|games\/(coffee|estrellitas|selva)\/(scenes|view))\//;
const SCENE_CALLBACK = /(^|_)(tick|draw|enter|leave)(_|$)/;
/** All that these hand out pointers to is for mods. */
const MOD_SOURCES = /decoders\.dir|(zip|workbench|level_bench|level_preview|picture_mod|mod_index|mod_face|xml_flat|gif)\.c/;
/** All that these hand out pointers to is for a run in play. */
const PLAY_SOURCES = /shell\/(family|party|cup|phones|keeping|online|rewards|cabinet|results\/verdict|play\/(remote_play|resume|naming))|src\/net\/|shell\/(levels\/(ending|ghosts|custom_\w+)|custom\/|play\/custom_play|match\/feats|play\/ghost)|sim\/(party|round)|rules\/(round|outing|journey|versus|mission|expedition|trials|story|room|endless|daily)|party_view|(bot|reactions|mode_views|(journey|versus|endless|expedition|trials)_view|scenes\/levels)\.c/;
/** The libraries have these for cases that no first screen meets. */
const UNUSED = [
  'SDL_LogEvent', 'SDL_Blit_Slow', 'SDL_Blit_Slow_Float', 'SDL_ConvertSurfaceAndColorspace', 'SDL_ConvertPixelsAndColorspace', 'SDL_sscanf', 'SDL_ReportAssertion',
  'SDL_Quit', 'SDL_QuitSubSystem', 'SDL_QuitMainCallbacks', 'SDL_CreateWindowTexture', 'yaml_parser_fetch_block_scalar', 'VIRTUAL_JoystickGetGamepadMapping', 'VIRTUAL_JoystickUpdate',
  'stbtt__run_charstring', 'yaml_parser_scan_tag_uri', 'yaml_parser_scan_tag_handle', 'yaml_parser_fetch_anchor', 'yaml_emitter_write_tag_content', '__rem_pio2_large',
];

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
/** @type {(isWanted: (file: string, name: string) => boolean) => Set<string>} The keys of those functions. */
const functionsWhere = (isWanted) =>
  new Set(Array.from(symbols.matchAll(/^(.*): \S+ [tT] (\S+)$/gm)).filter(([, file, symbol]) => isWanted(file, keyOf(symbol).split(' ')[0])).map(([, , symbol]) => keyOf(symbol)));

const sources = filesIn(fileURLToPath(new URL('../src', import.meta.url)), '.c').map((file) => readFileSync(file, 'utf8')).join('');
const marked = new Set([...UNUSED, ...Array.from(sources.matchAll(/^LOADED_LATER [^(]*?(\w+)\(/gm), ([, name]) => name)]);

// The names are made plain first, since the tool takes a list of them with commas between.
const text = run(join(binaryen, 'wasm-dis'), ...FEATURES, program);
const NAME = /\$(?:"[^"]*"|[^\s()]+)/g;
const functions = text.split(/^ \(func /m).slice(1).map((body) => ({ name: body.match(NAME)[0], lines: body.split('\n').length, calls: Array.from(body.matchAll(/\(call (\$(?:"[^"]*"|[^\s()]+))/g), ([, name]) => name) }));
const plainOf = new Map(functions.map(({ name }, index) => [name, `f${index}`]));
writeFileSync(join(build, 'plain.wat'), text.replace(/^ \(data .*$|\$(?:"[^"]*"|[^\s()]+)/gm, (name) => (plainOf.has(name) ? `$${plainOf.get(name)}` : name)));
run(join(binaryen, 'wasm-as'), ...FEATURES, '--debuginfo', join(build, 'plain.wat'), '-o', join(build, 'plain.wasm'));

const bare = (/** @type {string} */ name) => name.replace(/^\$"?|"$/g, '');
// No first screen reaches these through a pointer.
const later = functionsWhere((file, name) => MOD_SOURCES.test(file) || PLAY_SOURCES.test(file) || (SCENES.test(file) && !FIRST_SCREENS.test(file) && SCENE_CALLBACK.test(name)));
FIRST_CALLBACKS.forEach((name) => later.delete(name));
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
run(join(binaryen, 'wasm-split'), ...FEATURES, join(build, 'plain.wasm'), '--export-prefix=%', `--keep-funcs=${[...first].map((name) => plainOf.get(name))}`, '-o1', parts[0], '-o2', parts[1]);
for (const part of parts) {
  run(join(binaryen, 'wasm-opt'), ...FEATURES, part, '--reorder-functions', '--strip-debug', '--strip-producers', '-o', part);
  writeFileSync(part, withOrderAsNames(readFileSync(part)));
  run(join(binaryen, 'wasm-opt'), ...FEATURES, part, '--reorder-functions-by-name', '--strip-debug', '-o', part);
}
moveData(parts[0], parts[1], dataOf(readFileSync(join(build, 'recreativa.map'), 'utf8'), 'libdecoders.a'));
