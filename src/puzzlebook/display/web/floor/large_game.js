// A game on a large floor, to watch or to scrub through. The script deals it, and counts.

import { gridEdges, rivalsIn } from "./borders.js";
import { button, buttonRow, captionLine, html, radioRow, sliderRow, svg } from "../engine/dom.js";
import { allBelow, isBelow, seeded, upTo, withCommas } from "../engine/numbers.js";
import { drawDuels, drawTerritories, NAMES, VIEW_BOX } from "./large_floor_drawing.js";
import { dealDuels } from "./territories.js";

/**
 * @typedef {{size: number, stops: number[], start: number}} Data It opens with `stops[start]` survivors.
 */
/** @typedef {{winners: number[], losers: number[]}} Duels */
/**
 * @typedef {{size: number, dealt: number | Duels, stop: number, followed: number}} State `dealt` is
 *   a seed, or in a game from version 1 the duels themselves.
 */

const SIZES = [16, 32, 64, 128];
const STOPS_IN_A_DOUBLING = 10; // As in Python's `large_game`.
const MILLISECONDS_A_STOP = 140;

const newSeed = () => Math.floor(Math.random() * 2 ** 32);

/** From a full floor down to one survivor, in equal ratios. @param {number} size */
function stopsOf(size) {
  const steps = Math.round(STOPS_IN_A_DOUBLING * Math.log2(size));
  return [...new Set(upTo(steps + 1).map((step) => Math.round(size ** (2 - 2 * step / steps))))];
}

/** @param {number} size @param {State["dealt"]} dealt */
function gameOf(size, dealt) {
  const edges = gridEdges(size);
  if (typeof dealt !== "number") return { edges, ...dealt };
  const duels = dealDuels(size, edges, seeded(dealt));
  const winners = duels.map(([, , winner]) => winner);
  const losers = duels.map(([challenger, opponent, winner]) => challenger + opponent - winner);
  return { edges, winners, losers };
}

/** Each square's owner, when so many survive. @param {Duels} game @param {number} survivors */
function ownersAt({ winners, losers }, survivors) {
  const owners = upTo(winners.length + 1);
  for (let duel = owners.length - survivors - 1; duel >= 0; duel--) {
    owners[losers[duel]] = owners[winners[duel]];
  }
  return owners;
}

/**
 * How many survive after each duel that this square's territory goes through.
 * @param {Duels} game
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

/** @type {(count: number, noun: string) => string} */
const some = (count, noun) => `${withCommas(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @type {Script<Data, State>} */
export function endless(data, host) {
  const sizes = [...new Set([...SIZES, data.size])].sort((a, b) => a - b);
  /** @type {(size: number) => number} Each floor opens with the same number of survivors. */
  const firstStop = (size) => stopsOf(size).findIndex((left) => left <= data.stops[data.start]);
  let [timer, tick] = [0, 0]; // While it plays itself, the clock and the stop that it has reached.
  let game = { key: "", ...gameOf(1, 0) };

  const floor = svg("svg", { viewBox: VIEW_BOX, role: "img" });
  const caption = captionLine();
  const sizeRow = radioRow("Size", sizes.map(String), (index) => {
    change({ size: sizes[index], dealt: newSeed(), stop: firstStop(sizes[index]) });
  });
  const follow = radioRow("Follow", NAMES, (followed) => change({ followed }));
  const sliders = new Map(sizes.map((size) => [
    size,
    sliderRow("Survivors", stopsOf(size).map(withCommas), (stop) => change({ stop })),
  ]));
  // A finger stops the clock only as it lifts or drags, since it may have come down to scroll.
  const sliderPlace = html("div", { mousedown: pause, pointerup: pause, keydown: pause });
  const play = button("Play", () => (timer ? pause() : run()), {
    class: "pb-primary",
    style: "min-width: 6em",
  });
  const again = button("New game", () => {
    change({ dealt: newSeed(), stop: firstStop(host.state.size) });
  });

  function change(/** @type {Partial<State>} */ fields) {
    pause();
    host.change(fields);
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    play.textContent = "Play";
    caption.ariaLive = "polite";
  }

  /** However far it gets, a run is one action. */
  function run() {
    const { size, stop } = host.state;
    const last = stopsOf(size).length - 1;
    tick = stop === firstStop(size) || stop === last ? 0 : stop + 1;
    play.textContent = "Pause";
    caption.ariaLive = "off"; // A screen reader could not keep up with the clock.
    timer = setInterval(() => {
      if (tick === last || !floor.isConnected) pause();
      else host.amend({ stop: ++tick });
    }, MILLISECONDS_A_STOP);
    host.change({ stop: tick });
  }

  /** @param {State} state */
  function showFloor({ size, dealt, stop, followed }) {
    const key = JSON.stringify([size, dealt]);
    if (key !== game.key) game = { key, ...gameOf(size, dealt) };
    const survivors = stopsOf(size)[stop];
    const champion = game.winners[size * size - 2];
    const places = [champion, 0, Math.floor(size / 2) * (size + 1)];
    const owners = ownersAt(game, survivors);
    const duels = places.map((square) => duelsOf(game, square));
    const you = owners[places[followed]];
    const rivals = new Set(rivalsIn(game.edges, owners, you));
    floor.replaceChildren(
      drawTerritories(size, owners, places[followed], rivals),
      ...drawDuels(size * size, duels, survivors, followed),
    );
    const counts = duels.map((fought) => fought.filter((left) => left >= survivors).length);
    const tally = counts.map((count, row) => `${NAMES[row]} ${count}`).join(", ");
    floor.ariaLabel = `The floor, with ${some(survivors, "survivor")}. Duels so far: ${tally}.`;
    const area = owners.filter((owner) => owner === you).length;
    const held = `${some(area, "square")} and ${some(rivals.size, "rival")}`;
    const won = some(counts[followed], "duel");
    caption.textContent = followed
      ? `To be here, the ${NAMES[followed]} must win ${won}. It would have ${held}.`
      : `The champion has won ${won}, and has ${held}.`;
  }

  /** @param {State} state */
  function isDealt({ size, dealt }) {
    if (typeof dealt === "number") return isBelow(dealt, 2 ** 32);
    return [dealt.winners, dealt.losers].every((list) =>
      list.length === size * size - 1 && allBelow(list, size * size)
    );
  }

  caption.style.minHeight = "2.9em";
  const style = "margin-top: 0.5em; max-width: clamp(15rem, 44vh, 24rem)";
  return {
    variant: `${data.size}`,
    start: () => ({ size: data.size, dealt: newSeed(), stop: data.start, followed: 0 }),
    fits: (state) =>
      sizes.includes(state.size) && isDealt(state) && isBelow(state.followed, NAMES.length) &&
      isBelow(state.stop, stopsOf(state.size).length),
    show(state) {
      if (state.stop !== tick) pause(); // Undo, or a link, has taken over from the clock.
      const slider = /** @type {Control} */ (sliders.get(state.size));
      if (!slider.element.parentNode) sliderPlace.replaceChildren(slider.element);
      slider.show(state.stop);
      sizeRow.show(sizes.indexOf(state.size));
      follow.show(state.followed);
      showFloor(state);
    },
    parts: [
      sizeRow.element,
      follow.element,
      sliderPlace,
      html("div", { class: "pb-picture", style }, floor),
      caption,
      buttonRow(play, host.undo, again),
    ],
  };
}
