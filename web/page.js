// Starts the arcade in the page, and keeps it in step with what the browser does to that page.
import { element } from './element.js';
import { MOD_ZIP, MOST_BYTES_READ } from './files.js';
import { Host, NEWS } from './host.js';
import createRecreativa from './recreativa.js';

/** How long a lost graphics context is waited for before the player is offered a reload. */
const GRAPHICS_PATIENCE_MS = 5000;

/**
 * Waits for a file of this release, and moves the loading bar as it comes.
 * @param {string} name
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function download(name) {
  const bar = /** @type {HTMLProgressElement} */ (element('loading'));
  const response = await boot.downloads[name];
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
  for (const type of ['pointerup', 'touchend', 'keydown', 'visibilitychange', 'pageshow']) {
    window.addEventListener(type, follow, { capture: true });
  }
}

/**
 * @param {Host} host
 * @param {HTMLElement} canvas
 */
function followGraphics(host, canvas) {
  let patience = 0;
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault(); // Or the browser never restores it.
    host.program?.tell(NEWS.graphicsLost);
    patience = setTimeout(() => boot.fail('start'), GRAPHICS_PATIENCE_MS);
  });
  canvas.addEventListener('webglcontextrestored', () => {
    clearTimeout(patience);
    element('cover').hidden = host.program !== undefined;
    host.program?.tell(NEWS.graphicsRestored);
  });
}

/**
 * These listeners are added before SDL's, so that they can keep events from it.
 * @param {Host} host
 * @param {HTMLElement} canvas
 */
function followPage(host, canvas) {
  const keepFromSdl = (/** @type {Event} */ event) => event.stopImmediatePropagation();
  const ignore = (/** @type {Event} */ event) => {
    event.preventDefault();
    keepFromSdl(event);
  };
  // SDL would stop following the window's size after the first, and quit at the second, though
  // Back can bring the page to life again.
  window.addEventListener('fullscreenchange', keepFromSdl, { capture: true });
  window.addEventListener('webkitfullscreenchange', keepFromSdl, { capture: true });
  window.addEventListener('beforeunload', keepFromSdl, { capture: true });
  window.addEventListener('pagehide', () => host.program?.tell(NEWS.leaving));
  // A phone may end a hidden page with no further word.
  document.addEventListener('visibilitychange', () => document.hidden && host.program?.tell(NEWS.leaving));
  window.addEventListener('pageshow', (event) => {
    if (event.persisted) { // The phone may have been turned meanwhile.
      window.dispatchEvent(new UIEvent('resize'));
    }
  });
  window.addEventListener('dragover', ignore, { capture: true });
  const openDropped = (/** @type {DragEvent} */ event) => {
    ignore(event);
    host.openFile(event.dataTransfer?.files[0]);
  };
  window.addEventListener('drop', openDropped, { capture: true });
  canvas.addEventListener('contextmenu', ignore);
  // SDL cancels touches, and with them the focus that an embedded page needs for keys.
  canvas.addEventListener('pointerdown', () => canvas.focus());
}

/**
 * Puts the link's or the site's mod where the program will look for it. One that did not arrive is
 * missing there, and the program says so.
 * @param {Host} host
 */
async function placeMod(host) {
  await host.files.waitForMod();
  boot.link.delete('mod');
  // A mod that the player has opened here outranks the one that is built in.
  if (!boot.mod || (boot.mod.isBuiltIn && host.files.memory.has(MOD_ZIP))) {
    return;
  }
  const response = await boot.mod.response;
  const file = response.ok ? await response.blob().catch(() => undefined) : undefined;
  if (file) {
    host.files.memory.set(boot.mod.name, new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer()));
  }
  boot.link.set('mod', boot.mod.name);
}

async function start() {
  const host = new Host();
  const canvas = element('canvas');
  followPage(host, canvas);
  followGraphics(host, canvas);
  let wasmBinary;
  try {
    [host.pack, wasmBinary] = await Promise.all([download('resources.pack'), download('recreativa.wasm'), host.network.findServer(), placeMod(host)]);
  } catch (error) {
    console.warn(error);
    boot.fail('download');
    return;
  }
  try {
    const program = await createRecreativa({ canvas, host, wasmBinary, printErr: console.warn });
    program.callMain([...boot.link].map(([name, value]) => `${name}=${value}`));
    if (program.SDL3?.audioContext) {
      manageAudio(program.SDL3.audioContext);
    }
  } catch (error) {
    host.fail(String(error));
  }
}

// Without HTTPS, or with storage blocked, there is no offline copy, and nothing else is lost.
start().then(() => navigator.serviceWorker.register('worker.js')).catch(() => {});
