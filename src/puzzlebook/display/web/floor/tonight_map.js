// The adviser's floor: named territories, to be tapped or reached with the arrow keys.

import { survivorsIn } from "./borders.js";
import { boardDrawing, html, overSquares, svg } from "../engine/dom.js";
import { sum } from "../engine/numbers.js";
import { isSame } from "../engine/history.js";
import { territoryPath } from "./territories.js";

/**
 * @typedef {object} View
 * @property {number} cols
 * @property {number[]} owners The holder of each square, or -1 for a hole.
 * @property {string[]} names
 * @property {string[]} numbers
 * @property {number[]} fresh Those who can be picked because they have not duelled.
 */

const [SMALLEST, LARGEST] = [26, 42]; // Type sizes, on a square of 100.
const FONT = "system-ui, sans-serif";
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * The middle and width of the most central of a territory's longest runs, of up to three squares.
 * @param {View} view
 * @param {number} holder
 */
function roomForName({ cols, owners }, holder) {
  const held = owners.flatMap((owner, square) => (owner === holder ? [square] : []));
  const runs = held.map((square) => {
    const col = square % cols;
    let length = 1;
    while (length < 3 && col + length < cols && owners[square + length] === holder) length++;
    return { x: 100 * col + 50 * length, y: 100 * Math.floor(square / cols) + 50, length };
  });
  const x = sum(held.map((square) => 100 * (square % cols) + 50)) / held.length;
  const y = sum(runs.map((run) => run.y)) / held.length;
  const offCentre = (/** @type {typeof runs[0]} */ run) => Math.hypot(run.x - x, run.y - y);
  return runs.sort((a, b) => b.length - a.length || offCentre(a) - offCentre(b))[0];
}

/**
 * A name on one line or two, cut short if it must be.
 * @param {string} name
 * @param {(text: string) => boolean} fits
 */
function linesOf(name, fits) {
  if (fits(name)) return [name];
  const letters = [...name];
  const half = Math.floor(letters.length / 2);
  const halves = [`${letters.slice(0, half).join("")}-`, letters.slice(half).join("")];
  return (name.match(/^(.+) (.+)$/)?.slice(1) ?? halves).map((line) => {
    const kept = [...line];
    while (!fits(line) && kept.pop()) line = `${kept.join("")}…`;
    return line;
  });
}

/** @param {(holder: number) => void} tapped */
export function floorMap(tapped) {
  const element = html("div", { class: "pb-picture pb-map", style: `font-family: ${FONT}` });
  const pen = /** @type {CanvasRenderingContext2D} */ (html("canvas").getContext("2d"));
  pen.font = `100px ${FONT}`;
  const ems = (/** @type {string} */ text) => pen.measureText(text).width / 100;
  /** @type {View} */
  let view;
  /** @type {HTMLInputElement[]} */
  let targets = [];
  /** @type {Map<number, SVGElement>} */
  let shapes = new Map();
  let stop = 0;

  /** The Tab key stops at one square only. @param {number} square */
  function stopAt(square) {
    stop = square;
    targets.forEach((target, each) => (target.tabIndex = each === stop ? 0 : -1));
  }

  /** Goes to the next territory that way. @param {KeyboardEvent} event @param {number} from */
  function move(event, from) {
    const step = ARROWS[/** @type {keyof ARROWS} */ (event.key)];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const { cols, owners } = view;
    let [row, col] = [Math.floor(from / cols), from % cols];
    for (; col >= 0 && col < cols; row += step[0], col += step[1]) {
      const square = row * cols + col;
      if (![owners[from], -1].includes(owners[square])) return targets[square]?.focus();
    }
  }

  function layOut() {
    const { cols, owners } = view;
    targets = owners.map((_, square) =>
      html("input", {
        type: "button",
        click: () => tapped(view.owners[square]),
        focus: () => stopAt(square),
        keydown: (event) => move(event, square),
      })
    );
    element.style.setProperty("--cols", `${cols}`);
    element.replaceChildren(
      boardDrawing(cols, owners.length / cols),
      overSquares(cols, "group", "The floor. The arrow keys move about it.", targets),
    );
  }

  function labelOf(/** @type {number} */ holder) {
    const { x, y, length } = roomForName(view, holder);
    const [name, room] = [view.names[holder], 100 * length - 12];
    const size = Math.max(SMALLEST, Math.min(LARGEST, Math.floor(room / ems(name))));
    return { holder, x, y, size, lines: linesOf(name, (text) => size * ems(text) <= room) };
  }

  function draw() {
    const { cols, owners, names, numbers, fresh } = view;
    const holders = survivorsIn(owners);
    const labels = holders.map(labelOf);
    shapes = new Map(labels.map(({ holder, x, y, size, lines }) => {
      const isAlike = labels.some((other) => other.holder !== holder && isSame(other.lines, lines));
      const texts = (isAlike ? [lines[0], `#${numbers[holder]}`] : lines).map((line, i, all) =>
        svg("text", { x, y: y + size * (i + 0.85 - all.length / 2), "font-size": size }, line)
      );
      const ground = svg("path", { class: "pb-territory", d: territoryPath(cols, owners, holder) });
      const dot = svg("circle", { class: "pb-fresh", cx: x + 34, cy: y - 34, r: 7 });
      return [holder, svg("g", {}, ground, ...texts, fresh.includes(holder) ? dot : "")];
    }));
    const drawing = element.querySelector("svg");
    drawing?.setAttribute("aria-label", `A floor with ${holders.length} left on it`);
    drawing?.replaceChildren(...shapes.values());
    owners.forEach((holder, square) => {
      targets[square].ariaLabel = names[holder] ?? "";
      targets[square].style.visibility = holder < 0 ? "hidden" : "";
    });
    stopAt(owners[stop] >= 0 ? stop : owners.indexOf(holders[0]));
  }

  /** @param {string} kind @param {number[]} holders */
  const mark = (kind, holders) =>
    shapes.forEach((shape, holder) => shape.classList.toggle(kind, holders.includes(holder)));

  return {
    element,
    mark,
    show(/** @type {View} */ latest) {
      if (isSame(view, latest)) return;
      const isNewShape = view?.cols !== latest.cols || targets.length !== latest.owners.length;
      view = latest;
      if (isNewShape) layOut();
      draw();
    },
    focus: (/** @type {number} */ holder) =>
      (targets[view.owners.indexOf(holder)] ?? targets[stop]).focus(),
  };
}
