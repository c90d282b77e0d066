// Measures any program from outside, on an X server whose screen is a file.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync, readdirSync, readFileSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { run, sleep } from '../tests/support/programs.js';

/** @typedef {{env: NodeJS.ProcessEnv, isLit: () => boolean, close: () => void}} Desktop */

/**
 * @param {string} folder For the screen, and the programs' home.
 * @returns {Promise<Desktop>}
 */
export async function openDesktop(folder) {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '640x480x24', '-fbdir', folder, '-nolisten', 'tcp', '-noreset', '-nocursor'], { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(server.stdout, 'data');
  const screen = openSync(join(folder, 'Xvfb_screen0'), 'r');
  const row = new Uint32Array(640);
  const isLit = () => [160, 240, 320].some((y) => readSync(screen, row, 0, 2560, y * 2560) && row.some((pixel) => pixel & 0xffffff));
  const env = { ...process.env, DISPLAY: `:${String(number).trim()}`, HOME: folder, XDG_DATA_HOME: folder, WAYLAND_DISPLAY: 'none', SDL_AUDIO_DRIVER: 'dummy', SDL_AUDIODRIVER: 'dummy' };
  return { env, isLit, close: () => server.kill() };
}

/**
 * @template T
 * @param {Desktop} desktop
 * @param {string[]} command
 * @param {(pid: number) => Promise<T>} watch
 * @returns {Promise<T>}
 */
async function whileRunning({ env, isLit }, [program, ...args], watch) {
  while (isLit()) await sleep(20);
  const child = spawn(program, args, { env, stdio: 'ignore' });
  const result = await watch(child.pid);
  child.kill('SIGKILL');
  await once(child, 'exit');
  return result;
}

/**
 * @param {Desktop} desktop
 * @param {string[]} command
 * @returns {Promise<number>} Milliseconds until the screen is no longer black.
 */
export function firstPicture(desktop, command) {
  return whileRunning(desktop, command, async () => {
    const started = performance.now();
    while (!desktop.isLit()) {
      if (performance.now() - started > 10_000) throw new Error(`${command[0]} showed nothing`);
      await sleep(0);
    }
    return performance.now() - started;
  });
}

/**
 * @param {Desktop} desktop
 * @param {string[]} command
 * @param {string[]} keys xdotool's words for getting into play.
 * @returns {Promise<{cpu: number, memory: number}>} Percent of a core over ten seconds, and peak MB.
 */
export function inPlay(desktop, command, keys) {
  return whileRunning(desktop, command, async (pid) => {
    const nanoseconds = () => readdirSync(`/proc/${pid}/task`).reduce((sum, task) => sum + parseInt(readFileSync(`/proc/${pid}/task/${task}/schedstat`, 'utf8')), 0);
    run('xdotool', ['mousemove', 320, 240, ...keys], { env: desktop.env });
    const before = nanoseconds();
    await sleep(10_000);
    const cpu = (nanoseconds() - before) / 1e8;
    return { cpu, memory: Number(readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmHWM:\s+(\d+)/)[1]) * 1.024e-3 };
  });
}
