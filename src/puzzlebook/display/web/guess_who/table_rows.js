// The rows of a pasted table that may not be faces, as in guess_who/_read_rows.py.

import { nameKey } from "../engine/names.js";
import { upTo } from "../engine/numbers.js";
import {
  areMost,
  isBlank,
  isFigure,
  isMark,
  isOtherFigure,
  isWord,
  isYes,
  isYesOrNo,
  valueOf,
} from "./table_cells.js";

/**
 * @param {number[]} rows @param {Column} people @param {Column[]} columns @param {Pasted} pasted
 * @returns {Doubt[]}
 */
export function rowDoubts(rows, people, columns, { features = [], isFace = {} }) {
  const keys = people.map(nameKey);
  const moreHeadings = rowsOfHeadings(people, columns);
  return rows.flatMap((row, i) => {
    const [place, name] = [i + 1, people[i + 1]];
    /** @type {(words: string, ...choices: Remedy[]) => Doubt} */
    const doubt = (words, ...choices) => ({ words: `Row ${row} ${words}`, row, choices });
    if (!name) return doubt("has no name. Give it one, or skip it.", "skipRow");
    if (keys.indexOf(keys[place]) < place) {
      return doubt(`repeats “${name}”. Rename it, or skip it.`, "skipRow");
    }
    if (isFace[row] || !columns.length) return [];
    if (!columns.some((column) => column[place])) {
      return doubt(`has only a name, “${name}”. Is it a face?`, "useRow", "skipRow");
    }
    if (place <= moreHeadings) {
      return doubt("may be another row of headings. Is it a face?", "skipRow", "useRow");
    }
    if (!mayBeTotal(place, columns, features)) return [];
    return doubt("may be a total. Is it a face?", "skipRow", "useRow");
  });
}

/**
 * How many more rows of headings there may be. A survey's export has one or two.
 * @param {Column} people @param {Column[]} columns
 */
function rowsOfHeadings(people, columns) {
  const areHeadings = (/** @type {number} */ count) =>
    people.length > count + 2 &&
    upTo(count).every((i) => isLikeHeadings(i + 1, count + 1, people, columns));
  return [2, 1].find(areHeadings) ?? 0;
}

/**
 * Whether its words are its own, and are unlike the cells from `start` on.
 * @param {number} place @param {number} start @param {Column} people @param {Column[]} columns
 */
function isLikeHeadings(place, start, people, columns) {
  /** @param {Column} column */
  function isOverAnswers(column) {
    const below = column.slice(start);
    const hasAnswers = below.some((cell) => isYes(cell) || isFigure(cell));
    return isWord(column[place]) && hasAnswers && !below.some(isWord);
  }

  const isWordier = (/** @type {Column} */ column) =>
    column.slice(start).every((cell) => column[place].split(" ").length > cell.split(" ").length);

  if (columns.some((each) => isFigure(each[place]) || isSaidOfAFace(place, each))) return false;
  if (columns.some(isOverAnswers)) return true;
  return columns.every(isWordier) && columns.length + Number(isWordier(people)) > 1;
}

/** @param {number} place @param {Column[]} columns @param {string[]} vouched */
function mayBeTotal(place, columns, vouched) {
  if (columns.some((column) => isSaidOfAFace(place, column))) return false;
  const strays = columns.filter((each) => !vouched.includes(each[0]) && isStray(place, each));
  if (!strays.length) return hasOnesForTotals(place, columns);
  return hasFiguresForTotals(place, columns, strays);
}

/**
 * Whether this row has a yes or a no in words, or a word that another row has.
 * @param {number} place @param {Column} column
 */
function isSaidOfAFace(place, column) {
  const cell = column[place];
  if (isFigure(cell) || isBlank(cell)) return false;
  return isYesOrNo(cell) || othersIn(column, place).map(valueOf).includes(valueOf(cell));
}

/**
 * Whether this row has the only figure of its form, in a column that has few but 0 and 1.
 * @param {number} place @param {Column} column
 */
function isStray(place, column) {
  const form = (/** @type {string} */ figure) => valueOf(figure).replace(/[0-9]/g, "");
  if (!isOtherFigure(column[place])) return false;
  const [own, others] = [form(column[place]), othersIn(column, place)];
  if (others.some((cell) => isOtherFigure(cell) && form(cell) === own)) return false;
  return !areMost(others.filter(isOtherFigure), others);
}

/**
 * One stray 2 among noughts and ones may be just a third code, unless it adds them up.
 * @param {number} place @param {Column[]} columns @param {Column[]} strays
 */
function hasFiguresForTotals(place, columns, strays) {
  const isWhole = (/** @type {string} */ cell) => isBlank(cell) || /^[0-9]+$/.test(valueOf(cell));
  if (!strays.every(([, ...cells]) => cells.every(isWhole))) return true;
  const counted = columns.filter((column) =>
    !isWord(column[place]) && othersIn(column, place).every(isMark)
  );
  if (strays.length > 1 && areMost(strays, counted)) return true;
  const countsTheRest = counted.every((each) => counts(each[place], othersIn(each, place)));
  const countsThoseAbove = counted.every((each) => counts(each[place], each.slice(1, place)));
  if (isAtAnEnd(place, columns) && counted.length && countsTheRest) return true;
  return counted.length > 1 && countsThoseAbove;
}

/** @param {number} place @param {Column[]} columns */
function hasOnesForTotals(place, columns) {
  if (!columns.some((column) => valueOf(column[place]) === "1")) return false;
  return isAtAnEnd(place, columns) &&
    columns.every((column) => counts(column[place], othersIn(column, place)));
}

/** Whether it is the first or the last of at least three rows. @param {number} place @param {Column[]} columns */
function isAtAnEnd(place, columns) {
  const last = columns[0].length - 1;
  return last > 2 && (place === 1 || place === last);
}

/**
 * Whether `total` is the number of yeses in cells that have no other figures.
 * @param {string} total @param {string[]} cells
 */
function counts(total, cells) {
  if (cells.some(isOtherFigure)) return false;
  return (isBlank(total) ? "0" : valueOf(total)) === `${cells.filter(isYes).length}`;
}

/** @type {(column: Column, place: number) => string[]} */
const othersIn = (column, place) => [...column.slice(1, place), ...column.slice(place + 1)];
