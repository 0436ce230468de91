// What a cell of a pasted table says, as in guess_who/_cells.py.

// Our files put an apostrophe before these words, so the four lists must not change.
export const YES = "yes|y|1|true|x|[✓✔✅☑]\ufe0f?|s[iíì]|sim|oui|ja|tak|да|vrai|wahr|verdadero";
export const NO = "no|n|0|false|[✗✘❌☐]|non|n[aã]o|ne[eij]|nein|nie|нет|faux|falsch|falso";
export const NOTES = "notes?|remarks?|comments?";
export const LOOK =
  "(.*[ _])?(hair|eye|colou?r|hat|glasses|beard|mou?stache|bald|nose|earring|gender|sex)s?";

export const NAMES =
  "((first|full|character)[ _]?)?names?|who|face|person|player|character|(pr[eé])?nom(bre|e)?";

const MOST_REMEMBERED = 10_000;

/**
 * A table has few different cells, and each is tested many times.
 * @template T
 * @param {(cell: string) => T} read
 * @returns {(cell: string) => T}
 */
function remembering(read) {
  const known = new Map();
  return (cell) => {
    if (known.size > MOST_REMEMBERED) known.clear();
    if (!known.has(cell)) known.set(cell, read(cell));
    return known.get(cell);
  };
}

/** One spelling for "Red" and "red.", and for 1 and 1.00. */
export const valueOf = remembering((cell) => {
  const visible = cell.replace(/[\u200b\u200e\u200f\u2060]/g, "");
  const value = visible.normalize("NFKC").toLowerCase().replace(/\.$/, "");
  return value.replace(/^([01])([.,]0+)?(e\+0+)?$/, "$1");
});

/** A test of a cell's whole value. @param {string} pattern */
export function matching(pattern) {
  const whole = RegExp(`^(${pattern})$`, "u");
  return remembering((cell) => whole.test(valueOf(cell)));
}

const [YESES, NOES, BLANK] = [`${YES}|t|vero`, `${NO}|f`, "[-–—]?"];

export const isYes = matching(YESES);
export const isNo = matching(NOES);
export const isYesOrNo = matching(`${YESES}|${NOES}`);
export const isBlank = matching(BLANK);
export const isMark = matching(`${YESES}|${NOES}|${BLANK}`);
export const isFigure = matching("[0-9][0-9.,% ]*");
export const isDateOrTime = matching(".*[0-9][-/.:][0-9]{1,2}[-/.:][0-9].*");
export const isLook = matching(LOOK);
export const saysName = matching("names?");
export const meansName = matching(NAMES);

/** Whether it is a figure other than 0 or 1. @param {string} cell */
export const isOtherFigure = (cell) => isFigure(cell) && !isMark(cell);

export const isWord = (/** @type {string} */ cell) => !isMark(cell) && !isFigure(cell);

/** @type {(found: unknown[], among: unknown[]) => boolean} */
export const areMost = (found, among) => 2 * found.length > among.length;

/** How many different values there are. @param {string[]} cells */
export const kindsIn = (cells) => new Set(cells.map(valueOf)).size;
