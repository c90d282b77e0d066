// The mod that is being made. The arcade in the frame holds it, checks it and plays it; this is the
// page's half of src/hosts/sdl/workbench.h.

/** @typedef {import('../host.js').Host} Host */
/** @typedef {Window & {host?: Host, boot?: typeof boot}} ArcadeWindow */
/**
 * @typedef {object} Asset
 * @property {string} name Such as "selva/gun".
 * @property {string} stem Its file's path, with no extension.
 * @property {string} sort "vector" or "pixels" for a picture; "effect" or "music" for a sound.
 * @property {number} width
 * @property {number} height
 */

/**
 * @param {ArcadeWindow} arcade
 * @returns {Promise<Host>}
 */
async function waitForHost(arcade) {
  while (!arcade.host) {
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  return arcade.host;
}

export class Bench {
  /** @param {Host} host */
  constructor(host) {
    this.host = host;
  }

  /**
   * @param {HTMLIFrameElement} frame
   * @param {string} language
   * @returns {Promise<Bench>}
   */
  static async open(frame, language) {
    frame.src = `./?preview=1&lang=${language}`;
    await new Promise((resolve) => frame.addEventListener('load', resolve, { once: true }));
    const arcade = /** @type {ArcadeWindow} */ (frame.contentWindow);
    if (arcade.boot?.release !== '@RELEASE@' && navigator.serviceWorker?.controller) {
      // The offline copy is of another release, and the two must not mix.
      navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
      await (await navigator.serviceWorker.ready).update();
      await new Promise(() => {});
    }
    return new Bench(await waitForHost(arcade));
  }

  /**
   * @param {string[]} words
   * @param {Uint8Array} bytes
   * @returns {Uint8Array<ArrayBuffer>}
   */
  ask(words, bytes = new Uint8Array()) {
    return new Uint8Array(this.host.program?.ask(words.join('\n'), bytes) ?? []);
  }

  /**
   * @param {string[]} words
   * @param {number} columns
   * @returns {string[][]}
   */
  table(words, columns) {
    const cells = new TextDecoder().decode(this.ask(words)).split('\0').slice(0, -1);
    return Array.from({ length: cells.length / columns }, (_, row) => cells.slice(row * columns, (row + 1) * columns));
  }

  /**
   * @param {string[]} words
   * @param {Uint8Array} bytes
   * @returns {string} Why it was refused; empty if it was done.
   */
  order(words, bytes) {
    return new TextDecoder().decode(this.ask(words, bytes)).replace('\0', '');
  }

  /** @returns {{id: string, title: string}[]} */
  games() {
    return this.table(['games'], 2).map(([id, title]) => ({ id, title }));
  }

  /**
   * @param {string} game
   * @returns {Asset[]}
   */
  assets(game) {
    return this.table(['parts', game], 5).map(([name, file, sort, width, height]) => ({ name, stem: file.replace(/\.\w+$/, ''), sort, width: Number(width), height: Number(height) }));
  }

  /**
   * @param {string} name
   * @returns {ImageData} The picture as it is now, small.
   */
  picture(name) {
    const bytes = this.ask(['picture', name]);
    return new ImageData(new Uint8ClampedArray(bytes.subarray(1)), bytes[0]);
  }

  /**
   * @param {string} name
   * @returns {Uint8Array<ArrayBuffer>} The start of the sound as it is now, as a WAV.
   */
  sound(name) {
    return this.ask(['sound', name]);
  }

  /**
   * @param {string} file A YAML file.
   * @returns {{key: string, stock: string, value: string}[]}
   */
  values(file) {
    return this.table(['values', file], 3).map(([key, stock, value]) => ({ key, stock, value }));
  }

  /**
   * @param {string} game
   * @returns {import('./parts.js').MainNumber[]} The whole numbers of its tuning, named by their keys.
   */
  ranges(game) {
    return this.table(['ranges', game], 3).map(([key, least, most]) => ({ label: [key, key, key], key, least: Number(least), most: Number(most) }));
  }

  /** @returns {string[]} The mod's files, in lower case and with no extensions. */
  stems() {
    return this.table(['files'], 1).map(([name]) => name.toLowerCase().replace(/\.\w+$/, ''));
  }

  /** @returns {string[]} What `recreativa-tool check` would say of the mod. */
  faults() {
    return this.order(['check'], new Uint8Array()).split('\n').filter(Boolean).map((line) => line.replace(/^\//, ''));
  }

  /** @returns {Uint8Array<ArrayBuffer>} */
  zip() {
    return this.ask(['zip']);
  }

  /**
   * These three return why the mod could not be changed, or an empty string.
   * @param {Uint8Array} zip Empty for a new mod.
   * @returns {string}
   */
  load(zip) {
    return this.order(['open'], zip).replace(/^: /, '');
  }

  /**
   * @param {string} file
   * @param {Uint8Array} bytes Empty for the stock file.
   * @returns {string}
   */
  put(file, bytes) {
    return this.order(['put', file], bytes);
  }

  /**
   * @param {string} file
   * @param {string} key
   * @param {string} value Empty for the stock value.
   * @returns {string}
   */
  set(file, key, value) {
    return this.order(['set', file, key], new TextEncoder().encode(value));
  }

  /**
   * Starts the game again, with the mod as it is now.
   * @param {string} game
   * @param {{demo: boolean, sound: boolean}} how
   */
  show(game, { demo, sound }) {
    this.host.files.memory.set('workshop.zip', this.zip());
    this.ask(['show', game, `${demo ? 'demo' : 'title'} ${sound ? 'sound' : ''}`]);
  }
}
