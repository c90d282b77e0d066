// The player's saved files. Settings and scores are small and must be written at once, so they live
// in localStorage. Replays would soon fill its few megabytes, so they move on to IndexedDB; the
// program cannot wait for that, and reads them from a copy in memory. So it is with a mod.

const DATABASE = 'recreativa';
const STORE = 'files';
const SCORES = 'recreativa/scores.yaml';
const PROGRESS = 'recreativa/progress.yaml';
export const MOD_ZIP = 'recreativa/mod.zip';
export const MOD_NOTE = 'recreativa/mod.yaml';
/** One byte more than the largest backup or mod: enough for the program to refuse a file by its size. */
export const MOST_BYTES_READ = 64 * 1024 * 1024 + 1;
/** The files that one tab follows as another changes them. */
const FOLLOWED = [SCORES, PROGRESS, 'recreativa/config.yaml'];

/**
 * @param {string} key
 * @returns {boolean}
 */
const isReplay = (key) => key.startsWith('recreativa/replays/');

/**
 * localStorage keeps one byte to a character.
 * @param {string} text
 * @returns {Uint8Array}
 */
const toBytes = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));

/**
 * Throws where storage is blocked.
 * @param {string} key
 * @returns {Uint8Array | null}
 */
function readLocal(key) {
  const text = localStorage.getItem(key);
  return text === null ? null : toBytes(text);
}

/**
 * @param {string} key
 * @param {Uint8Array} bytes
 * @returns {boolean} False where storage is full or blocked.
 */
function writeLocal(key, bytes) {
  try {
    localStorage.setItem(key, Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
    return true;
  } catch {
    return false;
  }
}

/** @returns {string[]} The keys of the replays that are still in localStorage. */
function localReplays() {
  try {
    return Object.keys(localStorage).filter(isReplay);
  } catch {
    return [];
  }
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Files {
  /** @type {Map<string, Uint8Array>} Every replay, and any other file that is waiting for room. */
  memory = new Map();
  askedToPersist = false;

  /** @param {(news: 'changed' | 'failed') => void} tell Hears of other tabs' scores, and of writes that failed late. */
  constructor(tell) {
    this.tell = tell;
    window.addEventListener('storage', (event) => {
      if (event.key === null || FOLLOWED.includes(event.key)) {
        tell('changed');
      } else if (isReplay(event.key) && event.newValue !== null) {
        this.memory.set(event.key, toBytes(event.newValue));
      }
    });
    // A page that was in the back/forward cache heard no storage events.
    document.addEventListener('visibilitychange', () => document.hidden || this.refresh());
    this.firstRefresh = this.refresh();
  }

  /** The program needs a kept mod as it starts. It does not need the replays so soon. */
  async waitForMod() {
    try {
      if (readLocal(MOD_NOTE)) {
        await this.firstRefresh;
      }
    } catch {
      // With storage blocked there is none.
    }
  }

  /**
   * Runs one transaction. The database is closed between them, since an open one can keep the page
   * out of the back/forward cache.
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => void} work
   * @returns {Promise<boolean>} Whether it was committed.
   */
  async transact(mode, work) {
    try {
      const database = await openDatabase();
      const transaction = database.transaction(STORE, mode);
      work(transaction.objectStore(STORE));
      database.close();
      return await new Promise((resolve) => {
        transaction.oncomplete = () => resolve(true);
        transaction.onabort = () => resolve(false);
      });
    } catch {
      return false;
    }
  }

  /** Takes in the replays that earlier visits and other tabs have saved. */
  async refresh() {
    await this.carryOver();
    const before = new Map(this.memory);
    await this.transact('readonly', (store) => {
      const request = store.openCursor(IDBKeyRange.bound('recreativa/', 'recreativa0'));
      request.onsuccess = () => {
        const cursor = request.result;
        const key = String(cursor?.key);
        if (cursor && this.memory.get(key) === before.get(key)) {
          this.memory.set(key, cursor.value);
        }
        cursor?.continue();
      };
    });
  }

  /** Moves replays from localStorage to the database. Each is removed only once it is safely there. */
  async carryOver() {
    /** @type {[string, string | null][]} */
    const moved = [];
    const move = (/** @type {IDBObjectStore} */ store) => {
      for (const key of localReplays()) {
        const bytes = readLocal(key);
        if (bytes) {
          moved.push([key, localStorage.getItem(key)]);
          this.memory.set(key, bytes);
          store.put(bytes, key);
        }
      }
    };
    if (localReplays().length > 0 && (await this.transact('readwrite', move))) {
      moved.filter(([key, text]) => localStorage.getItem(key) === text).forEach(([key]) => localStorage.removeItem(key));
    }
  }

  /**
   * Throws where storage is blocked.
   * @param {string} key
   * @returns {Uint8Array | null}
   */
  read(key) {
    return this.memory.get(key) ?? readLocal(key);
  }

  /**
   * @param {string} key
   * @param {Uint8Array} bytes
   * @returns {boolean}
   */
  write(key, bytes) {
    if ((key === SCORES || key === PROGRESS) && !this.askedToPersist) {
      // Firefox puts this to the player, so it waits until there is a score to keep.
      this.askedToPersist = true;
      navigator.storage?.persist?.().catch(() => {});
    }
    if (key === MOD_ZIP) {
      this.memory.set(key, bytes);
      this.transact('readwrite', (store) => store.put(bytes, key)).then((kept) => kept || this.tell('failed'));
      return true;
    }
    if (isReplay(key)) {
      this.writeReplay(key, bytes);
      return true;
    }
    this.memory.delete(key);
    if (writeLocal(key, bytes)) {
      return true;
    }
    if (localReplays().length === 0) {
      return false;
    }
    this.writeAfterMakingRoom(key, bytes);
    return true;
  }

  /**
   * It goes by way of localStorage where it fits, so that a tab that is closing does not lose it.
   * @param {string} key
   * @param {Uint8Array} bytes
   */
  async writeReplay(key, bytes) {
    this.memory.set(key, bytes);
    if (!writeLocal(key, bytes)) {
      localReplays().filter((older) => older === key).forEach((older) => localStorage.removeItem(older));
      if (!(await this.transact('readwrite', (store) => store.put(bytes, key)))) {
        this.tell('failed');
      }
    }
    await this.carryOver();
  }

  /**
   * @param {string} key
   * @param {Uint8Array} bytes
   */
  async writeAfterMakingRoom(key, bytes) {
    this.memory.set(key, bytes);
    await this.carryOver();
    if (this.memory.get(key) !== bytes) {
      return; // A later write has taken its place.
    }
    if (writeLocal(key, bytes)) {
      this.memory.delete(key);
    } else {
      this.tell('failed');
    }
  }

  /** @param {string} key */
  remove(key) {
    this.memory.delete(key);
    localStorage.removeItem(key);
    this.transact('readwrite', (store) => store.delete(key));
  }
}
