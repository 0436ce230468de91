// @ts-check
// Guess Who against the perfect player, where a question must be about one feature.

import { pick } from "../engine/dom.js";
import { bestOf, members, named, setOf, solver } from "./deck_solver.js";
import { againstComputer } from "./against_computer.js";

/**
 * @param {import("./against_computer.js").Cast & {deck: import("./deck_solver.js").Deck}} data
 * @param {import("../engine/play.js").Host<import("./against_computer.js").State>} host
 */
export function looks(data, host) {
  const { moves } = solver(data.deck, 0);
  /** @type {(wins: number, match: import("./match.js").Match) => number} */
  const percent = (wins, { mine, theirs }) => 100 * wins / (mine.length * theirs.length);
  return againstComputer(data, {
    opponents: ["a perfect player"],
    questions: Object.fromEntries(
      data.deck.features.map(({ name, question }) => [name, `“${question}”`]),
    ),
    yourTurn(_, match) {
      const mine = setOf(match.mine);
      const all = moves(mine, setOf(match.theirs));
      const fits = (/** @type {number[]} */ about) =>
        all.find(({ feature }) => (mine & (feature?.having ?? 0)) === setOf(about));
      return {
        chance: percent(all[0].wins, match),
        best: named(bestOf(all)),
        after: (about) => percent(fits(about)?.wins ?? 0, match),
      };
    },
    theirTurn(_, match) {
      const theirs = setOf(match.theirs);
      const { feature, wins } = pick(bestOf(moves(theirs, setOf(match.mine))));
      return {
        chance: 100 - percent(wins, match),
        about: members(theirs & (feature?.having ?? 0)),
        topic: `“${feature?.question}”`,
      };
    },
  }, host);
}
