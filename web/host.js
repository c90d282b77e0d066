// What the program needs from the page: the other half of src/platform/web.c.
import { Back } from './back.js';
import { Devices } from './devices.js';
import { element } from './element.js';
import { Files, MOST_BYTES_READ } from './files.js';
import { Flag } from './flag.js';
import { Gestures } from './gestures.js';
import { Mirror } from './mirror.js';
import { Network } from './network.js';
import { findWebGl } from './painter.js';
import { Sharing } from './share.js';
import { LEVEL_MARK } from './stored.js';
import { Typing } from './typing.js';
import { WakeLock } from './wake_lock.js';

/**
 * @typedef {object} RawApi Each answer that is text is JSON.
 * @property {() => string} state
 * @property {(bytes: Uint8Array) => string} verify
 * @property {(name: string, bytes: Uint8Array) => void} open
 * @property {(request: string, bytes: Uint8Array) => Uint8Array<ArrayBuffer>} ask See src/hosts/sdl/workbench.h.
 * @property {(news: number) => void} tell
 * @property {(text: string) => void} type
 * @property {(id: string, isPress: boolean) => void} work
 */

/** What the page can tell the program, numbered as PageNews is in src/platform/platform.h. */
export const NEWS = { graphicsLost: 0, graphicsRestored: 1, changed: 2, failed: 3, copied: 4, leaving: 5, fetched: 6, back: 7 };

export class Host {
  /** @type {RawApi | undefined} */
  program;
  /** @type {Uint8Array[]} */
  packs = [];
  isFetching = false;
  /** Of what is fetched after the first screen. The share is from 0 to 1. */
  progress = { share: 0, isFailing: false };
  hasFailed = false;
  webGl = findWebGl();
  /** @type {import('./painter.js').Painter | undefined} It draws wherever there is one, unless a shader is chosen. */
  painter;
  /** @type {Promise<void> | undefined} Settles once the whole arcade is here. */
  fetched;
  noteFirstScreen = () => {};
  /** @type {Promise<void>} Settles once the first screen is up, or never will be. */
  firstScreen = new Promise((resolve) => (this.noteFirstScreen = resolve));
  /** Left, top, right and bottom, in CSS pixels. */
  insets = [0, 0, 0, 0];
  files = new Files((news) => this.program?.tell(NEWS[news]));
  flag = new Flag();
  wakeLock = new WakeLock();
  devices = new Devices();
  gestures = new Gestures();
  network = new Network();
  sharing = new Sharing();
  typing = new Typing((text) => this.program?.type(text));
  mirror = new Mirror(this.typing, (id, isPress) => this.program?.work(id, isPress));
  back = new Back(() => this.program?.tell(NEWS.back));

  constructor() {
    this.measureInsets();
    window.addEventListener('resize', () => this.measureInsets());
    const picker = /** @type {HTMLInputElement} */ (element('picker'));
    picker.addEventListener('change', () => {
      this.openFile(picker.files?.[0]);
      picker.value = ''; // Or choosing the same file again would be no change.
    });
  }

  measureInsets() {
    const style = getComputedStyle(element('safe-area'));
    const sides = [style.paddingLeft, style.paddingTop, style.paddingRight, style.paddingBottom];
    this.insets = sides.map(parseFloat);
  }

  /**
   * @param {number} character
   * @returns {number} As UnicodeClass is numbered in src/base/unicode.h.
   */
  unicodeClass(character) {
    const tests = [/[\p{Cc}\p{Cf}\p{DI}]/u, /\p{Z}/u, /\p{M}/u, /[^]/u];
    return 3 - tests.findIndex((test) => test.test(String.fromCodePoint(character)));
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
    this.gestures.run(() => {
      if (this.canFullscreen() && on !== this.isFullscreen()) {
        const change = on ? document.documentElement.requestFullscreen() : document.exitFullscreen();
        change.catch(() => {}); // Refused without a recent tap or key, as when a pad asks.
      }
    });
  }

  /** @returns {string} */
  address() {
    return location.origin + location.pathname;
  }

  /** @param {string} link */
  share(link) {
    this.gestures.run(async () => {
      if (await this.sharing.offer(link)) {
        this.program?.tell(NEWS.copied);
      }
    });
  }

  /** @param {string} url */
  openLink(url) {
    this.gestures.run(() => window.open(url, '_blank', 'noopener'));
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes]));
    this.gestures.run(() => Object.assign(document.createElement('a'), { href, download: name }).click());
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  pickFile() {
    this.gestures.run(() => element('picker').click());
  }

  /** @param {File | undefined} file */
  async openFile(file) {
    if (file) {
      const bytes = new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer());
      await Promise.all([this.fetched, this.files.readReplays()]);
      this.program?.open(file.name, bytes);
    }
  }

  /**
   * @param {string} code
   * @param {boolean} chosen By the player, just now. From then on it outranks this link's language.
   */
  setLanguage(code, chosen) {
    boot.speak(code);
    if (chosen) {
      boot.overruleLink();
    }
  }

  /** @param {string} text A notice that the canvas is showing, for screen readers. */
  announce(text) {
    element('notice').textContent = text;
  }

  /**
   * @param {string} text With none, it only falls silent.
   * @param {string} lang
   * @returns {boolean} Whether the browser can speak.
   */
  speak(text, lang) {
    window.speechSynthesis?.cancel();
    if (text) {
      window.speechSynthesis?.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang }));
    }
    return 'speechSynthesis' in window;
  }

  /** @returns {boolean} Whether this is Safari, or any browser of an iPhone, and not a copy on the home screen. */
  forgets() {
    return navigator.vendor.startsWith('Apple') && !matchMedia('(display-mode: standalone)').matches;
  }

  /** Hands over a player's card that the address has after its #, and takes it out of the address. */
  openCard() {
    if (/card=/i.test(location.hash)) {
      this.openFile(new File([location.hash], 'card'));
      history.replaceState(history.state, '', location.pathname + location.search);
    }
  }

  /** Hands over a level that has been put in the address of a page that was already open. */
  openLevel() {
    if (LEVEL_MARK.test(location.hash)) {
      this.openFile(new File([location.hash.replace(LEVEL_MARK, '#level=')], 'link'));
    }
  }

  /** @param {string} lines JSON: the screen, and then each of its nodes. */
  show(lines) {
    const [screen, ...nodes] = lines.trim().split('\n').map((line) => JSON.parse(line));
    this.mirror.show(screen, nodes);
    this.back.want(screen.leadsBack);
    if (!screen.loading) {
      this.noteFirstScreen();
    }
  }

  /** The program will not be called again. */
  letGo() {
    this.program = undefined;
    this.noteFirstScreen();
    this.flag.set(false);
    this.wakeLock.want(false);
    this.back.want(false);
    this.mirror.root.replaceChildren();
    element('cover').hidden = false;
  }

  /** @param {string} cause In English, for the console. */
  fail(cause) {
    console.warn(cause);
    this.hasFailed = true;
    this.letGo();
    boot.fail(this.painter || this.webGl !== 'none' ? 'start' : 'graphics');
  }

  /**
   * The program is running from here on.
   * @param {RawApi} raw
   */
  publish(raw) {
    this.program = raw;
    boot.arcade = Object.freeze({
      state: () => Object.freeze(JSON.parse(raw.state())),
      /** @param {ArrayBuffer | ArrayLike<number>} bytes */
      verify: (bytes) => JSON.parse(raw.verify(new Uint8Array(bytes))),
    });
    element('cover').hidden = true;
    this.offerApi();
  }

  /** Gives the page `window.recreativa`, once all that it can be asked for has come. */
  offerApi() {
    if (this.program && !this.isFetching) {
      Object.assign(window, { recreativa: boot.arcade }, boot.link.has('preview') && { host: this });
    }
  }
}
