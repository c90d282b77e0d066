// A level as plain values, by the schema that the rules give. Numbers are as a level's file has them.

/**
 * @typedef {object} Field
 * @property {string} key
 * @property {string} type "int", "fixed", "bool", "choice", "colour", "text", "record" or "list".
 * @property {number} least Of a number, or of a list's length.
 * @property {number} most
 * @property {number} initial As the rules hold it.
 * @property {boolean} isRequired
 * @property {string[]} choices
 * @property {Field[]} fields Of a record, or of a list's items.
 */
/** @typedef {Record<string, any>} Values */

const FIXED_ONE = 65536;

/** @type {(raw: number) => number} With as few decimals as give the same number back. */
const decimalOf = (raw) => [0, 1, 2, 3, 4, 5, 6].map((digits) => Number((raw / FIXED_ONE).toFixed(digits))).find((value) => Math.round(value * FIXED_ONE) === raw) ?? 0;

/**
 * @param {string[][]} rows As level_bench.c lists them.
 * @returns {Field} A record of them all.
 */
export function schemaOf(rows) {
  const root = /** @type {Field} */ ({ type: 'record', fields: /** @type {Field[]} */ ([]) });
  for (const [path, type, least, most, initial, required, choices] of rows) {
    const keys = path.split('.');
    const [low, high] = [least, most].map((raw) => (type === 'fixed' ? decimalOf(Number(raw)) : Number(raw)));
    const field = { key: keys.pop() ?? '', type, least: low, most: high, initial: Number(initial), isRequired: required === '1', choices: choices.split(', '), fields: [] };
    fieldAt(root, keys.join('.')).fields.push(field);
  }
  return root;
}

/** @type {(path: string) => string[]} */
const keysOf = (path) => path.split('.').filter(Boolean);

/** @type {(root: Field, path: string) => Field} A number in the path stands for an item of a list. */
export const fieldAt = (root, path) => keysOf(path).reduce((field, key) => field.fields.find((member) => member.key === key) ?? field, root);

/** @type {(values: Values, path: string) => any} */
export const valueAt = (values, path) => keysOf(path).reduce((value, key) => value[key], values);

/**
 * @param {Values} values
 * @param {string} path
 * @param {unknown} value
 */
export function setAt(values, path, value) {
  const keys = keysOf(path);
  const last = keys.pop() ?? '';
  valueAt(values, keys.join('.'))[last] = value;
}

/**
 * @param {Field} field
 * @param {(field: Field) => string} next Gives each of its cells in turn.
 * @returns {any}
 */
export function decode(field, next) {
  const members = () => Object.fromEntries(field.fields.map((member) => [member.key, decode(member, next)]));
  if (field.type === 'record' || field.type === 'text') {
    return field.type === 'text' ? next(field) : members();
  }
  const raw = Number(next(field));
  /** @type {Record<string, () => unknown>} */
  const forms = {
    list: () => Array.from({ length: raw }, members),
    fixed: () => decimalOf(raw),
    bool: () => raw !== 0,
    choice: () => field.choices[raw],
    colour: () => `#${(raw >>> 8).toString(16).padStart(6, '0')}`,
  };
  return forms[field.type]?.() ?? raw;
}

/** @type {(list: Field) => Values} An item with every key at its default. */
export const newItem = (list) => decode({ ...list, type: 'record' }, ({ type, least, initial }) => (type === 'text' ? '' : String(type === 'list' ? least : initial)));

/** @type {(range: {least: number, most: number}, value: number) => number} */
export const within = ({ least, most }, value) => Math.min(most, Math.max(least, value));

/** @type {(field: Field, before: Values, after: Values) => Field[]} */
const changedMembers = (field, before, after) => field.fields.filter(({ key, isRequired }) => isRequired || JSON.stringify(before[key]) !== JSON.stringify(after[key]));

/**
 * @param {Field} field
 * @param {any} before What holds where nothing is said.
 * @param {any} value
 * @returns {string} YAML, on one line.
 */
function inline(field, before, value) {
  if (field.type === 'list') {
    return `[${value.map((/** @type {Values} */ item) => inline({ ...field, type: 'record' }, newItem(field), item)).join(', ')}]`;
  }
  if (field.type === 'record') {
    return `{${changedMembers(field, before, value).map((member) => `${member.key}: ${inline(member, before[member.key], value[member.key])}`).join(', ')}}`;
  }
  return field.type === 'choice' ? value : JSON.stringify(value);
}

/**
 * @param {Field} record
 * @param {Values} before
 * @param {Values} after
 * @returns {string} A level's file, which has only what differs.
 */
export function yamlOf(record, before, after, indent = '') {
  return changedMembers(record, before, after).map((field) => {
    const [start, value] = [`${indent}${field.key}:`, after[field.key]];
    if (field.type === 'record') {
      return `${start}\n${yamlOf(field, before[field.key], value, `${indent}  `)}`;
    }
    if (field.type === 'list' && value.length > 0) {
      return `${start}\n${value.map((/** @type {Values} */ item) => `${indent}  - ${inline({ ...field, type: 'record' }, newItem(field), item)}\n`).join('')}`;
    }
    return `${start} ${inline(field, before[field.key], value)}\n`;
  }).join('');
}
