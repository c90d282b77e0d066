// Starts the arcade in the page, and keeps its sound and focus in step with the browser.
import { element, Host } from './host.js';
import createRecreativa from './recreativa.js';

/**
 * The URL's parameters, as a command line. A game and a seed together are a challenge.
 * @returns {string[]}
 */
function argumentsFromUrl() {
  const query = new URLSearchParams(location.search);
  const flags = ['lang', 'seed', 'difficulty', 'preset']
    .filter((name) => query.get(name))
    .map((name) => `--${name}=${query.get(name)}`);
  const game = query.get('game')?.replace(/^-+/, ''); // So that it cannot pass for a flag.
  return game ? [game, ...flags, ...(query.get('seed') ? ['--challenge'] : [])] : flags;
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
  window.addEventListener('dragover', ignore, { capture: true });
  const openDropped = (/** @type {DragEvent} */ event) => {
    ignore(event);
    host.openFile(event.dataTransfer?.files[0]);
  };
  window.addEventListener('drop', openDropped, { capture: true });
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault(); // Or the browser never restores it.
    host.program?.graphicsChanged(false);
  });
  canvas.addEventListener('webglcontextrestored', () => host.program?.graphicsChanged(true));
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
