// Advice for a real game of Guess Who. The moves and chances are Python's. The script draws the
// faces, and words the move.

import { button, buttonRow, enable, fill, html } from "../engine/dom.js";
import { isBelow, pick } from "../engine/numbers.js";
import { adviserPanel, guessWords, odds, result, RULES } from "./adviser_panel.js";
import { drawRun, lotsFor, newSeed, seedOf, SEEDS } from "./draws.js";
import { nameReading } from "./name_reading.js";
import { needsCard } from "./own_card.js";
import { cardList } from "./parts.js";
import { ALPHABET, namesIn, NO_RULINGS } from "./read_names.js";
import { isProgress, MINE, NEW_GAME } from "./record.js";
import { boardsIn, onShow, withoutErased } from "./table_boards.js";
import { upgradeTableGame } from "./version_3.js";

/**
 * @typedef {[size: number | null, best: string, chance: string]} Entry The size of the question: 0
 *   for a guess, and null if the game is over.
 */
/**
 * @typedef {Record<string, Entry[][]>} Data For each rule, `[mover's faces - 1][other's faces -
 *   1]`.
 */

/** @typedef {TableGame} State */

const FRESH = { ...NEW_GAME, mine: null, theirs: null, seed: null };
const MOST = 1e9;

/**
 * A number with a button on each side, for a thumb. Anything but a count is 0.
 * @param {string} label
 * @param {(count: number) => void} change
 */
function stepper(label, change) {
  /** @returns {number} */
  function count() {
    const typed = input.valueAsNumber;
    return Number.isInteger(typed) ? Math.min(Math.max(typed, 0), MOST) : 0;
  }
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
  const more = button("+", () => change(Math.min(MOST, count() + 1)), {
    "aria-label": `${label}: one more`,
  });
  const heading = html("span", { "aria-hidden": "true" }, label);
  return {
    element: html("div", { "data-repeats": "" }, heading, buttonRow(fewer, input, more)),
    show(/** @type {number} */ value, isFixed = false) {
      if (count() !== value) input.value = `${value}`;
      input.disabled = isFixed;
      enable(!isFixed, fewer, more);
    },
  };
}

/** The fields that add an entry to the record. @param {State} state @param {Recorded} entry */
function recording(state, entry) {
  const shown = onShow(state);
  return { ...shown, record: [...shown.record, entry] };
}

/** @param {State} state */
function ending(state) {
  const { candidates, mine, theirs } = boardsIn(state);
  return result(state, mine, theirs, candidates[0]?.name);
}

/** A headline and its lines, if the boards make no sense. @param {State} state */
function trouble(state) {
  const { everyone, doesOwnFit, mine, theirs } = boardsIn(state);
  const repeated = everyone.find(({ name }, i) =>
    i && !ALPHABET.compare(name, everyone[i - 1].name)
  );
  if (repeated) return [`${repeated.name} is in the list twice.`, "Remove one, or add a surname."];
  if (everyone.length && !mine) {
    const headline = doesOwnFit ? "Only your own card is left." : "Every name is struck out.";
    return [headline, "Tap a name to put it back, or press Undo."];
  }
  if (mine < 1 || theirs < 1) return ["Each side needs a whole number of faces, from 1 up."];
}

/**
 * A question that parts this run from the other candidates: its words, the faces that a yes leaves,
 * and how the record has it.
 * @param {Named[]} run
 * @param {Named[]} candidates
 */
function questionAbout(run, candidates) {
  const [first, last] = [run[0], run[run.length - 1]];
  const isAtStart = first === candidates[0];
  const isAtEnd = last === candidates.at(-1);
  const isOddOneOut = run.length === 1 && candidates.length > 2;
  if ((isAtStart || isAtEnd) && !isOddOneOut) {
    const pivot = isAtStart ? candidates[run.length] : first;
    return {
      words: `Does the name come before ${pivot.name} in the alphabet?`,
      yes: candidates.slice(0, candidates.indexOf(pivot)),
      asked: { about: pivot.name, whose: pivot.id },
    };
  }
  return {
    words: isOddOneOut
      ? `Is the name ${first.name}?`
      : `Is the name from ${first.name} to ${last.name} in the alphabet?`,
    yes: run,
    asked: { about: first.name, whose: first.id, last: { name: last.name, whose: last.id } },
  };
}

/**
 * @param {State} state
 * @param {Entry} entry
 * @param {number} seed
 * @returns {[string, Advice]}
 */
function inWords(state, [size, best, chance], seed) {
  const { candidates, mine, theirs } = boardsIn(state);
  const lots = lotsFor(seed, mine);
  const [wins, games = 1] = chance.split(" ")[0].split("/").map(Number);
  if (state.turn) {
    return ["It is their turn.", {
      lines: [odds(games - wins, games, state.isOnePack)],
      answers: [{ label: "They have moved", fields: {} }],
      help: theirs === 1
        ? ""
        : "When they have asked, set “Their faces” to the number that they have left.",
      shouldGuess: theirs === 1,
    }];
  }
  const yours = odds(wins, games, state.isOnePack);
  const done = { label: "End my turn", fields: {}, isPlain: candidates.length > 0 };
  if (!size) {
    const [headline, ...lines] = guessWords(mine, pick(candidates, lots)?.name, yours);
    const help = mine > 1 && !candidates.length ? "Pick one at random." : "";
    return [headline, { lines, answers: [done], help, shouldGuess: true }];
  }
  // "Ask about 8" would read as "roughly 8" to someone who has come straight here.
  const moves = best.replace("ask about", "ask a question that fits");
  if (!candidates.length) {
    const help =
      "Pick them at random. Then set “Your faces” to the number left, and end your turn.";
    return [`${moves[0].toUpperCase()}${moves.slice(1)} of your faces.`, {
      lines: [yours],
      answers: [done],
      help,
    }];
  }
  const { words, yes, asked } = questionAbout(drawRun(candidates, size, lots), candidates);
  const said = (/** @type {boolean} */ isYes) => recording(state, { side: MINE, ...asked, isYes });
  const which = yes.length > 3
    ? `${yes[0].name} to ${yes[yes.length - 1].name}`
    : yes.map(({ name }) => name).join(", ");
  const orRest = yes.length === size ? "" : ", or the rest";
  return [`“${words}”`, {
    lines: [`Yes leaves ${yes.length}: ${which}. ${yours}`, `Best: ${moves}${orRest}.`],
    answers: [
      { label: "They said yes", fields: said(true) },
      { label: "They said no", fields: said(false) },
      done,
    ],
    help: "Asked something else? Tap the names that it rules out, and end your turn.",
  }];
}

/** @type {Script<Data, State>} */
export function adviser(tables, host) {
  const panel = adviserPanel(host, {
    fresh: FRESH,
    ending,
    giveCard(fields) {
      const { state } = host;
      host.change({ ...onShow(state), ...fields, seed: state.seed ?? newSeed() });
    },
  });
  const yourFaces = stepper("Your faces", (mine) => host.change({ ...onShow(host.state), mine }));
  const theirFaces = stepper("Their faces", (theirs) => {
    host.change({ ...onShow(host.state), theirs });
  });
  const reading = nameReading(host.change);
  /** @type {HTMLTextAreaElement} */
  const field = html("textarea", {
    rows: 3,
    spellcheck: "false",
    placeholder: "Ann, Bob, Cat, Dev",
    input: () => host.change({ text: field.value, ...(!field.value.trim() && NO_RULINGS) }),
  });
  const roll = cardList("Names still standing", (place) => {
    const { everyone, candidates } = boardsIn(host.state);
    const isUp = !candidates.includes(everyone[place]);
    host.change(recording(host.state, { side: MINE, face: everyone[place].id, isUp }));
  });
  /** @type {State | undefined} */
  let latest;

  /** @param {State} state */
  async function advise(state) {
    latest = state;
    const { everyone, mine, theirs } = boardsIn(state);
    const [headline, ...lines] = trouble(state) ?? [];
    if (headline) return panel.say(state, headline, { lines });
    if (needsCard(state, everyone)) {
      const how = everyone.length ? "Tap it." : "Put it down, or enter your board’s names below.";
      return panel.askForCard(state, how);
    }
    if (ending(state)) return panel.say(state, ending(state));
    const rules = RULES[state.rule];
    const [mover, other] = state.turn ? [theirs, mine] : [mine, theirs];
    const stored = tables[rules][mover - 1]?.[other - 1];
    if (stored) return panel.say(state, ...inWords(state, stored, seedOf(state, host)));
    if (!host.askPython) {
      const lines = ["The notebook goes further, once it has run in JupyterLab."];
      return panel.say(state, `This page knows games of up to ${tables[rules].length} faces.`, {
        lines,
      });
    }
    panel.say(state, "Working it out…");
    const { answer, message } = await host.askPython([rules, mover, other]);
    if (state !== latest) return;
    if (message) panel.say(state, message);
    else panel.say(state, ...inWords(state, answer, seedOf(state, host)));
  }

  return {
    secret: ["card"],
    pruned: withoutErased,
    start: () => ({ rule: 0, ...FRESH, text: "", ...NO_RULINGS, known: [] }),
    fits: (state) =>
      isProgress(state) && state.known.every(({ id }) => isBelow(id, MOST)) &&
      (state.seed === null || isBelow(state.seed, SEEDS)) &&
      [state.mine, state.theirs].every((count) => count === null || isBelow(count, MOST + 1)),
    document: {
      kind: "board",
      noun: "game",
      renew: panel.newGame,
      upgrade: upgradeTableGame,
      describe(state) {
        const { everyone, mine, theirs } = boardsIn(state);
        const first = everyone.slice(0, 2).map(({ name }) => `${name}, `).join("");
        return `${first && `${first}… `}${mine} against ${theirs}`;
      },
    },
    show(typed) {
      const state = { ...typed, ...onShow(typed) };
      const { everyone, own, candidates, mine, theirs } = boardsIn(state);
      roll.show(everyone.map((face) => ({
        name: face.name,
        checked: candidates.includes(face),
        disabled: face === own,
        isOwn: face === own,
      })));
      yourFaces.show(mine, everyone.length > 0);
      theirFaces.show(theirs);
      fill(field, state.text);
      reading.show(namesIn(state), "One name so far. Put a comma before the next.");
      panel.card.show(state, everyone);
      panel.advice.classList.toggle("pb-roomy", everyone.length > 0 && !needsCard(state, everyone));
      advise(state);
    },
    parts: [
      ...panel.rows,
      html("div", { class: "pb-steppers" }, yourFaces.element, theirFaces.element),
      panel.advice,
      panel.card.picker,
      ...panel.buttons,
      panel.hint,
      panel.card.note,
      roll.element,
      html("label", { class: "pb-names" }, "The names on your board (optional)", field),
      reading.element,
    ],
  };
}
