// What SDL does not ask a browser about its devices: the labels on the keys, and vibration.

/** The printing keys, as `KeyboardEvent.code` names them, by their USB number, which is SDL's scancode. */
const CODES = new Map([
  ...Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ', (letter, i) => /** @type {const} */ ([4 + i, `Key${letter}`])),
  ...['Minus', 'Equal', 'BracketLeft', 'BracketRight', 'Backslash', '', 'Semicolon', 'Quote', 'Backquote', 'Comma', 'Period', 'Slash']
    .map((code, i) => /** @type {const} */ ([45 + i, code])),
]);

export class Devices {
  /** @type {Map<string, string>} What each key types, by its code. */
  labels = new Map();
  /** @type {number[]} Each pad's index, in the order in which SDL lists them: that of their arrival. */
  padOrder = this.pads().map((pad) => pad.index);

  constructor() {
    // Chromium tells the whole layout, outside frames. Elsewhere each key is learnt as it is used.
    navigator.keyboard?.getLayoutMap?.().then((layout) => layout.forEach((key, code) => this.labels.set(code, key)), () => {});
    window.addEventListener('keydown', (event) => {
      if (!event.shiftKey && !event.altKey && !event.getModifierState('AltGraph')) {
        this.labels.set(event.code, event.key);
      }
    }, { capture: true });
    window.addEventListener('gamepadconnected', ({ gamepad }) => {
      this.padOrder = [...new Set([...this.padOrder, gamepad.index])];
    });
    window.addEventListener('gamepaddisconnected', ({ gamepad }) => {
      this.padOrder = this.padOrder.filter((index) => index !== gamepad.index);
    });
  }

  /**
   * A keyboard of another script prints the American letters too, and our fonts have only Latin-1.
   * @param {number} scancode
   * @returns {number} The character on that key, or 0 to use the American one.
   */
  keyLabel(scancode) {
    const label = this.labels.get(CODES.get(scancode) ?? '') ?? '';
    return /^[!-~À-þ]$/.test(label) ? label.toUpperCase().charCodeAt(0) : 0;
  }

  /** @returns {boolean} */
  isTouchFirst() {
    return matchMedia('(pointer: coarse)').matches;
  }

  /** @returns {Gamepad[]} */
  pads() {
    try {
      return Array.from(navigator.getGamepads()).filter((pad) => pad !== null);
    } catch {
      return []; // Browsers withhold pads from some frames, and from pages that are not secure.
    }
  }

  /** @returns {boolean} */
  canRumble() {
    return this.pads().some((pad) => pad.vibrationActuator) || ('vibrate' in navigator && navigator.maxTouchPoints > 0);
  }

  /**
   * @param {number} place In SDL's list of pads, or -1 for the phone itself.
   * @param {number} strength From 0 to 1.
   * @param {number} duration In milliseconds.
   */
  rumble(place, strength, duration) {
    if (place < 0) {
      navigator.vibrate?.(Math.round(duration * strength));
      return;
    }
    const pad = this.pads().find(({ index }) => index === this.padOrder[place]);
    pad?.vibrationActuator?.playEffect('dual-rumble', { duration, strongMagnitude: strength, weakMagnitude: strength })?.catch(() => {});
  }
}
