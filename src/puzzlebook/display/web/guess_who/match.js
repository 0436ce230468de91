// The moves of a game against the computer. The script draws the secrets and the computer's guess.
// A referee knows the rest.

import { allBelow, pick, upTo } from "../engine/numbers.js";
import { isIn } from "./deck.js";

export const slip = (
  /** @type {Turn} */ { cost, best },
) => (cost ? ` That cost ${cost.toFixed(1)} points. Best: ${best}.` : "");

export const toldInFull = (/** @type {Turn} */ turn) => turn.words + slip(turn);

/** @param {Match} match @param {number} faces */
export const isMatch = ({ secret, yours, mine, theirs }, faces) =>
  allBelow(mine, faces) && allBelow(theirs, faces) && mine.includes(secret) &&
  theirs.includes(yours);

/** `ask` and `guess` change the match in place. @param {string[]} names @param {Referee} referee */
export function matchRules(names, referee) {
  const { questions } = referee;
  const everyone = upTo(names.length);
  const how = questions
    ? "Choose a feature to ask about, or tap a face to guess."
    : "Choose some faces, and ask whether theirs is among them.";

  /** @param {Match} match */
  function theyMove(match) {
    const { about, topic } = referee.theirTurn(match);
    if (about.length) {
      const yes = about.includes(match.yours);
      match.theirs = match.theirs.filter((face) => about.includes(face) === yes);
      const words = `They asked ${topic}${
        questions ? "" : ","
      } and have ${match.theirs.length} left.`;
      match.turns.push({ words, chance: referee.yourTurn(match).chance });
    } else {
      const named = pick(match.theirs);
      const isRight = named === match.yours;
      const words = `They guessed ${names[named]}, ${isRight ? "rightly" : "wrongly"}.`;
      match.turns.push({ words, chance: isRight ? 0 : 100 });
      match.isOver = true;
    }
  }

  /**
   * What a move throws away, in percentage points, and the moves that would not.
   * @param {Match} match
   * @param {number[]} about
   */
  function judged(match, about) {
    const { chance, best, after } = referee.yourTurn(match);
    return { cost: chance - after(about), best };
  }

  /** @param {number} first 1 if they have the first turn. */
  function deal(first) {
    /** @type {Match} */
    const match = {
      secret: pick(everyone),
      yours: pick(everyone),
      mine: everyone,
      theirs: everyone,
      start: 0,
      turns: [],
      news: "",
      isOver: false,
    };
    match.start = (first ? referee.theirTurn : referee.yourTurn)(match).chance;
    if (first) theyMove(match);
    match.news = [...match.turns.map(toldInFull), how].join(" ");
    return match;
  }

  /** @param {Match} match @param {number[]} chosen @param {string} feature */
  function ask(match, chosen, feature) {
    const question = questions?.find(({ name }) => name === feature);
    const about = question ? match.mine.filter((face) => isIn(question.having, face)) : chosen;
    const verdict = judged(match, about);
    const yes = about.includes(match.secret);
    const asked = question?.asked ?? `about ${about.length} of ${match.mine.length},`;
    const words = `You asked ${asked} and heard ${yes ? "yes" : "no"}.`;
    match.mine = match.mine.filter((face) => about.includes(face) === yes);
    match.turns.push({ ...verdict, words, chance: referee.theirTurn(match).chance });
    theyMove(match);
    match.news = match.turns.slice(-2).map(toldInFull).join(" ");
  }

  /** @param {Match} match @param {number[]} chosen One face. */
  function guess(match, [face]) {
    const words = `You guessed ${names[face]}.`;
    match.turns.push({
      ...judged(match, []),
      words,
      chance: face === match.secret ? 100 : 0,
    });
    match.isOver = true;
  }

  return { deal, ask, guess };
}
