// Pieces are rectangles in a level, and cells to whoever paints them.

/** @typedef {import('./schema.js').Values} Values */

const FLOOR = -1;

/**
 * @param {Values[]} pieces
 * @param {string[]} floor The kinds that lie in the floor.
 * @param {{columns: number, rows: number}} grid
 * @returns {Map<string, string>} The kind in each cell, by "column row".
 */
function cellsOf(pieces, floor, { columns, rows }) {
  const cells = new Map();
  for (const { kind, column, row, width, height } of pieces) {
    const [top, bottom] = floor.includes(kind) ? [FLOOR, FLOOR + 1] : [row, Math.min(rows, row + height)];
    for (let y = top; y < bottom; y++) {
      for (let x = column; x < Math.min(columns, column + width); x++) {
        cells.set(`${x} ${y}`, kind);
      }
    }
  }
  return cells;
}

/**
 * @param {Map<string, string>} cells It is emptied.
 * @param {{columns: number, rows: number}} grid
 * @returns {Values[]} Rectangles that cover them, each as wide and then as high as it can be.
 */
function piecesOf(cells, { columns, rows }) {
  const pieces = [];
  for (let index = FLOOR * columns; index < rows * columns; index++) {
    const [row, column] = [Math.floor(index / columns), (index + columns) % columns];
    const kind = cells.get(`${column} ${row}`);
    let [width, height] = [0, 0];
    const line = () => Array.from({ length: width }, (_, x) => `${column + x} ${row + height}`);
    while (kind && cells.get(`${column + width} ${row}`) === kind) {
      width++;
    }
    for (; kind && line().every((cell) => cells.get(cell) === kind); height++) {
      line().forEach((cell) => cells.delete(cell));
    }
    if (kind) {
      pieces.push({ kind, column, row: Math.max(0, row), width, height });
    }
  }
  return pieces;
}

/**
 * @param {Values[]} pieces
 * @param {{column: number, row: number, kind?: string}} stroke With no kind, it erases. A row under the grid is the floor.
 * @param {string[]} floor
 * @param {{columns: number, rows: number}} grid
 * @returns {Values[]} The same list if the stroke changes nothing.
 */
export function painted(pieces, { column, row, kind }, floor, grid) {
  const cells = cellsOf(pieces, floor, grid);
  const isInFloor = kind ? floor.includes(kind) : row >= grid.rows;
  const cell = `${column} ${isInFloor ? FLOOR : Math.min(row, grid.rows - 1)}`;
  if (cells.get(cell) === kind) {
    return pieces;
  }
  if (kind) {
    cells.set(cell, kind);
  } else {
    cells.delete(cell);
  }
  return piecesOf(cells, grid);
}
