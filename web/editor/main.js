// Starts the level editor. Nothing that is made in it leaves the device until the player sends it.
import { element } from '../element.js';
import { isLocked } from '../stored.js';
import { Bench } from '../workshop/bench.js';
import { input, setUpDialogs } from '../workshop/dom.js';
import { language } from '../workshop/words.js';
import { SHELF } from './draft.js';
import { Editor } from './editor.js';
import { Engine } from './engine.js';
import { setUpPacks } from './pack.js';
import { icon, toast } from './parts.js';
import { setUpSending } from './sending.js';
import { Shelf } from './shelf.js';
import { setUpVerdict } from './verdict.js';
import { speak, word } from './words.js';

const HOLD_MS = 3000;

/** @returns {Promise<void>} Settles once the button has been held for as long as the arcade's own lock asks. */
function passLock() {
  const hold = Object.assign(element('hold'), { hidden: false });
  element('waiting').textContent = word('locked');
  return new Promise((resolve) => {
    let timer = 0;
    const follow = (/** @type {boolean} */ isHeld) => {
      if (isHeld !== hold.classList.contains('held')) {
        clearTimeout(timer);
        timer = hold.classList.toggle('held') ? setTimeout(resolve, HOLD_MS) : 0;
      }
    };
    hold.onpointerdown = () => follow(true);
    hold.onkeydown = ({ key }) => follow(key === 'Enter' || key === ' ');
    hold.onpointerup = hold.onpointerleave = hold.onkeyup = hold.onblur = () => follow(false);
    hold.oncontextmenu = () => false;
  });
}

async function start() {
  speak();
  setUpDialogs();
  input('title').placeholder = input('send-title').placeholder = word('untitled');
  element('workshop').setAttribute('href', `workshop.html?lang=${language()}`);
  const [bench] = await Promise.all([Bench.open(/** @type {HTMLIFrameElement} */ (element('arcade')), language()), isLocked() && passLock()]);
  const { files } = bench.host;
  const { tell } = files;
  files.tell = (news) => (news === 'failed' ? toast(word('not_kept')) : tell(news));
  await files.firstRefresh;

  const engine = new Engine(bench);
  const editor = new Editor();
  const shelf = new Shelf(engine, editor);
  for (const place of document.querySelectorAll('[data-icon]')) {
    place.prepend(icon(engine, place.getAttribute('data-icon') ?? ''));
  }
  setUpVerdict(editor);
  setUpSending(editor);
  setUpPacks(shelf);
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => (event.preventDefault(), event.dataTransfer?.files[0] && shelf.openFile(event.dataTransfer.files[0])));

  // A newcomer who comes from a game is making a level of it at once.
  const game = new URLSearchParams(location.search).get('game') ?? '';
  const isNewcomer = !location.hash && files.list(SHELF).length === 0 && engine.games.has(game);
  shelf.follow();
  if (isNewcomer) {
    shelf.begin(game);
  }
}

start();
