// @ts-check
// Advice for a real game of Guess Who by looks. It follows both boards.

import { nameTag, odds, openDesk, RULE, TURN } from "./adviser_panel.js";
import { among, buttonRow, html } from "../engine/dom.js";
import { bestOf, members, named, solver } from "./deck_solver.js";

const [MINE, THEIRS] = [2, 3]; // The other two settings: the sets of faces that are standing.
const PAUSE = 300; // Milliseconds. A new position can take a phone a second, so let the tapping end first.

/**
 * @param {import("./deck_solver.js").Deck} deck
 * @param {import("../engine/stage.js").Host<import("./adviser_panel.js").Record>} host
 */
export function spotter(deck, { saved, save, setAside }) {
  const { names, features } = deck;
  const everyone = 2 ** names.length - 1;
  const [rule, turn, ...sets] = saved.settings ?? [];
  const boards = [0, 1].map((side) => among(sets[side], everyone + 1, everyone));
  /** @type {import("./adviser_panel.js").Record} */
  const state = {
    out: [],
    past: [],
    ...saved,
    settings: [among(rule, 2), among(turn, 2), ...boards],
  };
  const solvers = [0, 1].map((each) => solver(deck, each));
  const desk = openDesk(state, changed, () => [everyone, everyone], setAside);
  let [asked, timer] = ["", 0];

  const menu = html(
    "select",
    {
      "aria-label": "The question that was asked",
      change() {
        asked = menu.value;
        advise();
      },
    },
    new Option("Choose the question…", ""),
    ...features.map(({ name, question }) => new Option(question, name)),
  );
  const [yours, theirs] = [MINE, THEIRS].map((which) => {
    const label = which === MINE ? "Your board" : "Their board";
    const tags = names.map((name, face) =>
      nameTag(name, () => desk.record(() => (state.settings[which] ^= 1 << face)))
    );
    const heading = html("p", { class: "pb-score" });
    const roll = html("div", { class: "pb-roll", role: "group", "aria-label": label }, ...tags);
    function show() {
      heading.textContent = `${label}: ${members(state.settings[which]).length} standing`;
      roll.querySelectorAll("input").forEach((
        box,
        face,
      ) => (box.checked = Boolean(state.settings[which] >> face & 1)));
    }
    return { elements: [heading, roll], show };
  });

  function changed() {
    asked = "";
    save(state, true);
    advise();
  }

  /**
   * @param {import("./deck_solver.js").Move[]} [moves] The mover's. Without them, only what needs
   *   no solver.
   */
  function tell(moves) {
    const isYours = !state.settings[TURN];
    const [c, d] = [MINE, THEIRS].map((which) => members(state.settings[which]).length);
    const board = isYours ? MINE : THEIRS;
    const feature = features.find(({ name }) => name === asked) ??
      (isYours ? moves?.[0].feature : undefined);
    const who = isYours ? "They" : "I";
    /** @type {import("./adviser_panel.js").Answer[]} */
    const answers = !feature ? [] : [
      [`${who} said yes`, () => (state.settings[board] &= feature.having)],
      [`${who} said no`, () => (state.settings[board] &= ~feature.having)],
    ];
    answers.push([isYours ? "End my turn" : "They have moved", () => {}, true]);
    menu.value = feature?.name ?? "";
    menu.disabled = false;
    const help = `For a question that is not on the list, tap the names that it rules out on ${
      isYours ? "your" : "their"
    } board.`;
    if (!isYours) {
      return desk.say(
        "It is their turn.",
        [moves ? odds(c * d - moves[0].wins, c * d) : "Working it out…"],
        answers,
        help,
      );
    }
    if (!moves) return desk.say("Working it out…", [], answers, help);
    const best = bestOf(moves);
    if (!feature) {
      const any = c > 1 ? `Any of the ${c} is as good. ` : "";
      return desk.say(
        `Guess: “It is ${names[members(state.settings[MINE])[0]]}.”`,
        [any + odds(d, c * d)],
        answers,
        help,
      );
    }
    const move = moves.find((each) => each.feature === feature);
    const worth = move
      ? `Yes leaves ${members(state.settings[MINE] & feature.having).length}. ${
        odds(move.wins, c * d)
      }`
      : "You know the answer to that already.";
    desk.say(
      `“${feature.question}”`,
      [worth, `${move && best.includes(move) ? "Best" : "Better"}: ${named(best)}.`],
      answers,
      help,
    );
  }

  function advise() {
    clearTimeout(timer);
    yours.show();
    theirs.show();
    Object.assign(menu, { value: "", disabled: true });
    const [rule, turn, mine, others] = state.settings;
    const [c, d] = [mine, others].map((set) => members(set).length);
    if (!c || !d) {
      return desk.say(`No face on ${c ? "their" : "your"} board fits those answers.`, [
        "Press Undo, or tap a name to put it back. Your edition may differ from ours.",
      ]);
    }
    if (state.settings[RULE] && Math.min(c, d) === 1) {
      return desk.say(
        (turn ? d > 1 : c === 1) ? "You have won the race." : "They have won the race.",
      );
    }
    const { isReady, moves } = solvers[rule];
    const solve = () => tell(turn ? moves(others, mine) : moves(mine, others));
    if (isReady(mine, others)) return solve();
    tell();
    timer = setTimeout(solve, PAUSE);
  }

  advise();
  return [
    ...desk.rows,
    desk.advice,
    buttonRow(menu),
    desk.answers,
    desk.hint,
    ...yours.elements,
    ...theirs.elements,
    desk.tools,
  ];
}
