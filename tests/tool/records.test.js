// The `records`, `backup` and `merge` commands.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import test from 'node:test';
import { filesIn, folderWith, jsonLines, recordsIn, samples, scratch, tool } from '../support/programs.js';

const sample = (name) => readFileSync(join(samples, name));
const contentsOf = (home) => filesIn(home).map((path) => [relative(home, path), readFileSync(path)]);
const oldHome = (t) => folderWith(t, { 'scores.yaml': sample('scores.yaml'), 'progress.yaml': sample('progress.yaml'), 'config.yaml': sample('config.yaml'), 'replays/estrellitas.replay': sample('estrellitas.replay') });
const portable = (home) => recordsIn(home).map((record) => ({ ...record, replay: record.replay && readFileSync(record.replay) }));

function backupOf(t, home) {
  const file = join(scratch(t), 'a.backup');
  assert.equal(tool('backup', '--home', home, '--out', file).status, 0);
  return file;
}

test('records lists what an earlier release saved, with replays that verify, and neither it nor backup changes anything', (t) => {
  const home = oldHome(t);
  const before = contentsOf(home);
  const lines = jsonLines(tool('records', '--home', home));
  assert.deepEqual(lines.map(({ kind }) => kind), ['player', 'entry', 'entry', 'entry', 'level', 'level', 'level', 'medal', 'medal', 'month']);
  const { game, mode, name, score, mod, replay } = lines[3];
  assert.deepEqual([game, mode, name, score, mod, lines[1].replay], ['estrellitas', 'original', 'AÑA', 420, null, null]);
  assert.equal(jsonLines(tool('verify', replay))[0].score, 420);
  backupOf(t, home);
  assert.deepEqual(contentsOf(home), before);
});

test('the samples of records and of a suspended run open whole', (t) => {
  const home = folderWith(t, { 'records/a.records': sample('all.records'), 'suspended/a.run': sample('suspended.run') });
  const lines = jsonLines(tool('records', '--home', home));
  assert.deepEqual(lines.filter(({ kind }) => kind === 'entry').map(({ name, score, mod, speed }) => [name, score, mod, speed]),
    [['007', 123450, null, 100], ['', 1600, null, 100], ['AÑA', 420, null, 100], ['', 10, null, 80], ['', 10, '9e07c868179a', 100]]);
  assert.deepEqual(lines.slice(6, 9).map(({ rating, cleared, failures }) => [rating, cleared, failures]), [[3, 2, 0], [1, 1, 1], [0, 0, 3]]);
  assert.deepEqual(lines.slice(-2), [
    { kind: 'month', player: '', game: 'selva', month: 202612, days: 5 },
    { kind: 'suspended', player: '', game: 'estrellitas', mode: 'original', mod: null, tick: 235, score: 10, run: 'c964abe2af73fed9' },
  ]);
});

test('a merge into a new folder gives the same records, a second adds nothing, and settings come only if asked for', (t) => {
  const from = oldHome(t);
  const to = join(scratch(t), 'new');
  const file = backupOf(t, from);
  const [first] = jsonLines(tool('merge', file, '--home', to));
  assert.deepEqual([first.scores, first.stars, first.medals, first.stamps, first.settings_taken], [3, 4, 1, 2, 0]);
  assert.deepEqual(portable(to), portable(from));
  const before = contentsOf(to);
  assert.equal(jsonLines(tool('merge', file, '--home', to))[0].scores, 0);
  assert.deepEqual(contentsOf(to), before);
  assert.ok(!before.some(([name]) => name === 'config.yaml'));
  tool('merge', file, '--home', to, '--settings');
  assert.match(readFileSync(join(to, 'config.yaml'), 'utf8'), /language: "?ca/);
  assert.doesNotMatch(readFileSync(join(to, 'config.yaml'), 'utf8'), /lock/);
});

test('wrong usage exits 2, and a failure 1 with its cause and nothing changed', (t) => {
  const home = oldHome(t);
  const file = backupOf(t, home);
  const cut = join(scratch(t), 'cut.backup');
  writeFileSync(cut, readFileSync(file).subarray(0, 500));
  const before = contentsOf(home);
  for (const [args, status, cause] of [
    [['records'], 2, /--home is needed/],
    [['backup', '--home', home], 2, /--out is needed/],
    [['merge', '--home', home], 2, /FILE is needed/],
    [['records', '--home', join(home, 'nowhere')], 1, /no folder/],
    [['backup', '--home', home, '--out', '/dev/full'], 1, /No space/],
    [['merge', cut, '--home', home], 1, /damaged backup/],
    [['merge', join(samples, 'selva.replay'), '--home', home], 1, /not a backup: it is a replay/],
    [['merge', file, '--home', folderWith(t, { records: 'in the way' })], 1, /could not|cannot write/],
    [['records', '--home', folderWith(t, { 'records/a.records': sample('all.records').subarray(0, 99) })], 1, /a.records: damaged/],
  ]) {
    const result = tool(...args);
    assert.match(result.stderr, cause);
    assert.equal(result.status, status, String(args));
  }
  assert.deepEqual(contentsOf(home), before);
});
