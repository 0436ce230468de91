// @ts-check
// A list of names as people paste it, and what became of each name when the list was edited.

/** Neither case nor accents count, in the order of names or in whether two are the same. */
export const ALPHABET = new Intl.Collator("en", { sensitivity: "base" });

const NUMBER = /^[#(]?\d+[.):]?$/;
const MARKS = /^(?:[#(]?\d+(?:[.):]|\s|$)|[-*+•·◦▪‣–—\s"“])+|[\s"”.]+$/g;

/**
 * The names in this text, in the order typed, without a list's title, numbers, bullets or quotes.
 * `atSpaces` says whether a space ends a name. Left out, it does if most entries have three words.
 * @param {string} text @param {boolean} [atSpaces]
 */
export function namesIn(text, atSpaces) {
  let lines = text.replace(/[\u200b\ufeff]/g, "").split(/[\r\n]/).map((line) => line.trim()).filter(
    Boolean,
  );
  const isNumbered = (/** @type {string} */ line) => /^"?\d/.test(line);
  // Numbered rows under two or more headings have come from a spreadsheet.
  const isHeading = lines.length > 2 && /\S[\t,;]\s*\S/.test(lines[0]) && !isNumbered(lines[0]) &&
    lines.slice(1).every(isNumbered);
  lines = lines.slice(Number(isHeading)).map((line) => line.replace(/^[^\d,;\t][^:,;\t]*:/, ""));
  const raw = lines.flatMap((line) => line.split(/[\t,;|，；、•]|\s(?:and|&)\s/)).map((entry) =>
    entry.replace(/\s+/g, " ").trim()
  );
  const tidy = (/** @type {string[]} */ entries) =>
    // Faces may go by numbers, if they all do.
    (entries.every((entry) => !entry || NUMBER.test(entry))
      ? entries
      : entries.map((entry) => entry.replace(MARKS, ""))).filter(Boolean);
  const entries = tidy(raw);
  const words = tidy(entries.flatMap((entry) => entry.split(" ")));
  atSpaces ??= words.length > 2.5 * entries.length;
  return { names: atSpaces ? words : entries, atSpaces, hasSpaces: words.length > entries.length };
}

/** @typedef {{id: number, name: string}} Named */

/**
 * Gives each name the id that it had in `known`. A name that stands where another stood is that
 * name corrected, unless most of the list is new. Other names take ids from `unused` upwards.
 * @param {string[]} names @param {Named[]} known @param {number} unused @returns {Named[]}
 */
export function identified(names, known, unused) {
  const same = names.map((name) => known.find((old) => !ALPHABET.compare(old.name, name)));
  const free = new Set(known.filter((old) => !same.includes(old)));
  let place = -1;
  return names.map((name, i) => {
    const next = known[place + 1];
    const old = same[i] ?? (2 * free.size <= known.length && free.delete(next) ? next : undefined);
    if (old) place = known.indexOf(old);
    return { id: old?.id ?? unused++, name };
  });
}
