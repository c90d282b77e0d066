// The core in Debian's own RetroArch, on an X server, with the keys that stand for its pad.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { startDisplay } from '../support/display.js';
import { atEnd, built, fastTool, jsonLines, recordsIn, run, scratch, sleep, until } from '../support/programs.js';

const CORE = built('recreativa_libretro.so', 'libretro');
const KEY = { b: 'z', spare: 'q', save: 'F2', load: 'F4' };

async function openRetroArch(t, home, game = 'lobby') {
  const settings = {
    video_driver: 'sdl2', input_driver: 'sdl2', audio_driver: 'null', menu_driver: 'null', video_fullscreen: false, video_scale: 1, vrr_runloop_enable: true, pause_nonactive: false, config_save_on_exit: false,
    savefile_directory: home, savestate_directory: home, libretro_directory: built('', 'libretro'), libretro_info_path: built('', 'libretro'), core_info_cache_enable: false,
    global_core_options: true, core_options_path: join(home, 'options.cfg'), sort_savefiles_enable: false, sort_savestates_enable: false, quit_press_twice: false, suspend_screensaver_enable: false,
  };
  writeFileSync(join(home, 'retroarch.cfg'), Object.entries(settings).map(([key, value]) => `${key} = "${value}"\n`).join(''));
  writeFileSync(settings.core_options_path, `recreativa_game = "${game}"\nrecreativa_size = "320x240"\n`);
  const env = await startDisplay(t, { HOME: home, XDG_CONFIG_HOME: home, SDL_RENDER_DRIVER: 'software', SDL_FRAMEBUFFER_ACCELERATION: '0' });
  const program = spawn('retroarch', ['--verbose', '--config', join(home, 'retroarch.cfg'), '--libretro', CORE], { env });
  const exited = once(program, 'exit');
  atEnd(t, () => program.kill('SIGKILL'));
  let log = '';
  for (const stream of [program.stdout, program.stderr]) stream.on('data', (text) => (log += text));
  const xdotool = (...words) => run('xdotool', words, { env }).stdout.trim();
  const scene = () => log.match(/(?<=scene: )\S+/g)?.at(-1) ?? '';
  await until('the core', () => (assert.equal(program.exitCode, null, log), scene()));
  const id = await until('the window', () => xdotool('search', '--onlyvisible', '--name', 'RetroArch'));
  xdotool('windowfocus', '--sync', id);
  /** RetroArch looks at the keys once a frame, so a press must last. It then rests, or the next would be part of its burst. */
  const press = async (key) => {
    xdotool('keydown', key, 'sleep', 0.12, 'keyup', key);
    await sleep(700);
  };
  const reach = (wanted, key) => until(wanted, async () => new RegExp(wanted).test(scene()) || (key && (await press(key)), false));
  const quit = async () => {
    await until('RetroArch to quit', async () => (await press('Escape'), program.exitCode !== null));
    assert.equal((await exited)[0], 0, log);
  };
  return { xdotool, id, scene, press, reach, quit, log: () => log };
}

const lastRun = (home) => jsonLines(fastTool('verify', join(home, 'recreativa/replays/last.replay')))[0];

for (const [place, game] of ['coffee', 'estrellitas', 'selva'].entries()) {
  test(`from the lobby into ${game}, by pad`, async (t) => {
    const home = scratch(t);
    const retro = await openRetroArch(t, home);
    await retro.reach('lobby');
    await retro.press(KEY.spare); // The lobby is named while the curtain is still down.
    for (let i = 0; i < place; i++) await retro.press('Right');
    await retro.reach('-play', KEY.b);
    await retro.quit();
    assert.deepEqual([lastRun(home).ok, lastRun(home).game], [true, game]);
  });
}

test('a pointer scores in Selva; the score outlasts a restart; a restored run enters no table', async (t) => {
  const home = scratch(t);
  const scores = () => recordsIn(join(home, 'recreativa'), 'entry').map(({ score }) => score);
  let shots = 0;
  const sweep = (retro) => retro.xdotool('mousemove', '--window', retro.id, 75 + ((++shots * 29) % 170), 70 + ((shots * 17) % 100), 'sleep', 0.04, 'mousedown', 1, 'sleep', 0.06, 'mouseup', 1);
  const playOut = (retro) => until('the round to end', () => retro.scene() !== 'selva-play' || (sweep(retro), false), 120);

  const first = await openRetroArch(t, home, 'selva');
  await until('a score', async () => {
    await first.reach('selva-play', KEY.b);
    await until('a state', async () => (await first.press(KEY.save), readdirSync(home).some((name) => name.endsWith('.state'))));
    await playOut(first);
    return lastRun(home).score > 0;
  }, 300);
  await first.quit();
  const kept = scores();
  assert.ok(kept.includes(lastRun(home).score));

  const second = await openRetroArch(t, home);
  await second.reach('selva-play', KEY.load);
  await playOut(second);
  await second.quit();
  assert.deepEqual(scores(), kept);
});
