// The phone's page: it shows what the big screen asks for. cmake/PadPage.cmake joins these files into one.
import { buzz, Controls } from './controls.js';
import { Link } from './link.js';
import { wordsFor } from './words.js';

/** Numbered as PhoneLayout is in src/shell/phones/phones.h. */
const LAYOUTS = ['faces', 'menu', 'arrows', 'walk', 'aim', 'angles', 'wait', 'busy'];
const SEATS = [
  { colour: '#8f7bd8', shape: '' },
  { colour: '#ff4d5e', shape: 'M1 5a4 4 0 0 0 8 0 4 4 0 0 0-8 0' },
  { colour: '#3fa9ff', shape: 'M5 .5 9.5 5 5 9.5 .5 5z' },
  { colour: '#ffd23f', shape: 'm5 1 4.5 8h-9z' },
  { colour: '#4cd964', shape: 'M1.5 1.5h7v7h-7z' },
];

/** @type {(id: string) => HTMLElement} */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const faces = /** @type {HTMLButtonElement[]} */ ([...part('faces').children]);
let { words } = wordsFor(navigator.languages);
/** @type {number | undefined} */
let buzzes;
/** @type {Controls | undefined} */
let controls;

/** @param {readonly string[]} languages */
function speak(languages) {
  const chosen = wordsFor(languages);
  words = chosen.words;
  document.documentElement.lang = chosen.code;
  document.querySelectorAll('#controls > *, #start').forEach((control) => control.setAttribute('aria-label', words[control.id]));
  faces.forEach((face, index) => face.setAttribute('aria-label', words.faces.split(',')[index]));
}

/**
 * A finger that was down for one layout presses nothing in the next.
 * @param {string} layout
 * @param {string} message
 */
function lay(layout, message) {
  if (document.body.dataset.layout !== layout) {
    document.body.dataset.layout = layout;
    controls?.letGo();
  }
  if (part('words').textContent !== message) {
    part('words').textContent = message;
  }
}

/** @param {import('./link.js').Show} show */
function follow(show) {
  const layout = LAYOUTS[show.layout] ?? 'menu';
  const seat = SEATS[show.seat] ?? SEATS[0];
  speak([show.language, ...navigator.languages]);
  document.body.style.setProperty('--seat', seat.colour);
  part('mark').firstElementChild?.setAttribute('d', seat.shape);
  part('seat').textContent = show.seat ? `${words.player} ${show.seat}` : '';
  part('face').innerHTML = faces[show.face - 1]?.innerHTML ?? '';
  faces.forEach((face, index) => (face.disabled = ((show.taken >> index) & 1) === 1));
  const isMessage = layout === 'wait' || layout === 'busy';
  lay(isMessage ? 'message' : layout, isMessage ? words[layout] : layout === 'faces' ? words.pick : '');
  if (buzzes !== undefined && show.buzzes !== buzzes) {
    buzz(90);
  }
  buzzes = show.buzzes;
}

/** @param {import('./link.js').Show | string} news */
function hear(news) {
  part('again').textContent = typeof news === 'string' && news !== 'connecting' ? words.again : '';
  if (typeof news === 'string') {
    lay('message', words[news]);
  } else {
    follow(news);
  }
}

/** The screen is kept on where the browser allows that, which is only over HTTPS. */
const stayAwake = () => navigator.wakeLock?.request('screen').catch(() => {});

speak(navigator.languages);
addEventListener('hashchange', () => location.reload());
const [, code, key] = location.hash.match(/^#(\d{8})([0-9a-f]{16})/i) ?? [];
if (code) {
  const link = new Link(code, key, hear);
  controls = new Controls(link);
  link.open();
  stayAwake();
  part('again').addEventListener('click', () => link.open());
  faces.forEach((face, index) => face.addEventListener('click', () => {
    link.touch.face = index + 1;
    link.send();
  }));
  addEventListener('pagehide', () => link.drop());
  document.addEventListener('visibilitychange', () => (document.hidden ? link.hasEnded || link.drop() : stayAwake()));
} else {
  lay('message', words.cut);
}
