// The design's rules about what may depend on what, and set-up's way of fetching sources.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { built, root, run, scratch } from '../support/programs.js';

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
  for (const library of ['librules.a', 'libarcade.a']) {
    const writable = symbols(library).filter((s) => /^\.(bss|data)(?!\.rel\.ro)/.test(s.section));
    // Unnamed literals are read through const pointers, and the other is SDL_assert's own counter.
    assert.deepEqual(writable.filter((s) => !/^(__compound_literal|sdl_assert_data)/.test(s.name)), []);
  }
});

test('includes point only down the layers, and no game includes another', () => {
  const layers = ['sim', 'engine', 'shell', 'games', 'app', 'tool'];
  const level = (path) => layers.indexOf(path.replace(/^platform/, 'engine').split('/')[0]);
  const files = readdirSync(join(root, 'src'), { recursive: true }).filter((name) => /\.[ch]$/.test(name));
  assert.ok(files.length > 50);
  for (const file of files) {
    const text = readFileSync(join(root, 'src', file), 'utf8');
    if (!file.startsWith('platform/')) assert.doesNotMatch(text, /^#\s*if/m, `${file} has conditional compilation`);
    for (const [, header] of text.matchAll(/#include "(.+)"/g)) {
      assert.ok(level(header) <= level(file), `${file} includes ${header}`);
      if (header.startsWith('games/')) assert.equal(header.split('/')[1], file.split('/')[1], `${file} includes ${header}`);
    }
  }
});

test('a source is fetched from upstream by tag, hash or short hash, and a failure is named', (t) => {
  const folder = scratch(t);
  const upstream = join(folder, 'upstream');
  const git = (...args) => run('git', ['-C', upstream, '-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args]).stdout.trim();
  run('git', ['init', upstream]);
  const hashes = ['pinned', 'later'].map((text) => {
    writeFileSync(join(upstream, 'file'), text);
    git('add', 'file');
    git('commit', '-m', text);
    git('tag', text);
    return git('rev-parse', 'HEAD');
  });
  const refs = { tag: 'pinned', hash: hashes[0], short: hashes[0].slice(0, 7), gone: 'nothing' };
  const table = join(folder, 'sources.tsv');
  writeFileSync(table, Object.entries(refs).map(([name, ref]) => `${name}\t-\t${upstream}\t${ref}\n`).join(''));
  const env = { ...process.env, RECREATIVA_SOURCES: table, RECREATIVA_CACHE: join(folder, 'cache') };
  const fetchSource = (name) => run(join(root, 'scripts/fetch-source.sh'), [name], { env });

  for (const name of ['tag', 'hash', 'short']) {
    assert.equal(readFileSync(join(fetchSource(name).stdout.trim(), 'file'), 'utf8'), 'pinned');
  }
  assert.equal(fetchSource('tag').stderr, '', 'the second time comes from the cache');
  assert.match(fetchSource('gone').stderr, /could not get gone/);
  assert.ok(!existsSync(join(folder, 'cache/src/gone-nothing')));
});
