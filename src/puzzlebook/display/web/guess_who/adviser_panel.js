// What every adviser has: the rule, the turn, the card, the advice, and buttons that record a move.

import { button, enable, focus, hint, html, radioRow } from "../engine/dom.js";
import { isSame } from "../engine/history.js";
import { findDocument } from "../engine/library.js";
import { cardQuestion } from "./own_card.js";
import { adviceBox } from "./parts.js";

export const RULES = ["riddler", "race"];

/**
 * A fraction and its percentage, as Python's pictures write them.
 * @param {number} wins
 * @param {number} games
 * @param {boolean | null} isOnePack If so it is an estimate, as the solvers assume separate draws.
 */
export function odds(wins, games, isOnePack = false) {
  if (wins === games) return "You are sure to win.";
  if (!wins) return "You can win only if they slip.";
  if (isOnePack) return `You win about ${Math.min(99, Math.round((100 * wins) / games))}%.`;
  let [common, rest] = [games, wins];
  while (rest) [common, rest] = [rest, common % rest];
  return `You win ${wins / common}/${games / common} (${((100 * wins) / games).toFixed(2)}%).`;
}

/**
 * The result, if the game is over.
 * @param {Progress} state
 * @param {number} mine
 * @param {number} theirs The numbers of faces left.
 * @param {string} [name] The first of mine.
 */
export function result({ rule, turn, guess }, mine, theirs, name) {
  if (guess) {
    const youWon = turn ? guess === "wrong" : guess === "right";
    return `${turn ? "They" : "You"} guessed ${guess}. ${
      youWon ? "You have won!" : "They have won."
    }`;
  }
  if (RULES[rule] !== "race" || Math.min(mine, theirs) !== 1) return "";
  const youWon = turn ? theirs > 1 : mine === 1;
  if (!youWon) return "They have won the race.";
  return `You have won the race.${name ? ` It is ${name}.` : ""}`;
}

/**
 * The advice to guess: a headline, and a line.
 * @param {number} count Of candidates.
 * @param {string | undefined} name One of them, drawn at random.
 * @param {string} chance
 */
export const guessWords = (count, name, chance) => [
  name ? `Guess: “It is ${name}.”` : "Guess.",
  count > 1 ? `${count === 2 ? "Either" : `Any of the ${count}`} is as likely. ${chance}` : chance,
];

/**
 * @param {Host} host
 * @param {object} adviser
 * @param {object} adviser.fresh The fields that each game starts with.
 * @param {(state: any) => string} adviser.ending The result, if the game is over.
 * @param {(fields: Partial<Progress>) => void} adviser.giveCard
 */
export function adviserPanel(host, { fresh, ending, giveCard }) {
  const card = cardQuestion(giveCard);
  const ruleRow = radioRow("Rule", ["guess to win", "race"], (rule) => host.change({ rule }));
  const turnRow = radioRow("Turn", ["yours", "theirs"], (turn) => host.change({ turn, guess: "" }));
  const { element: advice, say: advise } = adviceBox();
  const helpLine = hint();
  const again = button("New game", () => newGame());
  const moves = html("div", { class: "pb-buttons pb-answers" }, host.undo);
  const endings = html("div", { class: "pb-buttons pb-answers" }, again);
  /** @type {Answer[]} */
  let offered = [];

  const hasBegun = (/** @type {Progress} */ state) => !isSame({ ...state, ...fresh }, state);

  /**
   * The old game stays in the list if it has a title or is unfinished. Otherwise Undo brings it back.
   * @param {Owning} [change] Another deck, which an untouched game also gives way to.
   */
  function newGame(change) {
    const { state } = host;
    const isSpent = ending(state) || (change && !hasBegun(state));
    const hasTitle = findDocument(host.documentId ?? "")?.title;
    const next = { ...state, ...fresh, ...change };
    if (isSpent && !hasTitle) host.change(next);
    else host.add(next);
  }

  /**
   * Buttons that have changed are made afresh.
   * @param {HTMLElement} row
   * @param {Answer[]} answers
   */
  function offer(row, answers) {
    const old = [...row.children].slice(0, -1);
    const describe = (/** @type {Element} */ each) => [each.textContent, each.className];
    const made = answers.map(({ label, isPlain }) =>
      button(label, () => record(label), { class: isPlain ? "" : "pb-primary" })
    );
    if (isSame(old.map(describe), made.map(describe))) return;
    old.forEach((each) => each.remove());
    row.prepend(...made);
  }

  function record(/** @type {string} */ label) {
    const hadFocus = [moves, endings].some((row) => row.contains(document.activeElement));
    host.change(offered.find((answer) => answer.label === label)?.fields ?? {});
    if (hadFocus) focus(moves.querySelector("button"));
  }

  /** @param {Progress} state @param {string} headline @param {Advice} advice */
  function say(state, headline, { lines = [], answers = [], help = "", shouldGuess } = {}) {
    const { rule, turn } = state;
    ruleRow.show(rule);
    turnRow.show(turn);
    advice.classList.toggle("pb-waiting", turn === 1 && answers.length > 0);
    advise(headline, ...lines);
    helpLine.textContent = help;
    const turns = answers.map((each) => ({ ...each, fields: { ...each.fields, turn: 1 - turn } }));
    // Either player may guess on any turn, whatever the advice.
    const guesses = (answers.length ? ["right", "wrong"] : []).map((guess) => ({
      label: `${turn ? "They" : "I"} guessed ${guess}`,
      fields: { guess },
      isPlain: !shouldGuess,
    }));
    offered = [...turns, ...guesses];
    offer(moves, shouldGuess ? guesses : turns);
    offer(endings, shouldGuess ? turns.map((each) => ({ ...each, isPlain: true })) : guesses);
    enable(hasBegun(state), again);
  }

  /** @param {Progress} state @param {string} how */
  function askForCard(state, how) {
    const lines = [`If both cards came from one pack, they cannot hold yours. ${how}`];
    if (state.isOnePack) lines.push("It is needed again after a link, or if its name is removed.");
    say(state, "Which card is yours?", { lines });
  }

  const rows = [ruleRow.element, turnRow.element];
  const buttons = [moves, endings];
  return { say, askForCard, newGame, card, rows, advice, buttons, hint: helpLine };
}
