// Puts several levels together as a mod, in which each game's have a map of their own.
import { element } from '../element.js';
import { MOD_NOTE, MOD_ZIP } from '../files.js';
import { isLocked } from '../stored.js';
import { button, input, make, openDialog } from '../workshop/dom.js';
import { language } from '../workshop/words.js';
import { choice, download, refill, typedIn } from './parts.js';
import { word } from './words.js';

/** @typedef {import('./shelf.js').Kept} Kept */

/** For each game, as MOST_PACK_LEVELS is in include/sim/rules.h. */
const MOST_LEVELS = 24;

/**
 * @param {import('./shelf.js').Shelf} shelf
 * @param {Kept[]} levels
 * @returns {Uint8Array<ArrayBuffer>} It also has the pictures of the mod that is on in the arcade.
 */
function zipOf({ engine, mod }, levels) {
  engine.usePictures(mod, levels[0].game);
  const pictures = engine.bench.zip();
  levels.forEach((level, index) => {
    const number = levels.slice(0, index + 1).filter(({ game }) => game === level.game).length;
    engine.bench.put(`${level.game}/levels/pack/${number}.yaml`, new TextEncoder().encode(engine.yaml(level)));
  });
  const zip = engine.bench.zip();
  engine.bench.load(pictures);
  return zip;
}

/** @param {import('./shelf.js').Shelf} shelf */
export function setUpPacks(shelf) {
  /** @type {Kept[]} In the order in which they were pressed. */
  let chosen = [];
  const name = () => typedIn('pack-name') || word('my_pack');
  const list = (/** @type {Kept[]} */ levels) => {
    refill('pack', levels.map((kept) => {
      const press = () => {
        const hasRoom = chosen.filter(({ game }) => game === kept.game).length < MOST_LEVELS;
        chosen = chosen.includes(kept) || !hasRoom ? chosen.filter((other) => other !== kept) : [...chosen, kept];
        list(levels);
      };
      const place = chosen.filter(({ game }) => game === kept.game).indexOf(kept) + 1;
      return choice({ id: `pack-${kept.name}`, isOn: place > 0 }, press, ...shelf.describe(kept), make('b', {}, place ? String(place) : ''));
    }));
    button('save-pack').disabled = chosen.length === 0;
    button('play-pack').disabled = chosen.length === 0 || isLocked();
  };
  element('make-pack').onclick = () => {
    chosen = [];
    input('pack-name').placeholder = word('my_pack');
    list(shelf.levels().filter(({ values }) => values.about.maker.ticks > 0));
    openDialog('pack-dialog');
  };
  element('pack-name').oninput = name;
  element('save-pack').onclick = () => download(`${name()}.zip`, zipOf(shelf, chosen));
  element('play-pack').onclick = async () => {
    const { files } = shelf;
    if (files.memory.has(MOD_ZIP) && !confirm(word('confirm_mod'))) {
      return;
    }
    files.write(MOD_ZIP, zipOf(shelf, chosen));
    files.write(MOD_NOTE, new TextEncoder().encode(`version: 1\nname: ${JSON.stringify(name())}\nzip_id: "${Date.now().toString(16)}"\n`));
    await files.line;
    location.href = `./?game=${chosen[0].game}&mode=pack&lang=${language()}`;
  };
}
