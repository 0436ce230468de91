// @ts-check
// Cuts a pasted table into columns under headings, as guess_who/_read_csv.py does.

import { upTo } from "../engine/dom.js";

/** @typedef {{heading: string, cells: string[], rows: number[]}} Column Rows count from 1. */

const MAX_CHARACTERS = 30_000;

/** One space between words, and one way to write an accent. @param {string} text */
export const tidy = (text) => text.normalize("NFC").trim().replace(/\s+/g, " ");

/**
 * An error whose message is for the reader.
 * @param {string} message
 * @param {string} [column] The heading of a column that could be left out.
 */
export const refusal = (message, column) => Object.assign(new RangeError(message), { column });

/** The one on most lines. A comma is the likeliest to be part of a cell. @param {string} text */
function delimiterOf(text) {
  const lines = text.split(/\r\n|\r|\n/).map((line) => line.trim());
  const counts = [..."\t;,"].map((mark) => lines.filter((line) => line.includes(mark)).length);
  return "\t;,"[counts.indexOf(Math.max(...counts))];
}

/** The rows that have anything in them. @param {string} text */
function rowsOf(text) {
  const mark = delimiterOf(text);
  const [quoted, bare] = ['"([^"]*(?:""[^"]*)*)" *', `([^ "${mark}\r\n][^${mark}\r\n]*)?`];
  const cell = new RegExp(` *(?:${quoted}|${bare})(${mark}|\r\n|\r|\n|$)`, "y");
  const rows = [{ number: 1, cells: /** @type {string[]} */ ([]) }];
  for (;;) {
    const [found, row] = [cell.exec(text), rows[rows.length - 1]];
    if (!found) throw refusal(`Row ${row.number} has a stray quotation mark.`);
    const [, inQuotes, plain = "", end] = found;
    row.cells.push(tidy(inQuotes?.replaceAll('""', '"') ?? plain));
    if (!end) return rows.filter(({ cells }) => cells.some(Boolean));
    if (end !== mark) rows.push({ number: row.number + 1, cells: [] });
  }
}

const widthOf = (/** @type {string[]} */ cells) => cells.map(Boolean).lastIndexOf(true) + 1;

/**
 * A title above the headings has one cell, or fewer than the next row.
 * @param {string} text
 * @returns {Column[]}
 */
export function readTable(text) {
  if (text.length > MAX_CHARACTERS) throw refusal("That is too long to be a deck.");
  if (text.includes("\0")) throw refusal("That is not plain text.");
  const rows = rowsOf(text.replace(/^\ufeff/, ""));
  const wide = rows.filter(({ cells }) =>
    cells.filter(Boolean).length > 1 || (cells.length === 2 && !cells[0])
  );
  const top = wide.find(({ cells }, place) =>
    widthOf(cells) >= widthOf(wide[place + 1]?.cells ?? []) ||
    cells.some((cell) => cell.toLowerCase() === "name")
  );
  const body = top ? rows.slice(rows.indexOf(top) + 1) : [];
  if (!top || !body.length) {
    throw refusal(
      "A table needs a row of headings, such as “name, hat, glasses”, and then a row for each face.",
    );
  }
  const width = widthOf(top.cells);
  for (const { number, cells } of body) {
    if (cells.length < width || widthOf(cells) > width) {
      const amount = cells.length < width ? "fewer" : "more";
      throw refusal(`Row ${number} has ${amount} cells than the ${width} headings.`);
    }
  }
  return upTo(width).map((place) => ({
    heading: top.cells[place],
    cells: body.map(({ cells }) => cells[place]),
    rows: body.map(({ number }) => number),
  }));
}
