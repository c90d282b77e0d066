// The design's rules about what may depend on what.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { built, root, run } from '../support/programs.js';

const symbols = (library) =>
  run('nm', ['--format=sysv', built(library, 'native')]).stdout.split('\n')
    .map((line) => line.split('|').map((cell) => cell.trim())).filter((cells) => cells.length === 7)
    .map((cells) => ({ name: cells[0], section: cells[6] }));

test('the rules call nothing outside but string functions', () => {
  const all = symbols('librules.a');
  const defined = new Set(all.filter((s) => s.section !== '*UND*').map((s) => s.name));
  const outside = all.filter((s) => !defined.has(s.name)).map((s) => s.name);
  assert.ok(defined.has('run_step'));
  assert.deepEqual(outside.filter((name) => !/^(_*(mem|str|vsnprintf|stack_chk)|_GLOBAL_OFFSET)/.test(name)), []);
});

test('there is no global variable', () => {
  for (const library of ['librules.a', 'libcommon.a', 'libarcade.a']) {
    const writable = symbols(library).filter((s) => /^\.(bss|data)(?!\.rel\.ro)/.test(s.section));
    // Unnamed literals are read through const pointers, and the other is SDL_assert's own counter.
    assert.deepEqual(writable.filter((s) => !/^(__compound_literal|sdl_assert_data)/.test(s.name)), []);
  }
});

test('the server links no SDL', () => {
  const names = symbols('recreativa-server').map((s) => s.name);
  assert.ok(names.includes('run_step'));
  assert.deepEqual(names.filter((name) => name.startsWith('SDL_')), []);
});

const sourcesIn = (folder) => readdirSync(join(root, folder), { recursive: true }).filter((name) => /\.[ch]$/.test(name))
  .map((file) => ({ file, text: readFileSync(join(root, folder, file), 'utf8') }));
const publicHeaders = sourcesIn('include');
const sources = [...sourcesIn('src'), ...publicHeaders.filter(({ file }) => !file.startsWith('recreativa/'))];
const includesOf = (text) => Array.from(text.matchAll(/#include "(.+)"/g), ([, header]) => header);

/** What each layer may include, besides itself. */
const BELOW = { base: [], sim: ['base'], platform: ['base'] };
BELOW.config = BELOW.net = ['base', 'sim'];
BELOW.engine = ['base', 'sim', 'platform', 'config'];
BELOW.shell = [...BELOW.engine, 'engine', 'net'];
BELOW.games = [...BELOW.shell, 'shell'];
BELOW.app = [...BELOW.games, 'games'];
BELOW.hosts = [...BELOW.app, 'app'];

test('includes point only down the layers, and no game or host includes another', () => {
  assert.ok(sources.length > 50);
  for (const { file, text } of sources) {
    const [layer, part, folder] = file.split('/');
    assert.ok(layer in BELOW, `${file} is in no layer`);
    const isRules = layer === 'games' && folder === 'rules';
    if (layer !== 'platform') assert.doesNotMatch(text, /^#\s*if/m, `${file} has conditional compilation`);
    if (['base', 'sim', 'config', 'net'].includes(layer) || isRules) assert.doesNotMatch(text, /SDL/, `${file} uses SDL`);
    for (const [, header] of text.matchAll(/#include "(.+)"/g)) {
      const [to, toPart, toFolder] = header.split('/');
      const ownLayer = to === layer && (!['games', 'hosts'].includes(layer) || toPart === part);
      const allowed = isRules ? (ownLayer && toFolder === 'rules') || ['sim', 'base'].includes(to) : ownLayer || BELOW[layer].includes(to);
      assert.ok(allowed, `${file} includes ${header}`);
    }
  }
});

test('the shell and the games ask the host, and not the system or the flags, what it can do', () => {
  for (const { file, text } of sources.filter(({ file }) => /^(shell|games|app)\//.test(file) && !['shell/host.c', 'app/command_line.c'].includes(file))) {
    assert.doesNotMatch(text, /platform_system\(|launch(\.|->)(cabinet|handheld)/, file);
  }
});

/** From the lowest up. A folder includes only those on lower floors; '' is shell/ itself. */
const FLOORS = [[''], ['records', 'match'], ['settings', 'scores', 'progress', 'custom'], ['players'], ['mods', 'cabinet', 'online', 'rewards'], ['keeping', 'cup', 'phones'], ['context.h'], ['video'],
  ['play'], ['widgets'], ['tables', 'shelf', 'replay'], ['room'], ['results'], ['levels', 'scenes', 'service'], ['family', 'party']];
const partOf = (file) => (file === 'shell/context.h' ? 'context.h' : file.split('/').slice(1, -1).join());
const floorOf = (file) => FLOORS.findIndex((parts) => parts.includes(partOf(file)));

test("the shell's folders stand in floors, and nothing below the context knows of it", () => {
  const faults = sources.filter(({ file }) => file.startsWith('shell/')).flatMap(({ file, text }) => {
    assert.ok(floorOf(file) >= 0, `${file} is on no floor`);
    const takesContext = floorOf(file) < floorOf('shell/context.h') && file !== 'shell/scene.h' && /\bContext \*/.test(text);
    return [...(takesContext ? [`${file} takes the context`] : []),
      ...includesOf(text).filter((header) => header.startsWith('shell/') && partOf(header) !== partOf(file) && floorOf(header) >= floorOf(file)).map((header) => `${file} includes ${header}`)];
  });
  assert.deepEqual(faults, []);
});

/** A header, and all that it includes in turn. */
function reach(header, seen = new Set()) {
  if (!seen.has(header)) {
    seen.add(header);
    includesOf([...sources, ...publicHeaders].find(({ file }) => file === header).text).forEach((next) => reach(next, seen));
  }
  return seen;
}

test('a view reaches nothing but its own game and recreativa/view.h, which has no device, setting or network', () => {
  const allowed = reach('recreativa/party.h');
  assert.deepEqual([...allowed].filter((header) => /input|screen|settings|context|host|online|net\/|platform|records/.test(header)), []);
  const views = sources.filter(({ file }) => /^games\/\w+\/view\//.test(file));
  assert.ok(views.length > 20);
  for (const { file } of views) {
    assert.deepEqual([...reach(file)].filter((header) => !allowed.has(header) && !/^games\/\w+\/(view|rules)\//.test(header) && !/^(sim|base)\//.test(header)), [], file);
  }
});

test('the public headers include only each other, and each can be reached from recreativa/', () => {
  const reached = new Set(['rules', 'view', 'party', 'scenes'].flatMap((name) => [...reach(`recreativa/${name}.h`)]));
  assert.deepEqual([...reached].sort(), publicHeaders.map(({ file }) => file).sort());
});

test('no function of a game asks which mode it is in', () => {
  for (const { file, text } of sources.filter(({ file }) => file.startsWith('games/'))) {
    assert.doesNotMatch(text, /[.>]mode [=!]= |switch \(.*[.>]mode\)/, file);
  }
});
