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

const sources = readdirSync(join(root, 'src'), { recursive: true }).filter((name) => /\.[ch]$/.test(name))
  .map((file) => ({ file, text: readFileSync(join(root, 'src', file), 'utf8') }));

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
  for (const { file, text } of sources.filter(({ file }) => /^(shell|games|app)\//.test(file) && file !== 'shell/host.c')) {
    assert.doesNotMatch(text, /platform_system\(|launch(\.|->)(cabinet|handheld)/, file);
  }
});
