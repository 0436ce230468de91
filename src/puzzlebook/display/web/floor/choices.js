// @ts-check
// A game of The Floor in which you choose whom to challenge, and whether to stay on. You never
// lose.

import { bestPlay } from "./best_play.js";
import {
  among,
  boardDrawing,
  button,
  buttonRow,
  captionLine,
  enable,
  html,
  overSquares,
  pick,
  upTo,
} from "../engine/dom.js";
import { drawFloor, positionsOf } from "./territories.js";
import { outcomeHeading } from "../engine/tally.js";

/**
 * @typedef {{rows: number, cols: number, edges: number[][], attack: number, defend: number}} Data
 */
/** @typedef {"waiting" | "picked" | "won"} Moment */
/** @typedef {{step: number, moment: Moment, rival: number}} Choice Made after `step` duels. */
/**
 * @typedef {{duels: import("./territories.js").Duel[], moment: Moment, made: Choice[]}} State The
 *   one setting is your square.
 */

const GO_BACK = -1;

const name = (/** @type {number} */ player) => `No.\u00a0${player + 1}`;

const percent = (/** @type {number} */ chance, places = 2) => `${(100 * chance).toFixed(places)}%`;

/** @param {State} state @param {number} you @param {boolean} isOver */
function tell({ duels, moment, made }, you, isOver) {
  const duel = duels.at(-1);
  if (moment === "picked") return "You are picked. Tap the rival that you want to challenge.";
  if (!duel) return `You are on square ${you + 1}. Start the duels.`;
  if (made.at(-1)?.step === duels.length) return "You go back to the floor.";
  if (duel.winner !== you) {
    return `${name(duel.challenger)} challenges ${name(duel.opponent)} and ${
      duel.winner === duel.challenger ? "wins" : "loses"
    }.`;
  }
  const told = duel.challenger === you
    ? `You beat ${name(duel.loser)}.`
    : `${name(duel.loser)} challenges you and loses.`;
  return `${told} ${isOver ? "The floor is yours!" : "Tap a rival to stay on, or go back."}`;
}

/** @param {Data} data @param {import("../engine/stage.js").Host<State>} host */
export function choices({ rows, cols, edges, attack, defend }, { saved, save, setAside }) {
  const squares = upTo(rows * cols);
  const worth = bestPlay(edges, attack, defend);
  /** @type {() => State} */
  const fresh = () => ({ duels: [], moment: "waiting", made: [] });
  const state = { ...fresh(), ...saved };
  let you = among(saved.settings?.[0], squares.length, cols + 1);

  const positions = () => positionsOf(squares.length, edges, state.duels);
  const owners = () => positions()[state.duels.length].owners;
  const isOver = () => state.duels.length === squares.length - 1;

  function rivalsOf(/** @type {number} */ player) {
    const now = owners();
    const borders = edges.map((edge) => edge.map((square) => now[square]));
    return [...new Set(borders.filter((pair) => pair.includes(player)).flat())].filter((each) =>
      each !== player
    );
  }

  function change(/** @type {Partial<State>} */ changes) {
    Object.assign(state, changes);
    save({ ...state, settings: [you] });
    show();
  }

  /** @param {number} challenger @param {number} opponent */
  function fight(challenger, opponent) {
    const winner = [challenger, opponent].includes(you) ? you : pick([challenger, opponent]);
    state.duels.push({ challenger, opponent, winner, loser: challenger + opponent - winner });
    change({ moment: winner === you && !isOver() ? "won" : "waiting" });
  }

  function choose(/** @type {number} */ rival) {
    state.made.push({ step: state.duels.length, moment: state.moment, rival });
    if (rival === GO_BACK) change({ moment: "waiting" });
    else fight(you, rival);
  }

  /**
   * What each option was worth, best first, and the share of your chance that the choice gave up.
   * @param {Choice} choice
   */
  function judged({ step, moment, rival }) {
    const { wait, challenges } = worth(positions()[step].owners, you);
    if (moment === "won") challenges.set(GO_BACK, wait);
    const options = [...challenges].sort((a, b) => b[1] - a[1]);
    const cost = 1 - (challenges.get(rival) ?? 0) / options[0][1];
    return { rival, options, cost: cost > 1e-9 ? cost : 0 };
  }

  const floor = boardDrawing(cols, rows);
  const caption = captionLine();
  const verdict = html("p", { class: "pb-score", "aria-live": "polite" });
  const table = html("table", { class: "pb-tally" });
  const next = button("Next pick", () => {
    const challenger = pick([...new Set(owners())]);
    if (challenger === you) change({ moment: "picked" });
    else fight(challenger, pick(rivalsOf(challenger)));
  }, { class: "pb-primary" });
  const back = button("Go back", () => choose(GO_BACK));
  const again = button("New game", () => {
    if (state.duels.length && !isOver()) setAside("the last game");
    you = pick(squares.filter((square) => square !== you));
    change(fresh());
  });
  const targets = squares.map((square) =>
    html("input", {
      type: "button",
      click: () => open().includes(owners()[square]) && choose(owners()[square]),
    })
  );

  /** The rivals that you may challenge now. */
  const open = () => (state.moment === "waiting" ? [] : rivalsOf(you));

  function showFloor() {
    const [now, rivals] = [owners(), open()];
    const survivors = [...new Set(now)];
    // An arrow stays only while its duel is the latest news.
    const isNews = state.moment !== "picked" && state.made.at(-1)?.step !== state.duels.length;
    floor.replaceChildren(
      ...drawFloor(cols, isNews ? positions()[state.duels.length] : { owners: now }, you),
    );
    floor.querySelectorAll(".pb-territory").forEach((shape, i) => {
      const tone = survivors[i] === you
        ? "ours-soft"
        : rivals.includes(survivors[i])
        ? "theirs-soft"
        : "tile";
      shape.setAttribute("style", `color: var(--pb-${tone})`);
    });
    floor.setAttribute(
      "aria-label",
      `The floor, held in reading order by ${now.map((owner) => owner + 1).join(", ")}. You are ${
        you + 1
      }.`,
    );
    targets.forEach((target, square) => {
      // Any square of a rival's can be tapped, but the keyboard stops at each rival once.
      const isStop = rivals.includes(square);
      Object.assign(target, {
        ariaLabel: `Challenge ${name(now[square])}`,
        tabIndex: isStop ? 0 : -1,
      });
      target.setAttribute("aria-hidden", `${!isStop}`);
      target.style.visibility = rivals.includes(now[square]) ? "" : "hidden";
    });
  }

  function showVerdict() {
    const all = state.made.map(judged).filter(({ options }) => options.length > 1);
    const last = all.at(-1);
    table.replaceChildren();
    verdict.textContent = `You win ${percent(attack, 0)} of your attacks, and ${
      percent(defend, 0)
    } of your defences.`;
    if (!last) return;
    const lost = last.cost < 0.001 ? "under 0.1%" : percent(last.cost, 1);
    verdict.replaceChildren(
      html(
        "strong",
        {},
        last.cost
          ? `Your last choice cost ${lost} of your chance.`
          : "Your last choice was a best one.",
      ),
      ` Best choices: ${all.filter(({ cost }) => !cost).length}\u00a0of\u00a0${all.length}.`,
    );
    const heads = [
      html("th", { scope: "col" }, "Your options were"),
      html("th", { scope: "col" }, "Chance"),
    ];
    table.append(
      html("thead", {}, html("tr", {}, ...heads)),
      html(
        "tbody",
        {},
        ...last.options.map(([rival, chance]) => {
          const label = `${rival === GO_BACK ? "Go back" : `Challenge ${name(rival)}`}${
            rival === last.rival ? " (chosen)" : ""
          }`;
          const tone = rival !== last.rival ? "plain" : last.cost ? "theirs" : "ours";
          return html(
            "tr",
            {},
            outcomeHeading({ label, tone }, 100 * chance / last.options[0][1]),
            html("td", {}, percent(chance)),
          );
        }),
      ),
    );
  }

  function show() {
    const focused = targets.find((target) => target.matches(":focus"));
    showFloor();
    showVerdict();
    caption.textContent = tell(state, you, isOver());
    enable(state.moment === "waiting" && !isOver(), next);
    enable(state.moment === "won", back);
    if (focused) (isOver() ? next : back).focus({ preventScroll: true });
  }

  show();
  return [
    html(
      "div",
      { class: "pb-picture pb-floor" },
      floor,
      overSquares(cols, "group", "Your rivals", targets),
    ),
    caption,
    buttonRow(next, back, again),
    verdict,
    table,
  ];
}
