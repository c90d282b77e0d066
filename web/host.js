// What the program needs from the page: the other half of src/platform/web.c.

/**
 * @typedef {object} RawApi Each answer is JSON.
 * @property {() => string} state
 * @property {(bytes: Uint8Array) => string} verify
 */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export class Host {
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

  toggleFullscreen() {
    if (this.canFullscreen()) {
      const change = document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen();
      change.catch(() => {}); // Refused without a recent tap or key, as when a pad asks.
    }
  }

  /** @param {string} message */
  fail(message) {
    element('message').textContent = message;
    element('retry').hidden = false;
    element('cover').hidden = false;
  }

  /**
   * Gives the page `window.recreativa`. The program is running from here on.
   * @param {RawApi} raw
   */
  publish(raw) {
    const recreativa = Object.freeze({
      state: () => Object.freeze(JSON.parse(raw.state())),
      /** @param {ArrayBuffer | ArrayLike<number>} bytes */
      verify: (bytes) => JSON.parse(raw.verify(new Uint8Array(bytes))),
    });
    Object.assign(window, { recreativa });
    element('cover').hidden = true;
  }
}
