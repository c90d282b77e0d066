// The small things that all the editor's screens are made of.
import { element } from '../element.js';
import { input, make } from '../workshop/dom.js';
import { layoutOf } from './games.js';
import { word } from './words.js';

/** @typedef {import('./engine.js').Engine} Engine */

const TOAST_MS = 4000;
let toastTimer = 0;

/** @param {string} text Empty to take it away. */
export function toast(text) {
  element('toast').textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element('toast').textContent = ''), TOAST_MS + 30 * text.length);
}

/** @type {(engine: Engine, name: string) => HTMLElement} One of the arcade's own icons. */
export const icon = (engine, name) => Object.assign(engine.picture([`shell/${name}`]) ?? make('span'), { className: 'icon' });

/**
 * @param {Engine} engine
 * @param {string} game
 * @param {unknown} value
 * @param {string} patterns The names that its picture may have, with `*` for the value.
 * @returns {HTMLElement | undefined}
 */
export function pictureOf(engine, game, value, patterns = '*') {
  const names = patterns.split(' ').map((pattern) => pattern.replace('*', String(value))).map((name) => layoutOf(game).aliases[name] ?? name);
  if (names[0].startsWith('=')) {
    return make('b', { ariaHidden: 'true' }, names[0].slice(1));
  }
  const picture = engine.picture(names.map((name) => name.replace('<', '')).map((name) => (name.includes('/') ? name : `${game}/${name}`)));
  picture?.classList.toggle('mirrored', names[0].startsWith('<'));
  return picture;
}

/**
 * @param {{id: string, isOn?: boolean, className?: string}} how The id stays the same when the button is made again.
 * @param {() => void} press
 * @param {(Node | string | undefined)[]} children
 * @returns {HTMLButtonElement}
 */
export function choice({ id, isOn, className = 'tile' }, press, ...children) {
  const made = make('button', { className, onclick: press }, ...children.map((child) => child ?? ''));
  made.dataset.id = id;
  if (isOn !== undefined) {
    made.setAttribute('aria-pressed', String(isOn));
  }
  return made;
}

/**
 * Fills an element anew, keeping its scroll and the focus.
 * @param {string} id
 * @param {Node[]} children
 */
export function refill(id, children) {
  const { scrollTop } = element(id);
  const focused = /** @type {HTMLElement | null} */ (element(id).querySelector(':focus'))?.dataset.id;
  element(id).replaceChildren(...children);
  element(id).scrollTop = scrollTop;
  /** @type {HTMLElement | null} */ (element(id).querySelector(`[data-id="${focused}"]`))?.focus({ preventScroll: true });
}

/** @type {(text: string) => string} Without what YAML or a font could not take. */
export const plainText = (text) => text.normalize().replace(/[\p{Cc}\p{Cs}\p{Cn}\p{Zl}\p{Zp}\uFEFF]/gu, '').trim();

/**
 * The arcade has no emoji to draw, so they are taken out of the field as they are typed.
 * @param {string} id
 * @returns {string} The field's plain text.
 */
export function typedIn(id) {
  const field = input(id);
  const drawable = field.value.replace(/(?:\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{Regional_Indicator})\uFE0F?\u200D?/gu, '');
  if (drawable !== field.value) {
    field.value = drawable;
    toast(word('no_emoji'));
  }
  return plainText(drawable);
}

/** @type {(ticks: number) => string} */
export const timeOf = (ticks) => `${(ticks / 60).toFixed(2)} s`;

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  make('a', { href, download: name.replace(/[\\/:*?"<>|]/g, '') }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
