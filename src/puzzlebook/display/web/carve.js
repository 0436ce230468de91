// A floor from which the reader takes squares away. The chances on what is left are Python's.
// data: {rows, cols, shapes}. `shapes` maps a drawing such as "##\n#." to its squares' chances in
// per cent, in reading order. It holds a shape in only one of its eight turns and flips.

/** The drawing of these [row, col] pairs, and the number that each has in it. */
function drawingOf(points) {
  const range = (axis) => {
    const values = points.map((point) => point[axis]);
    const least = Math.min(...values);
    return Array.from({ length: Math.max(...values) - least + 1 }, (_, i) => least + i);
  };
  const order = [];
  const mark = (row, col) => {
    const found = points.findIndex(([r, c]) => r === row && c === col);
    return found < 0 ? "." : order.push(found) && "#";
  };
  const text = range(0).map((row) => range(1).map((col) => mark(row, col)).join("")).join("\n");
  return { text, numbers: points.map((_, i) => order.indexOf(i)) };
}

function storedChances(shapes, points) {
  for (const laid of [points, points.map(([row, col]) => [col, row])]) {
    for (const [down, across] of [[1, 1], [1, -1], [-1, 1], [-1, -1]]) {
      const { text, numbers } = drawingOf(laid.map(([row, col]) => [down * row, across * col]));
      if (text in shapes) return numbers.map((number) => shapes[text].split(" ")[number]);
    }
  }
}

function inOnePiece(points) {
  const reached = new Set(points.slice(0, 1));
  for (const [row, col] of reached) {
    points.filter(([r, c]) => Math.abs(r - row) + Math.abs(c - col) === 1).forEach((p) => reached.add(p));
  }
  return reached.size === points.length;
}

function drawCarved(every, kept, chances) {
  return every.flatMap((point) => {
    const [x, y] = [100 * point[1], 100 * point[0]];
    const square = (attributes) => svg("rect", { x: x + 2, y: y + 2, width: 96, height: 96, ...attributes });
    if (!kept.includes(point)) return square({ class: "pb-hole", x: x + 8, y: y + 8, width: 84, height: 84 });
    if (!chances) return square({ style: "fill: var(--pb-tile)" });
    // The same shades as the heat maps, where colour compares with an even share.
    const chance = chances[kept.indexOf(point)];
    const edge = (chance * kept.length) / 100 - 1;
    const tone = Math.abs(edge) < 0.001 ? "muted" : edge > 0 ? "ours" : "theirs";
    const shade = Math.min(0.08 + 1.3 * Math.abs(edge), 0.62);
    return [
      square({ style: `fill: var(--pb-${tone}); fill-opacity: ${shade}` }),
      svg("text", { x: x + 50, y: y + 59, "font-size": 26 }, chance),
    ];
  });
}

games.carve = ({ rows, cols, shapes }, askPython) => {
  const every = Array.from({ length: rows * cols }, (_, i) => [Math.floor(i / cols), i % cols]);
  const place = ([row, col]) => `Row ${row + 1}, column ${col + 1}`;
  const boxes = every.map((point) =>
    html("input", { type: "checkbox", checked: "", "aria-label": place(point), change: update }),
  );
  const floor = boardDrawing(cols, rows);
  const caption = captionLine();
  const restore = button("Put them all back", () => {
    boxes.forEach((box) => (box.checked = true));
    boxes[0].focus({ preventScroll: true });
    update();
  });
  let latest = null;

  function show(kept, chances, words) {
    floor.replaceChildren(...drawCarved(every, kept, chances));
    const told = kept.map((point, i) => `${place(point)}: ${chances?.[i]}%`).join(". ");
    floor.setAttribute("aria-label", chances ? told : "A floor without chances");
    caption.textContent = words;
  }

  function showChances(kept, chances) {
    const [best, worst] = [Math.max(...chances), Math.min(...chances)].map((c) => `${c.toFixed(2)}%`);
    const words = best === worst ? `Every square wins ${best}` : `The best square wins ${best}, and the worst ${worst}`;
    show(kept, chances, `${words}. ${restore.disabled ? "Click a square to take it away." : `${kept.length} of ${every.length} left.`}`);
  }

  async function update() {
    const kept = (latest = every.filter((_, i) => boxes[i].checked));
    restore.disabled = kept.length === every.length;
    if (!kept.length) return show(kept, null, "There is nobody left. Put a square back.");
    if (!inOnePiece(kept)) return show(kept, null, "The floor is in pieces, so nobody can take it all.");
    const stored = storedChances(shapes, kept);
    if (stored) return showChances(kept, stored);
    if (!askPython) return show(kept, null, "A floor this large needs the notebook, in JupyterLab.");
    show(kept, null, "Working it out…");
    const { answer, message } = await askPython(drawingOf(kept).text);
    if (kept !== latest) return;
    if (message) show(kept, null, message);
    else showChances(kept, answer.split(" "));
  }

  const picker = overSquares(cols, "group", "Squares on the floor", boxes);
  update();
  return [
    html("div", { class: "pb-picture pb-floor", style: `max-width: ${4.75 * cols}rem` }, floor, picker),
    caption,
    html("div", { class: "pb-buttons" }, restore),
  ];
};
