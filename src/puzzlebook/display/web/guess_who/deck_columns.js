// Reads a deck as guess_who/_read_csv.py does, and writes one as `Deck.to_csv` does.

import { isIn, setOf } from "./deck.js";
import { refusal } from "./read_table.js";
import { escapeHeading, escapeName, unescape } from "./table_escapes.js";
import { featuresIn } from "./table_features.js";
import { answerAt, columnsToRead, doubtsIn, hasNames } from "./table_judge.js";

/** @type {(word: string, cells: string[]) => number[]} */
const placesOf = (word, cells) => cells.flatMap((cell, place) => cell === word ? [place] : []);

/**
 * The features come in the order of their columns. Whatever could be read in two ways is refused.
 * @param {PastedTable} split @param {Pasted} pasted
 * @returns {Box}
 */
export function readFaces(split, pasted) {
  const isPlain = !hasNames(split, pasted) && !pasted.ignore.length;
  const own = isPlain && readOwnFile(split.table, pasted.text);
  if (own) return own;
  const [doubt] = doubtsIn(split, pasted);
  if (doubt) throw refusal(doubt.words, doubt);
  const { people, columns } = columnsToRead(split, pasted);
  const given = columns.map((column) => featuresIn(answered(split.rows, column, pasted)));
  const found = new Set(given.flatMap((each) => each.filter(Boolean).sort()));
  return {
    names: people.slice(1).map(unescape),
    features: [...found].map((name) => ({
      name,
      having: setOf(given.flatMap((each) => placesOf(name, each))),
    })),
  };
}

/** With each yes or no that the reader has given. @type {(rows: number[], column: Column, pasted: Pasted) => Column} */
function answered(rows, [heading, ...cells], pasted) {
  const word = (/** @type {string} */ cell, /** @type {number} */ i) =>
    answerAt(pasted, { row: rows[i], heading }) ?? cell;
  return [heading, ...cells.map(word)];
}

/** A file that is just as we would write it is never in doubt. @param {Column[]} table @param {string} text */
function readOwnFile([[, ...cells], ...columns], text) {
  const names = cells.map(unescape);
  const features = columns.filter((column) => column[0] !== "notes").map(([heading, ...marks]) => ({
    name: unescape(heading),
    having: setOf(placesOf("yes", marks)),
  }));
  const areDistinct = [names, features.map(({ name }) => name)].every((words) =>
    new Set(words.filter(Boolean).map((word) => word.toLowerCase())).size === words.length
  );
  return areDistinct && asCsv({ names, features }) === `\ufeff${text.normalize()}` &&
    { names, features };
}

/** @param {Box} box */
export function asCsv({ names, features }) {
  const quoted = (/** @type {string} */ cell) =>
    /[",]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  const headings = features.map(({ name }) => quoted(escapeHeading(name)));
  const rows = names.map((name, face) => {
    const marks = features.map(({ having }) => isIn(having, face) ? "yes" : "no");
    return `${quoted(escapeName(name))},${marks.join()}\r\n`;
  });
  return `\ufeffname,${headings.join() || "notes"}\r\n${rows.join("")}`;
}
