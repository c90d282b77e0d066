// The contents of each of the workshop's four tabs.
import { make } from './dom.js';
import { MAIN, partsOf } from './parts.js';
import { play } from './sounds.js';
import { texts } from './texts.js';
import { say, word } from './words.js';

/** @typedef {import('./parts.js').Part} Part */
/** @typedef {import('./workshop.js').Workshop} Workshop */

/**
 * The main parts, and then all the rest, which are listed only when they are asked for.
 * @param {Workshop} workshop
 * @param {'pictures' | 'sounds'} kind
 * @param {(part: Part) => HTMLElement} show
 * @returns {HTMLElement[]}
 */
function partList(workshop, kind, show) {
  const { main, others } = partsOf(workshop.game, kind, workshop.assets());
  const group = (/** @type {Part[]} */ parts) => make('div', { className: kind === 'pictures' ? 'tiles' : '' }, ...parts.map(show));
  const summary = make('summary', {}, `${word(`all_${kind}`)} (${others.length})`);
  const rest = make('details', { open: workshop.showsAll || main.length === 0 }, summary);
  const fill = () => rest.open && rest.children.length === 1 && rest.append(group(others));
  rest.addEventListener('toggle', () => {
    workshop.showsAll = rest.open;
    fill();
  });
  fill();
  return [make('h2', { className: 'advice' }, word(`choose_${kind}`)), group(main), rest];
}

/**
 * @param {Workshop} workshop
 * @returns {HTMLElement[]}
 */
const pictures = (workshop) =>
  partList(workshop, 'pictures', (part) =>
    make('button', { className: workshop.isChanged(part) ? 'tile changed' : 'tile', onclick: () => workshop.pictureEditor.open(part) }, workshop.thumbnail(part.assets[0], `tile ${part.label}`), part.label));

/**
 * @param {Workshop} workshop
 * @returns {HTMLElement[]}
 */
const sounds = (workshop) =>
  partList(workshop, 'sounds', (part) =>
    make('div', { className: 'row line' },
      make('button', { className: 'play', ariaLabel: word('listen'), onclick: () => play(workshop.bench.sound(part.assets[0].name)) }, '▶'),
      make('button', { className: workshop.isChanged(part) ? 'part changed' : 'part', onclick: () => workshop.soundEditor.open(part) }, part.label)));

/**
 * @param {Workshop} workshop
 * @returns {HTMLElement[]}
 */
function numbers(workshop) {
  const file = `${workshop.game}/tuning.yaml`;
  const values = workshop.bench.values(file);
  const sliders = (MAIN[workshop.game]?.numbers ?? workshop.bench.ranges(workshop.game)).map(({ label, key, least, most }) => {
    const { stock = '', value = '' } = values.find((known) => known.key === key) ?? {};
    const slider = make('input', { type: 'range', min: String(least), max: String(most), value });
    const shown = make('output', { value });
    const fault = make('span', { className: 'fault' });
    slider.addEventListener('input', () => (shown.value = slider.value));
    slider.addEventListener('change', () => {
      fault.textContent = workshop.change(() => workshop.bench.set(file, key, slider.value === stock ? '' : slider.value), {});
    });
    slider.ariaLabel = say(label);
    return make('div', { className: 'field' }, make('span', {}, `${say(label)} (${word('original').toLowerCase()}: ${stock})`), shown, slider, fault);
  });
  return [make('h2', { className: 'advice' }, word('choose_numbers')), ...sliders];
}

/** @type {Record<string, (workshop: Workshop) => HTMLElement[]>} */
export const LISTS = { pictures, sounds, texts, numbers };
