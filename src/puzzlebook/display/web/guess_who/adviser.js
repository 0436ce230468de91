// @ts-check
// Advice for a real game of Guess Who. The moves and chances are Python's; the script words them.

import { nameTag, odds, openDesk, RULE, RULES, TURN } from "./adviser_panel.js";
import { among, button, buttonRow, enable, html } from "../engine/dom.js";
import { ALPHABET, identified, namesIn } from "./read_names.js";

/**
 * @typedef {[size: number | null, best: string, chance: string]} Advice The size of the question: 0
 *   for a guess, and null if the game is over.
 */
/**
 * @typedef {Record<string, Advice[][]>} Data For each rule, `[mover's faces - 1][other's faces -
 *   1]`.
 */
/** @typedef {import("./read_names.js").Named} Named */
/**
 * @typedef {import("./adviser_panel.js").Record & {text: string, atSpaces?: boolean, known:
 *   Named[], unused: number}} State `known` is the list as it was at the last move.
 */

const [MINE, THEIRS] = [2, 3]; // The other two settings.
const USUAL = 24;

/**
 * A number with a button on each side, for a thumb. Anything but a count is 0.
 * @param {string} label
 * @param {(count: number) => void} change
 */
function stepper(label, change) {
  /** @type {() => number} */
  const count =
    () => (Number.isInteger(input.valueAsNumber)
      ? Math.min(Math.max(input.valueAsNumber, 0), 1e9)
      : 0);
  const input = html("input", {
    type: "number",
    inputmode: "numeric",
    min: 1,
    "aria-label": label,
    input: () => change(count()),
  });
  const fewer = button("−", () => change(Math.max(1, count() - 1)), {
    "aria-label": `${label}: one fewer`,
  });
  const more = button("+", () => change(count() + 1), { "aria-label": `${label}: one more` });
  return {
    element: html(
      "div",
      {},
      html("span", { "aria-hidden": "true" }, label),
      buttonRow(fewer, input, more),
    ),
    show(/** @type {number} */ value, isFixed = false) {
      if (count() !== value) input.value = `${value}`;
      input.disabled = isFixed;
      enable(!isFixed, fewer, more);
    },
  };
}

/** @param {Data} tables @param {import("../engine/stage.js").Host<State>} host */
export function adviser(tables, { saved, save, setAside, askPython }) {
  const [rule, turn, c = USUAL, d = USUAL] = saved.settings ?? [];
  /** @type {State} */
  const state = {
    out: [],
    past: [],
    text: "",
    known: [],
    unused: 0,
    ...saved,
    settings: [among(rule, 2), among(turn, 2), c, d],
  };
  /** @type {Named[]} */
  let listed = [];
  let [everyone, latest] = [listed, {}];
  const standing = () => everyone.filter(({ id }) => !state.out.includes(id));
  const desk = openDesk(state, changed, () => Array(2).fill(everyone.length || USUAL), setAside);
  const [mine, theirs] = [MINE, THEIRS].map((which) =>
    stepper(which === MINE ? "Your faces" : "Their faces", (count) => {
      state.settings[which] = count;
      changed();
    })
  );
  const roll = html("div", {
    class: "pb-roll",
    role: "group",
    "aria-label": "Names still standing",
  });
  const pasted = html("textarea", {
    rows: 3,
    spellcheck: "false",
    placeholder: "Ann, Bob, Cat, Dev",
    input: retyped,
  });
  pasted.value = state.text;
  const spaces = html("input", {
    type: "checkbox",
    change() {
      state.atSpaces = spaces.checked;
      retyped();
    },
  });
  const query = html("p", { class: "pb-hint" });

  function readNames() {
    const { names, atSpaces, hasSpaces } = namesIn(state.text, state.atSpaces);
    listed = identified(names, state.known, state.unused);
    // One name is a list that is still being typed.
    everyone = listed.length > 1 ? listed.toSorted((a, b) => ALPHABET.compare(a.name, b.name)) : [];
    roll.replaceChildren(
      ...everyone.map((each) =>
        nameTag(each.name, () => desk.record(() => strike([each], !state.out.includes(each.id))))
      ),
    );
    spaces.checked = atSpaces;
    const count = listed.length === 1
      ? "One name so far. Put a comma before the next. "
      : `That makes ${listed.length} names. `;
    query.replaceChildren(
      listed.length ? count : "",
      hasSpaces ? html("label", {}, spaces, " A space ends a name") : "",
    );
  }

  function retyped() {
    const [had, wasFocused] = [everyone.length, document.activeElement === spaces];
    state.text = pasted.value;
    if (!state.text.trim()) delete state.atSpaces;
    readNames();
    if (had && !everyone.length && !state.past.length) state.settings[MINE] = USUAL;
    if (wasFocused) spaces.focus();
    changed();
  }

  /** @param {Named[]} these */
  function strike(these, isOut = true) {
    const ids = these.map(({ id }) => id);
    state.out = isOut ? [...state.out, ...ids] : state.out.filter((id) => !ids.includes(id));
    state.known = listed;
    state.unused = Math.max(state.unused, ...listed.map(({ id }) => id + 1));
  }

  function changed() {
    if (everyone.length) state.settings[MINE] = standing().length;
    save(state, true);
    advise();
  }

  /** @param {Advice} advice */
  function tell([size, best, chance]) {
    const [c, d, names] = [state.settings[MINE], state.settings[THEIRS], standing()];
    if (size === null) {
      return desk.say(c === 1 ? "You have won the race." : "They have won the race.");
    }
    const [top, bottom = 1] = chance.split(" ")[0].split("/").map(Number);
    if (state.settings[TURN]) {
      const help = d === 1
        ? ""
        : "When they have asked, set “Their faces” to the number that they have left.";
      return desk.say("It is their turn.", [odds(bottom - top, bottom)], [[
        "They have moved",
        () => {},
      ]], help);
    }
    const help = names.length
      ? "Asked something else? Tap the names that it rules out, and end your turn."
      : "Set “Your faces” to the number left, and end your turn.";
    /** @type {import("./adviser_panel.js").Answer} */
    const done = ["End my turn", () => {}, names.length > 0 || !size];
    const yours = odds(top, bottom);
    if (!size) {
      const headline = names.length ? `Guess: “It is ${names[0].name}.”` : "Guess.";
      return desk.say(headline, [c > 1 ? `Any of the ${c} is as good. ${yours}` : yours], [done]);
    }
    // "Ask about 8" would read as "roughly 8" to someone who has come straight here.
    const moves = best.replace("ask about", "ask a question that fits");
    if (!names.length) {
      return desk.say(
        `${moves[0].toUpperCase()}${moves.slice(1)} of your faces.`,
        [yours],
        [done],
        help,
      );
    }
    const [yes, no] = [names.slice(0, size), names.slice(size)];
    const which = size > 3
      ? `${yes[0].name} to ${yes[size - 1].name}`
      : yes.map(({ name }) => name).join(", ");
    desk.say(
      `“Does the name come before ${no[0].name} in the alphabet?”`,
      [`Yes leaves ${size}: ${which}. ${yours}`, `Best: ${moves}.`],
      [["They said yes", () => strike(no)], ["They said no", () => strike(yes)], done],
      help,
    );
  }

  async function advise() {
    const asked = (latest = {});
    const [c, d, rules] = [
      state.settings[MINE],
      state.settings[THEIRS],
      RULES[state.settings[RULE]],
    ];
    roll.querySelectorAll("input").forEach((
      box,
      i,
    ) => (box.checked = !state.out.includes(everyone[i].id)));
    mine.show(c, everyone.length > 0);
    theirs.show(d);
    const repeated = everyone.find(({ name }, i) =>
      i && !ALPHABET.compare(name, everyone[i - 1].name)
    );
    if (repeated) {
      return desk.say(`${repeated.name} is in the list twice.`, ["Remove one, or add a surname."]);
    }
    if (everyone.length && !c) {
      return desk.say("Every name is struck out.", ["Tap one to put it back, or press Undo."]);
    }
    if (c < 1 || d < 1) return desk.say("Each side needs a whole number of faces, from 1 up.");
    const [mover, other] = state.settings[TURN] ? [d, c] : [c, d];
    const stored = tables[rules][mover - 1]?.[other - 1];
    if (stored) return tell(stored);
    if (!askPython) {
      return desk.say(`This page knows games of up to ${tables[rules].length} faces.`, [
        "The notebook goes further, once it has run in JupyterLab.",
      ]);
    }
    desk.say("Working it out…");
    const { answer, message } = await askPython([rules, mover, other]);
    if (asked !== latest) return;
    if (message) desk.say(message);
    else tell(answer);
  }

  readNames();
  advise();
  return [
    ...desk.rows,
    html("div", { class: "pb-steppers" }, mine.element, theirs.element),
    desk.advice,
    desk.answers,
    desk.hint,
    roll,
    desk.tools,
    html("label", { class: "pb-names" }, "The names on your board (optional)", pasted),
    query,
  ];
}
