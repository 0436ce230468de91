// The adviser by looks draws its guess. test_by_looks.py runs this under Deno.

import { deepStrictEqual as same, ok } from "node:assert";
import { seeded } from "../support/small_browser.js";
import { headline, load, newBrowser, press } from "../support/small_reader.js";

const NAMES = ["Ann", "Bob", "Cy", "Di"];
const GAMES = 120;
// No question tells these faces apart, so the advice is to guess at once.
const PAGE = { spotter: { names: NAMES, features: [], openings: [[4], [4]] } };

const random = seeded(1);
Math.random = () => random(2 ** 30) / 2 ** 30;

const guessOf = (adviser) => headline(adviser).replace(/Guess: “It is (\w+).”/, "$1");

/** Each name comes within four standard errors of its share. */
function assertEven(guesses) {
  same([...new Set(guesses)].sort(), NAMES);
  const share = 1 / NAMES.length;
  const error = Math.sqrt(guesses.length * share * (1 - share));
  for (const name of NAMES) {
    const count = guesses.filter((each) => each === name).length;
    ok(Math.abs(count - guesses.length * share) < 4 * error, `${name}: ${count}`);
  }
}

Deno.test("each game draws afresh, and a reload or Undo does not", () => {
  newBrowser();
  let [adviser] = load(PAGE);
  const guesses = Array.from({ length: GAMES }, () => {
    press(adviser, "We each chose our own");
    const guess = guessOf(adviser);
    [adviser] = load(PAGE);
    same(guessOf(adviser), guess);
    press(adviser, "I guessed wrong");
    press(adviser, "Undo");
    same(guessOf(adviser), guess);
    press(adviser, "I guessed right");
    press(adviser, "New game");
    return guess;
  });
  assertEven(guesses);
});

Deno.test("a game that an older version kept draws too", () => {
  const guesses = Array.from({ length: GAMES }, (_, number) => {
    newBrowser();
    const id = `pb-${random(2 ** 30)}-${number}`;
    const fields = { rule: 0, turn: 0, mine: 0b1111, theirs: 0b1111 };
    const kept = { id, when: 100, kind: `game of ${NAMES}`, title: "", fields };
    localStorage[`puzzlebook:3:document:${id}`] = JSON.stringify(kept);
    const guess = guessOf(load(PAGE)[0]);
    same(guessOf(load(PAGE)[0]), guess);
    return guess;
  });
  assertEven(guesses);
});
