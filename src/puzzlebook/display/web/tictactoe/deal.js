// @ts-check
// Deals random tic-tac-toe boards, and keeps a tally beside Python's exact shares.

import {
  boardDrawing,
  button,
  buttonRow,
  captionLine,
  centre,
  enable,
  html,
  sum,
  svg,
  upTo,
  withCommas,
} from "../engine/dom.js";
import { outcomeHeading, tallyTable } from "../engine/tally.js";

/** @typedef {import("../engine/tally.js").Outcome & {exact: number}} Outcome */
/** @typedef {{size: number, xs: number, lines: number[][], outcomes: Outcome[]}} Data */
/**
 * @typedef {{board: boolean[], made: number[][], outcome: number}} Dealt A board (true for X), its
 *   finished lines, and the index of its outcome.
 */
/** @typedef {{counts: number[], last: Dealt}} State */

/** @type {Dealt} */
const EMPTY = { board: [], made: [], outcome: 0 };

/** @param {Data} data @returns {Dealt} */
function dealBoard({ size, xs, lines }) {
  let wanted = xs;
  const board = upTo(size * size).map((square) => {
    const isX = Math.random() * (size * size - square) < wanted;
    wanted -= Number(isX);
    return isX;
  });
  const made = lines.filter((line) => line.every((square) => board[square] === board[line[0]]));
  const [x, o] = [true, false].map((mark) => made.some((line) => board[line[0]] === mark));
  return { board, made, outcome: x && o ? 2 : x ? 0 : o ? 1 : 3 };
}

/** @param {number} size @param {Dealt} dealt */
function drawBoard(size, { board, made }) {
  const side = (/** @type {number} */ square) => (board[square] ? "ours" : "theirs");
  const tiles = upTo(size * size).map((square) => {
    const [x, y] = centre(size, square);
    const tone = made.flat().includes(square) ? `${side(square)}-soft` : "tile";
    return svg("rect", {
      x: x - 47,
      y: y - 47,
      width: 94,
      height: 94,
      rx: 8,
      style: `fill: var(--pb-${tone})`,
    });
  });
  const marks = board.map((isX, square) =>
    svg("path", {
      class: "pb-stroke",
      style: `stroke: var(--pb-${side(square)}); stroke-width: 10`,
      d: isX ? "M-22 -22L22 22M22 -22L-22 22" : "M-25 0a25 25 0 0 0 50 0a25 25 0 0 0 -50 0",
      transform: `translate(${centre(size, square)})`,
    })
  );
  return [...tiles, ...marks];
}

/** @param {Outcome} outcome @param {number} count @param {number} dealt */
function tallyRow(outcome, count, dealt) {
  const { exact } = outcome;
  const share = dealt ? count / dealt : 0;
  const places = dealt < 1000 ? 0 : 1;
  // The exact share gives the standard error, even before an outcome has turned up.
  const error = Math.max(100 * Math.sqrt((exact * (1 - exact)) / dealt), 10 ** -places);
  return html(
    "tr",
    {},
    outcomeHeading(
      outcome,
      100 * share,
      dealt ? html("i", { style: `left: ${100 * exact}%` }) : "",
    ),
    html("td", {}, withCommas(count)),
    // With only a few boards, a share and its error would both mislead.
    html(
      "td",
      {},
      dealt >= 30 ? `${(100 * share).toFixed(places)} ± ${error.toFixed(places)}%` : "–",
    ),
    // The answer stays hidden until the reader has had a chance to guess.
    html("td", {}, dealt ? `${(100 * exact).toFixed(1)}%` : "?"),
  );
}

/** @param {Data} data @param {import("../engine/stage.js").Host<State>} host */
export function deal(data, { saved, save, setAside }) {
  const { size, outcomes } = data;
  let { counts = outcomes.map(() => 0), last = EMPTY } = saved;
  const board = boardDrawing(size);
  const rows = html("tbody");
  const caption = captionLine();
  const reset = button("Reset", () => {
    setAside("the tally");
    [counts, last] = [outcomes.map(() => 0), EMPTY];
    dealMore(0);
  });

  function dealMore(/** @type {number} */ boards) {
    for (let i = 0; i < boards; i++) counts[(last = dealBoard(data)).outcome]++;
    save({ counts, last });
    show();
  }

  function show() {
    const dealt = sum(counts);
    board.replaceChildren(...drawBoard(size, last));
    board.setAttribute(
      "aria-label",
      dealt
        ? `Row by row: ${last.board.map((isX) => (isX ? "X" : "O")).join(" ")}`
        : "An empty board",
    );
    rows.replaceChildren(...outcomes.map((outcome, i) => tallyRow(outcome, counts[i], dealt)));
    caption.textContent = dealt
      ? `Board ${withCommas(dealt)}: a line for ${outcomes[last.outcome].label}.`
      : `Deal ${data.xs} Xs and ${size * size - data.xs} Os at random.`;
    enable(dealt > 0, reset);
  }

  show();
  const many = [100, 10000].map((boards) =>
    button(`+${withCommas(boards)}`, () => dealMore(boards))
  );
  return [
    html("div", { class: "pb-picture pb-board" }, board),
    caption,
    buttonRow(button("Deal one", () => dealMore(1), { class: "pb-primary" }), ...many, reset),
    tallyTable("pb-tally", ["Boards", "Share", "Exact"], rows),
  ];
}
