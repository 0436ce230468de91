// Cuts a pasted table into columns under headings, as guess_who/_table.py does.

import { upTo } from "../engine/numbers.js";
import { isMark, isYesOrNo, meansName, saysName, valueOf } from "./table_cells.js";

const [MAX_CHARACTERS, MAX_SIDE] = [30_000, 200];

/** One space between words, and one way to write an accent. @param {string} text */
export const tidy = (text) => text.normalize("NFC").trim().replace(/\s+/g, " ");

/** An error for the reader. @param {string} message @param {Partial<Doubt>} place */
export const refusal = (message, place = {}) => Object.assign(new RangeError(message), { place });

export const widthOf = (/** @type {PastedRow} */ { cells }) =>
  cells.map(Boolean).lastIndexOf(true) + 1;

/** The one on most lines. A comma is the likeliest to be part of a cell. @param {string} text */
function delimiterOf(text) {
  const lines = text.split(/\r\n|\r|\n/).map((line) => line.trim());
  const counts = [..."\t;,"].map((mark) => lines.filter((line) => line.includes(mark)).length);
  return "\t;,"[counts.indexOf(Math.max(...counts))];
}

/** The rows that have anything in them. @param {string} text */
export function splitRows(text) {
  if (text.includes("\0")) throw refusal("That is not plain text.");
  const tooLong = refusal("That is too long to be a deck.");
  if (text.length > MAX_CHARACTERS) throw tooLong;
  const mark = delimiterOf(text);
  const [quoted, bare] = ['"([^"]*(?:""[^"]*)*)" *', `([^ "${mark}\r\n][^${mark}\r\n]*)?`];
  const cell = new RegExp(` *(?:${quoted}|${bare})(${mark}|\r\n|\r|\n|$)`, "y");
  const rows = [{ number: 1, cells: /** @type {string[]} */ ([]) }];
  for (;;) {
    const [found, row] = [cell.exec(text), rows[rows.length - 1]];
    if (!found) throw refusal(`Row ${row.number} has a stray quotation mark.`);
    const [, inQuotes, plain = "", end] = found;
    row.cells.push(tidy(inQuotes?.replaceAll('""', '"') ?? plain));
    if (row.cells.at(-1) && Math.max(row.number, row.cells.length) > MAX_SIDE) throw tooLong;
    if (!end) return rows.filter(({ cells }) => cells.some(Boolean));
    if (end !== mark) rows.push({ number: row.number + 1, cells: [] });
  }
}

/**
 * @param {PastedRow[]} rows @param {boolean} hasTabs
 * @returns {PastedTable}
 */
export function splitColumns(rows, hasTabs) {
  const top = findHeadings(rows);
  const body = rows.filter(({ number }) => top && number > top.number);
  if (!top || !body.length) {
    throw refusal(
      "A deck needs a row of headings, such as “name, hat, glasses”, and then a row for each face.",
    );
  }
  const width = Math.min(top.cells.length, MAX_SIDE);
  for (const row of body) {
    const isShort = row.cells.length > 1 && row.cells.length < widthOf(top) && !hasTabs;
    if (isShort || widthOf(row) > width) {
      const message = `Row ${row.number} needs a cell for each of row ${top.number}’s headings.`;
      throw refusal(message, { row: row.number, choices: ["skipRow"] });
    }
  }
  const columns = upTo(width).map((i) => [top, ...body].map(({ cells }) => cells[i] ?? ""));
  const table = columns.filter((column) => column.some(Boolean));
  const above = rows.filter(({ number, cells }) =>
    number < top.number && isLikeAFace(cells, columns)
  );
  const numberOf = (/** @type {PastedRow} */ { number }) => number;
  return { top, rows: body.map(numberOf), table, facesAbove: above.map(numberOf) };
}

/**
 * The row that says "name", or else the first that reaches as far as the table does.
 * @param {PastedRow[]} rows
 * @returns {PastedRow | undefined}
 */
function findHeadings(rows) {
  /** @type {(isWord: (cell: string) => boolean, row: PastedRow) => boolean} */
  const says = (isWord, { cells }) => cells.length > 1 && cells.some(isWord);
  const naming = rows.filter((row) => says(saysName, row));
  const widest = Math.max(...naming.map(widthOf));
  if (naming.length) return naming.find((row) => widthOf(row) === widest);
  const wide = rows.filter((row) =>
    row.cells.filter(Boolean).length > 1 || widthOf(row) === 2 || says(meansName, row)
  );
  const usual = wide.map(widthOf).sort((a, b) => a - b)[Math.floor(wide.length / 2)];
  return wide.find((row, i) => {
    const below = wide[i + 1];
    if (!below || says(meansName, row)) return true;
    const isOverHeadings = widthOf(below) > widthOf(row) && !below.cells.some(isYesOrNo);
    return widthOf(row) >= usual && !isOverHeadings;
  });
}

/**
 * Whether what follows its first cell could stand in the columns below.
 * @param {string[]} cells @param {Column[]} columns
 */
function isLikeAFace(cells, columns) {
  const pairs = columns.flatMap(([, ...below], i) => cells[i] ? [{ cell: cells[i], below }] : []);
  const rest = pairs.slice(1);
  if (rest.some(({ cell, below }) => !isMark(cell) && below.every(isMark))) return false;
  const width = columns.filter((column) => column.some(Boolean)).length;
  const isFull = pairs.length > 1 && pairs.length >= width;
  return isFull ||
    rest.some(({ cell, below }) => isYesOrNo(cell) || below.map(valueOf).includes(valueOf(cell)));
}
