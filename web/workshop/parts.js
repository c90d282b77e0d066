// What the workshop offers first in each game. Its other pictures, sounds and texts follow by
// themselves, so a game that is not here still has those.
import { say } from './words.js';

/** @typedef {import('./bench.js').Asset} Asset */
/** @typedef {[es: string, en: string, ca: string]} Label */
/**
 * One thing to a player, which may be several files: a character has a picture for each pose.
 * @typedef {object} Part
 * @property {string} label
 * @property {Asset[]} assets
 * @property {Asset[]} blanks These are cleared, as when they would show through the new picture.
 * @property {boolean} [isBackdrop]
 * @property {{width: number, height: number}} [shape] For a picture that the game stretches, or shows only part of.
 * @property {{x: number, y: number}} [inset] Where that part lies, in the picture's own units.
 */
/** @typedef {{label: Label, names: string, blanks?: string, isBackdrop?: boolean, shape?: Part['shape'], inset?: Part['inset']}} Choice */
/** @typedef {{label: Label, key: string, least: number, most: number}} MainNumber It is a key of tuning.yaml. */

/** @type {Label} */
const MUSIC = ['La música', 'The music', 'La música'];
/** @type {Label} */
const SHOT = ['El disparo', 'The shot', 'El tir'];
/** @type {Label} */
const LIVES = ['Vidas', 'Lives', 'Vides'];
/** @type {Label} */
const SECONDS = ['Segundos de partida', 'Seconds in a round', 'Segons de partida'];
/** @type {Label} */
const WIN = ['Al ganar', 'Winning', 'En guanyar'];

/** @type {Record<string, {pictures: Choice[], sounds: Choice[], numbers: MainNumber[]}>} */
export const MAIN = {
  estrellitas: {
    pictures: [
      { label: ['La bolsa', 'The bag', 'La bossa'], names: 'bag bag-happy bag-hurt' },
      { label: ['Las estrellas', 'The stars', 'Les estreles'], names: 'star-yellow star-pink star-blue star-gold' },
      { label: ['La nube', 'The cloud', 'El núvol'], names: 'cloud' },
      { label: ['El cielo', 'The sky', 'El cel'], names: 'sky', isBackdrop: true, shape: { width: 1, height: 1 } },
      { label: ['La segunda bolsa', 'The second bag', 'La segona bossa'], names: 'bag2 bag2-happy bag2-hurt' },
    ],
    sounds: [
      { label: ['Al atrapar una estrella', 'Catching a star', 'En atrapar una estrela'], names: 'catch' },
      { label: ['Al tocar una nube', 'Touching a cloud', 'En tocar un núvol'], names: 'cloud' },
      { label: WIN, names: 'win' },
      { label: MUSIC, names: 'theme' },
    ],
    numbers: [
      { label: SECONDS, key: 'duration', least: 10, most: 180 },
      { label: LIVES, key: 'lives', least: 1, most: 9 },
      { label: ['Puntos por estrella', 'Points for a star', 'Punts per estrela'], key: 'star_points', least: 1, most: 100 },
      { label: ['Velocidad de la bolsa', "The bag's speed", 'Velocitat de la bossa'], key: 'bag_speed', least: 200, most: 900 },
      { label: ['La caída más lenta', 'The slowest fall', 'La caiguda més lenta'], key: 'slowest_fall', least: 50, most: 400 },
      { label: ['La caída más rápida', 'The fastest fall', 'La caiguda més ràpida'], key: 'fastest_fall', least: 50, most: 400 },
    ],
  },
  selva: {
    pictures: [
      { label: ['El búho', 'The owl', 'El mussol'], names: 'owl-rise owl-fall owl-hit owl-taunt owl-cry' },
      { label: ['El tucán', 'The toucan', 'El tucà'], names: 'toucan-0 toucan-1 toucan-2 toucan-hit toucan-cry' },
      { label: ['La libélula', 'The dragonfly', 'La libèl·lula'], names: 'dragonfly-0 dragonfly-1 dragonfly-cry' },
      { label: ['El guardián', 'The guardian', 'El guardià'], names: 'hero-happy hero-sad' },
      { label: ['El juguete', 'The toy gun', 'El joguet'], names: 'gun' },
      { label: ['El fondo', 'The backdrop', 'El fons'], names: 'play-back', isBackdrop: true, shape: { width: 880, height: 800 }, inset: { x: 460, y: 500 } },
    ],
    sounds: [
      { label: SHOT, names: 'shot' },
      { label: ['Al acertar', 'A hit', 'En encertar'], names: 'pop' },
      { label: WIN, names: 'won' },
      { label: MUSIC, names: 'theme' },
    ],
    numbers: [
      { label: SECONDS, key: 'duration', least: 20, most: 180 },
      { label: LIVES, key: 'lives', least: 1, most: 9 },
      { label: ['Puntos para ganar', 'Points to win', 'Punts per a guanyar'], key: 'goal', least: 50, most: 2000 },
      { label: ['Disparos por carga', 'Shots before reloading', 'Tirs per càrrega'], key: 'rounds', least: 1, most: 12 },
    ],
  },
  coffee: {
    pictures: [
      { label: ['Nico', 'Nico', 'Nico'], names: 'hero1 hero1-top hero1-down hero1-face', blanks: 'hero1-legs' },
      { label: ['Vera', 'Vera', 'Vera'], names: 'hero2 hero2-top hero2-down hero2-face', blanks: 'hero2-legs' },
      { label: ['Globos que botan', 'Bouncing balloons', 'Globus que boten'], names: 'bouncer4 bouncer3 bouncer2 bouncer1' },
      { label: ['Globos que flotan', 'Floating balloons', 'Globus que suren'], names: 'floater4 floater3 floater2 floater1' },
      { label: ['Tabe', 'Tabe', 'Tabe'], names: 'tabe' },
      { label: ['El café', 'The coffee', 'El café'], names: 'item-coffee cup' },
    ],
    sounds: [
      { label: SHOT, names: 'shot' },
      { label: ['Al explotar un globo', 'A balloon popping', 'En esclatar un globus'], names: 'pop' },
      { label: ['Al perder', 'Losing', 'En perdre'], names: 'death' },
      { label: MUSIC, names: 'theme theme-late' },
    ],
    numbers: [
      { label: ['Velocidad al andar', 'Walking speed', 'Velocitat en caminar'], key: 'player.speed', least: 40, most: 200 },
      { label: ['Velocidad de los disparos', 'The speed of shots', 'Velocitat dels tirs'], key: 'player.bullet_speed', least: 120, most: 480 },
      { label: ['Gravedad de los globos', "The balloons' gravity", 'Gravetat dels globus'], key: 'balloons.gravity', least: 60, most: 400 },
      { label: ['Segundos del reloj', 'Seconds that the clock gives', 'Segons del rellotge'], key: 'items.clock_time', least: 3, most: 20 },
    ],
  },
};

/**
 * @param {string} game
 * @param {'pictures' | 'sounds'} kind
 * @param {Asset[]} assets All of the game's.
 * @returns {{main: Part[], others: Part[]}}
 */
export function partsOf(game, kind, assets) {
  const own = assets.filter((asset) => asset.width > 0 === (kind === 'pictures'));
  const named = (names = '') => names.split(' ').flatMap((name) => own.filter((asset) => asset.name === `${game}/${name}`));
  const main = (MAIN[game]?.[kind] ?? []).map((choice) => ({ ...choice, label: say(choice.label), assets: named(choice.names), blanks: named(choice.blanks) }));
  const others = own.map((asset) => ({ label: asset.name.slice(game.length + 1), assets: [asset], blanks: [], isBackdrop: /\/(back-|place)/.test(asset.name) }));
  return { main, others };
}
