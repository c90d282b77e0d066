// Input past each limit in docs/limits.md is refused, within 256 MiB and a few seconds of CPU.
import assert from 'node:assert/strict';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { png } from '../support/pictures.js';
import { built, folderWith, run } from '../support/programs.js';

const capped = (...args) => run('sh', ['-c', 'ulimit -v 262144 && ulimit -t 5 && exec "$@"', 'sh', built('recreativa-tool', 'native'), ...args]);
const lines = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join('\n');
const TUNING = 'estrellitas/tuning.yaml';
/** A WAV file: mono, 8 kHz, 8 bits. */
function silence(seconds) {
  const file = run('sox', ['-n', '-r', 8000, '-c', 1, '-b', 8, '-t', 'wav', '-', 'trim', 0, seconds], { encoding: 'buffer' }).stdout;
  // Writing to a pipe, sox cannot go back to fill in the lengths.
  file.writeUInt32LE(file.length - 8, 4);
  file.writeUInt32LE(file.length - 44, 40);
  return file;
}

const EXCESSES = [
  ['a large YAML file', TUNING, '# a\n'.repeat(300_000), /larger than 1 MiB/],
  ['deep nesting', TUNING, `a: ${'['.repeat(900_000)}`, /more than 16 levels/],
  ['aliases of aliases', TUNING, `a0: &a0 [x]\n${lines(12, (i) => `a${i + 1}: &a${i + 1} [${`*a${i},`.repeat(9)}]`)}`, /100,000 values/],
  ['aliases of long text', TUNING, `a: &a ${'x'.repeat(500_000)}\nb: [${'*a,'.repeat(90_000)}]`, /expand to more than 1 MiB/],
  ['many keys', TUNING, lines(90_000, (i) => `k${i}: 1`), /:1001: more than 1,000 keys/],
  ['a long list', 'coffee/formations.yaml', `formations:\n- name: a\n  balloons: [${'{size: 1, x: 9},'.repeat(999)}]`, /list of 1 to \d+ items/],
  ['a wide picture', 'selva/art/gun.png', png(4097, 1, [0, 0, 0]), /at most 4,096 pixels/],
  ['a picture that only claims to be huge', 'selva/art/gun.png', png(60_000, 60_000), /at most 4,096 pixels/],
  ['a huge drawing', 'selva/art/gun.svg', '<svg viewBox="0 0 99999 99999"></svg>', /1 to 4096 units/],
  ['a drawing of very many shapes', 'selva/art/gun.svg', `<svg viewBox="0 0 9 9">${'<circle r="9"/>'.repeat(40_000)}</svg>`, /512 KiB/],
  ['a shape that runs far off the drawing', 'selva/art/gun.svg', '<svg viewBox="0 0 9 9"><path d="M0 0L1e9 5" stroke="red"/></svg>', /16 times its size/],
  ['endless dashes', 'selva/art/gun.svg', '<svg viewBox="0 0 9 9"><path d="M0 0L9 5" stroke="red" stroke-dasharray="0.001"/></svg>', /dashes are finer/],
  ['a wide grid', 'coffee/art/cup.grid', `: a\n${'.'.repeat(5000)}`, /4,096 columns/],
  ['a long recording', 'selva/sounds/shot.wav', silence(301), /five minutes/],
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
  assert.match(capped('check', folder).stderr, /limit is 8388608 bytes/);
  assert.match(capped('verify', file).stderr, /limit is 2097152 bytes/);
  const crowded = folderWith(t, Object.fromEntries(Array.from({ length: 2001 }, (_, i) => [i, ''])));
  assert.match(capped('check', crowded).stderr, /more than 2,000 files/);
});
