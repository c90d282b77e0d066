// SDL reads text from `keypress`, which a dead key or an input method never sends: a browser
// composes those only inside a text field. So while a name is being typed, an unseen one has the focus.
import { element } from './element.js';

export class Typing {
  /** The mirror puts it in the page, where the canvas shows a field. */
  field = Object.assign(document.createElement('input'), { id: 'typing', inputMode: 'none', autocomplete: 'off', autocapitalize: 'off' });
  wanted = false;
  /** The program's text, which the field holds but for what has yet to be handed over. */
  shown = '';
  isComposing = false;

  /** @param {(text: string) => void} deliver A form feed in the text erases all before it. */
  constructor(deliver) {
    let isReplacing = false;
    const handOver = () => {
      const { value } = this.field;
      this.isComposing = false;
      deliver((value.startsWith(this.shown) && !isReplacing ? value.slice(this.shown.length) : `\f${value}`).normalize());
      this.field.value = this.shown;
      isReplacing = false;
    };
    this.field.addEventListener('beforeinput', () => (isReplacing ||= !this.isComposing && this.field.selectionStart !== this.field.selectionEnd));
    this.field.addEventListener('compositionstart', () => (this.isComposing = true));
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

  /** @param {string} text */
  show(text) {
    this.shown = text;
    if (!this.isComposing && this.field.value !== text) {
      this.field.value = text;
    }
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
