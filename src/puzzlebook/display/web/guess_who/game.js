// Guess Who against the computer, where a question may make any split. Its referee looks up
// Python's tables.

import { againstComputer } from "./against_computer.js";
import { drawRun } from "./draws.js";

/**
 * Both tables are keyed by "<your candidates> <their candidates>". A size of 0 is a guess,
 * `chances` goes by size, and every chance is yours, in per cent.
 * @typedef {{name: string, yours: Record<string, {chances: number[], best: string}>, theirs:
 *   Record<string, {size: number, chance: number}>}} Opponent
 */

/** @param {Opponent} opponent @returns {Referee} */
export const refereeOf = (opponent) => ({
  opponent: opponent.name,
  yourTurn({ mine, theirs }) {
    const { chances, best } = opponent.yours[`${mine.length} ${theirs.length}`];
    return {
      chance: Math.max(...chances),
      best,
      after: ({ length }) => chances[Math.min(length, mine.length - length)],
    };
  },
  theirTurn({ mine, theirs }) {
    const { size, chance } = opponent.theirs[`${mine.length} ${theirs.length}`];
    const about = drawRun(theirs, size);
    return { chance, about, topic: `about ${about.length}` };
  },
});

/** @type {Script} */
export function faces({ outlines, faces, opponents }, host) {
  const setup = { faces, referees: opponents.map(refereeOf) };
  return againstComputer(outlines, () => setup, host);
}
