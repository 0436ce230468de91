// @ts-check
// A game on a large floor, to watch or to scrub through. The script deals it, and counts.

import {
  among,
  button,
  buttonRow,
  captionLine,
  html,
  radioRow,
  sliderRow,
  svg,
  upTo,
  withCommas,
} from "../engine/dom.js";
import { dealDuels } from "./territories.js";

/**
 * @typedef {{size: number, stops: number[], start: number}} Data `stops` has the number of
 *   survivors at each place on the slider.
 */
/**
 * @typedef {{winners: number[], losers: number[]}} State The settings are the slider's place, and
 *   whom you follow.
 */

const NAMES = ["champion", "corner", "centre"];
const WIDTH = 300;
const [LEFT, RIGHT, ROW] = [58, 272, 15]; // The chart of duels, under the floor.
const MILLISECONDS_A_STOP = 140;

/** @param {number} size @param {number[][]} edges @returns {State} */
function dealGame(size, edges) {
  const duels = dealDuels(size, edges);
  return { winners: duels.map((duel) => duel.winner), losers: duels.map((duel) => duel.loser) };
}

/** Each square's owner, when so many survive. @param {State} game @param {number} survivors */
function ownersAt({ winners, losers }, survivors) {
  const owners = upTo(winners.length + 1);
  for (let duel = owners.length - survivors - 1; duel >= 0; duel--) {
    owners[losers[duel]] = owners[winners[duel]];
  }
  return owners;
}

/**
 * How many survive after each duel that this square's territory goes through.
 * @param {State} game
 * @param {number} square
 */
function duelsOf({ winners, losers }, square) {
  let owner = square;
  return winners.flatMap((winner, duel) => {
    if (owner !== winner && owner !== losers[duel]) return [];
    owner = winner;
    return [winners.length - duel];
  });
}

/**
 * One path, with a piece for each unbroken run of places along each line.
 * @param {number} size @param {(line: number, place: number) => boolean} holds
 * @param {(line: number, from: number, length: number) => string} piece
 */
function runs(size, holds, piece) {
  let path = "";
  for (let line = 0; line < size; line++) {
    for (let place = 0, length = 0; place <= size; place++) {
      if (place < size && holds(line, place)) length++;
      else if (length) [path, length] = [path + piece(line, place - length, length), 0];
    }
  }
  return path;
}

/**
 * @param {number} size
 * @param {number[]} owners
 * @param {number} square
 * @param {Set<number>} rivals
 */
function drawTerritories(size, owners, square, rivals) {
  /** @type {(row: number, col: number) => number} */
  const at = (row, col) => owners[row * size + col];
  /** @type {(tone: string, holds: (owner: number) => boolean) => SVGElement} */
  const filled = (tone, holds) =>
    svg("path", {
      style: `fill: var(--pb-${tone})`,
      d: runs(size, (r, c) => holds(at(r, c)), (r, c, n) => `M${c} ${r}h${n}v1h${-n}z`),
    });
  const borders =
    runs(size, (r, c) => r > 0 && at(r, c) !== at(r - 1, c), (r, c, n) => `M${c} ${r}h${n}`) +
    runs(size, (c, r) => c > 0 && at(r, c) !== at(r, c - 1), (c, r, n) => `M${c} ${r}v${n}`);
  const point = size / WIDTH;
  const ring = {
    cx: (square % size) + 0.5,
    cy: Math.floor(square / size) + 0.5,
    r: 0.7 + 4 * point,
  };
  return svg(
    "g",
    { transform: `scale(${1 / point})` },
    svg("rect", { width: size, height: size, style: "fill: var(--pb-tile)" }),
    filled("theirs-soft", (owner) => rivals.has(owner)),
    filled("ours", (owner) => owner === owners[square]),
    svg("path", {
      d: borders,
      style: `fill: none; stroke: var(--pb-muted); stroke-linecap: square; stroke-width: ${
        Math.min(0.2, 0.7 * point)
      }`,
    }),
    svg("circle", {
      ...ring,
      style: `fill: none; stroke: var(--pb-ink); stroke-width: ${1.3 * point}`,
    }),
  );
}

/**
 * A row of dots for each list of duels, on the slider's scale.
 * @param {number} squares
 * @param {number[][]} duels
 * @param {number} survivors
 * @param {number} chosen
 */
function drawDuels(squares, duels, survivors, chosen) {
  const x = (/** @type {number} */ left) =>
    RIGHT - ((RIGHT - LEFT) * Math.log(left)) / Math.log(squares);
  const top = WIDTH + 8;
  const rows = duels.flatMap((fought, row) => {
    const y = top + ROW * (row + 0.5);
    const style = `fill: var(--pb-${row === chosen ? "ours" : "muted"})`;
    const past = fought.filter((left) => left >= survivors);
    return [
      svg("path", { class: "pb-rule", d: `M${LEFT} ${y}H${RIGHT}` }),
      svg("text", { y: y + 3.5, "font-size": 11, style }, NAMES[row]),
      ...past.map((left) => svg("circle", { cx: x(left).toFixed(1), cy: y, r: 2.2, style })),
      svg(
        "text",
        { x: WIDTH, y: y + 3.5, "font-size": 11, "text-anchor": "end", style },
        `${past.length}`,
      ),
    ];
  });
  return [
    ...rows,
    svg("path", {
      d: `M${x(survivors).toFixed(1)} ${top}v${ROW * duels.length}`,
      style: "stroke: var(--pb-ink); stroke-width: 0.7",
    }),
  ];
}

/** @type {(count: number, noun: string) => string} */
const some = (count, noun) => `${withCommas(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Data} data @param {import("../engine/stage.js").Host<State>} host */
export function endless({ size, stops, start }, { saved, save, setAside }) {
  const squares = size * size;
  const edges = upTo(squares).flatMap((
    s,
  ) => [...((s + 1) % size ? [[s, s + 1]] : []), ...(s + size < squares ? [[s, s + size]] : [])]);
  let game = saved.winners && saved.losers
    ? { winners: saved.winners, losers: saved.losers }
    : dealGame(size, edges);
  let [stop, chosen] = [
    among(saved.settings?.[0], stops.length, start),
    among(saved.settings?.[1], NAMES.length),
  ];
  let [timer, isUntouched] = [0, !saved.settings];

  const floor = svg("svg", {
    viewBox: `0 0 ${WIDTH} ${WIDTH + 8 + ROW * NAMES.length}`,
    role: "img",
  });
  const caption = captionLine();
  const slider = sliderRow("Survivors", stops.map(withCommas), stop, (place) => {
    stop = place;
    if (timer) show();
    else rest();
  });
  const handle = /** @type {HTMLInputElement} */ (slider.querySelector("input"));
  for (const event of ["pointerdown", "keydown"]) {
    handle.addEventListener(event, () => timer && rest());
  }
  const follow = radioRow("Follow", NAMES, chosen, (index) => {
    chosen = index;
    rest();
  });
  const play = button("", () => (timer ? rest() : run()), {
    class: "pb-primary",
    style: "min-width: 6em",
  });
  const again = button("New game", () => {
    setAside("the last game");
    game = dealGame(size, edges);
    rest();
  });

  /** Stop the clock, and keep what is on the screen. */
  function rest() {
    clearInterval(timer);
    [timer, isUntouched] = [0, false];
    save({ ...game, settings: [stop, chosen] });
    show();
  }

  function moveTo(/** @type {number} */ place) {
    handle.valueAsNumber = place;
    handle.dispatchEvent(new Event("input"));
    if (place === stops.length - 1) rest();
  }

  function run() {
    timer = setInterval(
      () => (floor.isConnected ? moveTo(stop + 1) : clearInterval(timer)),
      MILLISECONDS_A_STOP,
    );
    moveTo(isUntouched || stop === stops.length - 1 ? 0 : stop + 1);
  }

  function show() {
    const survivors = stops[stop];
    const places = [game.winners[squares - 2], 0, Math.floor(size / 2) * (size + 1)];
    const [owners, duels] = [
      ownersAt(game, survivors),
      places.map((square) => duelsOf(game, square)),
    ];
    const you = owners[places[chosen]];
    const rivals = new Set(
      edges.flatMap((
        [a, b],
      ) => (owners[a] === you ? owners[b] : owners[b] === you ? owners[a] : [])),
    );
    rivals.delete(you);
    floor.replaceChildren(
      drawTerritories(size, owners, places[chosen], rivals),
      ...drawDuels(squares, duels, survivors, chosen),
    );
    const counts = duels.map((fought) => fought.filter((left) => left >= survivors).length);
    const tally = counts.map((count, row) => `${NAMES[row]} ${count}`).join(", ");
    floor.setAttribute(
      "aria-label",
      `The floor, with ${some(survivors, "survivor")}. Duels so far: ${tally}.`,
    );
    const held = `${some(owners.filter((owner) => owner === you).length, "square")} and ${
      some(rivals.size, "rival")
    }`;
    // A screen reader could not keep up with the clock.
    caption.setAttribute("aria-live", timer ? "off" : "polite");
    caption.textContent = chosen
      ? `To be here, the ${NAMES[chosen]} must win ${
        some(counts[chosen], "duel")
      }. It would have ${held}.`
      : `The champion has won ${some(counts[chosen], "duel")}, and has ${held}.`;
    play.textContent = timer ? "Pause" : "Play";
  }

  caption.style.minHeight = "2.9em";
  show();
  const picture = html("div", { class: "pb-picture", style: "margin-top: 0.5em" }, floor);
  picture.style.maxWidth = "clamp(15rem, 44vh, 24rem)";
  return [follow, slider, picture, caption, buttonRow(play, again)];
}
