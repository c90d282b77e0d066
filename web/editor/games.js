// How each game's level is laid out in the editor. Every choice and range comes from the rules'
// schema, so a new kind of piece, animal or goal appears by itself, with the picture of its name.
// A game that is not here gets a control for each of its keys.

/**
 * @typedef {object} Control
 * @property {string} path Of its key. A `$` stands for the act that is being edited.
 * @property {string} [pictures] The names of its values' pictures, with `*` for the value.
 * @property {number} [on] It is a switch between 0 and this.
 * @property {[string, number]} [needs] A key that is 0 when there is none of this, and what to set that to.
 * @property {Record<string, Record<string, unknown>>} [suits] What else each choice sets, so that the level can be won.
 * @property {string[]} [omits] Choices that are not offered.
 * @property {string} [length] For a text: the key that holds how many letters it has.
 * @property {(values: import('./schema.js').Values) => boolean} [when]
 */
/**
 * @typedef {object} Tool What a press on the board does.
 * @property {string} list The path of the list that it changes.
 * @property {string[]} brush The keys of an item that the player chooses.
 * @property {number} [cell] It paints rectangles of cells of this size. Otherwise it places points.
 * @property {string[]} [floor] The kinds that lie in the floor, and have no row.
 * @property {string} [pictures] As a control's, for the items' kinds.
 * @property {(item: import('./schema.js').Values) => number} [width] Of an item, on the board.
 * @property {Record<string, Record<string, unknown>>} [fixed] By kind, the values that are not a choice for it.
 * @property {boolean} [isDrawn] The game shows the items before the level starts.
 * @property {(values: import('./schema.js').Values) => boolean} [when]
 */
/** @typedef {{name: string, picture: string, tool?: Tool, controls?: Control[], isRest?: boolean}} Tab */
/**
 * @typedef {object} Layout
 * @property {[number, number]} size Of the field.
 * @property {string[]} records Their keys, and any others named here, are in the last tab unless another has them.
 * @property {string[]} hidden Keys that are not even there.
 * @property {Record<string, unknown>} [start] What a new level has, by path, besides what the rules give it.
 * @property {Control} [cover] Its value's picture stands for the level on the shelf.
 * @property {[string, string]} [acts] The paths of the first act, and of the list of those after it.
 * @property {Record<string, string>} aliases For pictures whose names follow no rule. A `<` mirrors one, and a `=` begins a text.
 * @property {Tab[]} tabs
 */

const REST = { name: 'more', picture: 'shell/gear', isRest: true };
const goalIs = (/** @type {string[]} */ ...goals) => (/** @type {import('./schema.js').Values} */ { plan }) => goals.includes(plan.goal);
const COFFEE_KINDS = '* *3 item-*';
/** @type {Control} */
const GOAL = {
  path: 'plan.goal',
  pictures: 'goal-*',
  suits: {
    stars: { count: 20 }, colour: { count: 8 }, shooting: { count: 6, shooting_gap: 2 }, numbers: { count: 6 }, countdown: { count: 6 },
    storm: { count: 15, time_limit: 30 }, cheer: { count: 20, attack_gap: 5 }, juggle: { count: 8 },
  },
};
/** @type {Control} */
const TASK = {
  path: '$.task',
  pictures: 'task-*',
  omits: ['choose'],
  suits: {
    feed: { count: 12 }, nets: { count: 10 }, photo: { count: 8 }, fire: { count: 8, gap: 2 }, cages: { count: 4, gap: 3 }, machine: { count: 12, gap: 6 }, eggs: { count: 3, gap: 7 },
    guard: { count: 8, gap: 3 }, odd: { count: 5 }, order: { count: 6 }, pairs: { count: 8 }, 'one-shot': { count: 1 },
  },
};

/** @type {Record<string, Layout>} */
const LAYOUTS = {
  coffee: {
    size: [320, 240],
    records: ['level', 'rooms.normal_coffees', 'rooms.beans'],
    hidden: ['twist'],
    cover: { path: 'level.setting.scenery', pictures: 'map-*' },
    aliases: {
      block: 'block1', 'belt-left': '<belt', 'belt-right': 'belt', 'late-vent': 'steam-top', steam: 'item-steam', wire: 'item-wire', gusts: 'windsock', rain: 'rain-cloud', rain_clouds: 'rain-cloud',
      dark: 'decor-lamp', boss: 'boss1', beans: 'prop-bean', boss0: 'shell/close', left: 'shell/arrow-left', right: 'shell/arrow-right',
    },
    tabs: [
      {
        name: 'balloons',
        picture: 'bouncer3',
        tool: {
          list: 'level.balloons',
          brush: ['kind', 'size', 'direction'],
          pictures: COFFEE_KINDS,
          width: ({ kind, size }) => (['seeker', 'bomb', 'powerball'].includes(kind) ? 22 : [10, 16, 26, 48][size - 1]),
          fixed: { hive: { size: 3 } },
        },
      },
      { name: 'pieces', picture: 'crate', tool: { list: 'level.setting.pieces', brush: ['kind'], cell: 16, floor: ['ice', 'belt-left', 'belt-right', 'vent', 'late-vent', 'drain'], pictures: '*' } },
      { name: 'gifts', picture: 'item-donut', tool: { list: 'level.gifts', brush: ['kind'], pictures: 'item-*', width: () => 18 } },
      {
        name: 'place',
        picture: 'map-1',
        controls: [
          { path: 'level.setting.scenery', pictures: 'map-*' }, { path: 'level.setting.gusts', on: 50 }, { path: 'level.setting.rain_clouds', on: 1 }, { path: 'level.setting.press', on: 6 },
          { path: 'level.setting.mirror' }, { path: 'level.setting.dark' }, { path: 'level.boss', pictures: 'boss*' },
        ],
      },
      { name: 'decor', picture: 'decor-flowers', tool: { list: 'level.decor.props', brush: ['kind'], pictures: 'decor-*', width: () => 24, isDrawn: true }, controls: [{ path: 'level.decor.walls' }, { path: 'level.feature', pictures: COFFEE_KINDS }] },
      { ...REST, controls: [{ path: 'level.tempo' }, { path: 'level.par' }, { path: 'level.time_limit' }] },
    ],
  },
  estrellitas: {
    size: [640, 560],
    records: ['plan', 'outing.lives'],
    hidden: ['twist'],
    cover: GOAL,
    aliases: {
      'goal-stars': 'star-yellow', 'goal-colour': 'star-blue', 'goal-shooting': 'shooting-star', 'goal-numbers': '=123', 'goal-countdown': '=321', 'goal-word': '=ABC', 'goal-constellation': 'star-big',
      'goal-storm': 'thunder', 'goal-cheer': 'big-cloud3', 'goal-juggle': 'ball', 'boss-plain': 'big-cloud1', 'boss-drizzle': 'big-cloud2', wind: 'gust', sway: 'sparkle', thunder_gap: 'thunder', chase: 'cloud',
      shooting_gap: 'shooting-star', big_star_gap: 'star-big', slip: 'ice', puddle_time: 'puddle', flee: 'star-pink', twin: 'bag2', chain: '=×3', 'band-none': 'shell/close', 'band-swap': 'shell/rainbow',
      'band-split': 'cloud', rain: '=∴', snake: '=∿', bunch: '=•••', pairs: '=•  •', gates: '=▬ ▬', escort: '=:', strings: '=⋱', dare: '=◦•◦',
    },
    tabs: [
      {
        name: 'goal',
        picture: 'star-yellow',
        tool: { list: 'plan.nodes', brush: [], width: () => 56, isDrawn: true, when: goalIs('constellation') },
        controls: [
          GOAL, { path: 'word', length: 'plan.count', when: goalIs('word') }, { path: 'plan.colour', pictures: 'star-*', when: goalIs('colour') },
          { path: 'plan.boss', pictures: 'boss-*', when: goalIs('cheer') }, { path: 'plan.count', when: (values) => !goalIs('word', 'constellation')(values) },
        ],
      },
      {
        name: 'sky',
        picture: 'map-2',
        controls: [
          { path: 'plan.sky', pictures: 'map-*' }, { path: 'plan.wind', on: 90 }, { path: 'plan.thunder_gap', on: 5 }, { path: 'plan.sway', on: 90 }, { path: 'plan.chase', on: 60 },
          { path: 'plan.slip', on: 0.9 }, { path: 'plan.puddle_time', on: 3 }, { path: 'plan.lantern', on: 270 }, { path: 'plan.twin', on: 1 }, { path: 'plan.band', pictures: 'band-*' },
        ],
      },
      {
        name: 'stars',
        picture: 'shooting-star',
        controls: [
          { path: 'plan.pattern' }, { path: 'plan.shooting_gap', on: 4 }, { path: 'plan.big_star_gap', on: 6 }, { path: 'plan.flee', on: 130 }, { path: 'plan.chain', on: 5 },
          { path: 'plan.fall' }, { path: 'plan.gap' }, { path: 'plan.cloud_share' },
        ],
      },
      { name: 'gifts', picture: 'gift-magnet', controls: [{ path: 'plan.gift', pictures: 'gift-*', needs: ['plan.gift_gap', 10] }] },
      { ...REST, controls: [{ path: 'plan.par' }, { path: 'plan.time_limit' }, { path: 'outing.lives' }] },
    ],
  },
  selva: {
    size: [800, 720],
    records: ['$', 'lives'],
    hidden: [],
    cover: { ...TASK, path: 'mission.level.task' },
    start: { 'mission.level.crowd': 3, 'mission.level.cast': [{ species: 'turtle' }, { species: 'fish' }] },
    acts: ['mission.level', 'mission.acts'],
    aliases: {
      'task-feed': 'hungry', 'task-cages': 'cage', 'task-nets': 'net', 'task-fire': 'fire-0', 'task-photo': 'camera', 'task-odd': '=••◦', 'task-order': '=123', 'task-one-shot': '=1', 'task-machine': 'machine1',
      'task-eggs': 'egg', 'task-guard': 'nest', 'task-pairs': '=••', none: 'shell/close', dark: 'moon', wind: 'gust', shields: 'shield', scarce: 'ammo-empty', splash: 'party-coconut', splits: 'frog-1',
      fickle: 'spare', wildfire: 'fire-1', feast: 'hungry', calm: 'turtle-0',
    },
    tabs: [
      { name: 'task', picture: 'camera', controls: [{ path: '$.count' }, TASK] },
      { name: 'animals', picture: 'monkey-0', controls: [{ path: '$.cast', pictures: '*-0' }, { path: '$.bystander', pictures: '*-0', needs: ['$.bystander_gap', 4] }] },
      { name: 'place', picture: 'map-1', controls: [{ path: '$.place', pictures: 'place*' }, { path: '$.twist' }] },
      { name: 'surprises', picture: 'rare-0', controls: [{ path: '$.gift', needs: ['$.gift_gap', 12] }, { path: '$.hazard', pictures: '* *-0', needs: ['$.hazard_gap', 8] }] },
      { ...REST, controls: [{ path: '$.tempo' }, { path: '$.crowd' }, { path: '$.par' }, { path: '$.time_limit' }, { path: 'lives' }] },
    ],
  },
};

/** @type {(game: string) => Layout} */
export const layoutOf = (game) => LAYOUTS[game] ?? { size: [4, 3], records: [''], hidden: ['about'], aliases: {}, tabs: [REST] };
