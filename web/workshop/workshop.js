// The workshop's screen: the running game, the list beside it, and every change to the mod.
import { element } from '../element.js';
import { button, canvasFor, contextOf } from './dom.js';
import { Draft } from './draft.js';
import { LISTS } from './lists.js';
import { PictureEditor } from './picture_editor.js';
import { SoundEditor } from './sound_editor.js';
import { word } from './words.js';

/** @typedef {import('./bench.js').Asset} Asset */
/** @typedef {import('./parts.js').Part} Part */
/** @typedef {{demo?: boolean, sound?: boolean}} View Whether the game plays by itself, and is heard. */

export class Workshop {
  game = '';
  tab = 'pictures';
  showsAll = false;
  view = { demo: true, sound: false };
  /** @type {string[]} What `check` said of the mod as it stands. Only an opened zip can have any. */
  faults = [];
  /** @type {string[]} */
  stems = [];
  /** @type {Map<string, Asset[]>} */
  knownAssets = new Map();
  draft = new Draft(this);
  pictureEditor = new PictureEditor(this);
  soundEditor = new SoundEditor(this);

  /** @param {import('./bench.js').Bench} bench */
  constructor(bench) {
    this.bench = bench;
    const chooser = /** @type {HTMLSelectElement} */ (element('game'));
    chooser.append(...bench.games().map(({ id, title }) => new Option(title, id)));
    chooser.addEventListener('change', () => this.chooseGame(chooser.value));
    for (const tab of element('tabs').querySelectorAll('button')) {
      tab.addEventListener('click', () => {
        Object.assign(this, { tab: tab.dataset.tab, showsAll: false });
        this.list();
        element('list').scrollTop = 0;
      });
    }
    button('control').disabled = false;
    button('control').addEventListener('click', () => {
      this.show({ demo: !this.view.demo, sound: this.view.demo });
      element('arcade').focus();
    });
  }

  /** @param {string} game */
  chooseGame(game) {
    this.game = /** @type {HTMLSelectElement} */ (element('game')).value = game;
    this.show({});
    this.list();
  }

  /** @returns {Asset[]} */
  assets() {
    const assets = this.knownAssets.get(this.game) ?? this.bench.assets(this.game);
    this.knownAssets.set(this.game, assets);
    return assets;
  }

  /** @param {View} view */
  show(view) {
    Object.assign(this.view, view);
    this.bench.show(this.game, this.view);
    element('control').textContent = word(this.view.demo ? 'play' : 'watch');
  }

  /** Keeps the game's sound out of a recording. */
  hush() {
    if (this.view.sound) {
      this.show({ sound: false });
    }
  }

  list() {
    const { scrollTop } = element('list');
    for (const tab of element('tabs').querySelectorAll('button')) {
      tab.setAttribute('aria-pressed', String(tab.dataset.tab === this.tab));
    }
    element('list').replaceChildren(...LISTS[this.tab](this));
    element('list').scrollTop = scrollTop;
  }

  /**
   * @param {Asset} asset
   * @param {string} place Where in the page it goes.
   * @returns {HTMLCanvasElement}
   */
  thumbnail(asset, place) {
    const image = this.bench.picture(asset.name);
    const canvas = Object.assign(canvasFor(`${place} ${asset.name}`, image), { className: asset.sort });
    contextOf(canvas).putImageData(image, 0, 0);
    canvas.style.objectFit = image.height > 3 * image.width && asset.sort === 'vector' ? 'fill' : ''; // The game stretches it too.
    return canvas;
  }

  /**
   * @param {Part} part
   * @returns {boolean}
   */
  isChanged(part) {
    return part.assets.some((asset) => this.stems.includes(asset.stem));
  }

  /** @param {string} [trouble] To show in place of how the mod stands. */
  report(trouble = this.faults.join('\n')) {
    element('status').textContent = trouble || word(this.stems.length ? 'fine' : 'private');
    element('status').className = trouble ? 'fault' : '';
    button('finish').disabled = this.stems.length === 0;
  }

  /** @returns {string[]} The folder of each of the mod's files. */
  groups() {
    return this.bench.stems().map((stem) => stem.split('/')[0]);
  }

  /** Shows a mod that has been put on the bench whole. */
  showMod() {
    const games = this.bench.games().map(({ id }) => id);
    const groups = this.groups();
    const isShown = /** @type {HTMLSelectElement} */ (element('game')).value === this.game && element('list').hasChildNodes();
    this.stems = this.bench.stems();
    this.faults = this.stems.length ? this.bench.faults() : [];
    const usual = games.includes('estrellitas') ? 'estrellitas' : games[0];
    this.chooseGame(isShown || groups.includes(this.game) ? this.game : (games.find((game) => groups.includes(game)) ?? (this.game || usual)));
    this.report();
  }

  /**
   * Puts another mod in place of this one.
   * @param {Uint8Array} zip Empty for a new mod.
   * @param {string} name
   * @returns {string} Why it cannot be opened, or an empty string.
   */
  open(zip, name) {
    const before = this.bench.zip();
    const known = [...this.bench.games().map(({ id }) => id), 'shell'];
    const refusal = this.bench.load(zip);
    const groups = this.groups();
    if (refusal || (groups.length > 0 && !groups.some((group) => known.includes(group)))) {
      this.bench.load(before);
      return `${word('bad_zip')}\n${refusal}`;
    }
    this.draft.keep(() => this.bench.load(zip));
    this.draft.rename(name);
    element('list').replaceChildren(); // So that it opens on a game that it changes.
    this.showMod();
    return '';
  }

  /**
   * Edits the mod and shows the result, unless the program's own check finds a new fault in it.
   * @param {() => string} edit
   * @param {View} view
   * @returns {string} The fault, or an empty string.
   */
  change(edit, view) {
    const before = this.bench.zip();
    const refusal = edit();
    const faults = refusal ? [refusal] : this.bench.faults();
    const withoutLine = (/** @type {string} */ fault) => fault.replace(/:\d+:/, ':');
    const added = faults.find((fault) => !this.faults.map(withoutLine).includes(withoutLine(fault)));
    if (added) {
      this.bench.load(before);
      return explain(added);
    }
    this.faults = faults;
    this.stems = this.bench.stems();
    this.show(view);
    this.report();
    this.draft.keep(edit);
    return '';
  }

  /**
   * @param {[string, Uint8Array][]} files
   * @param {View} view
   * @returns {string} The fault, or an empty string.
   */
  replace(files, view) {
    const fault = this.change(() => files.map(([name, bytes]) => this.bench.put(name, bytes)).find(Boolean) ?? '', { demo: true, ...view });
    this.list();
    return fault;
  }

  /**
   * @param {Part} part
   * @returns {string} The fault, or an empty string.
   */
  restore(part) {
    return this.replace([...part.assets, ...part.blanks].map((asset) => [`${asset.stem}.`, new Uint8Array()]), {});
  }
}

/**
 * The program gives its causes in English. These are the ones that the workshop can lead to.
 * @param {string} fault
 * @returns {string}
 */
function explain(fault) {
  const letters = fault.match(/the font lacks:(.*)/)?.[1];
  const placeholder = fault.match(/ has (\{.*?\}), which/)?.[1];
  if (letters || placeholder) {
    return `${word(letters ? 'bad_letters' : 'bad_placeholder')} ${letters ?? placeholder}`;
  }
  return /budget|MiB|five minutes|255 bytes/.test(fault) ? word('too_large') : `${word('refused')}\n${fault}`;
}
