// Measures any program from outside, on an X server of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run, sleep } from '../tests/support/programs.js';

/** @typedef {{env: NodeJS.ProcessEnv, close: () => void}} Desktop */

const WATCHED_MS = 4000;

/** @returns {Promise<Desktop>} */
export async function openDesktop() {
  const home = mkdtempSync(join(tmpdir(), 'recreativa-desktop-'));
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1960x1960x24', '-nolisten', 'tcp', '-noreset', '-nocursor'], { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(server.stdout, 'data');
  const env = { ...process.env, DISPLAY: `:${String(number).trim()}`, HOME: home, XDG_DATA_HOME: home, WAYLAND_DISPLAY: 'none', SDL_AUDIO_DRIVER: 'dummy', SDL_AUDIODRIVER: 'dummy', SDL_VIDEO_WINDOW_POS: 'center' };
  const close = () => {
    server.kill();
    rmSync(home, { recursive: true, force: true });
  };
  return { env, close };
}

/**
 * @param {Desktop} desktop
 * @param {(string | number)[]} command
 * @param {(string | number)[]} keys xdotool's words for getting into play.
 * @returns {Promise<{cpu: number, memory: number}>} Percent of a core, and peak MB.
 */
export async function inPlay({ env }, [program, ...args], keys) {
  const child = spawn(String(program), args.map(String), { env, stdio: 'ignore' });
  const proc = `/proc/${child.pid}`;
  const nanoseconds = () => readdirSync(`${proc}/task`).reduce((sum, task) => sum + parseInt(readFileSync(`${proc}/task/${task}/schedstat`, 'utf8')), 0);
  run('xdotool', ['mousemove', 980, 980, ...keys], { env });
  const before = nanoseconds();
  await sleep(WATCHED_MS);
  const cpu = (nanoseconds() - before) / WATCHED_MS / 1e4;
  const memory = Number(readFileSync(`${proc}/status`, 'utf8').match(/VmHWM:\s+(\d+)/)[1]) * 1.024e-3;
  child.kill('SIGKILL');
  await once(child, 'exit');
  return { cpu, memory };
}
