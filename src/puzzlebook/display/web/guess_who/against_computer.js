// @ts-check
// A game of Guess Who against the computer. The script draws the secrets; a referee knows the rest.

import {
  among,
  button,
  captionLine,
  enable,
  html,
  pick,
  radioRow,
  sum,
  svg,
  upTo,
} from "../engine/dom.js";

/**
 * @typedef {{name: string, features: string[], layers: string[][]}} Face A layer is an outline's
 *   name, its fill and its stroke.
 */
/** @typedef {{outlines: Record<string, string>, faces: Face[]}} Cast */
/** @typedef {{words: string, chance: number, cost?: number, best?: string}} Turn */
/**
 * @typedef {{secret: number, yours: number, mine: number[], theirs: number[], start: number, turns:
 *   Turn[], news: string, isOver: boolean}} Match
 */
/**
 * @typedef {{match: Match, chosen: number[], feature: string}} State The settings are the opponent,
 *   and who starts.
 */

/**
 * Every chance is yours, in per cent. A move is the faces that it asks about, or none for a guess.
 * @typedef {object} Referee
 * @property {string[]} opponents
 * @property {Record<string, string>} [questions] If a question must be about one feature, the words
 *   for each.
 * @property {(opponent: number, match: Match) => {chance: number, best: string, after: (about:
 *   number[]) => number}} yourTurn
 * @property {(opponent: number, match: Match) => {chance: number, about: number[], topic: string}}
 *   theirTurn
 */

/** @param {Cast["outlines"]} outlines @param {Face} face */
function portrait(outlines, { layers }) {
  const paths = layers.map(([outline, fill, stroke]) =>
    svg("path", { d: outlines[outline], fill, stroke })
  );
  return svg("svg", { viewBox: "0 0 60 60", "aria-hidden": "true", "stroke-width": 1.3 }, ...paths);
}

/**
 * Your chance after each turn. A mistake is an orange drop, before luck has its say.
 * @param {Match} match
 */
function drawChances({ start, turns }) {
  const step = 236 / Math.max(turns.length, 10);
  /** @type {(turn: number, chance: number) => string} */
  const at = (turn, chance) => `${34 + step * turn} ${72 - 0.64 * chance}`;
  const rules = [0, 50, 100].flatMap((level) => [
    svg("path", { class: "pb-rule", d: `M${at(0, level)}H270` }),
    svg("text", { class: "pb-scale", x: 30, y: 75 - 0.64 * level }, `${level}%`),
  ]);
  let now = start;
  const lines = turns.flatMap(({ cost = 0, chance }, turn) => {
    const [before, chosen] = [now, now - cost];
    now = chance;
    return [
      svg("path", { class: "pb-trail", d: `M${at(turn, chosen)}L${at(turn + 1, chance)}` }),
      cost
        ? svg("path", { class: "pb-trail pb-slip", d: `M${at(turn, before)}L${at(turn, chosen)}` })
        : "",
    ];
  });
  const [cx, cy] = at(turns.length, now).split(" ");
  return [...rules, ...lines, svg("circle", { cx, cy, r: 3, style: "fill: var(--pb-ours)" })];
}

const slip = (
  /** @type {Turn} */ { cost, best },
) => (cost ? ` That cost ${cost.toFixed(1)} points. Best: ${best}.` : "");
const toldInFull = (/** @type {Turn} */ turn) => turn.words + slip(turn);

/**
 * @param {Cast} cast
 * @param {Referee} referee
 * @param {import("../engine/stage.js").Host<State>} host
 */
export function playAtTable({ outlines, faces }, referee, { saved, save, setAside }) {
  const { questions } = referee;
  const byLooks = questions !== undefined;
  const everyone = upTo(faces.length);
  const settings = [
    among(saved.settings?.[0], referee.opponents.length),
    among(saved.settings?.[1], 2),
  ];
  let { match = dealt(), chosen = [], feature = "" } = saved;

  function dealt() {
    /** @type {Match} */
    const fresh = {
      secret: pick(everyone),
      yours: pick(everyone),
      mine: everyone,
      theirs: everyone,
      start: 0,
      turns: [],
      news: "",
      isOver: false,
    };
    fresh.start = (settings[1] ? referee.theirTurn : referee.yourTurn)(settings[0], fresh).chance;
    if (settings[1]) theyMove(fresh);
    const how = byLooks
      ? "Choose a feature to ask about, or tap a face to guess."
      : "Choose some faces, and ask whether theirs is among them.";
    fresh.news = [...fresh.turns.map(toldInFull), how].join(" ");
    return fresh;
  }

  function theyMove(/** @type {Match} */ match) {
    const { about, topic } = referee.theirTurn(settings[0], match);
    if (about.length) {
      match.theirs = match.theirs.filter((face) =>
        about.includes(face) === about.includes(match.yours)
      );
      match.turns.push({
        words: `They asked ${topic}${byLooks ? "" : ","} and have ${match.theirs.length} left.`,
        chance: referee.yourTurn(settings[0], match).chance,
      });
    } else {
      const isRight = match.theirs[0] === match.yours;
      match.turns.push({
        words: `They guessed ${faces[match.theirs[0]].name}, ${isRight ? "rightly" : "wrongly"}.`,
        chance: isRight ? 0 : 100,
      });
      match.isOver = true;
    }
  }

  /** What a move throws away, in percentage points, and the moves that would not. */
  function judged(/** @type {number[]} */ about) {
    const { chance, best, after } = referee.yourTurn(settings[0], match);
    return { cost: chance - after(about), best };
  }

  function askAboutChosen() {
    const [verdict, yes] = [judged(chosen), chosen.includes(match.secret)];
    const words = `You asked ${
      questions?.[feature] ?? `about ${chosen.length} of ${match.mine.length},`
    } and heard ${yes ? "yes" : "no"}.`;
    match.mine = match.mine.filter((face) => chosen.includes(face) === yes);
    match.turns.push({ ...verdict, words, chance: referee.theirTurn(settings[0], match).chance });
    theyMove(match);
    match.news = match.turns.slice(-2).map(toldInFull).join(" ");
    choose(match.mine.length === 1 ? match.mine : []);
  }

  function guessChosen() {
    match.turns.push({
      ...judged([]),
      words: `You guessed ${faces[chosen[0]].name}.`,
      chance: chosen[0] === match.secret ? 100 : 0,
    });
    match.isOver = true;
    choose([]);
  }

  /** @param {number} [which] A setting to change first. @param {number} [value] */
  function restart(which = 0, value = settings[0]) {
    if (match.mine.length < faces.length || match.isOver) setAside("the last game");
    settings[which] = value;
    match = dealt();
    choose([]);
  }

  /** @param {number[]} these */
  function choose(these, byFeature = "") {
    [chosen, feature] = [these, byFeature];
    save({ settings, match, chosen, feature });
    show();
  }

  // An arrow key changes a closed menu at every step. Each step replaces the last, until Enter.
  let [isBrowsing, before] = [false, chosen];
  const menu = html("select", {
    "aria-label": byLooks ? "The feature to ask about" : "Add everyone with a feature",
    keydown(/** @type {KeyboardEvent} */ { key }) {
      if (key === "Enter") before = chosen;
      isBrowsing = true;
    },
    pointerdown: () => (isBrowsing = false),
    blur: () => (isBrowsing = false),
    focus: () => (before = chosen),
    change() {
      if (!isBrowsing) before = chosen;
      const has = (/** @type {number} */ face) => faces[face].features.includes(menu.value);
      choose(
        match.mine.filter((face) => has(face) || (!byLooks && before.includes(face))),
        menu.value,
      );
    },
  });
  const features = [...new Set(faces.flatMap((face) => face.features))].sort();
  /** @type {HTMLInputElement[]} */
  const boxes = faces.map((face, i) => {
    const change = () =>
      choose(
        byLooks
          ? (feature || chosen[0] !== i ? [i] : [])
          : everyone.filter((each) => boxes[each].checked),
      );
    return html("input", {
      type: "checkbox",
      "aria-label": `${face.name}: ${face.features.join(", ")}`,
      change,
    });
  });
  const cards = faces.map((face, i) =>
    html("label", { class: "pb-face" }, boxes[i], portrait(outlines, face), face.name)
  );
  const ask = button("", askAboutChosen, { class: "pb-primary" });
  const guess = button("", guessChosen);
  const clear = button("Clear", () => choose([]));
  const caption = captionLine();
  const score = html("p", { class: "pb-score" });
  const chart = svg("svg", { viewBox: "0 0 280 80", role: "img" });
  const log = html("ol", { class: "pb-log", reversed: "" });
  let listed = "";

  function showChoice() {
    const { mine, isOver } = match;
    const about = isOver ? [] : chosen;
    everyone.forEach((face) => {
      boxes[face].disabled = isOver || !mine.includes(face);
      boxes[face].checked = isOver ? face === match.secret : about.includes(face);
      cards[face].classList.toggle("pb-down", !mine.includes(face));
    });
    if (listed !== `${mine}`) {
      const counts = features.map((name) =>
        mine.filter((face) => faces[face].features.includes(name)).length
      );
      const options = features.map((name, i) =>
        new Option(byLooks ? `${name} (${counts[i]})` : name, name)
      );
      const useful = options.filter((_, i) => counts[i] && counts[i] < mine.length);
      menu.replaceChildren(new Option(byLooks ? "Ask about…" : "Add all with…", ""), ...useful);
      listed = `${mine}`;
    }
    menu.value = feature;
    menu.disabled = isOver;
    enable(about.length > 0 && about.length < mine.length && (!byLooks || feature !== ""), ask);
    enable(about.length > 0, clear);
    enable(about.length === 1, guess);
    ask.textContent = about.length && !byLooks ? `Ask about ${about.length}` : "Ask";
    guess.textContent = about.length === 1 ? `Guess ${faces[about[0]].name}` : "Guess";
  }

  function show() {
    const { turns, mine, theirs } = match;
    const lost = sum(turns.map(({ cost = 0 }) => cost));
    const review = lost
      ? `Mistakes cost you ${lost.toFixed(1)} points in all.`
      : "You made no mistakes.";
    const last = turns[turns.length - 1];
    if (match.isOver) {
      const result = html("strong", {}, last.chance ? "You won! " : "You lost. ");
      caption.replaceChildren(
        result,
        `${toldInFull(last)} They held ${faces[match.secret].name}. ${review}`,
      );
    } else if (caption.textContent !== match.news) caption.textContent = match.news;
    const chances = [match.start, ...turns.map((turn) => turn.chance)].map((chance) =>
      `${chance.toFixed(1)}%`
    );
    const left = `You hold ${
      faces[match.yours].name
    }. Left: you ${mine.length}, they ${theirs.length}. `;
    score.replaceChildren(left, html("strong", {}, `Your chance: ${chances.at(-1)}`));
    chart.replaceChildren(...drawChances(match));
    chart.setAttribute("aria-label", `Your chance, turn by turn: ${chances.join(", ")}`);
    log.replaceChildren(
      ...turns.map((turn) => html("li", {}, turn.words, html("em", {}, slip(turn)))).reverse(),
    );
    showChoice();
  }

  show();
  const opponents = referee.opponents.length > 1
    ? [radioRow("Against", referee.opponents, settings[0], (index) => restart(0, index))]
    : [];
  return [
    html("div", { class: "pb-faces", role: "group", "aria-label": "Your candidates" }, ...cards),
    html(
      "div",
      { class: "pb-buttons pb-moves" },
      menu,
      clear,
      button("New game", () => restart()),
      ask,
      guess,
    ),
    caption,
    score,
    html("div", { class: "pb-picture" }, chart),
    ...opponents,
    radioRow("First turn", ["yours", "theirs"], settings[1], (index) => restart(1, index)),
    log,
  ];
}
