// The level that is being made. Every change can be undone, and is on the shelf at once.
import { layoutOf } from './games.js';
import { fieldAt, setAt, valueAt } from './schema.js';

/** @typedef {import('./schema.js').Values} Values */
/** @typedef {{values: Values, ghost: Uint8Array}} Edition */

export const SHELF = 'recreativa/levels';
/** A level that is won any sooner asks for nothing. */
export const SHORTEST_WIN_TICKS = 30;
const MOST_UNDONE = 200;
const UNSIGNED = { name: '', ticks: 0, score: 0, is_helped: false };

/** @type {(name: string) => boolean} Whether that file of the shelf was made here, and not kept from somebody's link. */
export const isOwn = (name) => name.startsWith('own-');

export class Draft {
  /** @type {Edition[]} */
  undone = [];
  /** @type {Edition[]} */
  earlier = [];
  /** @type {unknown} Changes in a row with the same stroke are undone together. */
  stroke;
  /** The act that is being edited, in a game that has acts. */
  act = 0;

  /**
   * Takes the engine's level. Anybody else's becomes a copy that has yet to be won.
   * @param {import('./engine.js').Engine} engine
   * @param {string} name Its file on the shelf, if it has one.
   */
  constructor(engine, name) {
    const { game, values } = engine.level();
    this.engine = engine;
    this.game = game;
    this.layout = layoutOf(game);
    this.pictures = engine.ownPictures();
    this.name = isOwn(name) ? name : `own-${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}.level`;
    /** @type {Values} */
    this.values = isOwn(name) ? values : { ...values, about: { ...values.about, maker: { ...UNSIGNED }, answer: { ...UNSIGNED } } };
    /** @type {Uint8Array} */
    this.ghost = isOwn(name) ? engine.ghost() : new Uint8Array();
  }

  /** @type {(path: string) => string} */
  resolve = (path) => path.replace('$', this.act > 0 ? `${this.layout.acts?.[1]}.${this.act - 1}` : `${this.layout.acts?.[0]}`);

  /** @type {(path: string) => any} */
  get = (path) => valueAt(this.values, this.resolve(path));

  /** @type {(path: string, value: unknown) => void} Only within `change`. */
  set = (path, value) => setAt(this.values, this.resolve(path), value);

  /** @type {(path: string) => import('./schema.js').Field} */
  field = (path) => fieldAt(this.engine.of(this.game).schema, this.resolve(path));

  /** @type {(path: string) => any} What a new level has for that key. */
  usual = (path) => valueAt(this.engine.of(this.game).base, path.replace('$', `${this.layout.acts?.[0]}`));

  /** @returns {boolean} Whether its maker has won it as it now is. */
  isProved = () => this.values.about.maker.ticks > 0;

  /**
   * @param {() => void} edit
   * @param {unknown} [stroke]
   * @returns {boolean} Whether it changed anything.
   */
  change(edit, stroke) {
    const before = { values: JSON.parse(JSON.stringify(this.values)), ghost: this.ghost };
    const played = (/** @type {Values} */ values) => JSON.stringify({ ...values, about: values.about.seed });
    edit();
    if (JSON.stringify(before.values) === JSON.stringify(this.values)) {
      return false;
    }
    if (played(before.values) !== played(this.values)) {
      Object.assign(this.values.about, { maker: { ...UNSIGNED, name: this.values.about.maker.name }, answer: { ...UNSIGNED } });
      this.ghost = new Uint8Array();
    }
    if (stroke === undefined || stroke !== this.stroke) {
      this.earlier = [...this.earlier.slice(-MOST_UNDONE), before];
    }
    this.stroke = stroke;
    this.undone = [];
    this.save();
    return true;
  }

  /**
   * Takes the version that another tab has saved.
   * @param {Values} values
   * @param {Uint8Array} ghost
   */
  adopt(values, ghost) {
    if (JSON.stringify(values) !== JSON.stringify(this.values)) {
      this.earlier.push({ values: this.values, ghost: this.ghost });
      Object.assign(this, { values, ghost, act: 0, stroke: undefined });
    }
  }

  /**
   * @param {Edition[]} from
   * @param {Edition[]} to
   */
  step(from, to) {
    if (from.length > 0) {
      to.push({ values: this.values, ghost: this.ghost });
      Object.assign(this, from.pop(), { stroke: undefined });
      this.act = Math.min(this.act, this.layout.acts ? this.get(this.layout.acts[1]).length : 0);
      this.save();
    }
  }

  undo = () => this.step(this.earlier, this.undone);

  redo = () => this.step(this.undone, this.earlier);

  /** Signs it with the try that has just ended, if that won it, and more quickly than before. */
  noteTry() {
    const result = this.engine.result();
    const { maker } = this.values.about;
    if (result.ticks >= SHORTEST_WIN_TICKS && (!this.isProved() || result.ticks < maker.ticks || (result.ticks === maker.ticks && result.score > maker.score))) {
      this.ghost = this.engine.ghost();
      Object.assign(maker, result);
      this.save();
    }
    return result.ticks;
  }

  /** It leaves the engine with this level. */
  save() {
    this.engine.put(this);
    this.engine.bench.host.files.write(`${SHELF}/${this.name}`, this.engine.file(this.ghost, this.pictures.length > 0));
  }
}
