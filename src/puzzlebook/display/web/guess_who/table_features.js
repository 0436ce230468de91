// The features in a column, and what may be in doubt about them, as in guess_who/_read_features.py.

import {
  areMost,
  isBlank,
  isDateOrTime,
  isFigure,
  isLook,
  isMark,
  isNo,
  isOtherFigure,
  isYes,
  isYesOrNo,
  kindsIn,
  matching,
  NOTES,
  valueOf,
} from "./table_cells.js";
import { unescape } from "./table_escapes.js";

const isTick = matching("[✓✔✅☑√]\ufe0f?");
const isCross = matching("[x×✕✖]\ufe0f?");
const meansNotes = matching(NOTES);
const meansId = matching("id|index|no|nr|#|unnamed: 0|");
const isPlainWords = matching("[^ 0-9.@/_,;|]+( [^ 0-9.@/_,;|]+)?");
const isEitherWord = matching("[^,;/|?]{2,}/[^,;/|?]{2,}"); // Such as "black/brown", but not "n/a".
const goesWithJ = matching("ja|n|ne[eij]|nein");
const BETWEEN_ITEMS = /[;|]|,(?![0-9])/; // Not the comma of "1,5".
const NOT_ONE_VALUE = /[,;/|?]|^#|[a-z]"$/;

/** Whether the whole column is empty, or is row numbers, ids or notes. @param {Column} column */
export function isAside([heading, ...cells]) {
  const filled = cells.filter(Boolean);
  if (!filled.length) return true;
  if (meansNotes(heading)) return !filled.some(isYes) || !filled.every(isMark);
  if (meansId(heading)) {
    const areIds = filled.every(isFigure) && new Set(filled).size === filled.length;
    const areMarks = cells.every(isMark) && !["1", "0 1"].includes(cells.join(" "));
    return areIds && areMost(filled, cells) && !areMarks;
  }
  return cells.length > 3 && cells.every((cell, i) => cell === `${i + 1}`);
}

/** An x is a yes, unless some column has just ticks and crosses. @param {Column[]} columns */
export function withCrossesAsNoes(columns) {
  const isEither = (/** @type {string} */ cell) => isTick(cell) || isCross(cell);
  const hasJustBoth = (/** @type {Column} */ [, ...cells]) =>
    cells.every(isEither) && cells.some(isTick) && cells.some(isCross);
  if (!columns.some(hasJustBoth)) return columns;
  return columns.map(([heading, ...cells]) => {
    if (!cells.filter(Boolean).every(isEither)) return [heading, ...cells];
    return [heading, ...cells.map((cell) => cell && (isTick(cell) ? "yes" : "no"))];
  });
}

/**
 * Beside "ja" or "nein", a "j" is a yes. Beside "no", and with no yes, "none" is a no.
 * @param {Column} column
 */
export function withOneSpelling(column) {
  const [heading, ...cells] = column;
  const values = cells.map(valueOf);
  if (values.every((value) => value === "j" || isMark(value)) && values.some(goesWithJ)) {
    return [heading, ...cells.map((cell) => valueOf(cell) === "j" ? "ja" : cell)];
  }
  if (values.includes("no") && !values.some(isYes)) {
    return [heading, ...cells.map((cell) => valueOf(cell) === "none" ? "no" : cell)];
  }
  return column;
}

/** The feature that this column gives to each row, or "". @param {Column} column */
export function featuresIn(column) {
  const [heading, ...cells] = column;
  if (repeatsItsHeading(column)) {
    return cells.map((cell) => valueOf(cell) === valueOf(heading) ? unescape(heading) : "");
  }
  if (cells.every(isMark)) return cells.map((cell) => isYes(cell) ? unescape(heading) : "");
  return cells.map((cell) => isBlank(cell) ? "" : `${heading}: ${valueOf(cell)}`);
}

/** As in "hat" and "no hat", under "hat". @param {Column} column */
function repeatsItsHeading([heading, ...cells]) {
  const hasTwoValues = kindsIn(cells) <= 2 && !cells.some(isYes);
  return cells.map(valueOf).includes(valueOf(heading)) && !isMark(heading) && hasTwoValues;
}

/**
 * What is in doubt about a column.
 * @param {number[]} rows @param {Column} column @param {boolean} isVouched
 * @param {string[]} yesesInRows How many each row has, in all the columns of yes and no.
 * @returns {Doubt | undefined}
 */
export function columnDoubt(rows, column, yesesInRows, isVouched) {
  const [heading, ...cells] = column;
  if (repeatsItsHeading(column)) return;
  if (cells.every(isMark)) return marksDoubt(rows, column, isVouched);
  if (isVouched) return;
  const filled = cells.filter((cell) => !isBlank(cell));
  if (areMost(filled.filter(isDateOrTime), filled)) {
    return settledBy(["ignore"], heading, `“${heading}” holds dates or times.`);
  }
  if (cells.every((cell, i) => cell === yesesInRows[i])) {
    return settledBy(["ignore", "features"], heading, `“${heading}” counts the yeses in each row.`);
  }
  const lists = listsAmong(filled);
  if (lists.length) {
    const why = "which is a list. Give each item its own column of yes and no.";
    return { ...firstOf(lists, rows, column, why), choices: ["ignore"] };
  }
  if (filled.every(isFigure) || areMost(filled.filter(isOtherFigure), filled)) {
    return figuresDoubt(heading, filled.filter(isFigure));
  }
  return slipDoubt(rows, column, filled) ?? categoriesDoubt(rows, column, filled);
}

/**
 * The cells with several items, unless they are prose, or a yes or a no with a remark.
 * @param {string[]} filled
 */
function listsAmong(filled) {
  const items = filled.map((cell) =>
    [...new Set(valueOf(cell).split(BETWEEN_ITEMS).map((item) => item.trim()))].filter(Boolean)
  );
  const every = items.flat();
  if (every.some((item) => isYes(item) && !isFigure(item))) return [];
  const arePlain = every.every(isPlainWords);
  const recurs = (/** @type {string} */ item) => every.indexOf(item) < every.lastIndexOf(item);
  return filled.filter((_, i) => items[i].length > 1 && (arePlain || items[i].some(recurs)));
}

/** @type {(rows: number[], column: Column, isVouched: boolean) => Doubt | undefined} */
function marksDoubt(rows, column, isVouched) {
  const cells = column.slice(1);
  const yeses = new Set(cells.filter(isYes).map(valueOf));
  if (yeses.has("x") && yeses.size > 1) {
    const crosses = cells.filter((cell) => valueOf(cell) === "x");
    const doubt = firstOf(
      crosses,
      rows,
      column,
      "where other rows have another mark. Which is it?",
    );
    return { ...doubt, choices: ["yes", "no", "ignore"] };
  }
  const noes = cells.filter(isNo).length;
  const blanks = cells.filter((cell) => !cell).length;
  // Those who mark a yes with an x leave most of their noes blank.
  const isBlankANo = isVouched || !noes || (yeses.has("x") && noes <= blanks);
  if (!blanks || isBlankANo) return;
  const doubt = firstOf([""], rows, column, "where other rows say no. Which is it?");
  if (!yeses.size) return { ...doubt, choices: ["yes", "no", "ignore"] };
  return { ...doubt, choices: ["yes", "no", "blanks"], argument: "features" };
}

/** @type {(heading: string, figures: string[]) => Doubt} */
function figuresDoubt(heading, figures) {
  const kinds = kindsIn(figures);
  const areDigits = figures.every((figure) => valueOf(figure).length === 1);
  if (areDigits || 2 * kinds <= figures.length) {
    return settledBy(["features", "ignore"], heading, `“${heading}” holds figures.`);
  }
  const words = `“${heading}” holds figures that mostly differ.`;
  return settledBy(kinds < figures.length ? ["ignore", "features"] : ["ignore"], heading, words);
}

/**
 * Some other word, in a column of yes and no.
 * @type {(rows: number[], column: Column, filled: string[]) => Doubt | undefined}
 */
function slipDoubt(rows, column, filled) {
  const marks = filled.filter(isYesOrNo);
  const others = filled.filter((cell) => !isYesOrNo(cell));
  // Among several other words, a lone "ja" or "x" is a language or a size.
  const areCategories = areMost(others, filled) && kindsIn(others) > 1;
  if (!marks.some(isYes) || (areCategories && !marks.some(isNo))) return;
  const doubt = firstOf(others, rows, column, "where other rows have yes or no. Which is it?");
  const mayBeCategories = kindsIn(others) > Math.max(2, kindsIn(marks));
  if (mayBeCategories) return { ...doubt, choices: ["yes", "no", "ignore", "features"] };
  return { ...doubt, choices: ["yes", "no", "ignore"] };
}

/** @type {(rows: number[], column: Column, filled: string[]) => Doubt | undefined} */
function categoriesDoubt(rows, column, filled) {
  const [heading] = column;
  if (kindsIn(filled) > 0.9 * filled.length && !isLook(heading)) {
    const words = `Each face has its own “${heading}”, like a label.`;
    return settledBy(
      filled.every(isPlainWords) ? ["ignore", "features"] : ["ignore"],
      heading,
      words,
    );
  }
  const unclear = filled.filter((cell) => NOT_ONE_VALUE.test(valueOf(cell)));
  if (unclear.length) {
    const doubt = firstOf(unclear, rows, column, "which is not one value. Write one, or a dash.");
    return { ...doubt, choices: unclear.every(isEitherWord) ? ["ignore", "features"] : ["ignore"] };
  }
  const figures = filled.filter(isOtherFigure);
  if (!figures.length) return;
  const doubt = firstOf(figures, rows, column, "among words.");
  return { ...doubt, choices: ["features"], argument: "features" };
}

/** The first choice is the likeliest. @type {(choices: Argument[], heading: string, words: string) => Doubt} */
const settledBy = (choices, heading, words) => ({ words, heading, choices, argument: choices[0] });

/** @param {string[]} wrong @param {number[]} rows @param {Column} column @param {string} why */
function firstOf([cell], rows, [heading, ...cells], why) {
  const row = rows[cells.indexOf(cell)];
  const words = `Row ${row} has ${cell ? `“${cell}”` : "nothing"} under “${heading}”, ${why}`;
  return { words, row, heading };
}
