// Where a mod goes when it leaves the workbench: a draft in this browser, a file, or the arcade.
import { element } from '../element.js';
import { Files, MOD_NOTE, MOD_ZIP } from '../files.js';
import { isLocked } from '../stored.js';
import { closeDialog, input, make, openDialog, settle } from './dom.js';
import { language, word } from './words.js';

/** @typedef {{name: string, zip: Uint8Array, game: string}} Draft */

const DRAFT = 'workshop/draft';
const files = new Files(() => {});

/** @returns {Promise<Draft | undefined>} */
export async function loadDraft() {
  /** @type {IDBRequest | undefined} */
  let request;
  return (await files.transact('readonly', (store) => (request = store.get(DRAFT)))) ? request?.result : undefined;
}

/** @returns {string} What the player has called it, as a file's name can have it. */
const modName = () => input('name').value.replace(/[\\/:*?"<>|]/g, '').trim() || word('my_mod');

/** @param {import('./workshop.js').Workshop} workshop */
export async function saveDraft(workshop) {
  /** @type {Draft} */
  const draft = { name: input('name').value, zip: workshop.bench.zip(), game: workshop.game };
  if (!(await files.transact('readwrite', (store) => store.put(draft, DRAFT)))) {
    workshop.report(word('not_kept'));
  }
}

/**
 * @param {string} text
 * @param {boolean} isFault
 */
function tell(text, isFault) {
  Object.assign(element('verdict'), { textContent: text, className: isFault ? 'fault' : '' });
}

/** @param {import('./workshop.js').Workshop} workshop */
async function useInArcade(workshop) {
  const note = new TextEncoder().encode(`version: 1\nname: ${JSON.stringify(modName())}\n`);
  if (isLocked()) {
    tell(word('locked'), true);
  } else if ((await files.transact('readwrite', (store) => store.put(workshop.bench.zip(), MOD_ZIP))) && files.write(MOD_NOTE, note)) {
    location.href = `./?game=${workshop.game}&lang=${language()}`;
  } else {
    tell(word('not_kept'), true);
  }
}

/** @param {import('./workshop.js').Workshop} workshop */
export function setUpFinishing(workshop) {
  const file = () => new File([workshop.bench.zip()], `${modName()}.zip`, { type: 'application/zip' });
  element('finish').addEventListener('click', () => {
    input('name').placeholder = word('my_mod');
    element('address').textContent = new URL('./', location.href).href;
    element('send').hidden = !navigator.canShare?.({ files: [file()] });
    tell(workshop.faults.join('\n') || `${word('fine')} ${Math.ceil(file().size / 1000)} KB`, workshop.faults.length > 0);
    openDialog('finish-dialog');
  });
  element('name').addEventListener('change', () => saveDraft(workshop));
  element('save').addEventListener('click', () => {
    const href = URL.createObjectURL(file());
    make('a', { href, download: file().name }).click();
    settle();
    tell(`${word('saved')} ${file().name}`, false);
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
  element('send').addEventListener('click', () => {
    navigator.share({ files: [file()], text: `${word('how_to_open')} ${new URL('./', location.href)}` }).catch((error) => {
      if (error.name !== 'AbortError') {
        tell(word('not_sent'), true);
      }
    });
  });
  element('use').addEventListener('click', () => useInArcade(workshop));
  element('restart').addEventListener('click', () => {
    if (confirm(word('confirm_restart'))) {
      input('name').value = '';
      workshop.load(new Uint8Array());
      saveDraft(workshop);
      closeDialog('finish-dialog');
    }
  });
}
