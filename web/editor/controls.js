// The panel under the tabs: a control for each key, made from its place in the schema.
import { make } from '../workshop/dom.js';
import { choice, icon, pictureOf, plainText } from './parts.js';
import { newItem, within } from './schema.js';
import { nameOf, word } from './words.js';

/** @typedef {import('./editor.js').Editor} Editor */
/** @typedef {import('./games.js').Control} Control */
/** @typedef {import('./schema.js').Field} Field */
/** @typedef {import('./schema.js').Values} Values */

const LONGEST_WORD = 12;

/** @type {(field: Field) => (string | number)[]} */
const valuesOf = ({ type, choices, least, most }) => (type === 'choice' ? choices : Array.from({ length: most - least + 1 }, (_, index) => least + index));

/** @type {(label: string, tiles: HTMLElement[]) => HTMLElement[]} */
const titled = (label, tiles) => [make('h3', {}, label), make('div', { className: 'tiles', role: 'group', ariaLabel: label }, ...tiles)];

/**
 * @param {Editor} editor
 * @param {{key: string, value: string | number, pictures?: string, isOn: boolean}} what
 * @param {() => void} press
 * @returns {HTMLElement}
 */
function tile({ draft: { engine, game } }, { key, value, pictures, isOn }, press) {
  const name = typeof value === 'number' ? nameOf(game, `${key}${value}`, String(value)) : nameOf(game, value);
  return choice({ id: `${key}-${value}`, isOn }, press, pictureOf(engine, game, value, pictures), name);
}

/**
 * Gives a key a value, and the keys beside it what they need with that.
 * @param {import('./draft.js').Draft} draft
 * @param {Control} control
 * @param {string | number} value
 */
function choose(draft, { path, needs, suits }, value) {
  const beside = (/** @type {string} */ key) => path.replace(/\w+$/, key);
  // What only the earlier choice needed goes back to how a new level has it.
  const undone = Object.keys(suits?.[draft.get(path)] ?? {}).map((key) => [key, draft.usual(beside(key))]);
  for (const [key, suited] of value === draft.get(path) ? [] : [...undone, ...Object.entries(suits?.[value] ?? {})]) {
    draft.set(beside(key), suited);
  }
  draft.set(path, value);
  if (needs && !draft.get(needs[0])) {
    draft.set(...needs);
  }
}

/** @type {(editor: Editor, control: Control) => HTMLElement[]} */
function picker(editor, control) {
  const { draft } = editor;
  const { path, pictures, needs, omits } = control;
  const field = draft.field(path);
  const isOff = needs !== undefined && !draft.get(needs[0]);
  const none = needs ? [choice({ id: `${field.key}-none`, isOn: isOff }, () => editor.change(() => draft.set(needs[0], 0)), icon(draft.engine, 'close'), word('none'))] : [];
  const tiles = valuesOf(field).filter((value) => !omits?.includes(String(value))).map((value) =>
    tile(editor, { key: field.key, value, pictures, isOn: !isOff && draft.get(path) === value }, () => editor.change(() => choose(draft, control, value))));
  return titled(nameOf(draft.game, field.key), [...none, ...tiles]);
}

/** @type {(editor: Editor, control: Control) => HTMLElement[]} For a list whose items are one choice each. The oldest makes way for one too many. */
function multiplePicker(editor, { path, pictures }) {
  const { draft } = editor;
  const list = draft.field(path);
  const [{ key, choices }] = list.fields;
  /** @type {Values[]} */
  const items = draft.get(path);
  return titled(nameOf(draft.game, list.key), choices.map((value) => {
    const others = items.filter((item) => item[key] !== value);
    const next = others.length < items.length ? others : [...items, { [key]: value }].slice(-list.most);
    return tile(editor, { key, value, pictures, isOn: others.length < items.length }, () => next.length >= list.least && editor.change(() => draft.set(path, next)));
  }));
}

/** @type {(editor: Editor, control: Control) => HTMLElement} */
function toggle(editor, { path, on }) {
  const { draft } = editor;
  const { key } = draft.field(path);
  const isOn = Boolean(draft.get(path));
  const next = on === undefined ? !isOn : Number(!isOn) * on;
  return choice({ id: key, isOn }, () => editor.change(() => draft.set(path, next)), pictureOf(draft.engine, draft.game, key), nameOf(draft.game, key));
}

/**
 * A wide range gives most of its length to its low end, where the useful values are.
 * @param {Editor} editor
 * @param {string} path
 * @returns {HTMLElement}
 */
function slider(editor, path) {
  const { draft } = editor;
  const field = draft.field(path);
  const span = field.most - field.least;
  const step = field.type === 'int' || span > 100 ? 1 : span > 5 ? 0.1 : 0.01;
  const curve = span > 25 ? 3 : 1;
  const label = nameOf(draft.game, `${field.key}:`, nameOf(draft.game, field.key));
  const range = make('input', { type: 'range', min: '0', max: '1', step: '0.005', tabIndex: -1, ariaHidden: 'true' });
  const number = make('input', { type: 'number', min: String(field.least), max: String(field.most), step: field.type === 'int' ? '1' : 'any', inputMode: 'decimal', ariaLabel: label });
  const showValue = () => {
    range.value = String(((draft.get(path) - field.least) / span) ** (1 / curve));
    number.value = draft.get(path);
  };
  const take = (/** @type {number} */ value) => editor.changeQuietly(() => draft.set(path, within(field, Number(value.toFixed(field.type === 'int' ? 0 : 2)))), range);
  range.oninput = () => (take(step * Math.round((field.least + span * range.valueAsNumber ** curve) / step)), (number.value = draft.get(path)));
  number.onchange = () => (Number.isFinite(number.valueAsNumber) && take(number.valueAsNumber), showValue());
  number.dataset.id = field.key;
  showValue();
  return make('label', { className: 'slider' }, make('span', {}, label), range, number);
}

/** @type {(editor: Editor, control: Control) => HTMLElement} A word of capitals, which is never empty. */
function wordField(editor, { path }) {
  const { draft } = editor;
  const field = make('input', { type: 'text', value: draft.get(path), maxLength: LONGEST_WORD, autocapitalize: 'characters', spellcheck: false });
  const letters = () => [...plainText(field.value).toUpperCase().replace(/[^\p{L}\p{N}]/gu, '')].slice(0, LONGEST_WORD).join('');
  field.oninput = () => letters() && editor.changeQuietly(() => draft.set(path, letters()), field);
  field.onchange = () => (field.value = draft.get(path));
  field.onfocus = () => field.select();
  field.dataset.id = path;
  return make('label', {}, nameOf(draft.game, path), field);
}

/** @type {(editor: Editor, control: Control) => HTMLElement[]} */
function controlOf(editor, control) {
  const { draft } = editor;
  const { type, key } = draft.field(control.path);
  if (type === 'list' && control.pictures) {
    return multiplePicker(editor, control);
  }
  if (type === 'list') {
    const clear = choice({ id: key, className: '' }, () => editor.change(() => draft.set(control.path, [])), icon(draft.engine, 'erase'), nameOf(draft.game, key));
    return draft.get(control.path).length > 0 ? [clear] : [];
  }
  if (type === 'choice' || control.pictures) {
    return picker(editor, control);
  }
  return [type === 'text' ? wordField(editor, control) : slider(editor, control.path)];
}

/**
 * @param {import('./draft.js').Draft} draft
 * @returns {Control[]} One for each key that no tab has. A switch's key has its slider here too.
 */
function remainingControls(draft) {
  const { tabs, records, hidden } = draft.layout;
  const taken = tabs.flatMap(({ controls }) => controls ?? []).filter(({ on }) => on === undefined).map(({ path }) => path);
  /** @type {(path: string) => Control[]} */
  const under = (path) => {
    const field = draft.field(path);
    if (field.type === 'record' || path === '$') {
      return field.fields.filter(({ key }) => !hidden.includes(key)).flatMap(({ key }) => under(path ? `${path}.${key}` : key));
    }
    return taken.includes(path) || ['list', 'colour'].includes(field.type) ? [] : [{ path }];
  };
  return records.flatMap(under);
}

/**
 * @param {Editor} editor
 * @param {import('./games.js').Tab} tab
 * @returns {HTMLElement[]} Switches that come in a row share a grid.
 */
export function controlsOf(editor, tab) {
  const { draft } = editor;
  const controls = [...(tab.controls ?? []), ...(tab.isRest ? remainingControls(draft) : [])].filter(({ when }) => when?.(draft.values) ?? true);
  /** @type {HTMLElement[]} */
  const nodes = [];
  let switches;
  for (const control of controls) {
    if (control.on !== undefined || draft.field(control.path).type === 'bool') {
      if (!switches) {
        nodes.push(make('h3', {}, word('add')), (switches = make('div', { className: 'tiles' })));
      }
      switches.append(toggle(editor, control));
    } else {
      switches = undefined;
      nodes.push(...controlOf(editor, control));
    }
  }
  return nodes;
}

/** @type {(label: string, chips: HTMLElement[]) => HTMLElement} */
const chipRow = (label, chips) => make('div', { className: `row chips ${chips.length > 6 ? 'many' : ''}`, role: 'group', ariaLabel: label }, make('span', {}, label), ...chips);

/** @type {(editor: Editor) => HTMLElement[]} For choosing among a level's acts, and adding and removing them. */
export function actControls(editor) {
  const { draft } = editor;
  if (!draft.layout.acts) {
    return [];
  }
  const [first, later] = draft.layout.acts;
  const acts = [draft.get(first), ...draft.get(later)];
  const setActs = (/** @type {Values[]} */ all, /** @type {number} */ act) => editor.change(() => (draft.set(first, all[0]), draft.set(later, all.slice(1)), (draft.act = act)));
  const chips = acts.map((_, act) => choice({ id: `act-${act + 1}`, isOn: act === draft.act, className: '' }, () => ((draft.act = act), editor.show()), String(act + 1)));
  if (acts.length <= draft.field(later).most) {
    chips.push(Object.assign(choice({ id: 'add-act', className: '' }, () => setActs([...acts, JSON.parse(JSON.stringify(acts[draft.act]))], acts.length), '+'), { ariaLabel: word('add_act') }));
  }
  if (acts.length > 1) {
    const remove = () => setActs(acts.filter((_, act) => act !== draft.act), Math.max(0, draft.act - 1));
    chips.push(Object.assign(choice({ id: 'remove-act', className: '' }, remove, icon(draft.engine, 'erase')), { ariaLabel: word('remove_act') }));
  }
  return [chipRow(word('act'), chips)];
}

/** @type {(editor: Editor) => HTMLElement[]} What the board's tool will put down. Its size and way also change the thing that is chosen. */
export function brushControls(editor) {
  const { board, draft } = editor;
  const { tool } = board;
  if (!tool) {
    return [];
  }
  const list = draft.field(tool.list);
  const setBrush = (/** @type {string} */ key, /** @type {unknown} */ value) => {
    Object.assign(board, { brush: { ...newItem(list), ...board.brush, [key]: value, ...tool.fixed?.[String(value)] }, erases: false, chosen: key === tool.brush[0] ? -1 : board.chosen });
    editor.change(() => board.chosen >= 0 && draft.set(`${tool.list}.${board.chosen}.${key}`, value));
    editor.show();
  };
  const eraser = choice({ id: 'erase', isOn: board.erases }, () => ((board.erases = !board.erases), editor.show()), pictureOf(draft.engine, draft.game, 'shell/erase'), word('erase'));
  const [kind, ...others] = tool.brush.map((key) => draft.field(`${tool.list}.${key}`));
  const kinds = (kind?.choices ?? []).map((value) => tile(editor, { key: 'kind', value, pictures: tool.pictures, isOn: !board.erases && board.brush.kind === value }, () => setBrush('kind', value)));
  const chips = others.filter(({ key }) => !(key in (tool.fixed?.[board.brush.kind] ?? {}))).flatMap((field) => valuesOf(field).map((value) => {
    const picture = field.type === 'choice' ? pictureOf(draft.engine, draft.game, value) : pictureOf(draft.engine, draft.game, board.brush.kind, tool.pictures);
    picture?.style.setProperty('width', `${typeof value === 'number' ? 4 + 8 * value : 22}px`);
    const chip = choice({ id: `${field.key}-${value}`, isOn: board.brush[field.key] === value, className: '' }, () => setBrush(field.key, value), picture ?? String(value));
    return Object.assign(chip, { ariaLabel: `${nameOf(draft.game, field.key)}: ${nameOf(draft.game, String(value))}` });
  }));
  const wave = board.member('wave');
  const waves = (wave ? valuesOf(wave) : []).map((value) => {
    const className = board.items().some((item) => item.wave === value) ? 'used' : '';
    return choice({ id: `wave-${value}`, isOn: board.wave === value, className }, () => (Object.assign(board, { wave: value, chosen: -1 }), editor.show()), String(value));
  });
  return [
    make('p', { className: 'hint' }, word(board.erases ? 'tip_erase' : tool.cell ? 'tip_paint' : 'tip_place')),
    make('div', { className: 'tiles brush' }, eraser, ...kinds),
    ...(chips.length ? [make('div', { className: 'row chips' }, ...chips)] : []),
    ...(wave ? [chipRow(word('wave'), waves)] : []),
  ];
}
