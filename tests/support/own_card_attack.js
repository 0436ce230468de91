// A reader who goes first, and times their risks by their own card. `plan` gives the size of their
// question, or 0 for a guess, by "<their faces> <the other's faces> <their card's place among those>".

import { pick, seeded, upTo } from "../../src/puzzlebook/display/web/engine/numbers.js";
import { refereeOf } from "../../src/puzzlebook/display/web/guess_who/game.js";
import { matchRules } from "../../src/puzzlebook/display/web/guess_who/match.js";
import { enter, headline, labelled, load, newBrowser, press, standingOn } from "./small_reader.js";

const NAMES = [..."ABCDEFGHIJKLMNOPQRSTUVWX"];

/** The games won, of one for each pair of cards. With no seed, every lot falls on the first face. */
export function againstComputer({ opponent, plan, seed }) {
  Math.random = seed ? seeded(seed) : () => 0;
  const rules = matchRules(NAMES, refereeOf(opponent));
  let won = 0;
  for (const yours of upTo(24)) {
    for (const secret of upTo(24)) {
      const match = { ...rules.deal(0), yours, secret };
      while (!match.isOver) {
        const { mine, theirs } = match;
        const size = plan[`${mine.length} ${theirs.length} ${theirs.indexOf(yours)}`];
        if (size) rules.ask(match, mine.slice(0, size), "");
        else rules.guess(match, mine);
      }
      if (match.turns.at(-1).chance === 100) won++;
    }
  }
  return won;
}

/** The true answer to the adviser's question, from its words alone. */
function answerTo(words, card) {
  const [, pivot] = words.match(/come before (\w) /) ?? [];
  if (pivot) return card < pivot;
  const [, first, last = first] = words.match(/Is the name (?:from )?(\w)(?: to (\w))?/);
  return first <= card && card <= last;
}

function newAdviser(tables, names) {
  newBrowser();
  const [adviser] = load({ adviser: tables });
  enter(adviser.querySelector("textarea"), names.join(", "));
  press(adviser, "We each chose our own");
  return adviser;
}

function setTheirFaces(adviser, valueAsNumber) {
  Object.assign(labelled(adviser, "input", "Their faces"), { valueAsNumber })
    .dispatchEvent({ type: "input" });
}

function beatsAdviser(tables, plan, card) {
  const adviser = newAdviser(tables, NAMES);
  for (let count = 24;;) {
    const standing = standingOn(adviser, "Names still standing");
    const size = plan[`${count} ${standing.length} ${standing.indexOf(card)}`];
    if (!size) return pick(upTo(count)) === 0;
    count = pick(upTo(count)) < size ? size : count - size;
    setTheirFaces(adviser, count);
    if (labelled(adviser, "button", "They have moved")) press(adviser, "They have moved");
    const words = headline(adviser);
    if (words.startsWith("Guess")) return !words.includes(`It is ${card}.`);
    press(adviser, `They said ${answerTo(words, card) ? "yes" : "no"}`);
  }
}

/** The games won, of `rounds` with each card. */
export function againstAdviser({ tables, plan, rounds }) {
  Math.random = seeded(1);
  const cards = upTo(rounds).flatMap(() => NAMES);
  return cards.filter((card) => beatsAdviser(tables, plan, card)).length;
}

/** For each new game of `count` faces: the advice, that after a reload, and that after Undo. */
export function firstAdvice({ tables, count, theirs, games }) {
  Math.random = seeded(count);
  const names = NAMES.slice(0, count);
  return upTo(games).map(() => {
    let adviser = newAdviser(tables, names);
    setTheirFaces(adviser, theirs);
    const words = headline(adviser);
    [adviser] = load({ adviser: tables });
    const reloaded = headline(adviser);
    const isGuess = words.startsWith("Guess");
    press(adviser, isGuess ? "I guessed wrong" : "They said yes");
    const left = standingOn(adviser, "Names still standing");
    press(adviser, "Undo");
    const fits = (name) => isGuess ? words.includes(`is ${name}.`) : answerTo(words, name);
    return { shown: [words, reloaded, headline(adviser)], left, yes: names.filter(fits) };
  });
}
