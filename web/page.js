// Starts the arcade in the page, and keeps its sound and focus in step with the browser.
import { element, Host } from './host.js';
import createRecreativa from './recreativa.js';

/**
 * ?game=G&lang=L&seed=N, as a command line.
 * @returns {string[]}
 */
function argumentsFromUrl() {
  const query = new URLSearchParams(location.search);
  const flags = ['lang', 'seed'].filter((name) => query.get(name));
  const game = query.get('game')?.replace(/^-+/, ''); // So that it cannot pass for a flag.
  return [...(game ? [game] : []), ...flags.map((name) => `--${name}=${query.get(name)}`)];
}

/** @returns {Promise<Uint8Array<ArrayBuffer>>} */
async function fetchPack() {
  const response = await fetch('resources.pack');
  if (!response.ok) {
    throw new Error(`resources.pack: HTTP ${response.status}`);
  }
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * SDL resumes audio once and never again, though a phone call or a hidden tab can stop it.
 * @param {AudioContext} audio
 */
function manageAudio(audio) {
  const follow = () => {
    if (document.hidden) {
      audio.suspend();
    } else if (audio.state !== 'running') {
      audio.resume();
    }
  };
  for (const type of ['pointerup', 'touchend', 'keydown', 'visibilitychange']) {
    window.addEventListener(type, follow, { capture: true });
  }
}

async function start() {
  const host = new Host();
  const canvas = element('canvas');
  const ignore = (/** @type {Event} */ event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener('drop', ignore, { capture: true });
  canvas.addEventListener('contextmenu', ignore);
  // SDL cancels touches, and with them the focus that an embedded page needs for keys.
  canvas.addEventListener('pointerdown', () => canvas.focus());
  try {
    const [pack, program] = await Promise.all([
      fetchPack(),
      createRecreativa({ canvas, host, printErr: console.warn }),
    ]);
    host.pack = pack;
    program.callMain(argumentsFromUrl());
    if (program.SDL3?.audioContext) {
      manageAudio(program.SDL3.audioContext);
    }
  } catch (error) {
    host.fail(String(error));
  }
}

start();
