// The packaged cores, on each system, and the PortMaster zip.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { packageFile, QEMU, unpack, WINE } from '../support/ports.js';
import { built, fastTool, filesIn, jsonLines, run, samples, scratch } from '../support/programs.js';

const replays = filesIn(samples).filter((path) => path.endsWith('.replay')).map((path) => ({ path, verdict: jsonLines(fastTool('verify', path))[0] }));

function unpackPort(t) {
  const folder = scratch(t);
  assert.equal(run('unzip', ['-q', packageFile('portmaster.zip')], { cwd: folder }).status, 0);
  return folder;
}

const FRONT_ENDS = {
  'x86-64': (t) => [built('play-core', 'linux'), join(unpack(t, 'x86_64.tar.gz'), 'lib/libretro/recreativa_libretro.so')],
  "PortMaster's arm64, under QEMU with glibc 2.28": (t) => [...QEMU, built('play-core', 'arm64'), join(unpackPort(t), 'recreativa/recreativa_libretro.so')],
  'Windows, under Wine': (t) => ['wine', built('play-core.exe', 'windows'), join(unpack(t, 'windows-x86_64.zip'), 'libretro/recreativa_libretro.dll')],
};

for (const [name, find] of Object.entries(FRONT_ENDS)) {
  test(`the core on ${name}: a picture, sound, and the replays' hashes`, (t) => {
    const [program, ...before] = find(t);
    const play = (...args) => run(program, [...before, ...args], { env: { ...process.env, ...WINE } }).stdout.split('\n').filter((line) => line.startsWith('{')).map((line) => JSON.parse(line));
    const [{ lit, loud }] = play(150);
    assert.ok(lit > 10_000 && loud > 1000, `${lit} pixels, ${loud} samples`);
    for (const { path, verdict } of replays.filter((replay) => replay.verdict.ok)) assert.deepEqual(play(2, path)[0], verdict);
  });
}

test('the Linux tarballs need glibc 2.28 at most, and their cores export only the API', (t) => {
  for (const ending of ['x86_64.tar.gz', 'arm64.tar.gz']) {
    const top = unpack(t, ending);
    const core = join(top, 'lib/libretro/recreativa_libretro.so');
    const versions = run('readelf', ['--version-info', core, ...filesIn(join(top, 'bin'))]).stdout.match(/(?<=GLIBC_2\.)\d+/g);
    assert.ok(Math.max(...versions) <= 28, `2.${Math.max(...versions)}`);
    const exported = run('readelf', ['--wide', '--dyn-syms', core]).stdout.match(/(?<=GLOBAL +DEFAULT +\d+ )\S+/g);
    assert.deepEqual([exported.length, exported.filter((name) => !name.startsWith('retro_'))], [25, []]);
  }
});

test("the PortMaster zip has what it lists, and its script hands the core to the firmware's RetroArch", (t) => {
  const ports = unpackPort(t);
  const { items, attr } = JSON.parse(readFileSync(join(ports, 'recreativa/port.json'), 'utf8'));
  assert.deepEqual([...new Set(filesIn(ports).map((path) => path.slice(ports.length + 1).split('/')[0]))].sort(), items);
  assert.deepEqual(attr.arch, ['aarch64']);
  assert.equal(run('identify', ['-format', '%wx%h', join(ports, 'recreativa/screenshot.png')]).stdout, '640x480');
  const firmware = scratch(t);
  mkdirSync(join(firmware, 'PortMaster'));
  const data = join(firmware, 'card/ports/recreativa');
  cpSync(join(ports, 'recreativa'), data, { recursive: true });
  rmSync(join(ports, 'recreativa'), { recursive: true });
  writeFileSync(join(firmware, 'PortMaster/control.txt'), `directory='${firmware.slice(1)}/card'\nget_controls() { :; }\npm_finish() { echo finished; }\n`);
  writeFileSync(join(firmware, 'retroarch'), '#!/bin/sh\necho "$@"\n', { mode: 0o755 });
  const { stdout } = run('bash', [join(ports, 'Recreativa.sh')], { env: { PATH: `${firmware}:${process.env.PATH}`, XDG_DATA_HOME: firmware } });
  assert.equal(stdout, 'finished\n');
  assert.ok(readFileSync(join(data, 'log.txt'), 'utf8').endsWith(`--libretro ${data}/recreativa_libretro.so\n`));
});
