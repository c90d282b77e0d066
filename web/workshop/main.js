// Starts the workshop. Nothing that it is given leaves the device.
import { element } from '../element.js';
import { MOST_BYTES_READ } from '../files.js';
import { Bench } from './bench.js';
import { button, input, offerFile, setUpDialogs } from './dom.js';
import { setUpFinishing } from './keeping.js';
import { language, speak, word } from './words.js';
import { Workshop } from './workshop.js';

/**
 * @param {Workshop} workshop
 * @param {File} file
 */
async function openZip(workshop, file) {
  const zip = new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer());
  if (workshop.stems.length > 0 && !confirm(word('confirm_open'))) {
    return;
  }
  const refusal = zip.length ? workshop.open(zip, file.name.replace(/\.zip(\.txt)?$/i, '').slice(0, input('name').maxLength)) : word('bad_zip');
  if (refusal) {
    workshop.report(refusal);
  }
}

/** @param {Workshop} workshop */
function takeDrops(workshop) {
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    const dialog = document.querySelector('dialog[open]')?.id;
    if (file && dialog === 'picture-dialog') {
      workshop.pictureEditor.take(file);
    } else if (file && dialog === 'sound-dialog') {
      workshop.soundEditor.take(file);
    } else if (file && !dialog) {
      openZip(workshop, file);
    }
  });
}

async function start() {
  speak();
  setUpDialogs();
  element('status').textContent = word('loading');
  element('levels').setAttribute('href', `editor.html?lang=${language()}`);
  input('language').value = language();
  element('language').addEventListener('change', () => location.replace(`?lang=${input('language').value}`));
  const workshop = new Workshop(await Bench.open(/** @type {HTMLIFrameElement} */ (element('arcade')), language()));
  workshop.bench.load(new Uint8Array());
  await workshop.draft.settle();
  if (!element('list').hasChildNodes()) { // There is no draft.
    workshop.showMod();
  }
  setUpFinishing(workshop);
  takeDrops(workshop);
  offerFile('open', 'zip-file', (file) => openZip(workshop, file));
  button('open').disabled = false;
}

start();
