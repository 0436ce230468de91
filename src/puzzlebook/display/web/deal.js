// Deals random tic-tac-toe boards, and keeps a tally beside Python's exact shares.
// data: {size, xs, lines, outcomes: [{label, tone, exact}]}, for X only, O only, both, neither.

/** A board (true for X), its finished lines, and the index of its outcome. */
function dealBoard({ size, xs, lines }) {
  let wanted = xs;
  const board = Array.from({ length: size * size }, (_, square) => {
    const isX = Math.random() * (size * size - square) < wanted;
    wanted -= isX;
    return isX;
  });
  const made = lines.filter((line) => line.every((square) => board[square] === board[line[0]]));
  const [x, o] = [true, false].map((mark) => made.some((line) => board[line[0]] === mark));
  return { board, made, outcome: x && o ? 2 : x ? 0 : o ? 1 : 3 };
}

function drawBoard(size, { board = [], made = [] }) {
  const side = (square) => (board[square] ? "ours" : "theirs");
  const tiles = Array.from({ length: size * size }, (_, square) => {
    const [x, y] = centre(size, square);
    const tone = made.flat().includes(square) ? `${side(square)}-soft` : "tile";
    const style = `fill: var(--pb-${tone})`;
    return svg("rect", { x: x - 47, y: y - 47, width: 94, height: 94, rx: 8, style });
  });
  const marks = board.map((isX, square) =>
    svg("path", {
      class: "pb-stroke",
      style: `stroke: var(--pb-${side(square)}); stroke-width: 10`,
      d: isX ? "M-22 -22L22 22M22 -22L-22 22" : "M-25 0a25 25 0 0 0 50 0a25 25 0 0 0 -50 0",
      transform: `translate(${centre(size, square)})`,
    }),
  );
  return [...tiles, ...marks];
}

/** The heading of a row in a tally: the outcome's name, over a bar of this length. */
function outcomeHeading({ label, tone }, percent, ...marks) {
  const length = html("span", { style: `width: ${percent}%; background: var(--pb-${tone})` });
  return html("th", { scope: "row" }, label, html("div", { class: "pb-bar", "aria-hidden": "true" }, length, ...marks));
}

function tallyRow(outcome, count, dealt) {
  const { exact } = outcome;
  const percent = (share, places) => (100 * share).toFixed(places);
  const share = dealt ? count / dealt : 0;
  // The exact share gives the standard error, even before an outcome has turned up.
  const error = Math.sqrt((exact * (1 - exact)) / dealt);
  const places = dealt < 1000 ? 0 : 1;
  const mark = dealt ? html("i", { style: `left: ${100 * exact}%` }) : "";
  const least = 10 ** -(places + 2);
  const tally = `${percent(share, places)} ± ${percent(Math.max(error, least), places)}%`;
  return html("tr", {},
    outcomeHeading(outcome, 100 * share, mark),
    html("td", {}, count.toLocaleString("en-GB")),
    // With only a few boards, a share and its error would both mislead.
    html("td", {}, dealt >= 30 ? tally : "–"),
    // The answer stays hidden until the reader has had a chance to guess.
    html("td", {}, dealt ? `${percent(exact, 1)}%` : "?"),
  );
}

games.deal = (data) => {
  const { size, outcomes } = data;
  const counts = outcomes.map(() => 0);
  const board = boardDrawing(size);
  const rows = html("tbody");
  const caption = captionLine();
  const one = button("Deal one", () => deal(1), { class: "pb-primary" });
  const reset = button("Reset", () => {
    counts.fill(0);
    one.focus({ preventScroll: true });
    deal(0);
  });

  function deal(boards) {
    let last = {};
    for (let i = 0; i < boards; i++) counts[(last = dealBoard(data)).outcome]++;
    const dealt = counts.reduce((a, b) => a + b);
    const marks = last.board?.map((isX) => (isX ? "X" : "O")).join(" ");
    board.replaceChildren(...drawBoard(size, last));
    board.setAttribute("aria-label", marks ? `Row by row: ${marks}` : "An empty board");
    rows.replaceChildren(...outcomes.map((outcome, i) => tallyRow(outcome, counts[i], dealt)));
    caption.textContent = dealt
      ? `Board ${dealt.toLocaleString("en-GB")}: a line for ${outcomes[last.outcome].label}.`
      : `Deal ${data.xs} Xs and ${size * size - data.xs} Os at random.`;
    reset.disabled = !dealt;
  }

  deal(0);
  const heads = ["A line for", "Boards", "Share", "Exact"];
  const head = html("tr", {}, ...heads.map((text) => html("th", { scope: "col" }, text)));
  const many = [button("+100", () => deal(100)), button("+10,000", () => deal(10000))];
  return [
    html("div", { class: "pb-picture pb-board" }, board),
    caption,
    html("div", { class: "pb-buttons" }, one, ...many, reset),
    html("table", { class: "pb-tally" }, html("thead", {}, head), rows),
  ];
};
