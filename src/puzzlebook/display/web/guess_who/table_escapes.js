// The apostrophes in a deck's file, as in guess_who/_table.py. They stop a spreadsheet from reading
// a formula, a number or TRUE.

import { LOOK, NO, NOTES, YES } from "./table_cells.js";

const ESCAPED = `'*([-=+@].*|[0-9][-0-9.,/:%e ]*|${YES}|${NO}|${NOTES}|names?|totals?|'${LOOK})`;

/** Python takes Turkish İ and ı for i. @param {string} cell */
const isEscaped = (cell, pattern = ESCAPED) =>
  RegExp(`^(${pattern})$`, "iu").test(cell.replace(/[İı]/g, "i"));

export const escapeHeading = (/** @type {string} */ text) => isEscaped(text) ? `'${text}` : text;

export const escapeName = (/** @type {string} */ text) =>
  isEscaped(text, `${ESCAPED}|${LOOK}`) ? `'${text}` : text;

export const unescape = (/** @type {string} */ cell) =>
  isEscaped(cell) ? cell.replace(/^'/, "") : cell;
