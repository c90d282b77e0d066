// Turns fingers into buttons that are held, and strokes of the touch pad.
// A finger may slide from one button to another, and one between buttons has the nearest.

/** Strokes for each width of the phone's short side that a finger travels. 2,048 cross the field. */
const STROKES_A_SIDE = 2300;
/** A stroke goes out no oftener than this, which keeps well inside the server's limit. */
const STROKE_MS = 12;

/**
 * @param {PointerEvent} event
 * @returns {HTMLElement | undefined} The control that is nearest to it.
 */
function controlAt({ clientX, clientY }) {
  const distances = [...document.querySelectorAll('#controls > *, #start')].map((control) => {
    const { left, right, top, bottom, width } = control.getBoundingClientRect();
    const distance = Math.hypot(Math.max(left - clientX, 0, clientX - right), Math.max(top - clientY, 0, clientY - bottom));
    return { control: /** @type {HTMLElement} */ (control), distance: width === 0 || (control.id === 'start' && distance > 0) ? Infinity : distance };
  });
  return distances.filter(({ distance }) => distance < Infinity).sort((a, b) => a.distance - b.distance)[0]?.control;
}

export class Controls {
  /** @type {Map<number, { control: HTMLElement, x: number, y: number }>} By pointer. */
  fingers = new Map();
  strokeTimer = 0;

  /** @param {import('./link.js').Link} link */
  constructor(link) {
    this.link = link;
    addEventListener('pointerdown', (event) => this.land(event));
    addEventListener('pointermove', (event) => this.slide(event));
    addEventListener('pointerup', (event) => this.lift(event));
    addEventListener('pointercancel', (event) => this.lift(event));
    addEventListener('contextmenu', (event) => event.preventDefault());
    addEventListener('blur', () => this.letGo());
  }

  /** @param {PointerEvent} event */
  land(event) {
    const control = controlAt(event);
    if (control) {
      this.fingers.set(event.pointerId, { control, x: event.clientX, y: event.clientY });
      this.update();
    }
  }

  /** @param {PointerEvent} event */
  slide(event) {
    const finger = this.fingers.get(event.pointerId);
    if (finger?.control.id === 'aim') {
      const scale = STROKES_A_SIDE / Math.min(innerWidth, innerHeight);
      this.link.touch.x += (event.clientX - finger.x) * scale;
      this.link.touch.y += (event.clientY - finger.y) * scale;
      Object.assign(finger, { x: event.clientX, y: event.clientY });
      this.sendStroke();
    } else if (finger) {
      const control = controlAt(event);
      finger.control = control?.dataset.button && control.id !== 'start' ? control : finger.control;
      this.update();
    }
  }

  sendStroke() {
    const wait = this.link.sentAt + STROKE_MS - performance.now();
    clearTimeout(this.strokeTimer);
    if (wait > 0) {
      this.strokeTimer = setTimeout(() => this.link.send(), wait);
    } else {
      this.link.send();
    }
  }

  /** @param {PointerEvent} event */
  lift(event) {
    this.fingers.delete(event.pointerId);
    this.update();
  }

  letGo() {
    this.fingers.clear();
    this.update();
  }

  update() {
    const down = [...this.fingers.values()].map(({ control }) => control).filter((control) => control.dataset.button);
    const held = down.reduce((bits, control) => bits | (1 << Number(control.dataset.button)), 0);
    const isPress = (held & ~this.link.touch.held) !== 0;
    if (held !== this.link.touch.held) {
      this.link.touch.held = held;
      this.link.send();
    }
    document.querySelectorAll('button').forEach((button) => button.classList.toggle('down', down.includes(button)));
    if (isPress) {
      buzz(8);
    }
  }
}

/** @param {number} milliseconds A browser refuses, and complains, until the page has been tapped. */
export function buzz(milliseconds) {
  if (navigator.userActivation?.hasBeenActive ?? true) {
    navigator.vibrate?.(milliseconds);
  }
}
