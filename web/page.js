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

/**
 * Fetches a file of this release, and moves the loading bar as it comes.
 * @param {string} name
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function download(name) {
  const bar = /** @type {HTMLProgressElement} */ (element('loading'));
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) {
    throw new Error(`${name}: HTTP ${response.status}`);
  }
  const counter = new TransformStream({
    transform(chunk, output) {
      bar.value += chunk.length / DOWNLOAD_BYTES;
      output.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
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
      download('resources.pack'),
      download('recreativa.wasm').then((wasmBinary) => createRecreativa({ canvas, host, wasmBinary, printErr: console.warn })),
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

// Without HTTPS, or with storage blocked, there is no offline copy, and nothing else is lost.
start().then(() => navigator.serviceWorker.register('worker.js')).catch(() => {});
