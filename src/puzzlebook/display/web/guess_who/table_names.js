// Which column has the names, and whether the table is the right way round, as in
// guess_who/_read_names.py.

import { nameKey } from "../engine/names.js";
import {
  areMost,
  isDateOrTime,
  isLook,
  isMark,
  isWord,
  isYes,
  isYesOrNo,
  matching,
  meansName,
  saysName,
  valueOf,
} from "./table_cells.js";

const isCode = matching(".*([0-9@/_]|[.][a-z]{3}).*"); // Such as a file's name, or an address.
const mentionsName = matching(".*name.*");

/** The column that is headed as names, or else the one that is most like them. @param {Column[]} columns */
export function findNames(columns) {
  for (const isHeading of [saysName, meansName]) {
    const named = columns.find(([heading, ...cells]) => isHeading(heading) && cells.some(Boolean));
    if (named) return named;
  }
  const likenesses = columns.map(likenessToNames);
  return columns[likenesses.indexOf(Math.max(...likenesses))];
}

/** Each sign of a column of names outweighs all those after it. @param {Column} column */
function likenessToNames([heading, ...cells]) {
  const words = cells.filter(isWord);
  const signs = [
    mayBeNames(cells),
    areMost(words.filter((word) => !isCode(word)), cells),
    mentionsName(heading),
    namesAmong(cells) === cells.length,
    areMost(words, cells),
    areCapitalised(cells),
  ];
  return signs.reduce((likeness, sign) => 2 * likeness + Number(sign), 0);
}

const namesAmong = (/** @type {string[]} */ cells) =>
  new Set(cells.filter(Boolean).map(nameKey)).size;

/** @param {string[]} cells */
function mayBeNames(cells) {
  if (cells.every(isMark) || cells.some(isDateOrTime)) return false;
  const different = namesAmong(cells);
  // Two in a class may share a name, and a total may have none.
  return different === cells.length || (3 * different >= 2 * cells.length && areCapitalised(cells));
}

/**
 * What is in doubt about taking `people` for the names. The headings are in row `top`.
 * @type {(top: number, people: Column, columns: Column[]) => Doubt | undefined}
 */
export function namesDoubt(top, people, columns) {
  const [heading, ...names] = people;
  const hasLooks = columns.some((column) => isLook(column[0]));
  const isHeaded = names.some(Boolean) && (meansName(heading) || (!heading && hasLooks));
  if (!isHeaded && columns.some(isHeadedByAValue)) {
    const words = `Row ${top} looks like a face. Add a row of headings above the first face.`;
    return { words, row: top, choices: [] };
  }
  if (!isHeaded && hasHeadingsInFirstRow(columns)) {
    const words =
      `Row ${top} may be a title, since the next has words where the rest have yes or no. ` +
      "Skip the title, or mend those words.";
    return { words, row: top, choices: ["skipRow"] };
  }
  const sideways = hasLooks ? undefined : sidewaysDoubt(people, columns);
  if (sideways || isHeaded) return sideways;
  if (!mayBeNames(names)) {
    return { words: "No column has a name for each face. Add one, headed “name”.", choices: [] };
  }
  const words = `Are the faces ${
    firstFew(names)
  }? If “${heading}” is a face too, add a row of headings.`;
  return { words, heading, choices: ["names"], argument: "names" };
}

/** @param {Column} column */
function isHeadedByAValue([heading, ...cells]) {
  if (isMark(heading)) return cells.some(isYesOrNo) && cells.every(isMark);
  const [word, values] = [valueOf(heading), cells.map(valueOf)];
  // A column may say "hat" and "no hat" under "hat".
  const isHasOrLacks = (/** @type {string} */ value) =>
    value.includes(word) || isMark(value) || value === "none";
  return values.includes(word) && !values.every(isHasOrLacks);
}

/** Whether each column of yes and no starts with some other word. @param {Column[]} columns */
function hasHeadingsInFirstRow(columns) {
  const marks = columns.filter(([, , ...rest]) => rest.some(isYes) && rest.every(isMark));
  return marks.length > 0 && marks.every(([, first]) => isWord(first));
}

/**
 * Names have capitals, and are not questions. Failing that, faces outnumber features.
 * @type {(people: Column, columns: Column[]) => Doubt | undefined}
 */
function sidewaysDoubt([heading, ...down], columns) {
  const across = columns.map((column) => column[0]);
  if (across.length < 2 || !areCapitalised(across)) return;
  const areQuestions = areMost(down.filter((cell) => cell.endsWith("?")), down);
  const areLowerCase = areMost(
    down.filter((cell) => initial(cell) !== initial(cell).toUpperCase()),
    down,
  );
  if (!areQuestions && !areLowerCase && down.length >= across.length) return;
  // A feature's cells are all of one kind, but a face's may be both marks and words.
  const body = columns.map((column) => column.slice(1));
  const columnsMix = mostMix(body);
  const rowsMix = mostMix(down.map((_, i) => body.map((cells) => cells[i])));
  if (rowsMix && !columnsMix) return;
  const words = `Are the faces ${
    firstFew(across)
  }, with a column each? Then swap rows and columns.`;
  if (areQuestions || (columnsMix && !rowsMix)) return { words, choices: [] };
  if (areLowerCase || down.some(isLook)) {
    return { words: `${words} Or are they ${firstFew(down)}?`, heading, choices: ["names"] };
  }
  return {
    words: `Are the faces ${firstFew(down)}? If each has a column, swap rows and columns.`,
    heading,
    choices: ["names"],
    argument: "names",
  };
}

const initial = (/** @type {string} */ cell) => [...cell][0] ?? "";

/** @param {string[]} cells */
function areCapitalised(cells) {
  const isCapitalised = (/** @type {string} */ cell) =>
    initial(cell) !== initial(cell).toLowerCase() && !cell.endsWith("?");
  return areMost(cells.filter(isCapitalised), cells);
}

/** @param {string[][]} lines */
const mostMix = (lines) =>
  areMost(lines.filter((line) => line.some(isWord) && line.some(isYesOrNo)), lines);

const firstFew = (/** @type {string[]} */ names) =>
  `“${names.slice(0, 3).join("”, “")}”${names.length > 3 ? " and so on" : ""}`;
