// @ts-check
// The recurrence of guess_who.Deck, which has too many positions to store. A set of faces has a bit
// for each.

import { upTo } from "../engine/dom.js";

/** @typedef {{name: string, question: string, having: number}} Feature */
/**
 * @typedef {{names: string[], features: Feature[], openings: number[][]}} Deck For each rule,
 *   `openings` has the wins of a guess and then of each feature.
 */
/**
 * @typedef {{feature?: Feature, wins: number}} Move A guess has no feature. `wins` counts pairs of
 *   secrets.
 */

export const members = (/** @type {number} */ set) => upTo(31).filter((face) => set >> face & 1);

export const setOf = (/** @type {number[]} */ faces) =>
  faces.reduce((set, face) => set | 1 << face, 0);

/**
 * The wins at any position that questions can reach from these sets.
 * @param {Feature[]} features
 * @param {number[]} starts
 * @param {boolean} isRace
 */
function solved(features, starts, isRace) {
  /** @type {Map<number, number>} */
  const kindOf = new Map();
  /** @type {Map<string, number>} */
  const numbers = new Map();
  /** @type {number[]} */
  const sizes = [];
  /** @type {Int32Array[]} The kinds that each question leads to, packed in pairs. */
  const splits = [];

  /** @param {number} set @returns {number} */
  function classify(set) {
    if (!kindOf.has(set)) {
      const useful = features.filter(({ having }) => set & having && set & ~having);
      const pairs = useful.map(({ having }) => {
        const [yes, no] = [classify(set & having), classify(set & ~having)];
        return Math.min(yes, no) << 15 | Math.max(yes, no);
      });
      const [size, distinct] = [members(set).length, Int32Array.from(new Set(pairs)).sort()];
      const kind = `${size}: ${distinct}`;
      if (!numbers.has(kind)) {
        numbers.set(kind, sizes.push(size) - 1);
        splits.push(distinct);
      }
      kindOf.set(set, numbers.get(kind) ?? 0);
    }
    return kindOf.get(set) ?? 0;
  }

  starts.forEach(classify);
  const count = sizes.length;
  const table = new Int16Array(count * count).fill(-1);

  /** @param {number} a @param {number} b @returns {number} */
  function wins(a, b) {
    let most = table[a * count + b];
    if (most >= 0) return most;
    if (isRace && sizes[b] === 1 && sizes[a] > 1) return 0;
    most = sizes[b];
    for (const pair of splits[a]) {
      most = Math.max(most, sizes[a] * sizes[b] - wins(b, pair >> 15) - wins(b, pair & 32767));
    }
    return table[a * count + b] = most;
  }

  return {
    kindOf,
    wins: (/** @type {number} */ a, /** @type {number} */ b) => wins(classify(a), classify(b)),
  };
}

/**
 * A solver for one rule. It keeps its last table, which serves the rest of that game.
 * @param {Deck} deck
 * @param {number} rule
 */
export function solver({ names, features, openings }, rule) {
  const everyone = 2 ** names.length - 1;
  let last = solved(features, [], false);
  /** @type {(mine: number, theirs: number) => boolean} */
  const isReady = (mine, theirs) =>
    (mine & theirs) === everyone || (last.kindOf.has(mine) && last.kindOf.has(theirs));

  /**
   * Every move, best first. Among equals a guess comes first.
   * @param {number} mine
   * @param {number} theirs
   * @returns {Move[]}
   */
  function moves(mine, theirs) {
    if (!isReady(mine, theirs)) last = solved(features, [mine, theirs], rule === 1);
    const [c, d] = [members(mine).length, members(theirs).length];
    const asked = features.flatMap((feature, i) => {
      const [yes, no] = [mine & feature.having, mine & ~feature.having];
      if (!yes || !no) return [];
      return {
        feature,
        wins: (mine & theirs) === everyone
          ? openings[rule][i + 1]
          : c * d - last.wins(theirs, yes) - last.wins(theirs, no),
      };
    });
    return [{ wins: d }, ...asked].sort((a, b) => b.wins - a.wins);
  }

  return { isReady, moves };
}

/** The moves that tie for best, from a list that has them first. @param {Move[]} moves */
export const bestOf = (moves) => moves.filter(({ wins }) => wins === moves[0].wins);

/** Such as "guess", or "hat or glasses". @param {Move[]} moves */
export function named(moves) {
  const words = moves.map(({ feature }) => feature?.name ?? "guess");
  return words.length > 4
    ? `${words.slice(0, 3).join(", ")} or ${words.length - 3} others`
    : words.join(" or ");
}
