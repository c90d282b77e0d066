// Sends a level that its maker has won: as a link, a QR code or a file.
import { element } from '../element.js';
import { stored } from '../stored.js';
import { closeDialog, contextOf, input, openDialog } from '../workshop/dom.js';
import { download, timeOf, typedIn } from './parts.js';
import { word } from './words.js';

/** @typedef {import('./draft.js').Draft} Draft */

const MAKER = 'recreativa/maker';
/** Modules of white round a QR code. */
const MARGIN = 3;

/** @param {Uint8Array} modules */
function drawQrCode(modules) {
  const side = Math.sqrt(modules.length);
  const canvas = Object.assign(/** @type {HTMLCanvasElement} */ (element('qr-code')), { width: side + 2 * MARGIN, height: side + 2 * MARGIN, hidden: side === 0 });
  const context = Object.assign(contextOf(canvas), { fillStyle: '#fff' });
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = '#1b1040';
  modules.forEach((isDark, index) => isDark && context.fillRect(MARGIN + (index % side), MARGIN + Math.floor(index / side), 1, 1));
}

/** @param {Draft} draft */
function sign(draft) {
  Object.assign(draft.values.about, { title: typedIn('send-title') }).maker.name = typedIn('maker');
  input('title').value = draft.values.about.title;
  draft.save();
  const end = draft.engine.link();
  input('link').value = end && `${new URL('./', location.href)}${end}`;
  element('share').hidden = element('link').hidden = !end;
  element('sent').textContent = end ? '' : word('too_large');
  drawQrCode(end ? draft.engine.qrCode(input('link').value) : new Uint8Array());
}

/**
 * @param {Draft} draft
 * @param {string} heading
 */
function offer(draft, heading) {
  element('send-heading').textContent = heading;
  input('send-title').value = draft.values.about.title;
  input('maker').value = draft.values.about.maker.name || decodeURIComponent(stored(MAKER));
  element('pictures-row').hidden = draft.engine.bench.stems().length === 0;
  sign(draft);
  openDialog('send-dialog');
}

async function share() {
  const url = input('link').value;
  const isCopied = await navigator.clipboard?.writeText(url).then(() => true, () => false);
  element('sent').textContent = word(isCopied ? 'copied' : 'copy_it');
  if (navigator.share) {
    navigator.share({ url }).catch(() => {}); // The player may cancel.
  } else if (!isCopied) {
    input('link').focus();
  }
}

/** @param {import('./editor.js').Editor} editor */
export function setUpSending(editor) {
  editor.onWin = (ticks) => offer(editor.draft, `${word('won')} ${timeOf(ticks)}`);
  element('send').onclick = () => (editor.draft.isProved() ? offer(editor.draft, `${word('your_time')} ${timeOf(editor.draft.values.about.maker.ticks)}`) : openDialog('unproved-dialog'));
  element('prove').onclick = () => (closeDialog('unproved-dialog'), editor.tryOut());
  element('send-title').oninput = element('maker').oninput = () => sign(editor.draft);
  element('maker').onchange = () => editor.draft.engine.bench.host.files.write(MAKER, new TextEncoder().encode(encodeURIComponent(input('maker').value)));
  element('link').onfocus = () => input('link').select();
  element('share').onclick = share;
  element('save').onclick = () => {
    const { draft } = editor;
    draft.engine.put(draft);
    download(`${draft.values.about.title || draft.game}.level`, draft.engine.file(draft.ghost, !element('pictures-row').hidden && input('with-pictures').checked));
    element('sent').textContent = word('saved');
  };
}
