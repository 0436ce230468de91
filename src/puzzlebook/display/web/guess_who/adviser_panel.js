// @ts-check
// What every adviser has: whose turn it is, the advice, buttons that record a move, Undo and New
// game.

import { button, buttonRow, check, enable, html, radioRow } from "../engine/dom.js";

/**
 * @typedef {{settings: number[], out: number[]}} Position The first two settings are the rule and
 *   the turn. `out` lists faces that are down.
 */
/** @typedef {Position & {past: Position[]}} Record */
/** @typedef {[label: string, change: () => void, isPlain?: boolean]} Answer */

export const RULE = 0;
export const TURN = 1;
export const RULES = ["riddler", "race"];

const DOUBLE_TAP = 450; // Milliseconds.

/**
 * A fraction and its percentage, as Python's pictures write them.
 * @param {number} wins
 * @param {number} games
 */
export function odds(wins, games) {
  if (wins === games) return "You are sure to win.";
  if (!wins) return "You can win only if they slip.";
  let [common, rest] = [games, wins];
  while (rest) [common, rest] = [rest, common % rest];
  return `You win ${wins / common}/${games / common} (${((100 * wins) / games).toFixed(2)}%).`;
}

/** A name that a tap strikes out, or puts back. @param {string} name @param {() => void} change */
export const nameTag = (name, change) =>
  html("label", {}, html("input", { type: "checkbox", change }), html("span", {}, name));

/**
 * @param {Record} state The desk changes this in place.
 * @param {() => void} changed Saves it, and gives advice.
 * @param {() => number[]} fresh The settings for a new game, after the rule and the turn.
 * @param {(what: string) => void} setAside
 */
export function openDesk(state, changed, fresh, setAside) {
  /** @type {Answer[]} */
  let offered = [];

  /** Makes a change that Undo can take back. */
  function record(/** @type {() => void} */ change) {
    state.past.push(structuredClone({ settings: state.settings, out: state.out }));
    change();
    changed();
  }

  /** @type {(label: string, options: string[], which: number) => HTMLElement} */
  const setting = (label, options, which) =>
    radioRow(label, options, 0, (index) => {
      state.settings[which] = index;
      changed();
    });
  const rows = [
    setting("Rule", ["guess to win", "race"], RULE),
    setting("Turn", ["yours", "theirs"], TURN),
  ];
  const advice = html("div", { class: "pb-advice", "aria-live": "polite" });
  const hint = html("p", { class: "pb-hint" });
  const buttons = [0, 1, 2].map((place) =>
    button("", () => {
      // The next move's buttons take these ones' places, so a second tap must miss them.
      enable(false, ...buttons);
      setTimeout(() => enable(true, ...buttons), DOUBLE_TAP);
      const wasFocused = answers.contains(document.activeElement);
      record(() => {
        offered[place][1]();
        state.settings[TURN] ^= 1;
      });
      if (wasFocused && !buttons[place].isConnected) buttons[0].focus({ preventScroll: true });
    })
  );
  const answers = html("div", { class: "pb-buttons pb-answers" });
  const undo = button("Undo", () => {
    const rule = state.settings[RULE];
    Object.assign(state, state.past.pop());
    state.settings[RULE] = rule;
    changed();
  });
  const isFresh = () => !state.past.length && `${state.settings.slice(1)}` === `${[0, ...fresh()]}`;
  const again = button("New game", () => {
    setAside("the last game");
    Object.assign(state, { settings: [state.settings[RULE], 0, ...fresh()], out: [], past: [] });
    changed();
  });

  /**
   * Each answer ends the turn.
   * @param {string} headline
   * @param {string[]} lines
   * @param {Answer[]} moves
   */
  function say(headline, lines = [], moves = [], help = "") {
    offered = moves;
    rows.forEach((row, which) => check(row, state.settings[which]));
    advice.classList.toggle("pb-waiting", state.settings[TURN] === 1);
    advice.replaceChildren(
      html("strong", {}, headline),
      ...lines.map((line) => html("p", {}, line)),
    );
    hint.textContent = help;
    buttons.forEach((each, place) => {
      if (!moves[place]) return each.remove();
      each.textContent = moves[place][0];
      each.className = moves[place][2] ? "" : "pb-primary";
      if (each.parentNode !== answers) answers.append(each);
    });
    enable(state.past.length > 0, undo);
    enable(!isFresh(), again);
  }

  return { record, say, rows, advice, answers, hint, tools: buttonRow(undo, again) };
}
