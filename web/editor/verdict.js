// Has three bots play the level, and says how hard they found it.
import { element } from '../element.js';
import { closeDialog, make, openDialog } from '../workshop/dom.js';
import { timeOf } from './parts.js';
import { word } from './words.js';

const TRIES = 5;
/** The level is as hard as the first of these that wins most of its tries. */
const BOTS = [['child', 'easy'], ['novice', 'medium'], ['expert', 'hard']];

const isOpen = () => element('bot-dialog').hasAttribute('open');

/** @param {import('./draft.js').Draft} draft */
async function askBots(draft) {
  const results = make('div');
  const verdicts = [];
  element('bot-verdict').textContent = word('bots_playing');
  element('bot-results').replaceChildren(results);
  openDialog('bot-dialog');
  for (const [bot, verdict] of BOTS) {
    const times = [];
    for (let attempt = 0; attempt < TRIES; attempt++) {
      await new Promise((resolve) => setTimeout(resolve)); // The page answers between two tries.
      if (!isOpen() || !results.isConnected) {
        return;
      }
      draft.engine.put(draft);
      times.push(draft.engine.trial(bot, attempt));
    }
    const wins = times.filter(Boolean);
    const marks = word('wins').replace('{n}', String(wins.length));
    results.append(make('p', {}, make('span', {}, word(bot)), make('span', {}, `${marks}${wins.length ? ` · ${timeOf(Math.min(...wins))}` : ''}`)));
    verdicts.push(2 * wins.length > TRIES ? verdict : bot === 'expert' && wins.length > 0 ? 'very_hard' : '');
  }
  element('bot-verdict').textContent = word(verdicts.find(Boolean) || 'unbeaten');
}

/** @param {import('./editor.js').Editor} editor */
export function setUpVerdict(editor) {
  element('ask-bot').onclick = () => askBots(editor.draft);
  element('watch').onclick = () => {
    closeDialog('bot-dialog');
    editor.isWatched = true;
    editor.showLevel();
  };
}
