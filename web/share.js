// Passes a link on: to the clipboard, and in a panel where that fails or there is a share sheet.
import { element } from './element.js';

export class Sharing {
  panel = element('share');
  field = /** @type {HTMLTextAreaElement} */ (element('share-link'));

  constructor() {
    element('share-close').addEventListener('click', () => this.close());
    element('share-sheet').addEventListener('click', () => {
      navigator.share({ url: this.field.value }).then(() => this.close(), () => {}); // The player may cancel.
    });
    element('canvas').addEventListener('pointerdown', () => this.close());
    this.field.addEventListener('focus', () => this.field.select());
    // SDL listens on the window, and would take the keys that work the panel.
    this.panel.addEventListener('keydown', (event) => {
      event.stopPropagation();
      if (event.key === 'Escape') {
        this.close();
      }
    });
  }

  close() {
    if (!this.panel.hidden) {
      this.panel.hidden = true;
      element('canvas').focus();
    }
  }

  /**
   * @param {string} link
   * @returns {Promise<boolean>} Whether it was copied.
   */
  async offer(link) {
    let copied = true;
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      copied = false;
    }
    const hasSheet = 'share' in navigator;
    if (!copied || hasSheet) {
      this.field.value = link;
      element('share-ask').hidden = copied;
      element('share-sheet').hidden = !hasSheet;
      this.panel.hidden = false;
      (hasSheet ? element('share-sheet') : this.field).focus();
    }
    return copied;
  }
}
