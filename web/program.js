// Fetches the program and its pack. A link to a game gets what its first screen needs, and then the rest.

/** How long to wait before trying the rest again, each time that it fails. */
const RETRY_MS = [500, 1000, 2000, 4000];
/** After this long with nothing coming, a download counts as failing. */
const STALL_MS = 8000;

/**
 * @param {string} name
 * @param {Promise<Response>} request
 * @param {(bytes: number) => void} count Hears of each piece as it comes.
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function receive(name, request, count) {
  const response = await request;
  if (!response.ok) {
    throw new Error(`${name}: ${response.status ? `HTTP ${response.status}` : 'no answer'}`);
  }
  const counter = new TransformStream({
    transform(chunk, output) {
      count(chunk.length);
      output.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
}

/** @type {(name: string) => boolean} Whether it has words that the first screen could show. They come first. */
const isWanted = (name) => /^words-[a-z]+\.pack$/.test(name) || (name.startsWith('words-') && name.endsWith(`-${boot.link.get('game')}.pack`));

export class Parts {
  /** @type {Map<string, Uint8Array<ArrayBuffer>>} */
  files = new Map();
  /** @type {WebAssembly.Exports | undefined} */
  first;
  hasRestOfProgram = false;
  isStopped = false;
  progress = { share: 0, isFailing: false };

  /** @param {() => boolean} onStop Hears that the program must not be called again, and says whether to start it anew. */
  constructor(onStop) {
    this.onStop = onStop;
  }

  /** @param {HTMLProgressElement} bar */
  async fetchFirst(bar) {
    const total = Object.keys(boot.downloads).reduce((sum, name) => sum + RELEASE_FILES[name], 0);
    await Promise.all(Object.entries(boot.downloads).map(async ([name, request]) => this.files.set(name, await receive(name, request, (bytes) => (bar.value += bytes / total)))));
  }

  /** @returns {string[]} */
  missing() {
    return Object.keys(RELEASE_FILES).filter((name) => !this.files.has(name)).sort((a, b) => Number(isWanted(b)) - Number(isWanted(a)));
  }

  /** @returns {Uint8Array[]} The core first, and then the others in the order in which they came. */
  packs() {
    return [...new Set(['core.pack', ...this.files.keys()])].filter((name) => name.endsWith('.pack')).map((name) => /** @type {Uint8Array} */ (this.files.get(name)));
  }

    /**
   * @param {string} name
   * @param {(bytes: number) => void} count
   */
  async fetchOne(name, count = () => {}) {
    const bytes = await receive(name, fetch(`${boot.release}/${name}`, { priority: isWanted(name) ? 'high' : 'auto' }), count);
if (bytes.length !== RELEASE_FILES[name]) { // A hotel's network answers everything with its own page.
      throw new Error(`${name} is not what was asked for`);
    }
    this.files.set(name, bytes);
  }

  /** @param {string} name A file that is needed at once, and may not be among the first. */
  async fetchAlso(name) {
    if (!(name in boot.downloads)) {
      await this.fetchOne(name);
    }
  }

  /** @type {(name: string) => Promise<WebAssembly.Module>} */
  compile = (name) => WebAssembly.compile(this.files.get(name) ?? new Uint8Array());

  /** @returns {WebAssembly.Memory} The program's, once it has started. */
  memory = () => /** @type {WebAssembly.Memory} */ (Object.values(this.first ?? {}).find((part) => part instanceof WebAssembly.Memory));

    /**
   * Tries until it has them all. What has come is never fetched again.
   * @param {(name: string) => void} onArrival
   */
  async fetchRest(onArrival = () => {}) {
    const missingBytes = () => this.missing().reduce((sum, name) => sum + RELEASE_FILES[name], 0);
    const total = missingBytes();
    let stall = 0;
    const watch = () => {
      clearTimeout(stall);
      stall = setTimeout(() => (this.progress.isFailing = true), STALL_MS);
    };
    const count = (/** @type {number} */ bytes) => {
      Object.assign(this.progress, { share: Math.min(1, this.progress.share + bytes / total), isFailing: false });
      watch();
    };
    for (let tries = 0; this.missing().length > 0; tries++) {
      this.progress.share = 1 - missingBytes() / total;
            watch();
const results = await Promise.allSettled(this.missing().map((name) => this.fetchOne(name, count).then(() => onArrival(name))));
      this.progress.isFailing = this.missing().length > 0;
if (results.some((result) => result.status === 'rejected' && /HTTP 404/.test(result.reason))) {
        boot.reloadOnce(); // The host has moved on to another release, and the two must not mix.
      }
      if (this.missing().length > 0) {
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS[Math.min(tries, RETRY_MS.length - 1)]));
      }
    }
    clearTimeout(stall);
    await this.joinRestOfProgram();
  }

  async joinRestOfProgram() {
    const rest = this.files.get('rest.wasm');
    if (rest && this.first && !this.hasRestOfProgram) {
      await WebAssembly.instantiate(rest, { primary: this.first });
      this.hasRestOfProgram = true;
    }
  }

  /**
   * Stands in for a function of rest.wasm that is called before its time, which is a fault of the split.
   * The program cannot wait in mid-call, so it is stopped, and starts again once the whole of it has come.
   * It has not yet left its first screen, so nothing is lost.
   * @param {number} slot Its place in the program's table.
   * @returns {never}
   */
  callEarly(slot) {
    console.warn(`function ${slot} was needed before the rest of the program had come`);
    if (!this.isStopped) {
      this.isStopped = true;
      if (this.onStop()) {
        this.fetchRest().then(() => location.reload());
      }
    }
    throw 'unwind'; // Emscripten takes this as a wish to leave the program, and not as a fault.
  }

  /**
   * @param {WebAssembly.Imports} imports Emscripten's.
   * @returns {Promise<WebAssembly.Instance>}
   */
  async instantiate(imports) {
    const placeholder = new Proxy(/** @type {WebAssembly.ModuleImports} */ ({}), { get: (_, slot) => () => this.callEarly(Number(slot)) });
    const { instance } = await WebAssembly.instantiate(this.files.get('first.wasm') ?? new Uint8Array(), { ...imports, placeholder });
    this.first = instance.exports;
    await this.joinRestOfProgram();
    return instance;
  }
}
