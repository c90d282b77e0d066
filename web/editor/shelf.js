// The editor's first screen: the ways to begin a level, and the levels that are on the shelf.
import { element } from '../element.js';
import { MOD_NOTE, MOD_ZIP } from '../files.js';
import { LEVEL_MARK, stored } from '../stored.js';
import { closeDialog, make, offerFile, openDialog } from '../workshop/dom.js';
import { language } from '../workshop/words.js';
import { Draft, isOwn, SHELF } from './draft.js';
import { showScreen } from './editor.js';
import { layoutOf } from './games.js';
import { choice, icon, pictureOf, refill, timeOf, toast } from './parts.js';
import { setAt, valueAt } from './schema.js';
import { word } from './words.js';

/** @typedef {import('./engine.js').Level & {name: string, link: string}} Kept */

/** One byte more than the largest level file. */
const MOST_BYTES_READ = 16 * 1024 * 1024 + 1;
const NO_BYTES = new Uint8Array();

export class Shelf {
  /**
   * @param {import('./engine.js').Engine} engine
   * @param {import('./editor.js').Editor} editor
   */
  constructor(engine, editor) {
    this.engine = engine;
    this.editor = editor;
    this.files = engine.bench.host.files;
    this.titles = new Map(engine.bench.games().map(({ id, title }) => [id, title]));
    /** The mod that is on in the arcade. */
    this.mod = (!/^on:\W*(false|no|off)/im.test(stored(MOD_NOTE)) && this.files.memory.get(MOD_ZIP)) || NO_BYTES;
    element('to-shelf').onclick = () => (history.state ? history.back() : this.show());
    element('from-stock').onclick = () => this.offerStock();
    offerFile('open', 'level-file', (file) => this.openFile(file));
    window.addEventListener('popstate', () => this.follow());
    window.addEventListener('storage', ({ key }) => key?.startsWith(SHELF) && this.files.refresh().then(() => this.takeOthersChanges()));
  }

  /** @type {(name: string) => Uint8Array} */
  read = (name) => this.files.memory.get(`${SHELF}/${name}`) ?? NO_BYTES;

  /** @returns {Kept[]} Those that can be read. The player's own come first, the newest of them first. */
  levels() {
    return this.files.list(SHELF).sort().reverse().flatMap((name) => (this.engine.open(this.read(name), name).length ? [] : [{ ...this.engine.level(), name, link: this.engine.link() }]));
  }

  /** Another tab has changed the shelf. If that is the level in hand, this tab's own version can be had back by undoing. */
  takeOthersChanges() {
    const { draft } = this.editor;
    const { screen } = document.body.dataset;
    if (screen === 'shelf') {
      this.show();
    } else if (screen === 'editing' && !this.engine.open(this.read(draft.name), draft.name).length) {
      draft.adopt(this.engine.level().values, this.engine.ghost());
      this.editor.show();
    }
  }

  /**
   * Opens the engine's level in the editor.
   * @param {string} name Its file on the shelf, if it has one.
   */
  edit(name = '') {
    const draft = new Draft(this.engine, name);
    const address = `#shelf=${draft.name}`;
    this.engine.usePictures(draft.pictures.length ? draft.pictures : this.mod, draft.game);
    if (document.body.dataset.screen === 'shelf' && !location.hash) { // The browser's Back leads here again.
      history.pushState('editing', '', address);
    } else {
      history.replaceState(history.state, '', address);
    }
    this.editor.open(draft);
  }

  /** @param {string} game */
  begin(game) {
    const { values } = this.engine.begin(game);
    Object.entries(layoutOf(game).start ?? {}).forEach(([path, value]) => setAt(values, path, value));
    if (typeof values.word === 'string') {
      values.word = word('first_word');
    }
    this.engine.put({ game, values });
    this.edit();
  }

  /**
   * @param {Uint8Array} bytes
   * @param {string} name
   * @returns {boolean} Whether it could be read.
   */
  open(bytes, name) {
    const [kind, cause] = this.engine.open(bytes, name);
    if (kind) {
      toast(/\.ya?ml$/i.test(name) ? cause : word(kind));
      return false;
    }
    const link = this.engine.link();
    const own = link ? this.levels().find((kept) => kept.link === link && isOwn(kept.name) && (kept.name === name || !isOwn(name))) : undefined;
    this.engine.open(own ? this.read(own.name) : bytes, name);
    this.edit(own?.name ?? (bytes === this.read(name) ? name : ''));
    return true;
  }

  /** @param {File} file */
  async openFile(file) {
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer());
    if (document.body.dataset.screen !== 'trying' && !this.open(bytes, isOwn(file.name) ? `-${file.name}` : file.name) && document.body.dataset.screen === 'editing') {
      this.editor.show();
    }
  }

  /** Shows what the address asks for. */
  follow() {
    const name = location.hash.match(/^#shelf=(.+)/)?.[1] ?? '';
    const link = LEVEL_MARK.test(location.hash) ? new TextEncoder().encode(location.hash.replace(LEVEL_MARK, '#level=')) : undefined;
    document.querySelectorAll('dialog').forEach((dialog) => dialog.close());
    if (!(link ? this.open(link, 'link') : this.read(name).length > 0 && this.open(this.read(name), name))) {
      this.show();
    }
  }

  /**
   * @param {Kept} kept
   * @returns {(Node | string | undefined)[]} What its tile shows.
   */
  describe({ game, values }) {
    const { cover } = layoutOf(game);
    const { title, maker } = values.about;
    const picture = pictureOf(this.engine, game, cover && valueAt(values, cover.path), cover?.pictures) ?? pictureOf(this.engine, game, 'cabinet');
    return [picture, title || word('untitled'), make('small', {}, maker.ticks ? `✓ ${timeOf(maker.ticks)}` : '')];
  }

  /** @param {Kept} kept */
  remove({ name, values }) {
    if (confirm(`${word('confirm_remove')}\n${values.about.title || word('untitled')}`)) {
      this.files.remove(`${SHELF}/${name}`);
      this.show();
    }
  }

  /** @type {(game: string) => [string, number][]} Each of its modes that has levels, and how many. */
  campaigns = (game) => this.engine.bench.table(['level-stock', game], 2).map(([mode, count]) => /** @type {[string, number]} */ ([mode, Number(count)])).filter(([, count]) => count > 0);

  show() {
    const levels = this.levels();
    const games = [...this.engine.games.keys()];
    history.replaceState(null, '', location.pathname + location.search);
    showScreen('shelf');
    this.engine.begin(games[0]);
    this.engine.show(new DOMRect(0, 0, 4, 3), false);
    refill('games', games.map((game) => choice({ id: `new-${game}` }, () => this.begin(game), pictureOf(this.engine, game, `mode-${this.campaigns(game)[0]?.[0]}`), this.titles.get(game))));
    refill('levels', levels.map((kept) => {
      const remove = Object.assign(choice({ id: `remove-${kept.name}`, className: '' }, () => this.remove(kept), icon(this.engine, 'close')), { ariaLabel: `${word('remove')}: ${kept.values.about.title || word('untitled')}` });
      return make('div', { className: 'kept' }, choice({ id: kept.name }, () => this.open(this.read(kept.name), kept.name), ...this.describe(kept)), remove);
    }));
    element('shelf-title').hidden = element('make-pack').hidden = levels.length === 0;
  }

  /** A stock level brings its name, and any word that it spells, in the player's language. */
  offerStock() {
    refill('stock', [...this.engine.games.keys()].flatMap((game) => {
      const strings = new Map(this.engine.bench.values(`${game}/lang/${language()}.yaml`).map(({ key, stock }) => [key, stock]));
      const start = (/** @type {string} */ mode, /** @type {number} */ number) => {
        const { values } = this.engine.begin(game, `${mode} ${number}`);
        values.about.title = strings.get(`${mode}_name_${number}`) ?? '';
        Object.keys(values).filter((key) => typeof values[key] === 'string').forEach((key) => (values[key] = strings.get(`${mode}_${key}_${number}`) ?? values[key]));
        this.engine.put({ game, values });
        closeDialog('stock-dialog');
        this.edit();
      };
      return this.campaigns(game).flatMap(([mode, count]) => [
        make('h3', {}, `${this.titles.get(game)} · ${strings.get(mode)}`),
        make('div', { className: 'tiles large' }, ...Array.from({ length: count }, (_, index) =>
          choice({ id: `${game}-${mode}-${index + 1}` }, () => start(mode, index + 1), make('small', {}, String(index + 1)), strings.get(`${mode}_name_${index + 1}`)))),
      ]);
    }));
    openDialog('stock-dialog');
  }
}
