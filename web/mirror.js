// Lays an unseen, real element over each thing that the canvas shows, for screen readers and for
// whatever else works a page by roles and names. src/hosts/sdl/mirror.c says what there is.
import { element } from './element.js';

/**
 * @typedef {object} Screen The first line that the program sends.
 * @property {number} screen It changes whenever another screen comes up.
 * @property {string} title
 * @property {boolean} playing
 * @property {boolean} leadsBack
 *
 * @typedef {object} ScreenNode Each of the other lines. Its place is in CSS pixels.
 * @property {string} id
 * @property {string} role
 * @property {string} label
 * @property {string | boolean} [value]
 * @property {number} percent How far along a slider is.
 * @property {boolean} focused
 * @property {number} x
 * @property {number} y
 * @property {number} w
 * @property {number} h
 */

/** @type {Record<string, { tag: string, role?: string, isControl?: boolean }>} */
const KINDS = {
  heading: { tag: 'h1' },
  text: { tag: 'p' },
  picture: { tag: 'div', role: 'img' },
  button: { tag: 'button', isControl: true },
  switch: { tag: 'button', role: 'switch', isControl: true },
  slider: { tag: 'div', role: 'slider', isControl: true },
  list: { tag: 'div', role: 'spinbutton', isControl: true },
};

/** @type {(node: ScreenNode) => string} */
const sentence = ({ label, value }) => (value ? `${label}: ${value}` : label);

/**
 * Writing what is there already would have it read out again.
 * @param {HTMLElement} target
 * @param {string} name
 * @param {unknown} value
 */
function setAttribute(target, name, value) {
  if (value === undefined) {
    target.removeAttribute(name);
  } else if (target.getAttribute(name) !== String(value)) {
    target.setAttribute(name, String(value));
  }
}

/**
 * @param {HTMLElement} target
 * @param {ScreenNode} node
 */
function describe(target, node) {
  const { role, label, value } = node;
  const words = role === 'heading' || role === 'text' ? sentence(node) : label;
  if (!target.matches('h1, p, button')) {
    setAttribute(target, 'aria-label', role === 'picture' ? sentence(node) : label);
  } else if (target.textContent !== words) {
    target.textContent = words;
  }
  setAttribute(target, 'aria-description', role === 'button' ? value : undefined);
  setAttribute(target, 'aria-checked', role === 'switch' ? value : undefined);
  setAttribute(target, 'aria-valuetext', role === 'slider' || role === 'list' ? value : undefined);
  setAttribute(target, 'aria-valuenow', role === 'slider' ? node.percent : undefined);
  Object.assign(target.style, { left: `${node.x}px`, top: `${node.y}px`, width: `${node.w}px`, height: `${node.h}px` });
}

export class Mirror {
  root = element('screen');
  canvas = element('canvas');
  /** @type {Map<string, { target: HTMLElement, node: ScreenNode }>} By role and id. */
  shown = new Map();
  screen = -1;
  /** @type {HTMLElement | undefined} The one that has the program's focus. */
  focused;

  /**
   * @param {import('./typing.js').Typing} typing
   * @param {(id: string, isPress: boolean) => void} work
   */
  constructor(typing, work) {
    this.typing = typing;
    this.work = work;
    // To the program, the mouse is over the canvas while it is over any of these too.
    window.addEventListener('mouseleave', (event) => {
      if (event.target === this.canvas && this.root.contains(/** @type {Node | null} */ (event.relatedTarget))) {
        event.stopImmediatePropagation();
      }
    }, { capture: true });
    // The program hears these keys itself, so they must not click a button as well.
    for (const type of /** @type {const} */ (['keydown', 'keyup'])) {
      this.root.addEventListener(type, (event) => event.target instanceof HTMLButtonElement && [' ', 'Enter'].includes(event.key) && event.preventDefault());
    }
  }

  /**
   * A real mouse or finger is passed on to the canvas, where it can hold, drag and double-tap. Any
   * other click is a press of that control.
   * @param {HTMLElement} target
   * @param {string} id
   */
  connect(target, id) {
    let isPassedOn = false;
    for (const type of /** @type {const} */ (['mouseenter', 'mousemove', 'mousedown'])) {
      target.addEventListener(type, (event) => {
        const isReal = document.elementFromPoint(event.clientX, event.clientY) === target;
        isPassedOn = type === 'mousedown' ? isReal : isPassedOn;
        target.style.cursor = this.canvas.style.cursor;
        if (isReal) {
          this.canvas.dispatchEvent(new MouseEvent(type, event));
        }
      });
    }
    for (const type of /** @type {const} */ (['touchstart', 'touchmove', 'touchend', 'touchcancel'])) {
      target.addEventListener(type, (event) => {
        const { touches, changedTouches, targetTouches } = event;
        event.preventDefault();
        this.canvas.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), { touches, changedTouches, targetTouches }));
      }, { passive: false });
    }
    target.addEventListener('contextmenu', (event) => event.preventDefault());
    target.addEventListener('focus', () => target !== this.focused && !target.matches(':active') && this.work(id, false));
    target.addEventListener('click', () => {
      if (!isPassedOn) {
        this.work(id, true);
      }
      isPassedOn = false;
    });
  }

  /**
   * @param {ScreenNode} node
   * @returns {HTMLElement}
   */
  create(node) {
    if (node.role === 'field') {
      return this.typing.field;
    }
    const { tag, role, isControl } = KINDS[node.role];
    const target = document.createElement(tag);
    target.dataset.id = node.id;
    setAttribute(target, 'role', role);
    if (isControl) {
      target.tabIndex = 0;
      this.connect(target, node.id);
    }
    return target;
  }

  /**
   * An element is moved only if it is out of order, since moving it takes its focus away.
   * @param {ScreenNode[]} nodes
   */
  arrange(nodes) {
    const before = this.shown;
    this.shown = new Map(nodes.map((node) => {
      const key = `${node.role} ${node.id}`;
      return [key, { node, target: before.get(key)?.target ?? this.create(node) }];
    }));
    const targets = [...this.shown.values()].map(({ target }) => target);
    [...this.root.children].filter((child) => !targets.includes(/** @type {HTMLElement} */ (child))).forEach((child) => child.remove());
    [...this.shown.values()].forEach(({ target, node }, index) => {
      describe(target, node);
      if (this.root.children[index] !== target) {
        this.root.insertBefore(target, this.root.children[index] ?? null);
      }
    });
  }

  /**
   * The page's focus follows the program's, unless it is somewhere else, or in a field that is in use.
   * @param {boolean} staysInField
   */
  followFocus(staysInField) {
    const before = this.focused;
    const active = document.activeElement;
    this.focused = [...this.shown.values()].find(({ node }) => node.focused)?.target;
    // A frame must not take the focus from the page that it is in.
    const isOurs = (window.parent === window || document.hasFocus()) && (active === document.body || active === this.canvas || this.root.contains(active));
    if (isOurs && (this.focused !== before || active === document.body) && !(staysInField && active === this.typing.field)) {
      (this.focused ?? this.canvas).focus({ preventScroll: true });
    }
  }

  /**
   * A new screen is read out whole, and after that only words that change. Notices have their own place.
   * @param {Screen} screen
   * @param {ScreenNode[]} nodes
   */
  show(screen, nodes) {
    const isNew = screen.screen !== this.screen;
    const title = { id: '', role: 'heading', label: screen.title, percent: 0, focused: false, x: 0, y: 0, w: 1, h: 1 };
    const all = [...(nodes.some(({ role }) => role === 'heading') ? [] : [title]), ...nodes.filter(({ id }) => id !== 'notice')];
    const news = all.filter((node) => ['heading', 'text'].includes(node.role) && (isNew || this.shown.get(`${node.role} ${node.id}`)?.node.label !== node.label));
    const field = nodes.find(({ role }) => role === 'field');
    const isTyping = field !== undefined && (isNew || field.value !== this.typing.shown);
    this.screen = screen.screen;
    this.root.classList.toggle('playing', screen.playing);
    this.arrange(all);
    this.typing.show(String(field?.value ?? ''));
    this.followFocus(isTyping);
    if (news.length > 0) {
      element('news').textContent = news.map((node) => sentence(node).replace(/[^.!?…]$/, '$&.')).join(' ');
    }
  }
}
