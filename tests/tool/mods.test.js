// Mods in every format, through `check`, `screenshot`, `sound` and `simulate`.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { gif, png, readPng } from '../support/pictures.js';
import { fastTool, folderWith, jsonLines, modSample, root, run, scratch, tone, tool } from '../support/programs.js';

const GREEN = [0, 255, 0];
const SVG = '<svg viewBox="0 0 9 9"><rect width="9" height="9" fill="#00ff00"/></svg>';

function screenshot(t, scene, mods, tick = 100) {
  const out = join(scratch(t), 'shot.png');
  const { status, stderr } = tool('screenshot', scene, '--out', out, '--size', '320x240', '--tick', tick, '--mods', mods);
  assert.equal(status, 0, stderr);
  return { ...readPng(readFileSync(out)), stderr };
}

test('a PNG, a GIF or an SVG replaces vector art or pixel art, in any letter case', (t) => {
  assert.equal(screenshot(t, 'estrellitas-play', scratch(t)).count(GREEN), 0);
  for (const [type, file] of [['PNG', png(40, 40, GREEN)], ['gif', gif(GREEN)], ['svg', SVG]]) {
    const mods = folderWith(t, { [`estrellitas/art/Bag.${type}`]: file, [`estrellitas/art/bag-happy.${type}`]: file, [`coffee/art/board.${type}`]: file });
    assert.ok(screenshot(t, 'estrellitas-play', mods).count(GREEN) > 2000, type);
    assert.ok(screenshot(t, 'coffee-play', mods).count(GREEN) > 300, type);
  }
});

test('a WAV, an MP3 or an Ogg replaces a sound, at its own pitch and length', (t) => {
  // sox, writing to a pipe, gives the WAV a huge length. Other recorders give it none, or all ones.
  const withLength = (length) => Buffer.concat([tone('wav').subarray(0, 40), Buffer.alloc(4, length), tone('wav').subarray(44)]);
  const tagged = Buffer.concat([Buffer.from('ID3\x03\0\0\0\0\x02\0'), Buffer.alloc(256, 0xff), tone('mp3')]);
  for (const [type, file] of [...['wav', 'ogg', 'mp3'].map((kind) => [kind, tone(kind)]), ['wav', withLength(0)], ['wav', withLength(0xff)], ['mp3', tagged]]) {
    const out = join(scratch(t), 'out.wav');
    assert.equal(tool('sound', 'selva/shot', '--out', out, '--mods', folderWith(t, { [`selva/sounds/shot.${type}`]: file })).status, 0);
    const figures = run('sox', [out, '-n', 'remix', 1, 'silence', 1, 1, '1%', 'reverse', 'silence', 1, 1, '1%', 'stat']).stderr;
    assert.match(figures, /Length \(seconds\): +0\.(49|50|51)/);
    assert.match(figures, /Rough +frequency: +4[34]\d\n/);
  }
});

test('a tuning file holds only what it changes, and verify says that it is not stock', (t) => {
  const replay = join(scratch(t), 'run.replay');
  const mods = folderWith(t, { 'estrellitas/tuning.yaml': '\ufeffDuration: 2\r\n\r\n' });
  assert.equal(jsonLines(tool('simulate', 'estrellitas', '--mods', mods, '--record', replay))[0].ticks, 120);
  const [modded] = jsonLines(tool('verify', replay));
  tool('simulate', 'estrellitas', '--record', replay);
  assert.deepEqual([modded.ok, modded.stock_tuning, jsonLines(tool('verify', replay))[0].stock_tuning], [true, false, true]);
});

test('check names every fault by file, line and cause, and the stock game still starts', (t) => {
  const faults = {
    'estrellitas/tuning.yaml': ['lives: 3\nlifes: 4\n', /tuning.yaml:2: unknown key 'lifes'/],
    'estrellitas/art/bag.svg': ['<svg viewBox="0 0 9 9">\n<text>a</text></svg>', /bag.svg:2: .* <text>/],
    'estrellitas/art/cloud.png': ['not a picture', /cloud.png: not a PNG or GIF/],
    'estrellitas/art/moon.png': [png(1, 1, GREEN), /moon.png: .* no file of this name/],
    'estrellitas/lang/es.yaml': ['\n\ntitel: a\n', /es.yaml:3: unknown key 'titel'/],
    'estrellitas/lang/ca.yaml': ['play: "Да 星"\n', /ca.yaml:1: 'play' has letters that the font lacks: 星/],
    'estrellitas/lang/en.yaml': ['result:\n\tone: a\n', /en.yaml:2: .* not tabs/],
    'selva/tuning.yaml': ['goal\u00a0100\n', /tuning.yaml:1: .* no-break space/],
    'selva/sounds/shot.ogg': ['OggS and then nothing', /shot.ogg: .* damaged/],
    'selva/sounds/miss.yaml': ['tracks:\n- notes: C4 H4\n', /miss.yaml:2: 'H4'/],
    'coffee/art/cup.grid': [': a\n..\n...\n', /cup.grid:3: this row has 3 pixels/],
    'coffee/presets/red.yaml': ['player: {speed: 1,5}\n', /red.yaml:1: /],
    'shell/postfx.yaml': ['presets:\n- {name: a, glow: 3}\n', /postfx.yaml:2: 'glow' must be/],
  };
  const mods = folderWith(t, Object.fromEntries(Object.entries(faults).map(([name, [text]]) => [name, text])));
  const { status, stderr } = tool('check', mods);
  assert.equal(status, 1);
  for (const [, message] of Object.values(faults)) assert.match(stderr, message);
  const [broken, stock] = [mods, scratch(t)].map((folder) => screenshot(t, 'estrellitas-play', folder));
  assert.match(broken.stderr, /tuning.yaml:2/);
  assert.deepEqual(broken.pixel(160, 228), stock.pixel(160, 228));
});

test('the example mod and a copy of the data folder have no faults', () => {
  for (const folder of ['examples/snow-mod', 'data']) assert.match(fastTool('check', join(root, folder)).stdout, /no faults/);
  const ticks = (...flags) => jsonLines(fastTool('simulate', 'estrellitas', ...flags))[0].ticks;
  assert.ok(ticks('--mods', join(root, 'examples/snow-mod')) > ticks());
});

const titleIn = (t, options, scene = 'coffee-title') => {
  const out = join(scratch(t), 'shot.png');
  const mods = folderWith(t, { 'shell/lang/de.yaml': 'language: Deutsch', 'coffee/lang/de.yaml': `more: "${options}"`, 'estrellitas/lang/de.yaml': `play: "${options}"` });
  const { stderr } = tool('screenshot', scene, '--lang', 'de', '--tick', 200, '--size', '320x240', '--out', out, '--mods', mods);
  assert.equal(stderr, '');
  return readFileSync(out).toString('base64');
};

test('accents are drawn in both fonts, whether or not they were saved apart from their letters', (t) => {
  assert.equal(tool('check', modSample('lang-glyphs')).status, 0);
  for (const scene of ['coffee-title', 'estrellitas-start']) {
    const [whole, apart, bare, dropped] = ['Größe žą', 'Größe žą'.normalize('NFD'), 'Große za', 'Gre '].map((text) => titleIn(t, text, scene));
    assert.ok(whole === apart && whole !== bare && whole !== dropped, scene);
  }
});

test('a placeholder that the stock string lacks is named', () => {
  assert.match(tool('check', modSample('lang-placeholder')).stderr, /es.yaml:1: 'result' has \{puntos\}.*\{score\}/);
});

test('a translation that was made for release 0.2 is still sound, though some of its strings are no longer shown', (t) => {
  const mods = folderWith(t, { 'shell/lang/en.yaml': 'press_now: Go {n}\nbackup_merged: {one: "{n} more", other: "{n} more"}', 'selva/lang/en.yaml': 'wins: "{n} wins"\nrematch: Again' });
  const { status, stderr } = tool('check', mods);
  assert.deepEqual([status, stderr], [0, '']);
});
