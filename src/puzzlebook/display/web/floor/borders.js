// @ts-check
// From a map of who holds each square to the graph of their borders.

/** @typedef {string[][]} Rows The holder of each square, or HOLE. */
/** @typedef {number[][]} Rivals Each territory's rivals, by their numbers. */

export const HOLE = ".";

/**
 * The squares that share an edge with this one.
 * @param {Rows} rows
 * @param {number} row
 * @param {number} col
 */
const beside = (rows, row, col) =>
  [[row - 1, col], [row, col - 1], [row, col + 1], [row + 1, col]]
    .filter(([r, c]) => (rows[r]?.[c] ?? HOLE) !== HOLE);

/** The row and column of every square, in reading order. @param {Rows} rows */
export const squaresOf = (rows) =>
  rows.flatMap((names, row) => names.flatMap((name, col) => (name === HOLE ? [] : [[row, col]])));

/** The players, in order of first appearance. @param {Rows} rows */
export const playersOn = (rows) => [...new Set(rows.flat())].filter((name) => name !== HOLE);

/**
 * The players, and the rivals of each.
 * @param {Rows} rows
 * @returns {{names: string[], rivals: Rivals}}
 */
export function bordersOf(rows) {
  const names = playersOn(rows);
  const found = names.map(() => new Set());
  for (const [row, col] of squaresOf(rows)) {
    const holder = names.indexOf(rows[row][col]);
    for (const [r, c] of beside(rows, row, col)) found[holder].add(names.indexOf(rows[r][c]));
    found[holder].delete(holder);
  }
  return { names, rivals: found.map((each) => [...each].sort((a, b) => a - b)) };
}

/**
 * The first square of each piece, if neighbours are in one piece when their holders are `joined`.
 * @param {Rows} rows
 * @param {(a: string, b: string) => boolean} joined
 */
export function piecesOf(rows, joined) {
  const seen = rows.map((names) => names.map(() => false));
  return squaresOf(rows).filter((first) => {
    if (seen[first[0]][first[1]]) return false;
    const piece = [first];
    for (const [row, col] of piece) {
      if (seen[row][col]) continue;
      seen[row][col] = true;
      piece.push(...beside(rows, row, col).filter(([r, c]) => joined(rows[row][col], rows[r][c])));
    }
    return true;
  });
}
