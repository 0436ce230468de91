// @ts-check
// A game of The Floor to step through. The script deals the duels; the chances are Python's.

import {
  among,
  boardDrawing,
  button,
  buttonRow,
  captionLine,
  check,
  enable,
  html,
  overSquares,
  sum,
  uniqueName,
  upTo,
} from "../engine/dom.js";
import { dealDuels, drawFloor, positionsOf } from "./territories.js";
import { drawWins, tellWins } from "./win_tally.js";

/**
 * @typedef {{size: number, edges: number[][], chances?: Record<string, string>}} Data `chances`
 *   maps a partition to its territories' chances.
 */
/**
 * @typedef {{dealt: import("./territories.js").Duel[], step: number, wins: number[], isTally:
 *   boolean}} State The one setting is your square.
 */

const NOBODY = -1;

/**
 * @param {import("./territories.js").Position[]} positions
 * @param {number} step
 * @param {number} you
 */
function tellDuel(positions, step, you) {
  const { owners, duel } = positions[step];
  if (!duel) {
    if (you === NOBODY) return "Pick a square to stand on, then start the duels.";
    return `You are on square ${you + 1}, with ${owners.length - 1} others to outlast.`;
  }
  const name = (
    /** @type {number} */ player,
  ) => (player === you ? "you" : `No.\u00a0${player + 1}`);
  const { challenger, opponent, winner } = duel;
  const s = challenger === you ? "" : "s";
  let told = `Duel ${step}: ${name(challenger)} challenge${s} ${name(opponent)} and ${
    winner === challenger ? "win" : "lose"
  }${s}.`;
  const exit = positions.findIndex((position) => position.duel?.loser === you);
  if (exit === step) told += " You are out.";
  else if (exit > 0 && exit < step) told += ` You went out in duel ${exit}.`;
  if (step < positions.length - 1) return told;
  return `${told} The floor is ${winner === you ? "yours!" : `won by ${name(winner)}.`}`;
}

/** @param {Data} data @param {import("../engine/stage.js").Host<State>} host */
export function duels({ size, edges, chances }, { saved, save, setAside }) {
  const squares = upTo(size * size);
  const last = squares.length - 1;
  /** @type {State} */
  const state = {
    dealt: dealDuels(size, edges),
    step: 0,
    wins: squares.map(() => 0),
    isTally: false,
    ...saved,
  };
  let you = among(saved.settings?.[0], squares.length, NOBODY);

  function change(/** @type {Partial<State>} */ changes) {
    Object.assign(state, { isTally: false }, changes);
    save({ ...state, settings: [you] });
    show();
  }

  const floor = boardDrawing(size);
  const caption = captionLine();
  const back = button("Back", () => change(state.isTally ? {} : { step: state.step - 1 }));
  const next = button("Next duel", () => change({ step: state.step + 1 }), { class: "pb-primary" });
  const finish = button("Finish", () => change({ step: last }));
  const again = button("New game", () => {
    if (state.step < last) setAside("the last game");
    change({ dealt: dealDuels(size, edges), step: 0 });
  });
  const many = button("", () => {
    for (let game = 0; game < 1000; game++) state.wins[dealDuels(size, edges)[last - 1].winner]++;
    change({ isTally: true });
  });
  const clear = button("Clear the wins", () => {
    setAside("the wins");
    change({ wins: squares.map(() => 0) });
  });
  // Another square follows another player through the same game, so a stray tap loses nothing.
  const name = uniqueName();
  const picker = overSquares(
    size,
    "radiogroup",
    "Your square",
    squares.map((square) =>
      html("input", {
        type: "radio",
        name,
        "aria-label": `Square ${square + 1}`,
        change() {
          you = square;
          change({});
        },
      })
    ),
  );

  function show() {
    const { step, wins, isTally } = state;
    const positions = positionsOf(squares.length, edges, state.dealt);
    const { owners } = positions[step];
    const survivors = [...new Set(owners)];
    const odds = chances?.[owners.map((owner) => survivors.indexOf(owner)).join("")].split(" ").map(
      (chance) => `${chance}%`,
    );
    floor.replaceChildren(
      ...(isTally ? drawWins(size, wins, you) : drawFloor(size, positions[step], you, odds)),
    );
    floor.setAttribute(
      "aria-label",
      isTally
        ? `Wins by square: ${wins.join(", ")}.`
        : `The floor, held by ${survivors.map((p) => p + 1).join(", ")}.`,
    );
    caption.textContent = isTally ? tellWins(size, wins) : tellDuel(positions, step, you);
    many.textContent = sum(wins) ? "Play 1,000 more" : "Play 1,000";
    enable(step > 0 || isTally, back);
    enable(step > 0, again);
    enable(step < last, next, finish);
    enable(sum(wins) > 0, clear);
  }

  check(picker, you);
  show();
  return [
    html("div", { class: "pb-picture pb-floor" }, floor, picker),
    caption,
    buttonRow(back, next, finish, again),
    ...(chances ? [] : [buttonRow(many, clear)]),
  ];
}
