// Mods as zips, and the commands that start one and publish one.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { fastTool, filesIn, folderWith, jsonLines, modSample, root, scratch, site, tool, zipOf } from '../support/programs.js';

const SHORT = 'duration: 2\n';
const ticksUnder = (mod) => jsonLines(tool('simulate', 'estrellitas', '--mods', mod))[0].ticks;

/** Changes a name inside a zip for another of the same length. */
function renamed(zip, from, to) {
  writeFileSync(zip, readFileSync(zip, 'latin1').replaceAll(from, to), 'latin1');
  return zip;
}

test('a zip works as a folder does, however it is wrapped and littered', (t) => {
  const litter = { '__MACOSX/my mod/estrellitas/._tuning.yaml': 'x', 'my mod/.DS_Store': 'x', 'README.txt': 'x', 'my mod/estrellitas/Thumbs.db': 'x' };
  const layouts = [{ 'estrellitas/tuning.yaml': SHORT }, { 'my mod/Estrellitas/tuning.yaml': SHORT, ...litter }, { 'selva/estrellitas/tuning.yaml': SHORT }, { 'a/b/estrellitas/tuning.yaml': SHORT }];
  const fromWindows = renamed(zipOf(t, layouts[0]), 'estrellitas/', 'estrellitas\\');
  for (const mod of [...layouts.flatMap((files) => [zipOf(t, files), folderWith(t, files)]), zipOf(t, layouts[0], 'big.zip', '-fz'), fromWindows]) {
    assert.match(fastTool('check', mod).stdout, /no faults in 1 file/, mod);
    assert.equal(ticksUnder(mod), 120, mod);
  }
  assert.match(tool('check', modSample('mod-nested')).stdout, /no faults in 1 file/);
});

test('a zip that climbs out, is cut short, is damaged or has a password is refused by name', (t) => {
  const files = { 'aa/estrellitas/tuning.yaml': SHORT };
  const cut = zipOf(t, files);
  writeFileSync(cut, readFileSync(cut).subarray(0, 200));
  const cases = [
    [renamed(zipOf(t, files), 'aa/', '../'), /the path '\.\.\/.*' leads out/],
    [renamed(zipOf(t, files), 'aa/', '..\\'), /leads out/],
    [renamed(zipOf(t, files), 'aa/', '/a/'), /leads out/],
    [renamed(zipOf(t, files), 'aa/', 'c:/'), /leads out/],
    [cut, /damaged or cut short/],
    [renamed(zipOf(t, files, 'mod.zip', '-0'), SHORT, 'duration: 3\n'), /tuning.yaml: it is damaged/],
    [zipOf(t, files, 'mod.zip', '-P', 'secret'), /tuning.yaml: .*password/],
    [join(root, 'README.md'), /neither a folder nor a zip/],
  ];
  for (const [zip, cause] of cases) {
    const { status, stderr } = tool('check', zip);
    assert.match(stderr, cause);
    assert.equal(status, 1);
  }
});

test('extract writes the stock files, which pass as a mod, and writes over nothing', (t) => {
  const folder = join(scratch(t), 'stock');
  assert.equal(tool('extract', folder).status, 0);
  for (const name of ['selva/art/gun.svg', 'coffee/levels/story/24.yaml']) assert.deepEqual(readFileSync(join(folder, name)), readFileSync(join(root, 'data', name)));
  assert.match(fastTool('check', folder).stdout, /no faults/);
  writeFileSync(join(folder, 'selva/art/gun.svg'), 'mine');
  assert.match(tool('extract', folder).stderr, /already has files/);
  assert.equal(readFileSync(join(folder, 'selva/art/gun.svg'), 'utf8'), 'mine');
});

test('site makes a release of its own for each mod, and none for a faulty one', (t) => {
  const releaseWith = (tuning) => {
    const out = join(scratch(t), 'site');
    const { stderr } = tool('site', '--mods', zipOf(t, { 'estrellitas/tuning.yaml': tuning }, "Ana's mod.zip"), '--out', out, '--site', site);
    return stderr || filesIn(out).find((path) => path.endsWith('/Ana-s-mod.zip')).split('/').at(-2);
  };
  assert.match(releaseWith(SHORT), /^[0-9a-f]{10}$/);
  assert.notEqual(releaseWith(SHORT), releaseWith('duration: 3\n'));
  assert.match(releaseWith('duration: long\n'), /tuning.yaml:1: /);
});
