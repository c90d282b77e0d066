// The real program in a real window, on an X server of its own, worked with xdotool.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { built, run, until } from './programs.js';

export async function openWindow(t, args, extraEnv = {}) {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1200x24', '-nolisten', 'tcp'], { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(server.stdout, 'data');
  const env = { ...process.env, DISPLAY: `:${String(number).trim()}`, WAYLAND_DISPLAY: 'none', SDL_AUDIO_DRIVER: 'dummy', ...extraEnv };
  const program = spawn(built('recreativa', 'native'), args.map(String), { env });
  const exited = once(program, 'close');
  let log = '';
  program.stderr.on('data', (text) => (log += text));
  t.after(() => {
    program.kill('SIGKILL');
    server.kill();
  });

  const xdotool = (...words) => run('xdotool', words, { env }).stdout.trim();
  const id = await until('the window', () => xdotool('search', '--onlyvisible', '--name', '^Recreativa$'));
  xdotool('windowfocus', '--sync', id);
  return {
    xdotool,
    id,
    log: () => log,
    /** The colour of one pixel of the window, as [r, g, b]. */
    pixel(x, y) {
      const dump = run('xwd', ['-silent', '-id', id], { env, encoding: 'buffer' }).stdout;
      const start = dump.readUInt32BE(0) + 12 * dump.readUInt32BE(76);
      const at = start + y * dump.readUInt32BE(48) + (x * dump.readUInt32BE(44)) / 8;
      return [dump[at + 2], dump[at + 1], dump[at]];
    },
    async close() {
      program.kill('SIGTERM');
      return (await exited)[0];
    },
  };
}
