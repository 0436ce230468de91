// The board and buttons of a game of Guess Who against the computer.

import {
  button,
  buttonRow,
  captionLine,
  enable,
  hint,
  html,
  radioRow,
  redraw,
  svg,
} from "../engine/dom.js";
import { allBelow, isBelow, sum, upTo } from "../engine/numbers.js";
import { drawChances } from "./chance_chart.js";
import { isIn } from "./deck.js";
import { isMatch, matchRules, slip, toldInFull } from "./match.js";
import { cardList } from "./parts.js";

/**
 * @typedef {{name: string, features: string[], layers: string[][]}} Face A layer is an outline's
 *   name, its fill and its stroke.
 */
/** @typedef {{faces: Face[], referees: Referee[]}} Setup One for each opponent. */

/** @param {Setup} setup @param {number} opponent */
const rulesOf = ({ faces, referees }, opponent) =>
  matchRules(faces.map(({ name }) => name), referees[opponent]);

/** How the game ended, and how well it was played. @param {Match} match @param {Face[]} faces */
function ending({ turns, secret }, faces) {
  const last = turns[turns.length - 1];
  const lost = sum(turns.map(({ cost = 0 }) => cost));
  const review = lost
    ? `Mistakes cost you ${lost.toFixed(1)} points in all.`
    : "You made no mistakes.";
  const result = html("strong", {}, last.chance ? "You won! " : "You lost. ");
  return [result, `${toldInFull(last)} They held ${faces[secret].name}. ${review}`];
}

/**
 * @param {Record<string, string>} outlines
 * @param {(state: any) => Setup} setupFor The same object, for as long as the faces are the same.
 * @param {Host<Contest>} host
 * @returns {Game<Contest>}
 */
export function againstComputer(outlines, setupFor, host) {
  let { faces, referees: [referee] } = setupFor({});
  const opponentNames = setupFor({}).referees.map(({ opponent }) => opponent);
  const byLooks = referee.questions !== undefined;
  const questionOn = (/** @type {string} */ feature) =>
    referee.questions?.find(({ name }) => name === feature);

  /** Whether the answer for this face is yes. @param {number} face @param {string} feature */
  function has(face, feature) {
    const asked = questionOn(feature);
    return asked ? isIn(asked.having, face) : faces[face].features.includes(feature);
  }

  /** @param {Partial<Contest>} settings @returns {Contest} */
  function fresh(settings) {
    const { opponent = 0, first = 0 } = settings;
    const match = rulesOf(setupFor(settings), opponent).deal(first);
    return { opponent, first, match, chosen: [], feature: "" };
  }

  const say = (/** @type {string} */ words) => redraw(caption, words, () => [words]);

  /**
   * Acts once the referee can judge these boards, unless the reader does something else first.
   * @type {(boards: Boards, act: () => void) => void}
   */
  const whenReady = (boards, act) => referee.prepare ? referee.prepare(boards, act, say) : act();

  /** @param {Partial<Contest>} settings */
  function restart(settings) {
    const wanted = { ...host.state, ...settings };
    const deal = () => host.change(fresh(wanted));
    if (wanted.first) whenReady({ mine: upTo(faces.length), theirs: upTo(faces.length) }, deal);
    else deal();
  }

  const choose = (/** @type {number[]} */ chosen, feature = "") => host.change({ chosen, feature });

  /** @param {"ask" | "guess"} move */
  function make(move) {
    const { opponent, match, chosen, feature } = host.state;
    whenReady(match, () => {
      rulesOf(setupFor(host.state), opponent)[move](match, chosen, feature);
      const isSure = match.mine.length === 1 && !match.isOver;
      host.change({ match, chosen: isSure ? match.mine : [], feature: "" });
    });
  }

  function tap(/** @type {number} */ face) {
    const { match, chosen, feature } = host.state;
    if (byLooks) choose(!feature && chosen[0] === face ? [] : [face]);
    else choose(match.mine.filter((each) => chosen.includes(each) !== (each === face)));
  }

  // An arrow key changes a closed menu at every step. Each step replaces the last, until Enter.
  let isBrowsing = false;
  /** @type {number[]} */
  let before = [];
  const menu = html("select", {
    "aria-label": byLooks ? "The feature to ask about" : "Add everyone with a feature",
    keydown(/** @type {KeyboardEvent} */ { key }) {
      if (key === "Enter") before = host.state.chosen;
      isBrowsing = true;
    },
    pointerdown: () => (isBrowsing = false),
    blur: () => (isBrowsing = false),
    focus: () => (before = host.state.chosen),
    change() {
      const { match, chosen } = host.state;
      if (!isBrowsing) before = chosen;
      const staying = byLooks ? [] : before;
      choose(
        match.mine.filter((face) => has(face, menu.value) || staying.includes(face)),
        menu.value,
      );
    },
  });
  const cards = cardList("Your candidates", tap, outlines);
  const ask = button("", () => make("ask"), { class: "pb-primary" });
  const guess = button("", () => make("guess"));
  const clear = button("Clear", () => choose([]));
  const caption = captionLine();
  const score = html("p", { class: "pb-score" });
  const chart = svg("svg", { viewBox: "0 0 280 80", role: "img" });
  const log = html("ol", { class: "pb-log", reversed: "" });
  const opponents = radioRow("Against", opponentNames, (opponent) => restart({ opponent }));
  const firstTurn = radioRow("First turn", ["yours", "theirs"], (first) => restart({ first }));

  /** The menu has the features that split your candidates. @param {number[]} mine */
  function listFeatures(mine) {
    const features = referee.questions?.map(({ name }) => name) ??
      faces.flatMap((face) => face.features);
    const options = [...new Set(features.sort())].flatMap((name) => {
      const count = mine.filter((face) => has(face, name)).length;
      const words = byLooks ? `${name} (${count})` : name;
      return count && count < mine.length ? [[words, name]] : [];
    });
    options.unshift([byLooks ? "Ask about…" : "Add all with…", ""]);
    redraw(menu, options, () => options.map((option) => new Option(...option)));
  }

  /** @param {Contest} state */
  function showChoice({ match: { mine, secret, isOver }, chosen, feature }) {
    cards.show(faces.map(({ name, features, layers }, face) => ({
      name,
      layers,
      spoken: `${name}: ${features.join(", ")}`,
      checked: isOver ? face === secret : chosen.includes(face),
      disabled: isOver || !mine.includes(face),
      isDown: !mine.includes(face),
    })));
    listFeatures(mine);
    menu.value = feature;
    if (menu.selectedIndex < 0) menu.value = ""; // The feature has had a new name since.
    menu.disabled = isOver;
    const splits = chosen.length > 0 && chosen.length < mine.length;
    enable(splits && (!byLooks || questionOn(feature) !== undefined), ask);
    enable(chosen.length > 0, clear);
    enable(chosen.length === 1, guess);
    ask.textContent = chosen.length && !byLooks ? `Ask about ${chosen.length}` : "Ask";
    guess.textContent = chosen.length === 1 ? `Guess ${faces[chosen[0]].name}` : "Guess";
  }

  /** @param {Match} match */
  function showMatch(match) {
    const { turns, mine, theirs } = match;
    if (match.isOver) redraw(caption, match, () => ending(match, faces));
    else say(match.news);
    const chances = [match.start, ...turns.map((turn) => turn.chance)].map((chance) =>
      `${chance.toFixed(1)}%`
    );
    const left = `You hold ${
      faces[match.yours].name
    }. Left: you ${mine.length}, they ${theirs.length}. `;
    score.replaceChildren(left, html("strong", {}, `Your chance: ${chances.at(-1)}`));
    chart.replaceChildren(...drawChances(match));
    chart.ariaLabel = `Your chance, turn by turn: ${chances.join(", ")}`;
    const entries = turns.map((turn) => html("li", {}, turn.words, html("em", {}, slip(turn))));
    log.replaceChildren(...entries.reverse());
  }

  return {
    start: fresh,
    fits(state) {
      const { opponent, first, match, chosen } = state;
      const count = setupFor(state).faces.length;
      return isBelow(opponent, opponentNames.length) && isBelow(first, 2) &&
        isMatch(match, count) && allBelow(chosen, count);
    },
    show(state) {
      referee.stop?.();
      ({ faces, referees: [referee] } = setupFor(state));
      showMatch(state.match);
      showChoice(state);
      opponents.show(state.opponent);
      firstTurn.show(state.first);
      // The referee thinks ahead, in silence.
      if (!state.match.isOver) referee.prepare?.(state.match, () => {}, () => {});
    },
    parts: [
      cards.element,
      html("div", { class: "pb-buttons pb-moves" }, menu, clear, host.undo, ask, guess),
      caption,
      score,
      html("div", { class: "pb-picture" }, chart),
      buttonRow(button("New game", () => restart({}))),
      hint("You each draw from a full pack, so you may hold the same face."),
      ...(opponentNames.length > 1 ? [opponents.element] : []),
      firstTurn.element,
      log,
    ],
  };
}
