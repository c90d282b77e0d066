// The site's one store in IndexedDB, for what is too large for localStorage.

const DATABASE = 'recreativa';
const STORE = 'files';

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Runs one transaction. The database is closed between them, since an open one can keep the page
 * out of the back/forward cache.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => void} work
 * @returns {Promise<boolean>} Whether it was committed, which for a write means that it is on the disk.
 */
export async function transact(mode, work) {
  try {
    const database = await openDatabase();
    const transaction = database.transaction(STORE, mode, { durability: 'strict' });
    database.close();
    work(transaction.objectStore(STORE));
    return await new Promise((resolve) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
  } catch {
    return false;
  }
}
