import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { built, jsonLines, root, run, samples, scratch, tool } from '../support/programs.js';

const noDisplay = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: 'none', SDL_VIDEO_DRIVER: '', ASAN_OPTIONS: 'detect_leaks=0' };
const arcade = (...args) => run(built('recreativa'), args, { env: noDisplay, timeout: 60000 });

test('simulate prints a line a run, the same each time', () => {
  const runs = jsonLines(tool('simulate', 'estrellitas', '--seed', 4294967294, '--bot', 'novice', '--runs', 3));
  assert.deepEqual(runs.map((line) => line.seed), [4294967294, 4294967295, 0]);
  assert.deepEqual(Object.keys(runs[0]), ['game', 'mode', 'seed', 'ticks', 'score', 'outcome', 'hash', 'players', 'continues', 'variant', 'field_changed', 'assists', 'lives', 'stars']);
  assert.match(runs[0].hash, /^[0-9a-f]{16}$/);
  assert.deepEqual(jsonLines(tool('simulate', 'estrellitas', '--seed=0', '--bot', 'novice')), [runs[2]]);
});

test('a trace adds up to the result', () => {
  const lines = jsonLines(tool('simulate', 'estrellitas', '--seed', 1, '--bot', 'idle', '--trace'));
  const result = lines.pop();
  const caught = (kind) => lines.filter((line) => line.event === 'catch' && line.kind === kind).length;
  assert.deepEqual([...new Set(lines.map((line) => line.event))].sort(), ['catch', 'miss', 'spawn']);
  assert.equal(caught('star'), result.stars);
  assert.equal(caught('cloud'), 3 - result.lives);
});

test('a run cut short by --max-ticks records and verifies', (t) => {
  const file = join(scratch(t), 'run.replay');
  const [played] = jsonLines(tool('simulate', 'estrellitas', '--field', '800x600', '--max-ticks', 500, '--record', file));
  assert.equal(played.outcome, 'limit');
  assert.equal(played.ticks, 500);
  assert.deepEqual(jsonLines(tool('verify', file)), [{ ...played, ok: true, speed: 100, stock_tuning: true, cheated: false }]);
});

test('every sample and demo verifies', () => {
  const files = [samples, join(root, 'data')].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.replay')).map((name) => join(folder, name)));
  assert.ok(files.length >= 2);
  for (const file of files) assert.equal(tool('verify', file).status, 0, file);
});

test('a damaged or missing replay is named, by the tool and by the game', (t) => {
  const folder = scratch(t);
  const whole = readFileSync(join(samples, 'estrellitas.replay'));
  writeFileSync(join(folder, 'cut.replay'), whole.subarray(0, 200));
  writeFileSync(join(folder, 'empty.replay'), '');
  writeFileSync(join(folder, 'huge.replay'), Buffer.alloc(3 << 20));
  for (const [name, cause] of [['cut', /checksum/], ['empty', /not a Recreativa replay/], ['huge', /too large/], ['"none"', /No such file/]]) {
    const file = join(folder, `${name}.replay`);
    const verified = tool('verify', file);
    assert.equal(verified.status, 1);
    assert.equal(jsonLines(verified)[0].ok, false);
    assert.match(jsonLines(verified)[0].error, cause);
    const opened = arcade(file);
    assert.equal(opened.status, 1);
    assert.match(opened.stderr, cause);
  }
});

test('wrong usage exits 2 and names the flag', () => {
  const simulate = (...args) => tool('simulate', 'estrellitas', ...args);
  const cases = [
    [arcade('--sede', 1), '--sede'],
    [arcade('--seed'), '--seed'],
    [arcade('--seed', 4294967296), '--seed'],
    [arcade('--seed', -1), '--seed'],
    [arcade('--lang', 'fr'), '--lang'],
    [arcade('--window', '640'), '--window'],
    [arcade('--renderer', 'crayon'), '--renderer'],
    [arcade('--mods', '/no/such/folder'), '--mods'],
    [arcade('--scene', 'attic'), 'attic'],
    [arcade('estrellitas', '--players', 2), '--players'],
    [arcade('estrellitas', '--difficulty', 'hard'), '--difficulty'],
    [arcade('coffee', '--stage', 11), '--stage'],
    [arcade('coffee', '--preset', 'blue'), '--preset'],
    [arcade('selva', '--difficulty', 6), '--difficulty'],
    [arcade('pinball'), 'pinball'],
    [simulate('--bot', 'genius'), '--bot'],
    [simulate('--runs', 2, '--record', 'x.replay'), '--record'],
    [simulate('--field', '0x0'), '--field'],
    [tool('screenshot', 'lobby'), '--out'],
    [tool('verify'), 'FILE'],
    [tool('juggle'), 'juggle'],
  ];
  for (const [result, flag] of cases) {
    assert.equal(result.status, 2, flag);
    assert.ok(result.stderr.includes(flag), result.stderr);
  }
});

test('--help and --version need no display; playing says that it does', (t) => {
  assert.match(arcade('--help').stdout, /--record FILE/);
  assert.match(arcade('--version').stdout, /^recreativa \d+\.\d+/);
  const result = arcade('--home', scratch(t));
  assert.equal(result.status, 1);
  assert.match(result.stderr, /no display.*make serve/);
});

test('a damaged or missing pack is named; a development build falls back to data/', (t) => {
  const folder = scratch(t);
  const pack = join(folder, 'resources.pack');
  cpSync(built('recreativa'), join(folder, 'recreativa'));
  cpSync(built('recreativa-tool', 'native'), join(folder, 'tool'));
  const start = () => run(join(folder, 'recreativa'), ['--home', folder], { env: noDisplay });
  assert.match(start().stderr, /cannot read .*resources\.pack/);
  assert.equal(run(join(folder, 'tool'), ['simulate', 'estrellitas']).status, 0);
  const bytes = readFileSync(built('resources.pack'));
  bytes[5000] ^= 1;
  writeFileSync(pack, bytes);
  assert.equal(start().status, 1);
  assert.match(start().stderr, /resources\.pack: damaged pack/);
});

test('pack refuses a missing or faulty asset', (t) => {
  const data = join(scratch(t), 'data');
  cpSync(join(root, 'data'), data, { recursive: true });
  const font = run(join(root, 'scripts/find-font.sh'), ['Quicksand']).stdout.trim();
  const pack = () => tool('pack', data, '--font', font, '--out', join(data, 'out.pack'));
  assert.equal(pack().status, 0);
  writeFileSync(join(data, 'estrellitas/art/bag.svg'), '<svg viewBox="0 0 9 9">\n<text>a</text></svg>');
  assert.match(pack().stderr, /bag\.svg:2: .* cannot draw this <text>/);
  rmSync(join(data, 'estrellitas/art/bag.svg'));
  assert.equal(pack().status, 1);
  assert.match(pack().stderr, /bag\.svg: No such file/);
});

test('screenshot writes a PNG of the size asked for', (t) => {
  const file = join(scratch(t), 'shot.png');
  assert.ok(tool('scenes').stdout.split('\n').includes('estrellitas-end'));
  assert.equal(tool('screenshot', 'estrellitas-end', '--out', file, '--size', '333x444', '--lang', 'ca').status, 0);
  const png = readFileSync(file);
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [333, 444]);
  assert.ok(png.length > 20000, 'a blank picture would compress to almost nothing');
});

test('games lists each game with its modes, and a mode that a game lacks is refused by name', () => {
  const games = jsonLines(tool('games'));
  assert.deepEqual(games.map(({ game }) => game), ['coffee', 'estrellitas', 'selva']);
  assert.deepEqual(games[0].modes, [['original', 1, 2, 0], ['story', 1, 2, 24], ['endless', 1, 4, 0], ['party', 2, 4, 8], ['encore', 1, 2, 12], ['daily', 1, 2, 0]]
    .map(([mode, least, most, stages]) => ({ mode, min_players: least, max_players: most, stages })));
  const [named, plain] = [['--mode', 'Original'], []].map((flags) => jsonLines(tool('simulate', 'selva', '--max-ticks', '200', ...flags))[0]);
  assert.deepEqual(named, plain);
  assert.equal(named.mode, 'original');
  for (const refused of [tool('simulate', 'selva', '--mode', 'zen'), run(built('recreativa'), ['selva', '--mode', 'zen'])]) {
    assert.equal(refused.status, 2);
    assert.match(refused.stderr, /--mode: selva has no mode 'zen'; its modes are original, expedition/);
  }
});

test('a level records and verifies, one past the last is refused, and check names a faulty one', (t) => {
  const folder = scratch(t);
  const file = join(folder, 'level.replay');
  const [played] = jsonLines(tool('simulate', 'coffee', '--mode', 'story', '--stage', 4, '--players', 2, '--record', file));
  assert.deepEqual([played.outcome, played.stage, played.rating > 0], ['cleared', 4, true]);
  assert.deepEqual(jsonLines(tool('verify', file)), [{ ...played, ok: true, speed: 100, stock_tuning: true, cheated: false }]);
  assert.equal(tool('simulate', 'coffee', '--mode', 'story', '--stage', 25).status, 2);

  mkdirSync(join(folder, 'mod/coffee/levels/story'), { recursive: true });
  writeFileSync(join(folder, 'mod/coffee/levels/story/17.yaml'), 'level:\n  setting:\n    pieces:\n      - {kind: block, column: 20}\n');
  const checked = tool('check', join(folder, 'mod'));
  assert.equal(checked.status, 1);
  assert.match(checked.stderr, /story\/17\.yaml:4: .*column/);
});

test('a replay of each format version verifies, and only version 1 has no speed', () => {
  for (const [version, speed] of [['v1', null], ['v2', 100]]) {
    const [result] = jsonLines(tool('verify', join(samples, '..', version, 'estrellitas.replay')));
    assert.deepEqual([result.ok, result.mode, result.players, result.continues, result.speed], [true, 'original', 1, 0, speed]);
  }
});

test('replays with assists give the same hashes, and verify names the assists', () => {
  const wanted = { coffee: 'peques,autofire', estrellitas: 'hearts,one-switch', selva: 'reach,one-switch' };
  for (const [game, assists] of Object.entries(wanted)) {
    const [result] = jsonLines(tool('verify', join(samples, '../v3', `${game}.replay`)));
    assert.deepEqual([result.ok, String(result.assists)], [true, assists]);
  }
  assert.deepEqual(jsonLines(tool('verify', join(samples, 'coffee.replay')))[0].assists, []);
  const { status, stderr } = tool('simulate', 'coffee', '--assist', 'wings');
  assert.equal(status, 2);
  assert.match(stderr, /--assist.*one-switch/);
});

test('layout prints what the topmost scene shows, in window points and in words', () => {
  const nodes = jsonLines(tool('layout', 'pause', '--size', '390x844', '--density', 3, '--lang', 'en'));
  const { x, y, w, h, ...resume } = nodes.find(({ id }) => id === 'resume');
  assert.deepEqual(resume, { id: 'resume', role: 'button', label: 'Resume' });
  assert.ok(x > 0 && y > 0 && x + w < 390 && y + h < 844 && h >= 44, JSON.stringify({ x, y, w, h }));
  assert.deepEqual(nodes.filter(({ id }) => id === 'sound').map(({ role, value }) => [role, value]), [['switch', true]]);
  assert.equal(nodes.find(({ id }) => id === 'score_word'), undefined);
  assert.equal(tool('layout', 'nowhere').status, 2);
});
