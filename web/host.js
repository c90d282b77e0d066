// What the program needs from the page: the other half of src/platform/web.c.

/**
 * @typedef {object} RawApi Each answer is JSON.
 * @property {() => string} state
 * @property {(bytes: Uint8Array) => string} verify
 * @property {(bytes: Uint8Array) => void} open
 * @property {(restored: boolean) => void} graphicsChanged
 */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** One byte more than the largest replay: enough for the program to refuse a file by its size. */
const MOST_BYTES_READ = 2 * 1024 * 1024 + 1;

export class Host {
  /** @type {RawApi | undefined} */
  program;
  pack = new Uint8Array();
  /** Left, top, right and bottom, in CSS pixels. */
  insets = [0, 0, 0, 0];

  constructor() {
    this.measureInsets();
    window.addEventListener('resize', () => this.measureInsets());
  }

  measureInsets() {
    const style = getComputedStyle(element('safe-area'));
    const sides = [style.paddingLeft, style.paddingTop, style.paddingRight, style.paddingBottom];
    this.insets = sides.map(parseFloat);
  }

  /**
   * Files are kept one byte to a character. Throws where storage is blocked.
   * @param {string} key
   * @returns {Uint8Array | null}
   */
  read(key) {
    const text = localStorage.getItem(key);
    return text === null ? null : Uint8Array.from(text, (character) => character.charCodeAt(0));
  }

  /**
   * @param {string} key
   * @param {Uint8Array} bytes
   * @returns {boolean}
   */
  write(key, bytes) {
    try {
      localStorage.setItem(key, Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
      return true;
    } catch {
      return false;
    }
  }

  /** @param {string} key */
  remove(key) {
    localStorage.removeItem(key);
  }

  /** @returns {boolean} */
  prefersReducedMotion() {
    return matchMedia('(prefers-reduced-motion: reduce)').matches;
  }

  /** @returns {boolean} */
  canFullscreen() {
    return Boolean(document.fullscreenEnabled);
  }

  /** @returns {boolean} */
  isFullscreen() {
    return Boolean(document.fullscreenElement);
  }

  /** @param {boolean} on */
  setFullscreen(on) {
    if (this.canFullscreen() && on !== this.isFullscreen()) {
      const change = on ? document.documentElement.requestFullscreen() : document.exitFullscreen();
      change.catch(() => {}); // Refused without a recent tap or key, as when a pad asks.
    }
  }

  /** @returns {string} */
  address() {
    return location.origin + location.pathname;
  }

  /** @param {string} text */
  copy(text) {
    navigator.clipboard?.writeText(text).catch(() => {}); // The program shows the text as well.
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes]));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  pickFile() {
    const picker = Object.assign(document.createElement('input'), { type: 'file' });
    picker.onchange = () => this.openFile(picker.files?.[0]);
    picker.click();
  }

  /** @param {File | undefined} file */
  async openFile(file) {
    if (file) {
      this.program?.open(new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer()));
    }
  }

  /** @param {string} message */
  fail(message) {
    element('message').textContent = message;
    element('loading').hidden = true;
    element('retry').hidden = false;
    element('cover').hidden = false;
  }

  /**
   * Gives the page `window.recreativa`. The program is running from here on.
   * @param {RawApi} raw
   */
  publish(raw) {
    this.program = raw;
    const recreativa = Object.freeze({
      state: () => Object.freeze(JSON.parse(raw.state())),
      /** @param {ArrayBuffer | ArrayLike<number>} bytes */
      verify: (bytes) => JSON.parse(raw.verify(new Uint8Array(bytes))),
    });
    Object.assign(window, { recreativa });
    element('cover').hidden = true;
  }
}
