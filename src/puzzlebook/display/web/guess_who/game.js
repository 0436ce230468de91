// @ts-check
// Guess Who against the computer, where a question may make any split. Its referee looks up
// Python's tables.

import { againstComputer } from "./against_computer.js";

/**
 * Both tables are keyed by "<your candidates> <their candidates>". A size of 0 is a guess,
 * `chances` goes by size, and every chance is yours, in per cent.
 * @typedef {{name: string, yours: Record<string, {chances: number[], best: string}>, theirs:
 *   Record<string, {size: number, chance: number}>}} Opponent
 */

/**
 * @param {import("./against_computer.js").Cast & {opponents: Opponent[]}} data
 * @param {import("../engine/play.js").Host<import("./against_computer.js").State>} host
 */
export function faces(data, host) {
  /** @type {import("./match.js").Referee} */
  const referee = {
    opponents: data.opponents.map(({ name }) => name),
    yourTurn(opponent, { mine, theirs }) {
      const { chances, best } = data.opponents[opponent].yours[`${mine.length} ${theirs.length}`];
      return {
        chance: Math.max(...chances),
        best,
        after: ({ length }) => chances[Math.min(length, mine.length - length)],
      };
    },
    theirTurn(opponent, { mine, theirs }) {
      const { size, chance } = data.opponents[opponent].theirs[`${mine.length} ${theirs.length}`];
      return { chance, about: theirs.slice(0, size), topic: `about ${size}` };
    },
  };
  const setup = { ...data, referee };
  return againstComputer(() => setup, host);
}
