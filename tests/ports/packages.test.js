import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import test from 'node:test';
import { serve } from '../../scripts/serve.js';
import { openPage } from '../support/browser.js';
import { readPng } from '../support/pictures.js';
import { packageFile, playRound, QEMU, unpack, WINE } from '../support/ports.js';
import { netplay, post, replayOf, start } from '../support/server.js';
import { atEnd, built, filesIn, root, run, scratch, until } from '../support/programs.js';

for (const ending of ['x86_64.tar.gz', '.deb', 'arm64.tar.gz', 'windows-x86_64.zip', 'web.zip']) {
  test(`*${ending} has the licences, and no path into the checkout`, (t) => {
    const files = filesIn(unpack(t, ending));
    const licences = files.filter((path) => path.includes('/licences/')).map((path) => basename(path, '.txt'));
    for (const name of ['Recreativa', 'SDL', 'libyaml', 'giflib', 'miniaudio', 'zlib', 'stb', 'Quicksand']) assert.ok(licences.includes(name), name);
    assert.deepEqual(files.filter((path) => readFileSync(path).includes(join(root, 'data'))), []);
  });
}

test('the Linux tarball plays, needs only the C library, and says which', async (t) => {
  const top = unpack(t, 'x86_64.tar.gz');
  const needed = run('objdump', ['-p', join(top, 'bin/recreativa')]).stdout.match(/(?<=NEEDED +)\S+/g);
  assert.deepEqual(needed.filter((name) => !/^(lib(c|m|dl|pthread|rt)\.so|ld-linux)/.test(name)), []);
  assert.match(readFileSync(join(top, 'share/doc/recreativa/REQUIREMENTS.txt'), 'utf8'), /glibc 2\.\d+ or later/);
  await playRound(t, join(top, 'bin/recreativa'));
});

test('the .deb plays, and has a desktop entry, an icon and a man page with every flag', async (t) => {
  const usr = unpack(t, '.deb');
  assert.match(run('dpkg-deb', ['--field', packageFile('.deb'), 'Depends']).stdout, /libc6 \(>= 2\./);
  assert.equal(run('desktop-file-validate', [join(usr, 'share/applications/recreativa.desktop')]).stdout, '');
  assert.ok(existsSync(join(usr, 'share/icons/hicolor/scalable/apps/recreativa.svg')));
  const manual = readFileSync(join(usr, 'share/man/man6/recreativa.6'), 'utf8').replaceAll('\\-', '-');
  for (const flag of run(join(usr, 'bin/recreativa'), ['--help']).stdout.match(/--\w+/g)) assert.ok(manual.includes(flag), flag);
  await playRound(t, join(usr, 'bin/recreativa'));
});

test('the arm64 tarball has KMS/DRM, ALSA and udev, and draws what this machine draws', (t) => {
  const top = unpack(t, 'arm64.tar.gz');
  const program = readFileSync(join(top, 'bin/recreativa'));
  for (const sign of ['drmModeSetCrtc', 'libgbm.so.1', 'snd_pcm_writei', 'libasound.so.2', 'udev_monitor_receive_device', 'libudev.so.1']) assert.ok(program.includes(sign), sign);
  assert.match(readFileSync(join(top, 'share/doc/recreativa/recreativa.service'), 'utf8'), /--cabinet/);
  const shoot = ([command, ...before], out) => {
    assert.equal(run(command, [...before, 'screenshot', 'coffee-instructions', '--size', '320x240', '--touch', '--out', out], { cwd: '/' }).status, 0);
    return readPng(readFileSync(out));
  };
  const [theirs, ours] = [[...QEMU, join(top, 'bin/recreativa-tool')], [built('recreativa-tool', 'native')]].map((tool) => shoot(tool, join(scratch(t), 'shot.png')));
  const column = ({ pixel }) => Array.from({ length: 240 }, (_, y) => pixel(160, y));
  assert.deepEqual(column(theirs), column(ours));
});

test('the Windows zip plays in a window, and saves under a path in any script', async (t) => {
  const home = join(scratch(t), 'Пользователь 家');
  mkdirSync(home);
  atEnd(t, () => run('wineserver', ['--kill'], { env: { ...process.env, ...WINE } }));
  run('wineserver', ['--wait'], { env: { ...process.env, ...WINE } }); // An earlier one has no display.
  const game = await playRound(t, ['wine', join(unpack(t, 'windows-x86_64.zip'), 'recreativa.exe')], home, WINE);
  // It starts in the system's language, so three presses go through all three in some order.
  const language = () => existsSync(join(home, 'config.yaml')) && readFileSync(join(home, 'config.yaml'), 'utf8').match(/language: "(\w+)"/)?.[1];
  const saved = [];
  while (saved.length < 3) {
    game.xdotool('key', '--delay', 100, 'F9');
    saved.push(await until('the setting', () => language() !== saved.at(-1) && language(), 20));
  }
  assert.deepEqual(saved.sort(), ['ca', 'en', 'es']);
  assert.deepEqual(readdirSync(home).filter((name) => name.endsWith('.tmp')), []);
});

/** Starts a package's server, checks its site and its tables, and gives its address. */
async function serveFrom(t, [command, ...before], env) {
  const server = start(command, [...before, '--port', 0, '--data', 'data'], { env: { ...process.env, ...env }, cwd: scratch(t) });
  atEnd(t, () => server.child.kill('SIGKILL'));
  const url = (await server.line()).trim().split(' ').pop();
  assert.match(await (await fetch(url)).text(), /<canvas/);
  assert.equal((await post(url, replayOf(t, 'selva').bytes)).status, 201);
  return url;
}

test("each Linux package's server has the site, and verifies a score", async (t) => {
  await serveFrom(t, [join(unpack(t, '.deb'), 'bin/recreativa-server')]);
  await serveFrom(t, [...QEMU, join(unpack(t, 'arm64.tar.gz'), 'bin/recreativa-server')]);
});

test('Windows plays Linux, through the Windows server', async (t) => {
  const top = unpack(t, 'windows-x86_64.zip');
  const env = { ...process.env, ...WINE };
  atEnd(t, () => run('wineserver', ['--kill'], { env }));
  const url = await serveFrom(t, ['wine', join(top, 'recreativa-server.exe')], WINE);
  const host = netplay(t, ['coffee', '--server', url, '--max-ticks', 300], { preset: 'native' });
  const guest = start('wine', [join(top, 'recreativa-tool.exe'), 'netplay', '--join', (await host.json()).link], { env });
  const [ours, theirs] = [await host.json(), JSON.parse(await guest.line())];
  assert.deepEqual([theirs.hash, theirs.ticks, theirs.repairs], [ours.hash, 300, 0]);
});

test('the site zip plays from a static host', async (t) => {
  const server = await serve(unpack(t, 'web.zip'), 0);
  atEnd(t, () => server.close().closeAllConnections());
  const arcade = await openPage(t, `http://127.0.0.1:${server.address().port}/?game=selva`, { viewport: { width: 320, height: 320 } });
  await arcade.waitForScene('selva-home');
  await arcade.reach('selva-play', () => arcade.page.keyboard.press('Enter'));
});

test('a clone builds and installs, and what it installed plays once the clone is gone', async (t) => {
  const [clone, stage] = [join(scratch(t), 'clone'), scratch(t)];
  assert.equal(run('git', ['clone', '--quiet', `file://${root}`, clone]).status, 0);
  const made = run('make', ['install', 'PREFIX=/opt/arcade', `DESTDIR=${stage}`], { cwd: clone });
  assert.equal(made.status, 0, made.stdout + made.stderr);
  rmSync(clone, { recursive: true });
  await playRound(t, join(stage, 'opt/arcade/bin/recreativa'));
});
