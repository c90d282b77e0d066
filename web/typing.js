// SDL reads text from `keypress`, which a dead key or an input method never sends: a browser
// composes those only inside a text field. So while a name is being typed, an unseen one has the focus.
import { element } from './element.js';

export class Typing {
  field = /** @type {HTMLInputElement} */ (element('typing'));
  wanted = false;

  /** @param {(text: string) => void} deliver */
  constructor(deliver) {
    const handOver = () => {
      const text = this.field.value.normalize();
      this.field.value = '';
      deliver(text);
    };
    this.field.addEventListener('compositionend', handOver);
    this.field.addEventListener('input', (event) => {
      if (!(/** @type {InputEvent} */ (event).isComposing)) {
        handOver();
      }
    });
    // A click gives the focus to the canvas, and a finger may be followed by a real keyboard.
    window.addEventListener('pointerup', (event) => event.pointerType === 'mouse' && this.focus());
    window.addEventListener('keydown', () => this.focus(), { capture: true });
  }

  focus() {
    if (this.wanted) {
      this.field.focus({ preventScroll: true });
    }
  }

  /** @param {boolean} on */
  take(on) {
    this.wanted = on;
    if (on && matchMedia('(pointer: fine)').matches) {
      this.focus();
    } else if (document.activeElement === this.field) {
      element('canvas').focus();
    }
  }
}
