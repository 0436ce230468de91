// @ts-check
// Advice for a real game of Guess Who by looks. It follows both boards.

import { allBelow, buttonRow, html } from "../engine/dom.js";
import { adviserPanel, FIRST_TURN, isProgress, nameRoll, odds, result } from "./adviser_panel.js";
import { everyoneIn, members, ownDeck, questionsIn } from "./deck.js";
import { bestOf, named, PAUSE, solver, TOO_HARD, WORKING } from "./deck_solver.js";

/** @typedef {import("./deck_solver.js").Move} Move */
/**
 * @typedef {import("./adviser_panel.js").Progress & import("./deck.js").Owning & {mine: number,
 *   theirs: number, asked: string}} State The sets of faces standing, and the feature that the
 *   reader has said this turn is about.
 */

const LATER = "Record each answer, and advice will come once more faces are down.";

const count = (/** @type {number} */ set) => members(set).length;

/**
 * @param {import("./deck.js").Deck} usual
 * @param {import("../engine/play.js").Host<State>} host
 * @returns {import("../engine/play.js").Game<State>}
 */
export function spotter(usual, host) {
  const own = ownDeck(usual, (deck) => ({
    names: deck.names,
    everyone: everyoneIn(deck),
    features: questionsIn(deck),
    solvers: [0, 1].map((rule) => solver(deck, rule)),
  }), (deck) => host.change({ deck, ...FIRST_TURN, ...fresh(own.of({ deck })) }));
  let inUse = own.of({});
  const fresh = ({ everyone } = inUse) => ({ mine: everyone, theirs: everyone, asked: "" });
  const panel = adviserPanel(host, fresh);

  /** @type {HTMLSelectElement} */
  const menu = html("select", {
    "aria-label": "The question that was asked",
    change: () => host.change({ asked: menu.value }),
  });

  /** @param {State} state */
  function takeUpDeck(state) {
    inUse.solvers.forEach((each) => each.stop());
    own.show(state);
    if (menu.length && inUse === own.of(state)) return;
    inUse = own.of(state);
    const options = inUse.features.map(({ name, question }) => new Option(question, name));
    menu.replaceChildren(new Option("Choose the question…", ""), ...options);
  }

  /** @param {"mine" | "theirs"} side @param {string} label */
  function board(side, label) {
    const heading = html("p", { class: "pb-score" });
    const roll = nameRoll(label, (face) => host.change({ [side]: host.state[side] ^ (1 << face) }));
    function show(/** @type {State} */ state) {
      heading.textContent = `${label}: ${count(state[side])} standing`;
      roll.show(inUse.names, (face) => members(state[side]).includes(face));
    }
    return { parts: [heading, roll.element], show };
  }
  const boards = [board("mine", "Your board"), board("theirs", "Their board")];

  /** @param {State} state @param {import("./deck.js").Feature} [feature] */
  function answersTo(state, feature) {
    const [side, who] = state.turn ? ["theirs", "I"] : ["mine", "They"];
    const standing = state.turn ? state.theirs : state.mine;
    const done = {
      label: state.turn ? "They have moved" : "End my turn",
      fields: { asked: "" },
      isPlain: true,
    };
    if (!feature) return [done];
    return [
      { label: `${who} said yes`, fields: { [side]: standing & feature.having, asked: "" } },
      { label: `${who} said no`, fields: { [side]: standing & ~feature.having, asked: "" } },
      done,
    ];
  }

  /**
   * @param {State} state
   * @param {Move[]} [moves] The mover's. Without them, only what needs no solver.
   * @param {string} [why] Why there are none.
   */
  function tell(state, moves, why = WORKING) {
    const { names, features } = inUse;
    const games = count(state.mine) * count(state.theirs);
    const advised = state.turn ? undefined : moves?.[0].feature;
    const feature = features.find(({ name }) => name === state.asked) ?? advised;
    menu.value = feature?.name ?? "";
    menu.disabled = false;
    const whose = state.turn ? "their" : "your";
    const help =
      `For a question that is not on the list, tap the names that it rules out on ${whose} board.`;
    /** @type {(headline: string, lines: string[], shouldGuess?: boolean) => void} */
    const say = (headline, lines, shouldGuess) =>
      panel.say(state, headline, { lines, help, shouldGuess, answers: answersTo(state, feature) });

    if (state.turn) {
      const chance = moves ? odds(games - moves[0].wins, games) : why;
      return say("It is their turn.", [chance], count(state.theirs) === 1 && !feature);
    }
    if (!moves) return why === TOO_HARD ? say("Ask what you like.", [why, LATER]) : say(why, []);
    if (!feature) {
      const candidates = members(state.mine);
      const any = candidates.length > 1 ? `Any of the ${candidates.length} is as good. ` : "";
      return say(
        `Guess: “It is ${names[candidates[0]]}.”`,
        [any + odds(moves[0].wins, games)],
        true,
      );
    }
    const best = bestOf(moves);
    const move = moves.find((each) => each.feature === feature);
    const worth = move
      ? `Yes leaves ${count(state.mine & feature.having)}. ${odds(move.wins, games)}`
      : "You know the answer to that already.";
    const isBest = move !== undefined && best.includes(move);
    say(`“${feature.question}”`, [worth, `${isBest ? "Best" : "Better"}: ${named(best)}.`]);
  }

  /** @param {State} state */
  function show(state) {
    const { rule, turn, mine, theirs } = state;
    takeUpDeck(state);
    for (const each of boards) each.show(state);
    const ending = result(state, count(mine), count(theirs));
    if (ending || !mine || !theirs) {
      menu.value = "";
      menu.disabled = true;
      if (mine && theirs) return panel.say(state, ending);
      const lines = [
        "Press Undo, or tap a name to put it back. Your edition may differ from ours.",
      ];
      return panel.say(state, `No face on ${mine ? "their" : "your"} board fits those answers.`, {
        lines,
      });
    }
    const { isReady, solve, moves } = inUse.solvers[rule];
    const advise = () => tell(state, turn ? moves(theirs, mine) : moves(mine, theirs));
    if (isReady(mine, theirs)) return advise();
    tell(state);
    solve([mine, theirs], (isSolved) => isSolved ? advise() : tell(state, undefined, TOO_HARD), {
      pause: PAUSE,
    });
  }

  return {
    isLasting: true,
    typed: ["deck"],
    start: ({ deck = null }) => ({ rule: 0, ...FIRST_TURN, ...fresh(own.of({ deck })), deck }),
    fits: (state) =>
      isProgress(state) && own.fits(state) &&
      allBelow([state.mine, state.theirs], own.of(state).everyone + 1),
    receive: own.receive,
    title: ({ mine, theirs }) => `${count(mine)} faces against ${count(theirs)}`,
    show,
    parts: [
      own.note,
      ...panel.rows,
      panel.advice,
      buttonRow(menu),
      ...panel.buttons,
      panel.hint,
      ...boards.flatMap((each) => each.parts),
    ],
  };
}
