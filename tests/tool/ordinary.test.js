// Files as people's programs really write them give what a clean file gives.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { difference, drawn, rgba } from '../support/pictures.js';
import { folderWith, jsonLines, root, run, scratch, tone, tool, zipOf } from '../support/programs.js';

const sample = (...parts) => join(root, 'tests/samples/ordinary', ...parts);
const SHORT_ROUND = run('unzip', ['-p', sample('zip-root-entry/mod.zip'), 'estrellitas/tuning.yaml']).stdout;
const ticksWith = (mod) => jsonLines(tool('simulate', 'estrellitas', '--seed', 1, '--bot', 'idle', '--mods', mod))[0].ticks;

function assertIsShortRound(mod) {
  assert.match(tool('check', mod).stdout, /no faults in 1 file/);
  assert.equal(ticksWith(mod), 300);
}

for (const name of readdirSync(sample()).filter((folder) => folder.startsWith('svg-'))) {
  test(`${name} is drawn as Chromium drew it`, (t) => {
    const ours = drawn(t, 'selva/hero-happy', sample(name, 'mod'));
    const right = rgba(readFileSync(sample(name, 'right.png')), '-resize', `${ours.width}x${ours.height}!`);
    const { mean, far } = difference(ours.pixels, right);
    assert.ok(mean < 2.5 && far < 0.01, `mean ${mean}, far ${far}`);
  });
}

for (const name of readdirSync(sample()).filter((folder) => folder.startsWith('zip-'))) test(name, () => assertIsShortRound(sample(name, 'mod.zip')));

test('a wrapping folder may be named like a licence, and a zip like a text', (t) => {
  const files = { 'Licencias/estrellitas/tuning.yaml': SHORT_ROUND, 'Licencias/LICENSES/OFL.txt': '', 'Licencias/LÉEME.txt': '', 'Licencias/shell/OFL.txt': '', 'README.md': '' };
  assertIsShortRound(folderWith(t, files));
  assertIsShortRound(zipOf(t, files, 'mine.zip.txt'));
});

test('a mod in which nothing was found is a fault', (t) => {
  for (const mod of [scratch(t), zipOf(t, { 'README.txt': 'a', '.hidden/estrellitas/tuning.yaml': SHORT_ROUND })]) {
    for (const command of [['check', mod], ['simulate', 'selva', '--mods', mod]]) {
      const { status, stdout, stderr } = tool(...command);
      assert.deepEqual([status, stdout], [1, '']);
      assert.match(stderr, /nothing was found in it/);
    }
  }
});

test('a file outside its folder, or with a second ending, is a fault that says so', (t) => {
  const { stderr } = tool('check', zipOf(t, { 'tuning.yaml': SHORT_ROUND, 'stages.yaml.txt': '' }));
  for (const name of ['tuning.yaml', 'stages.yaml.txt']) assert.match(stderr, new RegExp(`${name}: .* in its game's folder`));
});

test('a font may be called font.otf', (t) => {
  const font = readFileSync(run(join(root, 'scripts/find-font.sh'), ['Comfortaa']).stdout.trim());
  assert.equal(tool('check', folderWith(t, { 'shell/Font.OTF': font })).status, 0);
  assert.match(tool('check', folderWith(t, { 'shell/font.otf': font.subarray(0, 999) })).stderr, /font\.otf: .*damaged/);
});

test('no-break spaces that indent a line or follow its key are plain ones', (t) => {
  assert.equal(tool('check', sample('yaml-nbsp-message/mod')).status, 0);
  assertIsShortRound(folderWith(t, { 'estrellitas/tuning.yaml': SHORT_ROUND.replace(' ', '\u00a0') }));
});

test('a PNG is turned as its eXIf chunk says', (t) => {
  const { width, height, pixels } = drawn(t, 'selva/hero-happy', sample('png-exif/mod'));
  const solid = Array.from({ length: width * height }, (_, i) => i).filter((i) => pixels[4 * i + 3] === 255);
  const [first, last] = [solid[0], solid.at(-1)];
  assert.ok(Math.floor(last / width) - Math.floor(first / width) > (last % width) - (first % width), 'it is taller than wide');
  for (const i of solid.slice(0, solid.length / 5)) assert.ok(pixels[4 * i] > 200 && pixels[4 * i + 2] < 60);
});

/** The left channel of a sound under a mod, at 48 kHz. A loop goes on for two seconds past its seam. */
function heard(t, name, mod) {
  const out = join(scratch(t), 'sound.wav');
  assert.equal(tool('sound', name, '--mods', mod, '--out', out).status, 0);
  const { stdout } = run('sox', [out, '-t', 's16', '-r', 48000, '-', 'remix', 1], { encoding: 'buffer' });
  return Array.from({ length: stdout.length / 2 }, (_, i) => stdout.readInt16LE(2 * i));
}

/** In milliseconds, between the first sound and the last. */
function longestSilence(samples) {
  const loudest = samples.reduce((most, value) => Math.max(most, value), 0);
  const loud = samples.flatMap((value, i) => (Math.abs(value) > loudest / 20 ? [i] : []));
  assert.ok(loud.at(-1) > 2.5 * 48000 * 0.9);
  return loud.reduce((longest, at, i) => Math.max(longest, at - (loud[i - 1] ?? at)), 0) / 48;
}

test('an MP3 may begin with zeros, or with tags', (t) => {
  const padded = readFileSync(sample('mp3-leading-bytes/mod/selva/sounds/shot.mp3'));
  const tag = Buffer.from([...Buffer.from('ID3'), 4, 0, 0, 0, 0, 0, 3, 0xff, 0xfb, 0x90]);
  for (const file of [padded, Buffer.concat([tag, tag, padded])]) {
    const samples = heard(t, 'selva/shot', folderWith(t, { 'selva/sounds/shot.mp3': file }));
    const rises = samples.filter((value, i) => value > 500 && samples[i - 1] <= 500).length;
    assert.ok(Math.abs(rises - 220) <= 3, `${rises} cycles, for half a second of 440 Hz`);
  }
});

test('a loop has no gap, whether or not its encoder noted its padding', (t) => {
  assert.ok(longestSilence(heard(t, 'selva/theme', sample('mp3-loop-gap/mod'))) < 1);
  for (const type of ['mp3', 'ogg', 'wav']) {
    const gap = longestSilence(heard(t, 'selva/theme', folderWith(t, { [`selva/sounds/theme.${type}`]: tone(type) })));
    assert.ok(gap < 5, `${gap} ms in ${type}`);
  }
});
