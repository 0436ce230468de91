// A list of names as people paste it, and what became of each name when the list was edited.

/** Neither case nor accents count, in the order of names or in whether two are the same. */
export const ALPHABET = new Intl.Collator("en", { sensitivity: "base" });

const NUMBER = /^[#(]?\d+[.):]?$/;
const MARKS = /^(?:[#(]?\d+(?:[.):]|\s|$)|[-*+•·◦▪‣–—\s"“])+|[\s"”.]+$/g;

const HEADING =
  /^"?((first |character |card )?names?|characters?|faces?|people|person|who|(pré)?noms?|nombres?|nomi?e?|naam|(vor)?namen?)"?$/i;
const TITLE = /^[^\d,;\t][^:,;\t]*:/;
const SEPARATOR = /[\t;|，；、•]|\s(?:and|&)\s/;

export const NO_RULINGS = { atSpaces: null, atCommas: true, hasHeading: null };

/**
 * Without numbers, bullets or quotes. Faces may go by numbers, if they all do.
 * @param {string[]} entries
 */
function tidied(entries) {
  const areNumbers = entries.every((entry) => !entry || NUMBER.test(entry));
  return entries.map((entry) => (areNumbers ? entry : entry.replace(MARKS, ""))).filter(Boolean);
}

const cellsIn = (/** @type {string} */ line) =>
  line.split(SEPARATOR).map((cell) => cell.replace(/\s+/g, " ").trim());

/**
 * Numbered rows under two or more headings have come from a spreadsheet.
 * @param {string[]} lines
 */
function isNumberedTable([first, ...rest]) {
  const isNumbered = (/** @type {string} */ line) => /^"?\d/.test(line);
  return rest.length > 1 && cellsIn(first).filter(Boolean).length > 1 && !isNumbered(first) &&
    rest.every(isNumbered);
}

/**
 * The names in the order typed, and the guesses that were made in reading them.
 * @param {Rulings & {text: string}} typed
 * @param {number} longest This many words are still one name, where names may come one at a time.
 */
export function namesIn(typed, longest = 0) {
  const { atCommas } = typed;
  const lines = typed.text.replace(/[\u200b\ufeff]/g, "").split(/[\r\n]/)
    .map((line) => line.replace(TITLE, "").replaceAll(",", atCommas ? ";" : ","))
    .filter((line) => line.trim());
  const rows = lines.map(cellsIn);
  const firstLine = rows.length > 1 ? rows[0].join(" ").trim() : "";
  const column = firstLine ? rows[0].findIndex((cell) => HEADING.test(cell)) : -1;
  const hasHeading = firstLine !== "" &&
    (typed.hasHeading ?? (column >= 0 || isNumberedTable(lines)));
  const body = rows.slice(Number(hasHeading));
  // In a table, only the column that is headed as names holds them.
  const isTable = hasHeading && column >= 0 && rows[0].length > 1;
  const entries = tidied(isTable ? body.map((row) => row[column] ?? "") : body.flat());
  const words = tidied(entries.flatMap((entry) => entry.split(" ")));
  const atSpaces = typed.atSpaces ?? words.length > Math.max(2.5 * entries.length, longest);
  const hasSpaces = words.length > entries.length;
  const hasCommas = typed.text.includes(",");
  const names = atSpaces ? words : entries;
  return { names, atSpaces, hasSpaces, atCommas, hasCommas, hasHeading, firstLine };
}

/**
 * Gives each name the id that it had in `known`. A name that stands where another stood is that
 * name corrected, unless most of the list is new. Other names take ids from `unused` upwards.
 * @param {string[]} names @param {Named[]} known @param {number} unused @returns {Named[]}
 */
export function identified(names, known, unused) {
  const free = new Set(known);
  const same = names.map((name) => {
    const old = [...free].find((each) => !ALPHABET.compare(each.name, name));
    if (old) free.delete(old);
    return old;
  });
  let place = -1;
  return names.map((name, i) => {
    const next = known[place + 1];
    const old = same[i] ?? (2 * free.size <= known.length && free.delete(next) ? next : undefined);
    if (old) place = known.indexOf(old);
    return { id: old?.id ?? unused++, name };
  });
}
