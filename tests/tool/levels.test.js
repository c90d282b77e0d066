// Players' levels on the command line: `level`, `--level`, and a mod that adds levels.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { built, folderWith, jsonLines, root, run, scratch, tool } from '../support/programs.js';

const STOCK = { coffee: 'story/3', estrellitas: 'journey/13', selva: 'expedition/4' };
const fileOf = (t, text) => join(folderWith(t, { 'level.yaml': text }), 'level.yaml');
const arcade = (...args) => run(built('recreativa'), args, { env: { ...process.env, SDL_VIDEO_DRIVER: 'dummy', SDL_AUDIO_DRIVER: 'dummy' } });

for (const [game, level] of Object.entries(STOCK)) {
  test(`${game}: a plain file, its link and its level file play alike, whatever a mod rebalances`, (t) => {
    const [plain, out] = [join(root, 'data', game, 'levels', `${level}.yaml`), join(scratch(t), 'a.level')];
    const [{ link }] = jsonLines(tool('level', plain, '--game', game, '--site', 'https://example.org/', '--out', out));
    const mods = folderWith(t, { 'coffee/tuning.yaml': 'player: {speed: 20}', 'estrellitas/outings.yaml': 'outing: {reach: 10}', 'selva/tuning.yaml': 'rounds: 1', 'selva/levels/custom.yaml': 'rounds: 1' });
    const [first, ...others] = [[link], [`${link}).`], [out], [link, '--mods', mods]].map((flags) => jsonLines(tool('simulate', game, '--level', ...flags))[0]);
    assert.match(link, /^https:\/\/example\.org\/#level=[\w-]{20,470}$/);
    assert.deepEqual([first.mode, first.outcome], ['custom', 'cleared']);
    assert.deepEqual(others, [first, first, first]);
    assert.deepEqual(jsonLines(tool('simulate', game, '--level', plain, '--seed', first.seed)), [first]);
  });
}

test('the example in docs/levels.md becomes a link, as it stands and as Windows saves it', (t) => {
  const [, text] = readFileSync(join(root, 'docs/levels.md'), 'utf8').match(/```yaml\n(level:[^`]+)```/);
  const [clean, saved] = [text, `\ufeff${text.replaceAll('\n', '\r\n\r\n').replace('level', 'Level')}`].map((form) => tool('level', fileOf(t, form), '--game', 'coffee').stdout);
  assert.match(clean, /^{"link":"#level=[\w-]+"}\n$/);
  assert.equal(saved, clean);
});

test('a level that cannot be used gets its cause, and no link', (t) => {
  const [{ link }] = jsonLines(tool('level', fileOf(t, 'plan: {count: 3}')));
  for (const [status, cause, ...args] of [
    [1, /did not clear it/, 'level', fileOf(t, 'plan: {goal: shooting, time_limit: 5}')],
    [1, /level\.yaml:2: 'sky' must be/, 'level', fileOf(t, 'plan:\n  sky: 9')],
    [1, /no level of any game/, 'level', fileOf(t, 'hello: 1')],
    [1, /of estrellitas, not of selva/, 'simulate', 'selva', '--level', link],
    [1, /cut short or altered/, 'simulate', 'estrellitas', '--level', link.slice(0, -1)],
    [1, /too large/, 'simulate', 'estrellitas', '--level', link + 'A'.repeat(3000)],
    [2, /--level cannot go with/, 'simulate', 'estrellitas', '--level', link, '--mode', 'journey'],
    [2, /no game 'topo'/, 'level', 'a.yaml', '--game', 'topo'],
  ]) {
    const result = tool(...args);
    assert.deepEqual([result.status, result.stdout], [status, '']);
    assert.match(result.stderr, cause);
  }
  const result = arcade('--home', scratch(t), '--level', link.slice(0, 30));
  assert.equal(result.status, 1);
  assert.match(result.stderr, /cut short or altered/);
});

test('a mod adds levels as a pack, and check says what to call one that is misplaced', (t) => {
  const level = 'level: {balloons: [{x: 50}]}';
  const mod = folderWith(t, { 'coffee/levels/pack/1.yaml': level, 'Coffee/Levels/Pack/2.YAML': 'level: {boss: 1}' });
  assert.equal(tool('check', mod).status, 0);
  const [second] = jsonLines(tool('simulate', 'coffee', '--mode', 'pack', '--stage', 2, '--mods', mod));
  assert.deepEqual([second.mode, second.stage, second.outcome], ['pack', 2, 'cleared']);
  assert.match(tool('simulate', 'coffee', '--mode', 'pack', '--stage', 3, '--mods', mod).stderr, /no mod that is on has coffee\/levels\/pack\/3\.yaml/);
  for (const [files, cause] of [
    [{ 'coffee/levels/story/25.yaml': level }, /call it coffee\/levels\/pack\/1\.yaml/],
    [{ 'coffee/levels/pack/1.yaml': level, 'coffee/levels/pack/3.yaml': level }, /call it coffee\/levels\/pack\/2\.yaml/],
    [{ 'coffee/levels/pack/1.yaml': 'level: {boss: 7}' }, /1\.yaml:1: 'boss' must be/],
  ]) {
    assert.match(tool('check', folderWith(t, files)).stderr, cause);
  }
});

test('an empty file is no level', (t) => {
  const { status, stderr } = tool('level', fileOf(t, ''), '--game', 'selva');
  assert.deepEqual([status, /level.yaml is empty/.test(stderr)], [1, true]);
});
