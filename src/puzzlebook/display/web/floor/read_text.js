// Floors as people type them. This is floor/_read_text.py again, and one table of cases tests both.

import { nameKey } from "../engine/names.js";
import { HOLE, piecesOf } from "./borders.js";
import {
  checkJoins,
  checkNames,
  checkNoDittos,
  checkNoHeader,
  checkRowEnds,
  checkSides,
  EMPTY_OR_RULE,
  isOneMark,
  isSpaced,
  rowEnding,
} from "./text_doubts.js";

const DOTS_OR_DASHES = /^[-._…·\u2010-\u2015\u2212]+$/;
const INNER_TAB = /\S *\t\s*\S/;
const INVISIBLE = /[\ufeff\u200b\u200e\u200f\u2060]/g;
// Those of Chinese, Japanese and Arabic.
const [OTHER_COMMAS, OTHER_SEMICOLONS] = ["\uff0c\u3001\uff64\u060c", "\uff1b\u061b"];
const NAME = /(?![─-╿])[\p{L}\p{N}\p{So}]/u;

/** A kept floor may have O'Neil and O’Neil as two players. @param {string} name */
const keptKey = (name) => name.normalize("NFKC").toUpperCase().toLowerCase().replace(/\.+$/, "");

/**
 * The name on each square, spelt as it was the first time. What is doubtful throws a RangeError.
 * @param {string} text
 * @param {boolean} isKept Whether the page has accepted it before.
 * @returns {Rows}
 */
export function readFloor(text, isKept) {
  const typed = text.normalize("NFC").replace(INVISIBLE, "").trimEnd()
    .split(/\r\n|[\n\v\f\r\x85\u2028\u2029]/);
  if (!isKept) checkNoHeader(typed);
  const named = typed.filter((line) => !EMPTY_OR_RULE.test(line));
  // In a paste from a spreadsheet every tab ends a cell. Elsewhere a tab is an indent.
  const tab = named.some((line) => INNER_TAB.test(line)) ? "\t" : "";
  const bar = named.every((line) => line.includes("|")) ? "|" : "";
  const lines = isKept || tab || bar ? named : named.map(withPlainSeparators);
  const separators = `${tab}${bar};,`;
  if (!isKept) {
    checkNoDittos(lines);
    checkRowEnds(lines, separators);
  }
  const isSure = isKept || lines.every((line) => line.trimEnd().endsWith(","));
  const cells = cellsOf(lines, separators, isSure);
  // A column with nothing in it is a margin. Any other blank cell keeps its place.
  const used = new Set(cells.flatMap((row) => row.flatMap((cell, col) => (cell ? [col] : []))));
  const rows = cells.map((line, row) =>
    line.flatMap((cell, col) => (used.has(col) ? [holder(cell, row + 1, col + 1)] : []))
  );
  checkLengths(rows);
  if (lines.every((line) => isSpaced(line) && line.trim().split(/\s+/).every(isOneMark))) {
    checkLinedUp(lines);
  }
  const [names, key] = [rows.flat().reverse(), isKept ? keptKey : nameKey];
  const spelling = new Map(names.map((name) => [key(name), name]));
  const spelt = rows.map((row) => row.map((name) => spelling.get(key(name)) ?? name));
  if (!isSure) checkSides(spelt);
  checkPieces(spelt);
  return withoutMargins(spelt);
}

/**
 * The commas and semicolons of other scripts part names too, outside quotation marks.
 * @param {string} line
 */
function withPlainSeparators(line) {
  return line.replace(RegExp(`"[^"]*"|[${OTHER_COMMAS}${OTHER_SEMICOLONS}]`, "g"), (found) => {
    if (OTHER_COMMAS.includes(found)) return ",";
    return OTHER_SEMICOLONS.includes(found) ? ";" : found;
  });
}

/** @param {string[]} lines @param {string} separators @param {boolean} isSure */
function cellsOf(lines, separators, isSure) {
  const rows = lines.map((line) => split(line, separators));
  if (!isSure) {
    checkNames(lines, rows);
    checkJoins(lines, rows);
  }
  if (lines.some((line) => /[\s|;,]/.test(line.trim()))) return rows;
  const letters = lines.join("");
  const isOneCase = [letters.toUpperCase(), letters.toLowerCase()].includes(letters);
  if (!isOneCase && !lines.every(isOneMark)) {
    throw new RangeError(
      "These could be names, or a letter for each square. " +
        "Put a space between the squares, in place of any other mark. " +
        "If each line is one name, put a comma after it.",
    );
  }
  return lines.map((line) => [...line.trim()]);
}

/**
 * One line of CSV. Any of the separators lets a name have spaces in it.
 * @param {string} line
 * @param {string} separators
 */
function split(line, separators) {
  const unquoted = line.replace(/(^|[\s|;,])("[^"]*")+/g, "$1");
  const separator = [...separators].find((mark) => unquoted.includes(mark)) ?? " ";
  const squeezed = (/** @type {string} */ text) => text.trim().replace(/\s+/g, " ");
  const field = new RegExp(` *(?:"((?:[^"]|"")*)"?)?([^${separator}]*)[${separator}]?`, "g");
  const names = [...(separator === "\t" ? line : squeezed(line)).matchAll(field)].map(
    ([, quoted = "", plain]) =>
      squeezed(quoted.replaceAll('""', '"') + plain).replace(/[,;]+$/, ""),
  );
  while (names.at(-1) === "") names.pop();
  return names;
}

/**
 * A hole, or a name: something with a letter, a digit or an emoji in it.
 * @param {string} cell
 * @param {number} row
 * @param {number} col
 */
function holder(cell, row, col) {
  if (DOTS_OR_DASHES.test(cell)) return HOLE;
  if (NAME.test(cell)) return cell;
  throw new RangeError(
    `Row ${row} has ${cell && `‘${cell}’ and `}no name in column ${col}. ` +
      "Name the holder of every square, a row to a line, with a dot for a hole.",
  );
}

/** @param {Rows} rows */
function checkLengths(rows) {
  const odd = rows.findIndex((row) => row.length !== rows[0].length);
  if (odd < 0) return;
  throw new RangeError(
    `Row ${odd + 1} has length ${rows[odd].length} but row 1 has length ${rows[0].length}. ` +
      "Make the rows equal, with no title, a dot for each hole, " +
      "and commas between names that have spaces.",
  );
}

/** A space that shifts a row was probably meant as a hole. @param {string[]} lines */
function checkLinedUp(lines) {
  const columns = lines.map((line) => {
    const indented = line.replace(/^\s+/, (indent) => indent.replace(/ {4}| {0,3}\t/g, "    "));
    return [...indented].flatMap((mark, column) => (mark.trim() ? [column] : []));
  });
  // Straight after Python's opening quotes, row 1 has no indent.
  const indent = columns[1]?.[0];
  if (columns[0]?.[0] === 0 && indent > Math.max(3, ...columns[0])) {
    columns[0] = columns[0].map((column) => column + indent);
  }
  const odd = columns.findIndex((marks) => `${marks}` !== `${columns[0]}`);
  if (odd < 0) return;
  throw new RangeError(
    `Row ${odd + 1} does not line up with row 1. A space is not a hole, so write a dot for each.`,
  );
}

/** @param {Rows} rows */
function checkPieces(rows) {
  const pieces = piecesOf(rows, () => true).length;
  if (!pieces) throw new RangeError("Name at least one territory.");
  if (pieces > 1) {
    throw new RangeError(`The squares must make one connected floor, not ${pieces} pieces.`);
  }
  const seen = new Set();
  for (const [row, col] of piecesOf(rows, (a, b) => a === b)) {
    if (seen.has(rows[row][col])) {
      throw new RangeError(
        `The territory of ‘${rows[row][col]}’ must be in one piece, but row ${row + 1}, ` +
          `column ${col + 1} is cut off. Give each player a name of their own.`,
      );
    }
    seen.add(rows[row][col]);
  }
}

/** @param {Rows} rows */
function withoutMargins(rows) {
  const isUsed = rows[0].map((_, col) => rows.some((row) => row[col] !== HOLE));
  return rows.filter((row) => row.some((name) => name !== HOLE))
    .map((row) => row.filter((_, col) => isUsed[col]));
}

/**
 * Text that `readFloor` and `Board.from_territories` read as these rows. The last comma marks a
 * lone name as a name.
 * @param {Rows} rows
 */
export function writeRows(rows) {
  const separator = RegExp(`["|;,${OTHER_COMMAS}${OTHER_SEMICOLONS}]`);
  /** @type {(name: string, always: boolean) => string} */
  const quoted = (name, always) =>
    always || separator.test(name) ? `"${name.replaceAll('"', '""')}"` : name;
  const lines = (/** @type {boolean} */ quoteAll) =>
    rows.map((row) => row.map((name) => `${quoted(name, quoteAll)},`).join(""));
  return lines(Boolean(rowEnding(lines(false), ","))).join("\n");
}
