// @ts-check
// A deck from a table's columns, judged as guess_who/_read_csv.py judges them, and a deck as CSV.

import { refusal } from "./read_table.js";

/** @typedef {import("./read_table.js").Column} Column */
/** @typedef {{name: string, features: string[]}} Face */

const YES = "yes|y|1|true|x|[✓✔✅☑]\ufe0f?|s[iíì]|sim|oui|ja|tak|да|vrai|wahr|verdadero";
const NO = "no|n|0|false|[✗✘❌☐]|non|n[aã]o|ne[eij]|nein|nie|нет|faux|falsch|falso";
const [MARK, BLANK, NUMBER] = [`${YES}|${NO}`, "[-–—]?", "[0-9]+(\\.0+)?"];
const [NOTES, NO_FACE] = ["notes?|remarks?|comments?", "names?|totals?|yes|no|true|false"];
const WHO = "names?|who|face|person|player|character|(pr[eé])?nom(bre|e)?";
const PROSE = / [a-z].* | .* [a-z]| .* .* |:| [0-9]{4}/; // Unlike "Mary Jane Smith".
const VALUE =
  "(red|black|brown|blonde?|white|gr[ae]y|blue|green|yellow|tall|short|(fe)?male)( .*)?";
const LOOK =
  "(.*[ _])?(hair|eye|colou?r|hat|glasses|beard|mou?stache|bald|nose|earring|gender|sex)s?";
// What a spreadsheet, or this reader, takes for more than text unless an apostrophe comes first.
const SPECIAL = `'*([-=+@].*|[0-9][-0-9.,/:%e ]*|${MARK}|${NOTES}|${NO_FACE}|'${LOOK})`;
const MANY = 8; // This many faces with a value each are being described, not sorted.
const CHOOSE = "or choose the column that has the names.";

/** @param {string} words @param {string[]} cells */
function are(words, ...cells) {
  const pattern = new RegExp(`^(?:${words})$`, "i");
  return cells.every((cell) => pattern.test(cell));
}

const plain = (/** @type {string} */ cell) => are(SPECIAL, cell) ? cell.replace(/^'/, "") : cell;
const lower = (/** @type {string} */ cell) => cell.toLowerCase();
const isLowerCase = (/** @type {string} */ cell) => /\p{Ll}/u.test(cell) && cell === lower(cell);
const isCapitalised = (/** @type {string} */ cell) => /^\p{Lu}\p{Ll}/u.test(cell);
const allDiffer = (/** @type {string[]} */ cells) => new Set(cells).size === cells.length;

/** One spelling for "Red" and "red.", and for 1 and 1.00. @param {string} cell */
function valueOf(cell) {
  const value = lower(cell.normalize("NFKC")).replace(/\.$/, "");
  return value.replace(/^([01])([.,]0+)?(e\+0+)?$/, "$1");
}

/** The column headed "name", or else the first, unless that is in doubt. @param {Column[]} all */
function columnOfNames(all) {
  const names = all.find(({ heading }) => are("names?", heading)) ?? all[0];
  if (!names) throw refusal("The table has no column of names.");
  const others = all.filter((column) => column !== names);
  const hasLooks = all.some(({ heading }) => are(LOOK, heading));
  const looks = names.cells.filter((cell) => are(LOOK, cell));
  const looksDown = looks.length >= Math.min(2, names.cells.length / 2);
  const namesAcross = others.length > names.cells.length &&
    others.every(({ heading }) => isCapitalised(heading));
  if (!hasLooks && (looksDown || (namesAcross && names.cells.every(isLowerCase)))) {
    throw refusal(`This seems to have a column for each face. Give each face a row, ${CHOOSE}`);
  }
  if (are(WHO, names.heading)) return names;
  const worded = others.filter(({ cells }) => !are(`${MARK}|${NUMBER}|${BLANK}`, ...cells));
  const readsAsAFace = isCapitalised(names.heading) &&
    others.every((each) => isLowerCase(each.heading) && worded.includes(each));
  const hasValue = worded.some(({ heading }) => are(VALUE, heading));
  if (hasValue || (worded.length && readsAsAFace && !hasLooks)) {
    throw refusal(`The top row seems to be a face. Add a row of headings, ${CHOOSE}`);
  }
  const isDoubtful = are(`${MARK}|.*[0-9].*|`, ...names.cells) || are(LOOK, names.heading);
  const rival = worded.find(({ heading, cells }) =>
    allDiffer(cells) && !are(LOOK, heading) && !are(VALUE, ...cells)
  );
  if (isDoubtful && rival) {
    throw refusal(`Are the names under “${rival.heading}”? Choose the column that has them.`);
  }
  return names;
}

/** @param {Column} names @param {Column[]} others */
function checkNames({ cells, rows }, others) {
  const lastFilled = rows.map((_, i) => others.some((other) => other.cells[i])).lastIndexOf(true);
  const remark = cells.findIndex((name) => PROSE.test(name));
  if (lastFilled >= 0 && remark > lastFilled) {
    throw refusal(`Row ${rows[remark]} seems a remark. Delete it, or put a dash beside it.`);
  }
  const names = cells.map(lower);
  cells.forEach((name, i) => {
    if (!name) throw refusal(`Row ${rows[i]} has no name.`);
    if (are(NO_FACE, name)) {
      throw refusal(`Row ${rows[i]} has “${name}” for a name. Mend it, ${CHOOSE}`);
    }
    const first = names.indexOf(names[i]);
    if (first < i) {
      throw refusal(`Rows ${rows[first]} and ${rows[i]} are both “${name}”. Mend one, ${CHOOSE}`);
    }
  });
}

/** Marks, perhaps with a slip among them, but not counts or initials. @param {string[]} cells */
function isYesOrNo(cells) {
  const others = cells.filter((cell) => !are(MARK, cell));
  const hasBoth = cells.includes("y") && cells.includes("n");
  const isInitials = are("[a-z]", ...cells) && (new Set(others).size > 1 || !hasBoth);
  const isSlip = cells.some((cell) => are(YES, cell)) && 2 * others.length <= cells.length;
  return !others.length || (isSlip && !isInitials && !are(NUMBER, ...cells));
}

/** The feature that this column gives to each row, or "". @param {Column} column */
function featuresOf({ heading, cells, rows }) {
  const values = cells.map(valueOf);
  const filled = values.filter((value) => !are(BLANK, value));
  const isId = are("id|index|no\\.?|#|unnamed: 0|", heading) && are(NUMBER, ...values);
  if (isId && allDiffer(values)) return [];
  if (are(`${MARK}|`, heading) || cells.map(lower).includes(lower(heading))) {
    throw refusal(`Each column needs a heading, and “${heading}” is not one.`, heading);
  }

  /** @param {string} wrong @param {string} why */
  function refuse(wrong, why) {
    const i = values.findIndex((value) => are(wrong, value));
    if (i < 0) return;
    const cell = cells[i] ? `“${cells[i]}”` : "nothing";
    throw refusal(`Row ${rows[i]} has ${cell} under “${heading}”, ${why}.`, heading);
  }

  if (isYesOrNo(filled)) {
    refuse(`(?!(${MARK}|${BLANK})$).*`, "where other rows have yes or no");
    if (!are(YES, ...filled)) refuse("", "where other rows say no");
    if (!are(`x|${NO}`, ...filled)) refuse("x", "where other rows have another mark for yes");
    return values.map((value) => are(YES, value) ? plain(heading) : "");
  }
  refuse('.*[,;/|?].*|#.*|[^"]*[a-z]"|na|nan|null|unknown', "which is not one value");
  const words = filled.join(" ").split(" ").length;
  const isWordy = 2 * filled.length > values.length && words >= 3 * filled.length;
  const isSerial = ["0,1,2,3", "1,2,3,4"].includes(values.slice(0, 4).join());
  const isLabel = (isWordy || isSerial) && !are(LOOK, heading);
  const isMany = filled.length === values.length && values.length >= MANY;
  if (allDiffer(filled) && (isLabel || isMany)) {
    throw refusal(`Each face has its own “${heading}”, like a name.`, heading);
  }
  return values.map((value) => are(BLANK, value) ? "" : `${heading}: ${value}`);
}

/**
 * Whatever could be read in two ways is refused.
 * @param {Column[]} table
 * @param {{names?: string | null, ignore?: string[]}} options Headings, as for `Deck.from_csv`.
 * @returns {Face[]}
 */
export function facesIn(table, { names, ignore = [] }) {
  const columns = table.filter(({ heading, cells }) => {
    const isEmpty = !cells.some(Boolean) && !are("names?", heading);
    return heading === names || !(ignore.includes(heading) || isEmpty || are(NOTES, heading));
  });
  const headings = columns.map(({ heading }) => lower(heading));
  const repeated = columns.find((_, place) => headings.indexOf(headings[place]) < place);
  if (repeated) throw refusal(`The heading “${repeated.heading}” is there twice.`);
  const people = columns.find(({ heading }) => heading === names) ?? columnOfNames(columns);
  checkNames(people, table.filter((column) => column !== people));
  const given = columns.filter((column) => column !== people).map(featuresOf);
  return people.cells.map((name, i) => ({
    name: plain(name),
    features: given.map((features) => features[i]).filter(Boolean),
  }));
}

/** The text of a file like `Deck.to_csv`'s. @param {import("./deck.js").Box} box */
export function asCsv({ names, features }) {
  function cell(/** @type {string} */ text, special = SPECIAL) {
    const guarded = are(special, text) ? `'${text}` : text;
    return /[",]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
  }
  const headings = features.length ? features.map(({ name }) => cell(name)) : ["notes"];
  const rows = names.map((name, face) => {
    const marks = features.map(({ having }) => having >> face & 1 ? "yes" : "no");
    return `${cell(name, `${SPECIAL}|${LOOK}`)},${marks.join()}\r\n`;
  });
  return `\ufeffname,${headings.join()}\r\n${rows.join("")}`;
}
