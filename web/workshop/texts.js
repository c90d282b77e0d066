// The workshop's tab for what a game says.
import { make } from './dom.js';
import { CODES, language, word } from './words.js';

/** @typedef {import('./workshop.js').Workshop} Workshop */
/** @typedef {{key: string, stock: string, value: string}} Text */

/**
 * @param {Workshop} workshop
 * @param {string} code
 * @returns {string}
 */
const fileFor = (workshop, code) => `${workshop.game}/lang/${code}.yaml`;

/**
 * Whoever gets the mod may play in another language, so the text goes into each that has no other of its own.
 * @param {Workshop} workshop
 * @param {string} key
 * @param {string} text Empty for the stock text.
 * @returns {string} Why it was refused, or an empty string.
 */
function setEverywhere(workshop, key, text) {
  const { bench } = workshop;
  const before = bench.values(fileFor(workshop, language())).find((known) => known.key === key)?.value;
  return CODES.map((code) => {
    const file = fileFor(workshop, code);
    const follows = (/** @type {Text} */ form) => form.key === key && [form.stock, before].includes(form.value);
    // A string with a singular and a plural needs both or neither.
    const forms = bench.values(file).filter((form) => form.key.split('.')[0] === key.split('.')[0]).map((form) => (follows(form) ? { ...form, value: text || form.stock } : form));
    const isStock = forms.every((form) => form.value === form.stock);
    return forms.map((form) => bench.set(file, form.key, isStock ? '' : form.value)).join('');
  }).join('');
}

/**
 * Letters that the game cannot draw, such as most emoji, are left out, and the rest of the text is kept.
 * @param {Workshop} workshop
 * @param {string} key
 * @param {string} text
 * @returns {{kept: string | undefined, fault: string}}
 */
function offer(workshop, key, text) {
  const fault = workshop.change(() => setEverywhere(workshop, key, text), { demo: false });
  if (!fault.startsWith(word('bad_letters'))) {
    return { kept: fault ? undefined : text, fault };
  }
  const lacking = fault.slice(word('bad_letters').length).replaceAll(' ', '');
  const rest = [...text].filter((letter) => !lacking.includes(letter)).join('').trim();
  return { kept: rest && rest !== text ? offer(workshop, key, rest).kept : undefined, fault };
}

/**
 * @param {Workshop} workshop
 * @param {Text} text
 * @returns {HTMLElement}
 */
function textField(workshop, { key, stock, value }) {
  const maxLength = Math.min(200, Math.max(2 * stock.length, stock.length + 12)); // More would not fit its place.
  const field = make('textarea', { value, rows: Math.ceil(stock.length / 34), maxLength, className: value === stock ? '' : 'changed' });
  const note = make('span', { className: 'fault' });
  field.addEventListener('change', () => {
    const typed = field.value.trim().replace(/[❤♥]\uFE0F?/gu, '💖'); // The game has this heart alone.
    const { kept, fault } = offer(workshop, key, typed === stock ? '' : typed);
    note.textContent = fault;
    if (kept !== undefined) {
      field.value = kept || stock;
      field.className = kept ? 'changed' : '';
    }
  });
  return make('label', { className: 'field' }, make('span', {}, stock), field, note);
}

/**
 * @param {Workshop} workshop
 * @returns {HTMLElement[]}
 */
export function texts(workshop) {
  const fields = workshop.bench.values(fileFor(workshop, language())).map((text) => textField(workshop, text));
  const search = make('input', { type: 'search', placeholder: word('search'), ariaLabel: word('search') });
  search.addEventListener('input', () => {
    for (const field of fields) {
      field.hidden = !`${field.textContent} ${field.querySelector('textarea')?.value}`.toLowerCase().includes(search.value.toLowerCase());
    }
  });
  return [make('h2', { className: 'advice' }, word('choose_texts')), search, ...fields];
}
