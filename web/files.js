// The player's saved files, for a program that cannot wait for any of them.
//
// Settings are small, and live in localStorage. The rest would soon fill its few megabytes, so it
// lives in IndexedDB, and the program reads a copy in memory. On its way there a file also rests in
// localStorage, which is the only store that a closing tab is sure to reach.
import { transact } from './database.js';
import { stored } from './stored.js';

const HOME = 'recreativa/';
export const MOD_ZIP = `${HOME}mod.zip`;
export const MOD_NOTE = `${HOME}mod.yaml`;
/** One byte more than the largest backup or mod: enough for the program to refuse a file by its size. */
export const MOST_BYTES_READ = 64 * 1024 * 1024 + 1;
const RETRY_MS = 5000;

/** These are kept in IndexedDB. */
const LARGE = /^recreativa\/(records\/|replays\/|suspended\/|outbox\/|levels\/|mod\.zip$)|\.(old|damaged)-\d+$/;
/** Of those, only these are ever written twice. */
const REWRITTEN = /^recreativa\/(replays\/last|levels\/own)/;
/** These are never read. */
const SET_ASIDE = /\.(old|damaged)-\d+$/;
/** One tab follows these as another changes them. */
const FOLLOWED = /^recreativa\/(records\/|outbox\/|levels\/|\w+\.yaml$)/;

/**
 * localStorage keeps one byte to a character. This throws where storage is blocked.
 * @param {string} key
 * @returns {Uint8Array | null}
 */
function readLocal(key) {
  const text = localStorage.getItem(key);
  return text === null ? null : Uint8Array.from(text, (character) => character.charCodeAt(0));
}

/**
 * @param {string} key
 * @param {Uint8Array | null} bytes Null removes it.
 * @returns {boolean} False where storage is full or blocked.
 */
function writeLocal(key, bytes) {
  const ARGUMENTS_A_CALL = 8192;
  let text = '';
  for (let at = 0; bytes && at < bytes.length; at += ARGUMENTS_A_CALL) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + ARGUMENTS_A_CALL));
  }
  try {
    if (bytes) {
      localStorage.setItem(key, text);
    } else {
      localStorage.removeItem(key);
    }
    return true;
  } catch {
    return false;
  }
}

/** @returns {Map<string, Uint8Array>} The large files that are resting in localStorage. */
function readResting() {
  try {
    return new Map(Object.keys(localStorage).filter((key) => LARGE.test(key)).map((key) => [key, readLocal(key) ?? new Uint8Array()]));
  } catch {
    return new Map();
  }
}

/**
 * @typedef {object} Change
 * @property {Uint8Array | null} bytes Null for a removal.
 * @property {boolean} isSafe localStorage has it, so it would outlast this page.
 */

export class Files {
  /** @type {Map<string, Uint8Array | undefined>} Every large file; undefined for one that has not been read. */
  memory = new Map();
  /** @type {Map<string, Change>} What has yet to reach the store in which it belongs. */
  changes = new Map();
  /** @type {Promise<void>} Reading and writing IndexedDB take turns, and this is the last in line. */
  line = Promise.resolve();
  /** @type {Set<() => Promise<void>>} The jobs that are in line and have not begun. */
  due = new Set();
  /** The mod's note as it was when its zip was read. */
  zipNote = '';
  wantsReplays = false;
  replaysAreRead = false;
  askedToPersist = false;

  /** @param {(news: 'changed' | 'failed') => void} tell Hears of other tabs' changes, and of writes that failed late. */
  constructor(tell) {
    this.tell = tell;
    window.addEventListener('storage', (event) => FOLLOWED.test(event.key ?? `${HOME}all.yaml`) && this.refresh());
    // A page that was in the back/forward cache heard no storage events.
    document.addEventListener('visibilitychange', () => document.hidden || this.refresh());
    window.addEventListener('focus', () => this.refresh());
    // What a closed tab or an earlier release left resting is sent on its way.
    readResting().forEach((bytes, key) => this.changes.set(key, { bytes, isSafe: true }));
    this.firstRefresh = this.refresh();
    this.inTurn(this.commit);
  }

  /**
   * @param {() => Promise<void>} job A method.
   * @returns {Promise<void>} Settles once it has been done.
   */
  inTurn(job) {
    if (!this.due.has(job)) {
      this.due.add(job);
      this.line = this.line.then(() => {
        this.due.delete(job);
        return job.call(this);
      });
    }
    return this.line;
  }

  /** @returns {Promise<void>} Settles once what earlier visits and other tabs have saved is taken in. */
  refresh() {
    return this.inTurn(this.load);
  }

  /** @returns {Promise<void>} Settles once every replay can be read. */
  readReplays() {
    this.wantsReplays = true;
    return this.refresh();
  }

  /** @returns {boolean} Whether they can be already. If not, they soon will. */
  hasReplays() {
    if (!this.wantsReplays) {
      this.readReplays();
    }
    return this.replaysAreRead;
  }

  /** localStorage is read first, since a file leaves it only once IndexedDB has it. */
  async load() {
    const { wantsReplays } = this;
    const note = stored(MOD_NOTE);
    /** @type {Files['memory']} */
    const found = readResting();
    /** @type {(key: string) => boolean} */
    const isWanted = (key) => {
      const isSpared = SET_ASIDE.test(key) || (key.startsWith(`${HOME}replays/`) && !wantsReplays);
      return REWRITTEN.test(key) || (key === MOD_ZIP && note !== this.zipNote) || !(isSpared || this.memory.get(key));
    };
    const isWhole = await transact('readonly', (store) => {
      const listing = store.getAllKeys(IDBKeyRange.bound(HOME, 'recreativa0'));
      listing.onsuccess = () => {
        for (const key of listing.result.map(String).filter((each) => !found.has(each))) {
          found.set(key, this.memory.get(key));
          if (isWanted(key)) {
            const reading = store.get(key);
            reading.onsuccess = () => found.set(key, reading.result);
          }
        }
      };
    });
    for (const key of this.memory.keys()) {
      if (isWhole && LARGE.test(key) && !found.has(key)) {
        this.memory.delete(key);
      }
    }
    found.forEach((bytes, key) => this.memory.set(key, bytes));
    this.changes.forEach(({ bytes }, key) => this.remember(key, bytes));
    this.zipNote = note;
    this.replaysAreRead = wantsReplays;
    this.tell('changed');
  }

  /**
   * @param {string} key
   * @param {Uint8Array | null} bytes
   */
  remember(key, bytes) {
    if (bytes && LARGE.test(key)) {
      this.memory.set(key, bytes);
    } else {
      this.memory.delete(key);
    }
  }

  /** All the large files go in one transaction, so a record is never there without its replay. */
  async commit() {
    const batch = [...this.changes];
    const large = batch.filter(([key]) => LARGE.test(key));
    const isCommitted = large.length === 0 || (await transact('readwrite', (store) => large.forEach(([key, { bytes }]) => (bytes ? store.put(bytes, key) : store.delete(key)))));
    // The large ones leave localStorage first, which makes room for any small one that is waiting.
    for (const [key, change] of isCommitted ? [...large, ...batch.filter(([each]) => !LARGE.test(each))] : []) {
      if (this.changes.get(key) === change && (writeLocal(key, LARGE.test(key) ? null : change.bytes) || LARGE.test(key))) {
        this.changes.delete(key);
      }
    }
    if (batch.some(([key, change]) => !change.isSafe && this.changes.get(key) === change)) {
      this.tell('failed');
      setTimeout(() => this.inTurn(this.commit), RETRY_MS);
    }
  }

  /**
   * Throws where storage is blocked, and for a file that has not been read.
   * @param {string} key
   * @returns {Uint8Array | null}
   */
  read(key) {
    const bytes = this.changes.has(key) ? this.changes.get(key)?.bytes : this.memory.get(key);
    if (bytes === undefined && this.memory.has(key)) {
      throw new Error(`${key} has not been read`);
    }
    return bytes === undefined ? readLocal(key) : bytes;
  }

  /**
   * @param {string} folder
   * @returns {string[]} The names of its files.
   */
  list(folder) {
    return [...this.memory.keys()].filter((key) => key.startsWith(`${folder}/`)).map((key) => key.slice(folder.length + 1));
  }

  /**
   * @param {string} key
   * @param {Uint8Array | null} bytes
   * @param {boolean} isSafe
   */
  change(key, bytes, isSafe) {
    this.remember(key, bytes);
    if (isSafe && !LARGE.test(key)) {
      this.changes.delete(key);
    } else {
      this.changes.set(key, { bytes, isSafe });
      this.inTurn(this.commit);
    }
  }

  /**
   * A write that localStorage has no room for waits its turn, and the page tells if it fails in the end.
   * @param {string} key
   * @param {Uint8Array} bytes
   */
  write(key, bytes) {
    if (/^recreativa\/(records|levels)\//.test(key) && !this.askedToPersist) {
      // Firefox puts this to the player, so it waits until there is something to keep.
      this.askedToPersist = true;
      navigator.storage?.persist?.().catch(() => {});
    }
    // No zip would fit, and its note must not tell other tabs of it before it is there.
    const mustWait = key === MOD_ZIP || (key === MOD_NOTE && this.changes.has(MOD_ZIP));
    const isSafe = !mustWait && writeLocal(key, bytes);
    if (!isSafe && LARGE.test(key)) {
      writeLocal(key, null); // An older copy must not outrank it.
    }
    this.change(key, bytes, isSafe);
  }

  /**
   * A file is often removed because another has taken its place, so it stays until all others are safe.
   * @param {string} key
   */
  remove(key) {
    const areOthersSafe = [...this.changes].every(([other, { isSafe }]) => isSafe || other === key);
    this.change(key, null, areOthersSafe && writeLocal(key, null));
  }
}
