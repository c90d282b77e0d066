// Input at each limit in docs/limits.md is accepted, and past it refused, within 256 MiB and a few seconds of CPU.
import assert from 'node:assert/strict';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { magick, png } from '../support/pictures.js';
import { built, folderWith, modSample, run, zipOf } from '../support/programs.js';

const capped = (...args) => run('sh', ['-c', 'ulimit -v 262144 && ulimit -t 5 && exec "$@"', 'sh', built('recreativa-tool', 'native'), ...args]);
const lines = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join('\n');
const TUNING = 'estrellitas/tuning.yaml';
const flat = (size, type) => magick(['-size', size, 'xc:teal', `${type}:-`]);
const silence = (seconds, rate, channels) => {
  const header = run('sox', ['-n', '-r', rate, '-c', channels, '-b', 16, '-t', 'wav', '-', 'trim', 0, 0], { encoding: 'buffer' }).stdout;
  return Buffer.concat([header, Buffer.alloc(seconds * rate * channels * 2)]);
};

const EXCESSES = [
  ['a large YAML file', TUNING, '# a\n'.repeat(300_000), /larger than 1 MiB/],
  ['deep nesting', TUNING, `a: ${'['.repeat(900_000)}`, /more than 16 levels/],
  ['aliases of aliases', TUNING, `a0: &a0 [x]\n${lines(12, (i) => `a${i + 1}: &a${i + 1} [${`*a${i},`.repeat(9)}]`)}`, /100,000 values/],
  ['aliases of long text', TUNING, `a: &a ${'x'.repeat(500_000)}\nb: [${'*a,'.repeat(90_000)}]`, /expand to more than 1 MiB/],
  ['many keys', TUNING, lines(90_000, (i) => `k${i}: 1`), /:1001: more than 1,000 keys/],
  ['a long list', 'coffee/formations.yaml', `formations:\n- name: a\n  balloons: [${'{size: 1, x: 9},'.repeat(999)}]`, /list of 1 to \d+ items/],
  ['a wide picture', 'selva/art/gun.png', png(4097, 1, [0, 0, 0]), /at most 4,096 pixels/],
  ['a picture that only claims to be huge', 'selva/art/gun.png', png(60_000, 60_000), /at most 4,096 pixels/],
  ['a wide GIF', 'selva/art/gun.gif', flat('4097x1', 'gif'), /at most 4,096 pixels/],
  ['a photograph of 26 megapixels', 'selva/art/gun.jpg', flat('6500x4000', 'jpg'), /25 megapixels/],
  ['a huge drawing', 'selva/art/gun.svg', '<svg viewBox="0 0 9e9 9e9"></svg>', /a million units/],
  ['a drawing painted over and over', 'selva/art/play-back.svg', `<svg viewBox="0 0 9 9">${'<circle r="99"/>'.repeat(30_000)}</svg>`, /too long to draw/],
  ['links that multiply', 'selva/art/gun.svg', `<svg viewBox="0 0 9 9"><defs><g id="a0"/>${lines(30, (i) => `<g id="a${i + 1}">${`<use href="#a${i}"/>`.repeat(9)}</g>`)}</defs><use href="#a30"/></svg>`, /too intricate/],
  ['elements inside each other', 'selva/art/gun.svg', `<svg>${'<g>'.repeat(70_000)}${'</g>'.repeat(70_000)}</svg>`, /128 levels/],
  ['a drawing of very many shapes', 'selva/art/gun.svg', `<svg viewBox="0 0 9 9">${'<circle r="9"/>'.repeat(40_000)}</svg>`, /512 KiB/],
  ['a shape that runs far off the drawing', 'selva/art/gun.svg', '<svg viewBox="0 0 9 9"><path d="M0 0L1e9 5" stroke="red"/></svg>', /too long to draw/],
  ['endless dashes', 'selva/art/gun.svg', '<svg viewBox="0 0 9 9"><path d="M0 0L9 5" stroke="red" stroke-dasharray="0.0000001"/></svg>', /too long to draw/],
  ['a wide grid', 'coffee/art/cup.grid', `: a\n${'.'.repeat(5000)}`, /4,096 columns/],
  ['a long recording', 'selva/sounds/shot.wav', silence(301, 8000, 1), /five minutes/],
  ['a long score', 'selva/sounds/shot.yaml', 'tempo: 20\ntracks: [{notes: "C4:256*20"}]', /ten minutes/],
  ['patterns that multiply', 'selva/sounds/shot.yaml', 'patterns: {a: "", b: $a*256, c: $b*256, d: $c*256}\ntracks: [{notes: $d*256}]', /200,000 characters/],
];

for (const [what, name, contents, cause] of EXCESSES) {
  test(what, (t) => {
    const { status, stderr } = capped('check', folderWith(t, { [name]: contents }));
    assert.match(stderr, cause);
    assert.equal(status, 1);
  });
}

test('a file of gigabytes, and a folder of thousands', (t) => {
  const folder = folderWith(t, { 'selva/art/gun.png': '' });
  const file = join(folder, 'selva/art/gun.png');
  truncateSync(file, 2 ** 32);
  assert.match(capped('check', folder).stderr, /gun.png' is larger than 64 MiB/);
  assert.match(capped('check', file).stderr, /limit is 67108864 bytes/);
  assert.match(capped('verify', file).stderr, /limit is 2097152 bytes/);
  const crowded = folderWith(t, Object.fromEntries(Array.from({ length: 2001 }, (_, i) => [i, ''])));
  assert.match(capped('check', crowded).stderr, /more than 2,000 files/);
});

test('the slow sample is refused within a second', () => {
  const { status, stderr } = run('sh', ['-c', 'ulimit -t 1 && exec "$@"', 'sh', built('recreativa-tool', 'native'), 'check', modSample('svg-slow')]);
  assert.match(stderr, /marquee.svg:1: it would take too long to draw/);
  assert.equal(status, 1);
});

const UTMOST = [
  ['five minutes of stereo at 48 kHz, in a zip', (t) => zipOf(t, { 'selva/sounds/theme.wav': silence(300, 48_000, 2) }, 'mod.zip', '-0')],
  ['a minute at 192 kHz', (t) => folderWith(t, { 'selva/sounds/theme.wav': silence(60, 192_000, 2) })],
  ['a PNG of 4,096 pixels a side', (t) => folderWith(t, { 'selva/art/gun.png': flat('4096x4096', 'png32') })],
  ['a GIF of 4,096 pixels a side', (t) => folderWith(t, { 'selva/art/gun.gif': flat('4096x4096', 'gif') })],
  ['a photograph of 24 megapixels', (t) => folderWith(t, { 'selva/art/gun.jpg': flat('5712x4284', 'jpg') })],
  ['an SVG of 512 KiB', (t) => folderWith(t, { 'selva/art/gun.svg': `<svg viewBox="0 0 99 99">${'<circle r="1"/>'.repeat(34_900)}</svg>` })],
  ['a grid of 256 frames', (t) => folderWith(t, { 'coffee/art/cup.grid': lines(256, () => `: a\n${lines(1024, () => '.'.repeat(16))}`) })],
  ['a YAML file of 1 MiB', (t) => folderWith(t, { [TUNING]: '# a\n'.repeat(262_144) })],
  ['a score of ten minutes', (t) => folderWith(t, { 'selva/sounds/shot.yaml': 'tempo: 60\ntracks: [{notes: "C4:4*200"}]' })],
];

for (const [what, make] of UTMOST) {
  test(`${what} is accepted`, (t) => {
    const { stdout, stderr } = capped('check', make(t));
    assert.match(stdout, /no faults/, stderr);
  });
}

test('files that are each within their limits share one budget', (t) => {
  const each = (folder, names, extension, file) => folderWith(t, Object.fromEntries(names.split(' ').map((name) => [`selva/${folder}/${name}.${extension}`, file])));
  assert.match(capped('check', each('sounds', 'boing boss call chime chirp', 'wav', silence(300, 4000, 1))).stderr, /call.wav: .* budget of 128 MiB of memory/);
  const pictures = 'ammo board bullet bush cage camera clock core cursor drone drop feather frond gun heart leaf logo medal net paw';
  assert.match(capped('check', each('art', pictures, 'png', flat('4096x4096', 'png'))).stderr, /budget of 5 s of work/);
});

test('a zip that unpacks to too much', (t) => {
  const zeros = Buffer.alloc(50 << 20);
  assert.match(capped('check', zipOf(t, { 'selva/a': zeros, 'selva/b': zeros, 'selva/c': zeros }, 'mod.zip', '-1')).stderr, /more than 128 MiB/);
});
