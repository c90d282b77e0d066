// The screen on which a level is made and tried.
import { element } from '../element.js';
import { button, input } from '../workshop/dom.js';
import { Board } from './board.js';
import { actControls, brushControls, controlsOf } from './controls.js';
import { SHORTEST_WIN_TICKS } from './draft.js';
import { choice, pictureOf, refill, toast, typedIn } from './parts.js';
import { setAt } from './schema.js';
import { nameOf, word } from './words.js';

/** @type {(name: 'shelf' | 'editing' | 'trying') => void} */
export function showScreen(name) {
  document.body.dataset.screen = name;
  element('arcade').inert = name !== 'trying';
}

const STILL_MS = 700;

/** A finger that is still steering when a try ends must not press what appears under it. */
function waitForStillFingers() {
  let timer = 0;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => (document.body.classList.remove('deaf'), window.removeEventListener('pointerdown', wait)), STILL_MS);
  };
  document.body.classList.add('deaf');
  window.addEventListener('pointerdown', wait);
  wait();
}

export class Editor {
  /** It is set before the editor is first shown. */
  draft = /** @type {import('./draft.js').Draft} */ (/** @type {unknown} */ (undefined));
  board = new Board(this);
  tab = 0;
  /** The bot plays in the picture, though the tab has a tool. */
  isWatched = false;
  isByTouch = matchMedia('(pointer: coarse)').matches;
  /** @type {(ticks: number) => void} Hears of each try that wins. */
  onWin = () => {};

  constructor() {
    const isEditing = () => document.body.dataset.screen === 'editing';
    element('undo').onclick = () => (this.draft.undo(), this.show());
    element('redo').onclick = () => (this.draft.redo(), this.show());
    element('try').onclick = () => this.tryOut();
    element('stop').onclick = () => this.endTry();
    element('title').oninput = () => this.changeQuietly(() => this.draft.set('about.title', typedIn('title')), 'title');
    window.addEventListener('pointerdown', ({ pointerType }) => (this.isByTouch = pointerType === 'touch'), { capture: true });
    window.addEventListener('keydown', (event) => {
      const isUndo = (event.ctrlKey || event.metaKey) && /^[zy]$/i.test(event.key) && !(event.target instanceof HTMLInputElement);
      if (isUndo && isEditing() && !document.querySelector('dialog[open]')) {
        event.preventDefault();
        element(event.shiftKey || /y/i.test(event.key) ? 'redo' : 'undo').click();
      }
    });
    new ResizeObserver(() => isEditing() && this.showLevel()).observe(element('stage'));
  }

  /** @param {import('./draft.js').Draft} draft */
  open(draft) {
    Object.assign(this, { draft, tab: 0, isWatched: false });
    Object.assign(this.board, { tool: undefined, wave: 1 });
    element('stage').style.setProperty('--aspect', String(draft.layout.size[0] / draft.layout.size[1]));
    toast('');
    showScreen('editing');
    this.show();
  }

  /**
   * Makes a change whose control already shows it.
   * @param {() => void} edit
   * @param {unknown} [stroke]
   * @returns {boolean} Whether it changed anything.
   */
  changeQuietly(edit, stroke) {
    const { draft } = this;
    const hasChanged = draft.change(() => {
      edit();
      for (const { path, length, when } of draft.layout.tabs.flatMap(({ controls }) => controls ?? [])) {
        if (length && when?.(draft.values)) {
          draft.set(length, [...draft.get(path)].length);
        }
      }
    }, stroke);
    if (hasChanged) {
      this.showLevel();
    }
    return hasChanged;
  }

  /** @type {(edit: () => void, stroke?: unknown) => void} */
  change = (edit, stroke) => void (this.changeQuietly(edit, stroke) && this.showControls());

  show() {
    this.isWatched = false;
    this.showControls();
    this.showLevel();
  }

  showControls() {
    const { draft } = this;
    const tab = draft.layout.tabs[this.tab];
    const hadTool = this.board.tool;
    this.board.take(tab.tool?.when?.(draft.values) === false ? undefined : tab.tool);
    input('title').value = draft.values.about.title;
    refill('tabs', draft.layout.tabs.map(({ name, picture }, index) => {
      const press = () => ((this.tab = index), this.show(), (element('panel').scrollTop = 0));
      return choice({ id: `tab-${name}`, isOn: index === this.tab, className: '' }, press, pictureOf(draft.engine, draft.game, picture), nameOf(draft.game, name));
    }));
    // A tool that one of the controls brings comes after them, so that they do not move.
    const parts = [brushControls(this), controlsOf(this, tab)];
    refill('panel', [...actControls(this), ...(tab.tool?.when ? parts.reverse() : parts).flat()]);
    if (hadTool !== this.board.tool) {
      this.showLevel();
    }
  }

  /** Has the arcade draw the level where the board is, beginning at the act that is being edited. */
  showLevel() {
    const { draft, board } = this;
    const [width, height] = draft.layout.size;
    const room = element('stage').getBoundingClientRect();
    const scale = Math.min(room.width / width, room.height / height);
    Object.assign(board.node.style, { width: `${Math.floor(width * scale)}px`, height: `${Math.floor(height * scale)}px` });
    const [place, frame] = [board.node, element('arcade')].map((node) => node.getBoundingClientRect());
    const values = JSON.parse(JSON.stringify(draft.values));
    if (draft.layout.acts) {
      setAt(values, draft.layout.acts[0], draft.get('$'));
      setAt(values, draft.layout.acts[1], []);
    }
    draft.engine.put({ game: draft.game, values });
    draft.engine.show(new DOMRect(place.x - frame.x, place.y - frame.y, place.width, place.height), this.isWatched || !board.tool);
    board.draw();
    if (this.isWatched) {
      board.node.replaceChildren();
    }
    button('undo').disabled = draft.earlier.length === 0;
    button('redo').disabled = draft.undone.length === 0;
    element('send').classList.toggle('proved', draft.isProved());
  }

  tryOut() {
    const { engine } = this.draft;
    const watch = () => document.body.dataset.screen === 'trying' && (engine.isPlaying() ? requestAnimationFrame(watch) : this.endTry(true));
    toast('');
    engine.put(this.draft);
    showScreen('trying');
    /** @type {HTMLIFrameElement} */ (element('arcade')).contentDocument?.getElementById('canvas')?.focus();
    engine.play(this.isByTouch);
    watch();
  }

  /** @param {boolean} isOver The game has ended it, and not the editor's own button. */
  endTry(isOver = false) {
    const ticks = this.draft.noteTry();
    showScreen('editing');
    this.show();
    if (isOver) {
      waitForStillFingers();
    }
    if (ticks >= SHORTEST_WIN_TICKS) {
      this.onWin(ticks);
    } else {
      toast(isOver ? word(ticks > 0 ? 'won_at_once' : 'not_won') : '');
      window.focus();
    }
  }
}
