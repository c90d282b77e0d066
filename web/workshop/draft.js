// Keeps the mod that is being made in this browser. Several tabs can work on it at once: a tab saves
// its edits, and not its copy, by making them again on whatever the others have saved meanwhile.
import { transact } from '../database.js';
import { input } from './dom.js';
import { word } from './words.js';

/** @typedef {{name: string, zip: Uint8Array, game: string, edition?: number}} Saved */

const KEY = 'workshop/draft';

export class Draft {
  /** Tells one saving from another. It is that of the draft which the bench's mod has come from. */
  edition = -1;
  /** @type {(() => unknown)[]} Those that have not been saved. */
  edits = [];
  line = Promise.resolve();
  others = new BroadcastChannel(KEY);

  /** @param {import('./workshop.js').Workshop} workshop */
  constructor(workshop) {
    this.workshop = workshop;
    this.others.addEventListener('message', () => this.settle());
    document.addEventListener('visibilitychange', () => document.hidden || this.settle());
  }

  /** @param {() => unknown} edit One that has just been made, and can be made again. */
  keep(edit) {
    this.edits.push(edit);
    this.settle();
  }

  /** @param {string} name */
  rename(name) {
    input('name').value = name;
    this.keep(() => (input('name').value = name));
  }

  /** @returns {Promise<void>} Settles once this tab has the others' edits, and they can have its own. */
  settle() {
    return (this.line = this.line.then(() => this.exchange()));
  }

  /** @param {Saved} saved */
  takeUp(saved) {
    const { workshop } = this;
    input('name').value = saved.name;
    workshop.game ||= saved.game;
    workshop.bench.load(saved.zip);
    this.edits.forEach((edit) => edit());
    this.edition = saved.edition ?? 0;
    workshop.showMod();
  }

  /** Reading and writing are one transaction, so no other tab can save in between. */
  async exchange() {
    const { workshop } = this;
    const edition = Math.random();
    let count = 0;
    const isCommitted = await transact('readwrite', (store) => {
      const reading = store.get(KEY);
      reading.onsuccess = () => {
        if (reading.result && (reading.result.edition ?? 0) !== this.edition) {
          this.takeUp(reading.result);
        }
        count = this.edits.length;
        if (count > 0) {
          store.put({ name: input('name').value, zip: workshop.bench.zip(), game: workshop.game, edition }, KEY);
        }
      };
    });
    if (isCommitted && count > 0) {
      this.edits.splice(0, count);
      this.edition = edition;
      this.others.postMessage(edition);
    } else if (!isCommitted && this.edits.length > 0) {
      workshop.report(word('not_kept'));
    }
  }
}
