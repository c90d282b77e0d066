// A phone's connection to its couch. src/net/couch_wire.h is the other side, and has the numbers.

const FRAME = { refused: 9, hello: 11, touch: 12, show: 13 };
const STROKES = 16384;
/** The screen lets go of the buttons after three of these have been missed. */
const BEAT_MS = 120;
const SILENCE_MS = 2500;
const RETRY_MS = 500;
/** A couch is gone for a moment while its server starts again. */
const TRIES_AT_A_LOST_COUCH = 12;
/** @type {Record<number, string>} The words for each refusal that is final. Any other is tried again. */
const ENDINGS = { 1: 'fault', 2: 'over', 4: 'elsewhere', 5: 'full', 8: 'fault', 10: 'over', 13: 'out', 14: 'shut' };

/**
 * @typedef {object} Show What the screen wants of this phone.
 * @property {number} layout
 * @property {number} seat From 1; 0 for none.
 * @property {number} face From 1; 0 for none.
 * @property {number} taken A bit for each face that somebody has.
 * @property {number} buzzes It vibrates each time that this changes.
 * @property {string} language
 */

/** @type {(number: number) => number[]} Seven bits a byte, lowest first. */
const bytesOfNumber = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...bytesOfNumber(number >> 7)]);
/** @type {(hex: string) => number[]} Lowest first. */
const bytesOfHex = (hex) => (hex.match(/../g) ?? []).map((pair) => parseInt(pair, 16)).reverse();

/** @returns {string} This phone's own, which gets it its seat back. */
function ownToken() {
  const fresh = Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, '0')).join('');
  try {
    const token = localStorage.getItem('recreativa/pad')?.match(/^[0-9a-f]{16}$/)?.[0] ?? fresh;
    localStorage.setItem('recreativa/pad', token);
    return token;
  } catch {
    return fresh; // With storage blocked, picking the same face again gets the seat back.
  }
}

export class Link {
  /** @type {WebSocket | undefined} */
  socket;
  token = ownToken();
  touch = { face: 0, held: 0, x: 0, y: 0 };
  heardAt = 0;
  sentAt = 0;
  retryAt = 0;
  triesLeft = 0;
  hasEnded = false;

  /**
   * @param {string} code
   * @param {string} key
   * @param {(news: Show | string) => void} tell Hears of each show, or else of the words for why there is none.
   */
  constructor(code, key, tell) {
    this.code = code;
    this.key = key;
    this.tell = tell;
    setInterval(() => this.keepUp(), BEAT_MS / 3);
  }

  open() {
    const socket = new WebSocket(new URL(`room/${this.code}`, location.href).href.replace(/^http/, 'ws'));
    this.drop();
    this.socket = socket;
    this.hasEnded = false;
    this.heardAt = performance.now();
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => {
      this.touch = { face: 0, held: this.touch.held, x: 0, y: 0 };
      socket.send(Uint8Array.of(FRAME.hello, 1, ...bytesOfHex(this.token), ...bytesOfHex(this.key)));
    };
    socket.onmessage = ({ data }) => this.take(new Uint8Array(data));
    socket.onclose = () => this.drop();
  }

  /** Closing is what lets go of the buttons at once. */
  drop() {
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = undefined;
    this.retryAt = performance.now() + RETRY_MS;
    this.tell('connecting');
  }

  keepUp() {
    const now = performance.now();
    if (!this.socket && !this.hasEnded && !document.hidden && now >= this.retryAt) {
      this.open();
    } else if (this.socket && now > this.heardAt + SILENCE_MS) {
      this.drop();
    } else if (now >= this.sentAt + BEAT_MS) {
      this.send();
    }
  }

  send() {
    const { face, held, x, y } = this.touch;
    if (this.socket?.readyState === WebSocket.OPEN) {
      this.sentAt = performance.now();
      this.socket.send(Uint8Array.from([FRAME.touch, face, held, Math.round(x) & (STROKES - 1), Math.round(y) & (STROKES - 1)].flatMap(bytesOfNumber)));
    }
  }

  /** @param {Uint8Array} frame */
  take(frame) {
    const [type, first, seat, face, taken, buzzes] = frame;
    this.heardAt = performance.now();
    if (type === FRAME.refused) {
      this.drop();
      this.hasEnded = first in ENDINGS && !(first === 2 && this.triesLeft-- > 0);
      this.tell(this.hasEnded ? ENDINGS[first] : 'connecting');
    } else if (type === FRAME.show) {
      this.triesLeft = TRIES_AT_A_LOST_COUCH;
      this.tell(frame.length > 6 ? { layout: first, seat, face, taken, buzzes, language: String.fromCharCode(...frame.subarray(6)) } : 'connecting');
    }
  }
}
