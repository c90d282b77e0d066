// Where a mod goes when it leaves the workbench: a file, or the arcade.
import { transact } from '../database.js';
import { element } from '../element.js';
import { MOD_NOTE, MOD_ZIP } from '../files.js';
import { isLocked } from '../stored.js';
import { closeDialog, input, make, openDialog, settle } from './dom.js';
import { language, word } from './words.js';

/** @returns {string} What the player has called it, as a file's name can have it. */
const modName = () => input('name').value.replace(/[\\/:*?"<>|]/g, '').trim() || word('my_mod');

/**
 * @param {string} text
 * @param {boolean} isFault
 */
function tell(text, isFault) {
  Object.assign(element('verdict'), { textContent: text, className: isFault ? 'fault' : '' });
}

/**
 * An arcade that is open in another tab sees the note change, and takes the mod up.
 * @returns {boolean} False where storage is full or blocked.
 */
function writeNote() {
  const text = `version: 1\nname: ${JSON.stringify(modName())}\nzip_id: "${Date.now().toString(16)}"\n`;
  try {
    localStorage.setItem(MOD_NOTE, String.fromCharCode(...new TextEncoder().encode(text)));
    return true;
  } catch {
    return false;
  }
}

/** @param {import('./workshop.js').Workshop} workshop */
async function useInArcade(workshop) {
  await workshop.draft.settle();
  if (isLocked()) {
    tell(word('locked'), true);
  } else if ((await transact('readwrite', (store) => store.put(workshop.bench.zip(), MOD_ZIP))) && writeNote()) {
    location.href = `./?game=${workshop.game}&lang=${language()}`;
  } else {
    tell(word('not_kept'), true);
  }
}

/** @param {import('./workshop.js').Workshop} workshop */
export function setUpFinishing(workshop) {
  const file = () => new File([workshop.bench.zip()], `${modName()}.zip`, { type: 'application/zip' });
  // Chromium says that it can share a zip and then refuses, but it shares a text. The arcade goes by a file's bytes.
  const parcel = () => ('userAgentData' in navigator ? new File([file()], `${file().name}.txt`, { type: 'text/plain' }) : file());
  const save = () => {
    const href = URL.createObjectURL(file());
    make('a', { href, download: file().name }).click();
    settle();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  element('finish').addEventListener('click', () => {
    input('name').placeholder = word('my_mod');
    element('address').textContent = new URL('./', location.href).href;
    element('send').hidden = !navigator.canShare?.({ files: [parcel()] });
    tell(workshop.faults.join('\n') || `${word('fine')} ${Math.ceil(file().size / 1000)} KB`, workshop.faults.length > 0);
    openDialog('finish-dialog');
  });
  element('name').addEventListener('change', () => workshop.draft.rename(input('name').value));
  element('save').addEventListener('click', () => {
    save();
    tell(`${word('saved')} ${file().name}`, false);
  });
  element('send').addEventListener('click', () => {
    navigator.share({ files: [parcel()], text: `${word('how_to_open')} ${new URL('./', location.href)}` }).catch((error) => {
      if (error.name !== 'AbortError') {
        save();
        tell(word('not_sent'), true);
      }
    });
  });
  element('use').addEventListener('click', () => useInArcade(workshop));
  element('restart').addEventListener('click', () => {
    if (confirm(word('confirm_restart'))) {
      workshop.open(new Uint8Array(), '');
      closeDialog('finish-dialog');
    }
  });
}
