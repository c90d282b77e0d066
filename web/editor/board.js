// The picture of the level, on which things are painted, placed, dragged and erased. A finger, the
// mouse and the keys all work it: the arrows move a cursor, Enter or Space presses, and Shift drags.
import { element } from '../element.js';
import { make } from '../workshop/dom.js';
import { painted } from './cells.js';
import { pictureOf, toast } from './parts.js';
import { newItem, within } from './schema.js';
import { word } from './words.js';

/** @typedef {import('./schema.js').Values} Values */
/** @typedef {{x: number, y: number}} Point In the field's units. */

/** In CSS pixels: how near a press must be to a thing to take hold of it, and how far it must go to move it. */
const [REACH, SLACK] = [20, 6];
const CURSOR_STEPS = 20;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
  node = element('board');
  /** @type {import('./games.js').Tool | undefined} */
  tool;
  /** @type {Values} What the next thing will be. */
  brush = {};
  erases = false;
  wave = 1;
  /** The index of the thing that was last placed or touched, or -1. */
  chosen = -1;
  /** @type {Point} */
  cursor = { x: 0, y: 0 };
  /** @type {{from: Point, hasMoved: boolean} | undefined} */
  stroke;

  /** @param {import('./editor.js').Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.node.addEventListener('pointerdown', (event) => {
      if (event.isPrimary && event.button === 0) {
        this.node.setPointerCapture(event.pointerId);
        this.press(this.pointOf(event));
      }
    });
    this.node.addEventListener('pointermove', (event) => event.isPrimary && event.buttons && this.drag(this.pointOf(event)));
    // Or Chromium may take a quick stroke for a fling, and the next tap for a wish to stop it.
    this.node.addEventListener('touchmove', (event) => this.tool && event.preventDefault(), { passive: false });
    this.node.addEventListener('lostpointercapture', () => (this.stroke = undefined));
    this.node.addEventListener('keydown', (event) => this.takeKey(event));
  }

  get draft() {
    return this.editor.draft;
  }

  /** @returns {number} The field's units in a CSS pixel. */
  scale = () => this.draft.layout.size[0] / this.node.clientWidth;

  /** @type {(event: PointerEvent) => Point} */
  pointOf = ({ clientX, clientY }) => {
    const { x, y } = this.node.getBoundingClientRect();
    return { x: (clientX - x) * this.scale(), y: (clientY - y) * this.scale() };
  };

  /** @returns {Values[]} */
  items = () => (this.tool ? this.draft.get(this.tool.list) : []);

  /** @type {(key: string) => import('./schema.js').Field | undefined} Of the tool's items. */
  member = (key) => this.draft.field(this.tool?.list ?? '').fields.find((field) => field.key === key);

  /** @type {(item: Values) => Point} A thing with no height of its own is shown near the top. */
  placeOf = ({ x, y }) => ({ x, y: y ?? this.draft.layout.size[1] / 4 });

  /** @type {(item: Values) => boolean} */
  isShown = ({ wave }) => (wave ?? this.wave) === this.wave;

  /** @param {import('./games.js').Tool | undefined} tool */
  take(tool) {
    if (tool !== this.tool) {
      const [width, height] = this.draft.layout.size;
      Object.assign(this, { tool, erases: false, chosen: -1, stroke: undefined, brush: tool ? newItem(this.draft.field(tool.list)) : {} });
      this.cursor = { x: width / 2 + width / CURSOR_STEPS / 2, y: 4.5 * Math.min(width / CURSOR_STEPS, height / 9) };
    }
    this.chosen = this.chosen < this.items().length ? this.chosen : -1;
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    const [width, height] = this.draft.layout.size;
    const step = width / CURSOR_STEPS;
    const [across, down] = ARROWS[event.key] ?? [0, 0];
    if (across || down) {
      const to = { x: this.cursor.x + across * step, y: this.cursor.y + down * step };
      this.stroke = event.shiftKey ? (this.stroke ?? { from: this.cursor, hasMoved: true }) : undefined;
      this.cursor = to.x > 0 && to.x < width && to.y > 0 && to.y < height ? to : this.cursor;
      this.drag(this.cursor);
      this.draw();
    } else if (['Enter', ' ', 'Delete', 'Backspace'].includes(event.key)) {
      this.press(this.cursor, this.erases || event.key.length > 'Enter'.length);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @type {(point: Point) => number} The index of the nearest thing within reach, or -1. */
  nearest = (point) => {
    const distances = this.items().map((item) => {
      const distance = Math.hypot(this.placeOf(item).x - point.x, this.placeOf(item).y - point.y);
      return this.isShown(item) && distance < Math.max(REACH * this.scale(), (this.tool?.width?.(item) ?? 0) / 2) ? distance : Infinity;
    });
    return Math.min(...distances) < Infinity ? distances.indexOf(Math.min(...distances)) : -1;
  };

  /** @type {(point: Point) => Values} Those of x and y that the tool's items have, within their ranges. */
  coordinates = (point) =>
    Object.fromEntries(Object.entries(point).flatMap(([key, value]) => {
      const field = this.member(key);
      return field ? [[key, within(field, Math.round(value))]] : [];
    }));

  /**
   * Gives the tool's list other items, unless they are too many or too few.
   * @param {Values[]} items
   */
  replace(items) {
    const path = this.tool?.list ?? '';
    const { least, most } = this.draft.field(path);
    if (items.length > most) {
      toast(word('full'));
    } else if (items.length >= least) {
      this.editor.change(() => this.draft.set(path, items), this.stroke);
    }
  }

  /** @returns {{columns: number, rows: number}} */
  grid = () => ({ columns: (this.member('column')?.most ?? 0) + 1, rows: (this.member('row')?.most ?? 0) + 1 });

  /**
   * @param {Point} point
   * @param {boolean} erases
   */
  paint({ x, y }, erases) {
    const { cell = 1, floor = [] } = this.tool ?? {};
    const stroke = { column: within({ least: 0, most: this.grid().columns - 1 }, Math.floor(x / cell)), row: Math.max(0, Math.floor(y / cell)), kind: erases ? undefined : this.brush.kind };
    this.replace(painted(this.items(), stroke, floor, this.grid()));
  }

  /**
   * @param {Point} point
   * @param {boolean} erases
   */
  press(point, erases = this.erases) {
    if (!this.tool) {
      return;
    }
    this.stroke = { from: point, hasMoved: false };
    if (this.tool.cell) {
      this.paint(point, erases);
      return;
    }
    const touched = this.nearest(point);
    this.chosen = erases ? -1 : touched;
    if (erases) {
      this.replace(this.items().filter((_, index) => index !== touched));
    } else if (touched >= 0) {
      this.tool.brush.forEach((key) => (this.brush[key] = this.items()[touched][key]));
    } else {
      this.chosen = this.items().length;
      this.replace([...this.items(), { ...this.brush, ...this.coordinates(point), ...(this.member('wave') && { wave: this.wave }) }]);
    }
    this.editor.show();
  }

  /** @param {Point} point */
  drag(point) {
    const { stroke } = this;
    if (!stroke) {
      return;
    }
    const distance = Math.hypot(point.x - stroke.from.x, point.y - stroke.from.y);
    stroke.hasMoved ||= distance > SLACK * this.scale();
    if (this.tool?.cell) { // A quick finger leaves no gaps.
      const steps = Math.ceil(distance / this.tool.cell);
      for (let step = 1; step <= steps; step++) {
        this.paint({ x: stroke.from.x + ((point.x - stroke.from.x) * step) / steps, y: stroke.from.y + ((point.y - stroke.from.y) * step) / steps }, this.erases);
      }
      stroke.from = point;
    } else if (stroke.hasMoved && this.chosen >= 0) {
      this.replace(this.items().map((item, index) => (index === this.chosen ? { ...item, ...this.coordinates(point) } : item)));
    }
  }

  /**
   * @param {string} className
   * @param {Partial<Record<'left' | 'top' | 'width' | 'height', number>>} place In the field's units.
   * @returns {HTMLElement}
   */
  over(className, place) {
    const [width, height] = this.draft.layout.size;
    const made = make('div', { className });
    Object.entries(place).forEach(([side, length]) => made.style.setProperty(side, `${(100 * length) / (side === 'left' || side === 'width' ? width : height)}%`));
    return made;
  }

  /**
   * @param {import('./games.js').Tool} tool
   * @returns {HTMLElement[]} What the game itself does not show of that tool's things.
   */
  markers(tool) {
    const isInUse = tool === this.tool;
    return /** @type {Values[]} */ (this.draft.get(tool.list)).flatMap((item, index) => {
      if (tool.cell || !this.isShown(item) || (tool.isDrawn && !isInUse)) {
        return [];
      }
      const { x, y } = this.placeOf(item);
      const marker = this.over(`marker ${tool.brush.length ? '' : 'point'} ${isInUse && index === this.chosen ? 'chosen' : ''}`, { left: x, top: y, width: tool.width?.(item) });
      const notes = [tool.brush.length ? '' : index + 1, { left: '←', right: '→' }[String(item.direction)], item.count > 1 ? `×${item.count}` : '', item.twin === 'always' ? '⇄' : ''];
      marker.append((!tool.isDrawn && pictureOf(this.draft.engine, this.draft.game, item.kind, tool.pictures)) || '', make('span', {}, notes.filter(Boolean).join(' ')));
      return [marker];
    });
  }

  /** @returns {HTMLElement[]} Where the tool can put things. */
  guides() {
    const [x, y] = ['x', 'y'].map(this.member);
    const { cell } = this.tool ?? {};
    if (cell) {
      const { columns, rows } = this.grid();
      const grid = this.over('grid', { width: columns * cell, height: rows * cell });
      grid.style.backgroundSize = `${100 / columns}% ${100 / rows}%`;
      return [grid];
    }
    return x && y ? [this.over('reach', { left: x.least, top: y.least, width: x.most - x.least, height: y.most - y.least })] : [];
  }

  draw() {
    const tools = this.draft.layout.tabs.flatMap(({ tool }) => (tool && (tool.when?.(this.draft.values) ?? true) ? [tool] : []));
    const cursor = this.over('cursor', { left: this.cursor.x, top: this.cursor.y, width: this.draft.layout.size[0] / CURSOR_STEPS });
    this.node.classList.toggle('tool', Boolean(this.tool));
    this.node.tabIndex = this.tool ? 0 : -1;
    this.node.replaceChildren(...(this.tool ? [...this.guides(), ...tools.flatMap((tool) => this.markers(tool)), cursor] : []));
  }
}
