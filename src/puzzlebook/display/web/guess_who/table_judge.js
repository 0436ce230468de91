// Judges a table, as guess_who/_judge.py does: which columns to read, and all that is in doubt.

import { nameKey } from "../engine/names.js";
import { isMark, isYes } from "./table_cells.js";
import { columnDoubt, isAside, withCrossesAsNoes, withOneSpelling } from "./table_features.js";
import { findNames, namesDoubt } from "./table_names.js";
import { rowDoubts } from "./table_rows.js";

/**
 * The doubts that arguments of `Deck.from_csv` would settle, and those arguments. Each is tried,
 * since settling one doubt may raise another.
 * @param {PastedTable} split @param {Pasted} pasted
 */
export function likeliestReading(split, pasted) {
  /** @type {Doubt[]} */
  const settled = [];
  let needed = pasted;
  for (;;) {
    const asking = doubtsIn(split, needed).filter(({ argument }) => argument);
    if (!asking.length) return { settled, needed };
    settled.push(...asking);
    for (const { heading = "", argument } of asking) needed = putting(needed, heading, argument);
  }
}

/**
 * The same, with the heading in that argument, and not in the other list.
 * @type {(pasted: Pasted, heading: string, argument?: Argument) => Pasted}
 */
export function putting(pasted, heading, argument) {
  if (argument === "names") return { ...pasted, names: heading };
  const ignore = pasted.ignore.filter((each) => each !== heading);
  const features = (pasted.features ?? []).filter((each) => each !== heading);
  if (argument === "ignore") return { ...pasted, ignore: [...ignore, heading], features };
  return { ...pasted, ignore, features: [...features, heading] };
}

/** An edit may have taken away the heading that the reader chose. @type {(split: PastedTable, pasted: Pasted) => boolean} */
export const hasNames = ({ table }, { names }) => table.some(([heading]) => heading === names);

/** @param {PastedTable} split @param {Pasted} pasted */
export function columnsToRead(split, pasted) {
  const [{ table }, { names, ignore }] = [split, pasted];
  // The names may be one of several columns with no heading.
  const candidates = hasNames(split, pasted)
    ? table.filter(([heading]) => heading === names)
    : table.filter(([heading]) => !heading || !ignore.includes(heading));
  const people = findNames(candidates.length ? candidates : table);
  const kept = table.filter((column) => column !== people && !ignore.includes(column[0]));
  return { people, columns: withCrossesAsNoes(withoutAsides(kept, pasted).map(withOneSpelling)) };
}

/** @type {(columns: Column[], pasted: Pasted) => Column[]} */
const withoutAsides = (columns, { features = [] }) =>
  columns.filter((column) => features.includes(column[0]) || !isAside(column));

/** @param {Pasted} pasted @param {Place} place */
export const answerAt = ({ answers = [] }, { row, heading }) =>
  answers.find((answer) => answer.row === row && answer.heading === heading)?.word;

/** @type {(split: PastedTable, pasted: Pasted) => Doubt[]} */
export function doubtsIn(split, pasted) {
  const { people, columns } = columnsToRead(split, pasted);
  const unsure = !hasNames(split, pasted) && namesDoubt(split.top.number, people, columns);
  if (unsure) return [unsure];
  /** @type {Doubt[]} */
  const above = split.facesAbove.map((row) => ({
    words: `Row ${row} is above the headings. Skip it, or move it down if it is a face.`,
    row,
    choices: ["skipRow"],
  }));
  const oddRows = rowDoubts(split.rows, people, columns, pasted);
  // A total would put every column in doubt, so they are judged without such rows.
  const isSound = split.rows.map((row) => !oddRows.some((doubt) => doubt.row === row));
  const rows = split.rows.filter((_, i) => isSound[i]);
  const sound = columns.map((
    [heading, ...cells],
  ) => [heading, ...cells.filter((_, i) => isSound[i])]);
  const headed = withoutAsides(sound, pasted).filter(([heading]) => heading);
  return [...above, ...headingDoubts(columns), ...oddRows, ...columnDoubts(rows, headed, pasted)];
}

/** @type {(columns: Column[]) => Doubt[]} */
function headingDoubts(columns) {
  const keys = columns.map(([heading]) => nameKey(heading));
  return columns.flatMap(([heading], place) => {
    if (!heading) {
      return { words: "A column has no heading. Give it one.", heading, choices: ["ignore"] };
    }
    if (keys.indexOf(keys[place]) === place) return [];
    return { words: `“${heading}” is there twice. Rename one.`, heading, choices: [] };
  });
}

/** @type {(rows: number[], columns: Column[], pasted: Pasted) => Doubt[]} */
function columnDoubts(rows, columns, pasted) {
  const marks = columns.map((column) => column.slice(1)).filter((cells) => cells.every(isMark));
  const yesesInRows = rows.map((_, i) => `${marks.filter((cells) => isYes(cells[i])).length}`);
  const doubts = columns.flatMap(([heading, ...cells]) => {
    const isOpen = rows.map((row) => !answerAt(pasted, { row, heading }));
    const open = [heading, ...cells.filter((_, i) => isOpen[i])];
    const isVouched = Boolean(pasted.features?.includes(heading));
    return columnDoubt(rows.filter((_, i) => isOpen[i]), open, yesesInRows, isVouched) ?? [];
  });
  if (doubts.filter(({ argument }) => argument === "ignore").length < columns.length) return doubts;
  // To ignore them all would leave nothing to ask about.
  return doubts.map((doubt) =>
    doubt.choices.includes("features")
      ? { ...doubt, choices: ["features"], argument: "features" }
      : doubt
  );
}
