// Small helpers for the workshop's elements.
import { element } from '../element.js';

export const input = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (element(id));
export const button = (/** @type {string} */ id) => /** @type {HTMLButtonElement} */ (element(id));

/** How long a dialog that has just opened or closed ignores taps, so that a double tap acts once. */
const SETTLING_MS = 450;
/** In CSS pixels: how near a second tap lands to the first. */
const ECHO_REACH = 32;
let settledAt = 0;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {CanvasRenderingContext2D}
 */
export const contextOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { willReadFrequently: true }));

/** @type {Map<string, HTMLCanvasElement>} */
const canvases = new Map();

/**
 * Older iPhones count canvases that are not yet collected against a cap, so each purpose has just one.
 * @param {string} purpose
 * @param {{width: number, height: number}} size
 * @returns {HTMLCanvasElement} It is cleared, and is good until the next call for that purpose.
 */
export function canvasFor(purpose, { width, height }) {
  const canvas = canvases.get(purpose) ?? make('canvas');
  canvases.set(purpose, canvas);
  return Object.assign(canvas, { width, height });
}

export function settle() {
  settledAt = performance.now() + SETTLING_MS;
}

/** @param {string} id */
export function openDialog(id) {
  settle();
  /** @type {HTMLDialogElement} */ (element(id)).showModal();
}

/** @param {string} id */
export function closeDialog(id) {
  settle();
  /** @type {HTMLDialogElement} */ (element(id)).close();
}

/**
 * Makes the button ask for a file, and hands over the one that is chosen.
 * @param {string} buttonId
 * @param {string} inputId
 * @param {(file: File) => void} take
 */
export function offerFile(buttonId, inputId, take) {
  const picker = input(inputId);
  element(buttonId).addEventListener('click', () => picker.click());
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    picker.value = ''; // Or choosing the same file again would be no change.
    if (file) {
      take(file);
    }
  });
}

export function setUpDialogs() {
  let lastTap = { x: Infinity, y: Infinity };
  // The browser's own count of clicks misses a slow double tap, so this goes by place.
  const ignoreSecondTap = (/** @type {MouseEvent} */ event) => {
    if (event.detail === 0) {
      return; // It came from a key, or from this page's code.
    }
    if (event.timeStamp < settledAt && Math.hypot(event.x - lastTap.x, event.y - lastTap.y) < ECHO_REACH) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      settledAt = 0; // A tap elsewhere is meant, and so is whatever follows it.
    }
    lastTap = { x: event.x, y: event.y };
  };
  window.addEventListener('click', ignoreSecondTap, { capture: true });
  for (const dialog of document.querySelectorAll('dialog')) {
    dialog.querySelector('.close')?.addEventListener('click', () => closeDialog(dialog.id));
  }
}
