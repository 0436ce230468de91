// @ts-check
// A floor from which the reader takes squares away. The chances on what is left are Python's.

import {
  boardDrawing,
  button,
  buttonRow,
  captionLine,
  enable,
  html,
  overSquares,
  svg,
  upTo,
} from "../engine/dom.js";
import { shadedSquare } from "./territories.js";

/**
 * `shapes` maps a drawing such as "##\n#." to its squares' chances in per cent, in reading order.
 * It holds a shape in only one of its eight turns and flips. The settings list the missing squares.
 * @typedef {{rows: number, cols: number, shapes: Record<string, string>}} Data
 */

/**
 * The drawing of these [row, col] pairs, and the number that each has in it.
 * @param {number[][]} points
 */
function drawingOf(points) {
  const range = (/** @type {number} */ axis) => {
    const values = points.map((point) => point[axis]);
    const least = Math.min(...values);
    return upTo(Math.max(...values) - least + 1).map((i) => least + i);
  };
  /** @type {number[]} */
  const order = [];
  /** @type {(row: number, col: number) => unknown} */
  const mark = (row, col) => {
    const found = points.findIndex(([r, c]) => r === row && c === col);
    return found < 0 ? "." : order.push(found) && "#";
  };
  const text = range(0).map((row) => range(1).map((col) => mark(row, col)).join("")).join("\n");
  return { text, numbers: points.map((_, i) => order.indexOf(i)) };
}

/** @param {Data["shapes"]} shapes @param {number[][]} points */
function storedChances(shapes, points) {
  for (const laid of [points, points.map(([row, col]) => [col, row])]) {
    for (const [down, across] of [[1, 1], [1, -1], [-1, 1], [-1, -1]]) {
      const { text, numbers } = drawingOf(laid.map(([row, col]) => [down * row, across * col]));
      if (text in shapes) return numbers.map((number) => shapes[text].split(" ")[number]);
    }
  }
}

/** @param {number[][]} points */
function inOnePiece(points) {
  const reached = new Set(points.slice(0, 1));
  for (const [row, col] of reached) {
    points.filter(([r, c]) => Math.abs(r - row) + Math.abs(c - col) === 1).forEach((p) =>
      reached.add(p)
    );
  }
  return reached.size === points.length;
}

/** @param {number[][]} every @param {number[][]} kept @param {string[]} [chances] */
function drawCarved(every, kept, chances) {
  return every.flatMap((point) => {
    const [x, y] = [100 * point[1] + 50, 100 * point[0] + 50];
    if (!kept.includes(point)) {
      return [svg("rect", { class: "pb-hole", x: x - 42, y: y - 42, width: 84, height: 84 })];
    }
    const chance = chances?.[kept.indexOf(point)];
    if (!chance) return [shadedSquare([x, y], 1)];
    return [
      shadedSquare([x, y], (Number(chance) * kept.length) / 100),
      svg("text", { x, y: y + 9, "font-size": 26 }, chance),
    ];
  });
}

/** @param {Data} data @param {import("../engine/stage.js").Host<object>} host */
export function carve({ rows, cols, shapes }, { saved, save, setAside, askPython }) {
  const every = upTo(rows * cols).map((i) => [Math.floor(i / cols), i % cols]);
  const place = (/** @type {number[]} */ [row, col]) => `Row ${row + 1}, column ${col + 1}`;
  const boxes = every.map((point) =>
    html("input", { type: "checkbox", "aria-label": place(point), change })
  );
  const floor = boardDrawing(cols, rows);
  const caption = captionLine();
  const restore = button("Put them all back", () => {
    setAside("my floor");
    boxes.forEach((box) => (box.checked = true));
    change();
  });
  let kept = every;

  function change() {
    save({ settings: upTo(every.length).filter((i) => !boxes[i].checked) });
    update();
  }

  /** @param {string} words @param {string[]} [chances] */
  function show(words, chances) {
    floor.replaceChildren(...drawCarved(every, kept, chances));
    const told = kept.map((point, i) => `${place(point)}: ${chances?.[i]}%`).join(". ");
    floor.setAttribute("aria-label", chances ? told : "A floor without chances");
    caption.textContent = words;
  }

  function showChances(/** @type {string[]} */ chances) {
    const [best, worst] = [Math.max, Math.min].map((end) =>
      `${end(...chances.map(Number)).toFixed(2)}%`
    );
    const words = best === worst
      ? `Every square wins ${best}`
      : `The best square wins ${best}, and the worst ${worst}`;
    show(
      `${words}. ${
        kept.length === every.length
          ? "Click a square to take it away."
          : `${kept.length} of ${every.length} left.`
      }`,
      chances,
    );
  }

  async function update() {
    const asked = (kept = every.filter((_, i) => boxes[i].checked));
    enable(kept.length < every.length, restore);
    if (!kept.length) return show("There is nobody left. Put a square back.");
    if (!inOnePiece(kept)) return show("The floor is in pieces, so nobody can take it all.");
    const stored = storedChances(shapes, kept);
    if (stored) return showChances(stored);
    if (!askPython) return show("A floor this large needs Python: run the notebook in JupyterLab.");
    show("Working it out…");
    const { answer, message } = await askPython(drawingOf(kept).text);
    if (asked !== kept) return;
    if (message) show(message);
    else showChances(answer.split(" "));
  }

  boxes.forEach((box, i) => (box.checked = !saved.settings?.includes(i)));
  update();
  const picker = overSquares(cols, "group", "Squares on the floor", boxes);
  return [
    html(
      "div",
      { class: "pb-picture pb-floor", style: `max-width: ${4.75 * cols}rem` },
      floor,
      picker,
    ),
    caption,
    buttonRow(restore),
  ];
}
