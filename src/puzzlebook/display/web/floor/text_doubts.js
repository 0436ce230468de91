// What may stand in a typed floor and not be a player, as in floor/_text_doubts.py.

import { nameKey } from "../engine/names.js";
import { HOLE } from "./borders.js";

export const EMPTY_OR_RULE = /^[\s,;]*$|^(?=.*(\||--|==))[-\s|:+=]*$/;

const NOT_A_NAME = /^([([{（*`“"].|[0-9]+[.) ](?![0-9])|.\)|[-•] )|.[!?*:。]$|: /u;
const QUOTED_NAME = /(^|[\s|;,])"([^\s|;,"]|"")([^"]|"")*"(?!")/g;
// A quotation mark that stands alone or is never closed, or a pair of marks among spaces.
const DITTO = /(?:^|[\s|;,])(")(?:[\s|;,]|[^"]*$)|(?:^| )(""|,,)(?: |$)/;
const VOUCH = "put a comma after every name, the last in each row too.";
const IF_PLAYERS = `If all are players, ${VOUCH}`;

export const isOneMark = (/** @type {string} */ name) => [...name].length <= 1;

/** The line, with one mark in place of whatever is in quotes. @param {string} line */
const masked = (line) => line.replace(/"[^"]*"/g, "_");

/** Whether only spaces part the names. @param {string} line */
export const isSpaced = (line) => !/[|;,]|\S\t/.test(masked(line));

/** @param {string} name */
function kindOf(name) {
  if (/^\p{Nd}+$/u.test(name)) return "number";
  return isOneMark(name) ? "letter" : "word";
}

/**
 * A table sets off its headings with a rule. But in Markdown, any top row needs one.
 * @param {string[]} lines
 */
export function checkNoHeader(lines) {
  /** The marks that it is drawn with. @param {number} place */
  function ruleUnder(place) {
    const below = (lines[place + 1] ?? "").trim();
    const isRule = EMPTY_OR_RULE.test(below) && /[-=]/.test(below);
    return isRule ? [...new Set(below)].sort().join("") : "";
  }

  const wordsIn = (/** @type {number} */ place) =>
    lines[place].split("|").map(nameKey)
      .filter((cell) => kindOf(cell) === "word" && /[^-_]/.test(cell));

  const named = lines.flatMap((line, place) => EMPTY_OR_RULE.test(line) ? [] : [place]);
  if (named.length < 2) return;
  const [first, second] = named;
  const isSetOff = ruleUnder(first) && ruleUnder(first) !== ruleUnder(second);
  const hasTerritoryAcross = wordsIn(first).some((word) => wordsIn(second).includes(word));
  if (!isSetOff || hasTerritoryAcross) return;
  throw new RangeError(
    "Row 1 is above a rule, so it may be headings: delete it. If it has players, delete the rule.",
  );
}

/**
 * A ditto could mean the name to its left or the one above, and would open a quotation.
 * @param {string[]} lines
 */
export function checkNoDittos(lines) {
  lines.forEach((line, i) => {
    const found = DITTO.exec(line.replace(QUOTED_NAME, "$1_"));
    if (!found) return;
    throw new RangeError(
      `Row ${i + 1} has ‘${found[1] ?? found[2]}’, a ditto or a stray mark. ` +
        "Write the holder’s name on every square.",
    );
  });
}

/**
 * The separator, if it may end rows: it gives one row or column, with several words a cell.
 * @param {string[]} typed @param {string} separators
 */
export function rowEnding(typed, separators) {
  const lines = typed.map(masked);
  const mark = [...separators].find((mark) => lines.join("").includes(mark));
  if (!mark || mark === "\t") return;
  const rows = lines.map((line) => line.split(mark).filter((cell) => cell.trim()));
  if (rows.length > 1 && rows.some((row) => row.length > 1)) return;
  const cells = rows.flat().map((cell) => cell.match(/[^\s|;,/]+/g) ?? []);
  if (cells.some((words) => words.length < 2)) return;
  const isSure = mark === "," && lines.every((line) => line.trimEnd().endsWith(","));
  return isSure && cells.every(isAFullName) ? undefined : mark;
}

/** @param {string[]} words */
const isAFullName = (words) =>
  words.length === 2 && nameKey(words[0]) !== nameKey(words[1]) &&
  words.map(kindOf).includes("word");

/** @param {string[]} lines @param {string} separators */
export function checkRowEnds(lines, separators) {
  const mark = rowEnding(lines, separators);
  if (!mark) return;
  throw new RangeError(
    `This has ‘${mark}’, which may end a row or a name. Start each row on a new line, with ` +
      'only spaces between the names. Put a name of several words in quotes, as "Mary Ann".',
  );
}

/**
 * Refuses titles, numbering and remarks, and spaces that may be inside names.
 * @param {string[]} lines @param {Rows} rows
 */
export function checkNames(lines, rows) {
  const lineUp = (/** @type {RegExp} */ gap) =>
    new Set(
      lines.map((line) =>
        `${[...line.trim().matchAll(gap)].map((m) => (m.index ?? 0) + m[0].length)}`
      ),
    ).size === 1;
  const widths = lines.map((line) => line.trim().split(/\s\s+/).length);
  const hasGaps = new Set(widths).size === 1 && (lineUp(/\s\s+/g) || !lineUp(/\s+/g));
  rows.forEach((row, i) => {
    const odd = row.find((name) => NOT_A_NAME.test(name));
    if (odd) {
      throw new RangeError(
        `Row ${i + 1} has ‘${odd}’. Take out any title, numbering or remark. ${IF_PLAYERS}`,
      );
    }
    if (row.some((name) => /\p{Cc}/u.test(name))) {
      throw new RangeError(`Row ${i + 1} has an unseen control character. Retype it.`);
    }
    if (row.some((name) => name.split(" ").includes("/"))) {
      throw new RangeError(`Row ${i + 1} has ‘/’ and no name. Start each row on a new line.`);
    }
    const splitsTwice = hasGaps && widths[i] > 1 && row.length > widths[i] &&
      /\p{L}/u.test(lines[i]);
    if (isSpaced(lines[i]) && row.length > 1 && (splitsTwice || !lines.every(isSpaced))) {
      throw new RangeError(
        `Row ${i + 1} may be a title, or have names with spaces in them. ` +
          "Delete it, or put commas between the names in every row.",
      );
    }
  });
}

/**
 * A slash in every row, or the same small word before each row's last name, may part names.
 * @param {string[]} lines @param {Rows} rows
 */
export function checkJoins(lines, rows) {
  if (!lines.length) return;
  if (lines.every((line) => isSpaced(line) && masked(line).includes("/"))) {
    throw new RangeError(
      "This has ‘/’ in every row. Put commas between the names, and start each row on a new " +
        `line. If it is part of a name, ${VOUCH}`,
    );
  }
  const joins = lines.map((line, i) => joinsIn(line, rows[i]));
  const [join] = joins[0].filter((word) => joins.every((each) => each.includes(word))).sort();
  if (!join) return;
  throw new RangeError(
    `This has ‘${rows[0].at(-1)}’, like the end of a list. Take out ‘${join}’, ` +
      `and put commas between the names. If it is one name, ${VOUCH}`,
  );
}

/**
 * The words that stand where "and" does in "Ann, Bob and Cy" or "Ann, Bob, and Cy".
 * @param {string} line @param {string[]} row
 */
function joinsIn(line, row) {
  if (row.length < 2 || !/[;,][^"|\t]*$/.test(line.trim())) return [];
  const last = row[row.length - 1];
  const start = last === last.toLowerCase() ? 1 : 0;
  return last.split(" ").slice(start, -1).filter((word) => word === word.toLowerCase());
}

/**
 * Numbers, letters or words that only one side has are probably headings or remarks.
 * @param {Rows} rows
 */
export function checkSides(rows) {
  if (!rows.length || isNumberedThroughout(rows)) return;
  for (const grid of [rows, rows[0].map((_, col) => rows.map((row) => row[col]))]) {
    const lines = grid.map((line) => line.filter((name) => name !== HOLE))
      .filter((line) => line.length);
    for (const [side = [], ...others] of [lines, [...lines].reverse()]) {
      // Remarks down a side may repeat, but headings do not.
      if (grid === rows && hasAWideTerritory(side)) continue;
      const rest = others.flat();
      // The corner may head the other side.
      if (!areApart(side, rest) && !areApart(side.slice(1), rest)) continue;
      throw new RangeError(
        `‘${side.join(", ")}’ is along one side. ` +
          `Take out any headings, numbering or remarks. ${IF_PLAYERS}`,
      );
    }
  }
}

/**
 * Whether those not yet named go by their squares' numbers, counted over the whole text.
 * @param {Rows} rows
 */
function isNumberedThroughout(rows) {
  const isNumber = (/** @type {string} */ name) => kindOf(name) === "number";
  // Headings 1, 2, 3 would be at home in the top row, so it proves nothing.
  const below = rows.slice(1).flat();
  const numbers = new Set(below.filter(isNumber));
  const atHome = below.filter((name, i) => name === `${rows[0].length + i + 1}`);
  const reachesTheFoot = rows[rows.length - 1].some(isNumber);
  return atHome.length > 1 && 2 * atHome.length > numbers.size && reachesTheFoot;
}

/** @param {string[]} row */
const hasAWideTerritory = (row) =>
  row.some((name, col) => name === row[col + 1] && kindOf(name) === "word");

/** @param {string[]} side @param {string[]} rest */
function areApart(side, rest) {
  if (new Set(side).size < 2 || new Set(rest).size < 2) return false;
  const kinds = new Set(rest.map(kindOf));
  return !side.some((name) => kinds.has(kindOf(name)));
}
