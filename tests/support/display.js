// The real program in a real window, on an X server of its own, worked with xdotool.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { atEnd, built, run, until } from './programs.js';

/** Returns the environment for programs that are to use it. */
export async function startDisplay(t, extraEnv = {}) {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1200x24', '-nolisten', 'tcp', '-noreset'], { stdio: ['ignore', 'pipe', 'ignore'] });
  atEnd(t, () => server.kill());
  const [number] = await once(server.stdout, 'data');
  return { ...process.env, DISPLAY: `:${String(number).trim()}`, WAYLAND_DISPLAY: 'none', SDL_AUDIO_DRIVER: 'dummy', ...extraEnv };
}

export async function openWindow(t, args, extraEnv = {}, command = built('recreativa', 'native')) {
  const env = await startDisplay(t, extraEnv);
  const program = spawn(command, args.map(String), { env, cwd: '/' });
  const exited = once(program, 'exit');
  let log = '';
  program.stderr.on('data', (text) => (log += text));
  atEnd(t, () => program.kill('SIGKILL'));

  const xdotool = (...words) => run('xdotool', words, { env }).stdout.trim();
  const id = await until('the window', () => {
    if (program.exitCode !== null) throw new Error(`it exited: ${log}`);
    return xdotool('search', '--onlyvisible', '--name', '^Recreativa$');
  });
  xdotool('windowfocus', '--sync', id);
  /** The window now, as a function from x and y to [r, g, b]. */
  const grab = () => {
    const dump = run('xwd', ['-silent', '-id', id], { env, encoding: 'buffer' }).stdout;
    const start = dump.readUInt32BE(0) + 12 * dump.readUInt32BE(76);
    return (x, y) => {
      const at = start + y * dump.readUInt32BE(48) + (x * dump.readUInt32BE(44)) / 8;
      return [dump[at + 2], dump[at + 1], dump[at]];
    };
  };
  return {
    env,
    xdotool,
    id,
    pid: program.pid,
    log: () => log,
    grab,
    pixel: (x, y) => grab()(x, y),
    async close() {
      program.kill('SIGTERM');
      return (await exited)[0];
    },
  };
}
