// Starts the arcade in the page, and keeps it in step with what the browser does to that page.
import { element } from './element.js';
import { MOD_ZIP, MOST_BYTES_READ } from './files.js';
import { Host, NEWS } from './host.js';
import { Painter } from './painter.js';
import { Parts } from './program.js';
import createRecreativa from './recreativa.js';

/** How long a lost graphics context is waited for before the player is offered a reload. */
const GRAPHICS_PATIENCE_MS = 5000;
/** How long the saved files are waited for. If they come later, the records are taken in then. */
const FILES_PATIENCE_MS = 10_000;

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
 * @param {Host} host
 * @param {HTMLElement} canvas
 */
function followPage(host, canvas) {
  const ignore = (/** @type {Event} */ event) => event.preventDefault();
  // A program that has trapped must not be asked to save anything more.
  window.addEventListener('error', ({ error }) => (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) && host.fail(String(error)));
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

/**
 * @param {Host} host
 * @param {Parts} parts
 */
async function fetchRest(host, parts) {
  const handOver = (/** @type {Uint8Array} */ pack) => {
    host.packs.push(pack);
    host.program?.tell(NEWS.fetched);
  };
  host.progress = parts.progress;
  await host.firstScreen;
  // Words can be used as soon as they come. A picture may need the rest of the program.
  await parts.fetchRest((name) => name.startsWith('words-') && handOver(/** @type {Uint8Array} */ (parts.files.get(name))));
  for (const pack of parts.packs().filter((each) => !host.packs.includes(each))) {
    await new Promise((resolve) => setTimeout(resolve)); // Checking them all in one task would hold up the page.
    handOver(pack);
  }
  host.isFetching = false;
  host.program?.tell(NEWS.fetched);
  host.offerApi();
}

async function start() {
  const host = new Host();
  const canvas = element('canvas');
  followPage(host, canvas);
  followGraphics(host, canvas);
  /** @type {import('./recreativa.js').Program | undefined} */
  let program;
  const parts = new Parts(() => (program?.pauseMainLoop(), host.letGo(), !host.hasFailed));
  const renderer = boot.link.get('renderer')?.toLowerCase();
  const wantsPainter = renderer === 'software' || (renderer !== 'webgl' && host.webGl !== 'gpu');
  try {
    const filesAreRead = Promise.race([host.files.firstRefresh, new Promise((resolve) => setTimeout(resolve, FILES_PATIENCE_MS))]);
    await Promise.all([parts.fetchFirst(/** @type {HTMLProgressElement} */ (element('loading'))), wantsPainter && parts.fetchAlso('painter.wasm'), host.network.findServer(), host.flag.look(), filesAreRead.then(() => placeMod(host))]);
    if (host.files.list('recreativa/suspended').length > 0) { // The first screen will be a run, of any game.
      await parts.fetchRest();
    }
  } catch (error) {
    console.warn(error);
    boot.fail('download');
    return;
  }
  try {
    /** @type {(imports: WebAssembly.Imports, take: (instance: WebAssembly.Instance) => void) => object} */
    const instantiateWasm = (imports, take) => parts.instantiate(imports).then(take, (error) => host.fail(String(error)));
    program = await createRecreativa({ canvas, host, instantiateWasm, printErr: console.warn });
    // A browser that has no vector instructions cannot compile it, and is left with WebGL.
    const painter = wantsPainter && (await parts.compile('painter.wasm').catch(() => undefined));
    host.painter = painter ? await Painter.open(painter, parts.memory(), program._malloc) : undefined;
    host.packs = parts.packs();
    host.isFetching = parts.missing().length > 0;
    program.callMain([...boot.link].map(([name, value]) => `${name}=${value}`));
    if (program.SDL3?.audioContext) {
      manageAudio(program.SDL3.audioContext);
    }
    host.fetched = host.isFetching ? fetchRest(host, parts) : undefined;
    host.openCard();
    window.addEventListener('hashchange', () => (host.openCard(), host.openLevel()));
    await host.fetched;
  } catch (error) {
    if (!parts.isStopped) {
      host.fail(String(error));
    }
  }
}

/**
 * Has the host's latest release kept for the next visit. A browser puts off looking for a new worker,
 * sometimes for a minute, but it takes one with a new address at once.
 */
async function keepLatestRelease() {
  const { serviceWorker } = navigator;
  await serviceWorker.getRegistration(); // It throws, before anything is fetched, where there can be no worker.
  const script = await (await fetch('worker.js', { cache: 'no-cache' })).text();
  const checksum = [...script].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) >>> 0, 0);
  await serviceWorker.register(`worker.js?${checksum}`);
}

// Without HTTPS, or with storage blocked, there is no offline copy, and nothing else is lost.
start().then(keepLatestRelease).catch(() => {});
