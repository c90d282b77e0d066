// The arcade in the frame, which reads, draws and plays levels: the page's half of src/hosts/sdl/level_bench.c.
// It holds one level at a time, which is the one that was last begun, opened or put.
import { decode, schemaOf, yamlOf } from './schema.js';

/** @typedef {import('./schema.js').Values} Values */
/** @typedef {{game: string, values: Values}} Level */

const encoded = (/** @type {string} */ text) => new TextEncoder().encode(text);

/**
 * @param {ImageData} image
 * @returns {DOMRect} The part of it that is not clear.
 */
function boundsOf({ data, width, height }) {
  let [left, top, right, bottom] = [width - 1, height - 1, 0, 0];
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (data[4 * pixel + 3] > 0) {
      const [x, y] = [pixel % width, Math.floor(pixel / width)];
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
    }
  }
  return new DOMRect(left, top, Math.max(1, right + 1 - left), Math.max(1, bottom + 1 - top));
}

export class Engine {
  /** @type {Map<string, {schema: import('./schema.js').Field, base: Values}>} The games for which levels can be made. */
  games = new Map();
  /** @type {Map<string, string>} The address of each picture that has been shown. */
  addresses = new Map();
  /** @type {Uint8Array} The mod whose pictures are on. */
  mod = new Uint8Array();

  /** @param {import('../workshop/bench.js').Bench} bench */
  constructor(bench) {
    this.bench = bench;
    this.pictureNames = new Set(this.cells('level-picture-names'));
    bench.load(this.mod);
    for (const { id } of bench.games()) {
      const schema = schemaOf(bench.table(['level-fields', id], 7));
      if (schema.fields.length > 0) {
        this.games.set(id, { schema, base: {} });
        this.games.set(id, { schema, base: this.begin(id).values });
      }
    }
  }

  /** @type {(...words: string[]) => string[]} */
  cells = (...words) => this.bench.table(words, 1).flat();

  /** @type {(game: string) => {schema: import('./schema.js').Field, base: Values}} */
  of = (game) => /** @type {any} */ (this.games.get(game));

  /** @returns {Level} */
  level() {
    const cells = this.cells('level-values');
    const game = cells.shift() ?? '';
    return { game, values: decode(this.of(game).schema, () => cells.shift() ?? '') };
  }

  /**
   * @param {string} game
   * @param {string} stock A mode and a number, such as "story 3", or nothing for a new level.
   * @returns {Level}
   */
  begin(game, stock = '') {
    this.bench.ask(['level-begin', game, stock]);
    return this.level();
  }

  /**
   * @param {Uint8Array} bytes A level in any form.
   * @param {string} name Its file's.
   * @returns {string[]} Nothing, or else the kind of its fault and the cause in English.
   */
  open(bytes, name, game = '') {
    return new TextDecoder().decode(this.bench.ask(['level-open', name.slice(-60) || '-', game], bytes)).split('\0').slice(0, -1);
  }

  /** @type {(level: Level) => string} */
  yaml = ({ game, values }) => yamlOf(this.of(game).schema, this.of(game).base, values);

  /** @type {(level: Level) => string[]} As `open` does. */
  put = (level) => this.open(encoded(this.yaml(level)), 'level.yaml', level.game);

  /**
   * @param {DOMRect} place In the frame.
   * @param {boolean} isLive
   */
  show({ x, y, width, height }, isLive) {
    this.bench.ask(['level-show', [x, y, width, height].map(Math.round).join(' '), isLive ? 'live' : 'still']);
  }

  /** @type {(isByTouch: boolean) => unknown} */
  play = (isByTouch) => this.bench.ask(['level-play', isByTouch ? 'touch' : '']);

  /** @returns {boolean} Whether the try is still going. */
  isPlaying = () => JSON.parse(this.bench.host.program?.state() ?? '{}').playing;

  /** @returns {Values} The try's signature, without a name. Its ticks are 0 if it did not win. */
  result() {
    const [ticks, score, helped] = this.cells('level-result').map(Number);
    return { ticks, score, is_helped: helped !== 0 };
  }

  /** @type {(bot: string, attempt: number) => number} The ticks in which that bot wins, or 0. */
  trial = (bot, attempt) => Number(this.cells('level-trial', bot, String(attempt))[0]);

  /** @returns {string} From its # on. It is empty if the level is too large for one. */
  link = () => new TextDecoder().decode(this.bench.ask(['level-link']));

  /** @type {(ghost: Uint8Array, withPictures: boolean) => Uint8Array<ArrayBuffer>} */
  file = (ghost, withPictures) => this.bench.ask(['level-file', withPictures ? 'pictures' : ''], ghost);

  ghost = () => this.bench.ask(['level-ghost']);

  /** @returns {Uint8Array} Those that came in its file. */
  ownPictures = () => this.bench.ask(['level-own-pictures']);

  /** @type {(text: string) => Uint8Array} A byte for each module. */
  qrCode = (text) => this.bench.ask(['level-qr-code'], encoded(text));

  /**
   * @param {Uint8Array} mod A zip, whose pictures are used from now on; empty for the stock ones.
   * @param {string} game
   */
  usePictures(mod, game) {
    if (mod !== this.mod && mod.length + this.mod.length > 0) {
      this.mod = mod;
      this.bench.ask(['level-take-pictures'], mod);
      this.bench.show(game, { demo: false, sound: true });
      this.addresses.clear();
    }
  }

  /**
   * @param {string[]} names
   * @returns {HTMLImageElement | undefined} The first of these pictures that there is.
   */
  picture(names) {
    const name = names.find((each) => this.pictureNames.has(each));
    if (!name) {
      return undefined;
    }
    if (!this.addresses.has(name)) {
      const image = this.bench.picture(name);
      const { x, y, width, height } = boundsOf(image);
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      canvas.getContext('2d')?.putImageData(image, -x, -y);
      this.addresses.set(name, `${canvas.toDataURL()}${Math.max(image.width, image.height) < 100 ? '#pixels' : ''}`);
      canvas.width = 0; // Older iPhones count a canvas against a cap until it is collected.
    }
    const src = this.addresses.get(name) ?? '';
    return Object.assign(new Image(), { src, alt: '', draggable: false, className: src.endsWith('#pixels') ? 'pixels' : '' });
  }
}
