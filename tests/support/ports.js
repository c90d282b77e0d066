// The packages in dist/, unpacked away from the checkout, and how each system's programs are run.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { openWindow } from './display.js';
import { jsonLines, REST_MS, root, run, scratch, sleep, until } from './programs.js';

export const WINE = { WINEPREFIX: join(root, 'build/wine'), WINEDEBUG: '-all', WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=', LC_ALL: 'C.UTF-8' };
/** It runs against glibc 2.28. */
export const QEMU = ['qemu-aarch64', '-L', run(join(root, 'scripts/fetch-sysroot.sh'), ['arm64']).stdout.trim()];

export function packageFile(ending) {
  const name = readdirSync(join(root, 'dist')).find((file) => file.endsWith(ending));
  assert.ok(name, `dist/ has no *${ending}`);
  return join(root, 'dist', name);
}

/** Returns the package's own top folder. */
export function unpack(t, ending) {
  const folder = scratch(t);
  const [command, ...args] = ending.endsWith('.deb') ? ['dpkg-deb', '--extract', packageFile(ending), '.'] : ending.endsWith('.zip') ? ['unzip', '-q', packageFile(ending)] : ['tar', '-xf', packageFile(ending)];
  assert.equal(run(command, args, { cwd: folder }).status, 0);
  return join(folder, readdirSync(folder)[0]);
}

/** Starts a round of Caza de Estrellitas in a window, moves the bag, and closes it. Returns the log. */
export async function playRound(t, command, home = scratch(t), env = {}) {
  const [program, ...before] = [command].flat();
  const game = await openWindow(t, [...before, 'estrellitas', '--home', home, '--window', '640x640'], env, program);
  const onCard = () => game.pixel(200, 200).every((channel) => channel > 225);
  await until('the start card', onCard);
  await until('the round', async () => (game.xdotool('key', '--delay', 100, 'Return'), await sleep(REST_MS), !onCard()));
  game.xdotool('keydown', 'Left', 'sleep', 1, 'keyup', 'Left');
  await until('the replay', async () => {
    game.xdotool('key', '--delay', 100, 'F10'); // A reset ends the run.
    await sleep(500);
    return readdirSync(home).includes('replays') && readdirSync(join(home, 'replays')).includes('last.replay');
  });
  const [result] = jsonLines(run(join(root, 'build/native/recreativa-tool'), ['verify', join(home, 'replays/last.replay')]));
  assert.ok(result.ok && result.ticks > 30, JSON.stringify(result));
  return game;
}
