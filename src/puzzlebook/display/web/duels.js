// A game of The Floor to step through. The script deals the duels; the chances are Python's.
// data: {size, edges, chances?}. `chances` maps a partition to its territories' chances.

/** The duels of one random game. */
function dealDuels(size, edges) {
  const rivals = Array.from({ length: size * size }, () => []);
  const join = (a, b) => a !== b && !rivals[a].includes(b) && rivals[a].push(b) && rivals[b].push(a);
  const drop = (list, player) => list.splice(list.indexOf(player), 1);
  for (const [a, b] of edges) join(a, b);
  const [survivors, duels] = [[...rivals.keys()], []];
  while (survivors.length > 1) {
    const challenger = pick(survivors);
    const opponent = pick(rivals[challenger]);
    const winner = pick([challenger, opponent]);
    const loser = winner === challenger ? opponent : challenger;
    drop(survivors, loser);
    for (const rival of rivals[loser]) {
      drop(rivals[rival], loser);
      join(rival, winner);
    }
    duels.push({ challenger, opponent, winner, loser });
  }
  return duels;
}

/** The positions of one random game. Each has an owner for every square, and the duel before. */
function dealPositions(size, edges) {
  let owners = Array.from({ length: size * size }, (_, square) => square);
  const sides = edges.flatMap(([a, b]) => [[a, b], [b, a]]);
  return [{ owners }].concat(dealDuels(size, edges).map((duel) => {
    const border = sides.filter(([a, b]) => owners[a] === duel.challenger && owners[b] === duel.opponent);
    owners = owners.map((owner) => (owner === duel.loser ? duel.winner : owner));
    return { owners, duel: { ...duel, border } };
  }));
}

/** A territory is its squares, plus the gaps that lie inside it. */
function territoryPath(size, owners, player) {
  const holds = (row, col) => col < size && owners[row * size + col] === player;
  const box = (row, col, rows, cols) =>
    `M${col * 100 + 11} ${row * 100 + 11}h${cols * 100 - 22}v${rows * 100 - 22}h${22 - cols * 100}z`;
  return owners.map((_, square) => {
    const [row, col] = [Math.floor(square / size), square % size];
    if (!holds(row, col)) return "";
    const [right, below] = [holds(row, col + 1), holds(row + 1, col)];
    if (right && below && holds(row + 1, col + 1)) return box(row, col, 2, 2);
    return box(row, col, 1, right ? 2 : 1) + box(row, col, below ? 2 : 1, 1);
  }).join("");
}

/** `figures`, if given, has a text to write on each territory. */
function drawFloor(size, { owners, duel }, you, figures) {
  const survivors = [...new Set(owners)];
  const shapes = survivors.flatMap((player, i) => {
    const [x, y] = centre(size, player);
    const tone = player === you ? "ours-soft" : player === duel?.winner ? "theirs-soft" : "tile";
    const under = figures?.[i] ?? "";
    const label = player === you ? "you" : player + 1;
    return [
      svg("path", {
        class: "pb-territory",
        style: `color: var(--pb-${tone})`,
        d: territoryPath(size, owners, player),
      }),
      svg("text", { x, y: under ? y + 2 : y + 11, "font-size": 30, "font-weight": 600 }, label),
      svg("text", { x, y: y + 25, "font-size": 18 }, under),
    ];
  });
  if (duel) {
    // Dots mark the border that has just gone, and one arrow crosses it.
    duel.border.forEach((pair, i) => {
      const [[x1, y1], [x2, y2]] = pair.map((square) => centre(size, square));
      const angle = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
      const transform = `translate(${(x1 + x2) / 2} ${(y1 + y2) / 2}) rotate(${angle})`;
      const line = (d, classes) => svg("path", { class: classes, d, transform });
      shapes.push(line("M0 -42V42", "pb-stroke pb-old-border"));
      if (i === 0) shapes.push(line("M-14 0H14M5 -8L14 0L5 8", "pb-stroke"));
    });
    const [x, y] = centre(size, duel.loser);
    shapes.push(svg("text", { class: "pb-out", x, y: y + 9, "font-size": 24 }, duel.loser + 1));
  }
  return shapes;
}

function tellDuel(positions, step, you) {
  const { owners, duel } = positions[step];
  if (!duel) {
    if (you === null) return "Pick a square to stand on, then start the duels.";
    return `You are on square ${you + 1}, with ${owners.length - 1} others to outlast.`;
  }
  const name = (player) => (player === you ? "you" : `No.\u00a0${player + 1}`);
  const verb = (player, stem) => `${name(player)} ${stem}${player === you ? "" : "s"}`;
  const { challenger, opponent, winner } = duel;
  const result = winner === challenger ? "win" : "lose";
  let told = `Duel ${step}: ${verb(challenger, "challenge")} ${name(opponent)}`;
  told += ` and ${result}${challenger === you ? "" : "s"}.`;
  const exit = positions.findIndex((position) => position.duel?.loser === you);
  if (exit === step) told += " You are out.";
  else if (exit > 0 && exit < step) told += ` You went out in duel ${exit}.`;
  if (step < positions.length - 1) return told;
  return `${told} The floor is ${winner === you ? "yours!" : `won by ${name(winner)}.`}`;
}

games.duels = ({ size, edges, chances }) => {
  let positions = dealPositions(size, edges);
  let [step, you] = [0, null];
  const last = positions.length - 1;
  const floor = boardDrawing(size);
  const caption = captionLine();
  const back = button("Back", () => go(step - 1));
  const next = button("Next duel", () => go(step + 1), { class: "pb-primary" });
  const finish = button("Finish", () => go(last));
  const again = button("New game", restart);
  const many = chances ? [] : [button("Play 1,000", playMany)];
  const wins = positions[0].owners.map(() => 0);

  function go(to) {
    const pressed = document.activeElement;
    step = to;
    const { owners } = positions[step];
    const survivors = [...new Set(owners)];
    const partition = owners.map((owner) => survivors.indexOf(owner)).join("");
    const odds = chances?.[partition].split(" ").map((chance) => `${chance}%`);
    floor.replaceChildren(...drawFloor(size, positions[step], you, odds));
    floor.setAttribute("aria-label", `The floor, held by ${survivors.map((p) => p + 1).join(", ")}.`);
    caption.textContent = tellDuel(positions, step, you);
    back.disabled = again.disabled = step === 0;
    next.disabled = finish.disabled = step === last;
    // A disabled button would drop the keyboard's focus.
    if (pressed?.disabled) (step === 0 ? next : again).focus({ preventScroll: true });
  }

  function restart() {
    positions = dealPositions(size, edges);
    go(0);
  }

  function playMany() {
    for (let game = 0; game < 1000; game++) wins[dealDuels(size, edges).at(-1).winner]++;
    restart();
    const played = wins.reduce((a, b) => a + b);
    const error = Math.sqrt(Math.max(...wins.map((won) => won * (1 - won / played))));
    floor.replaceChildren(...drawFloor(size, positions[0], you, wins));
    floor.setAttribute("aria-label", `Wins by square: ${wins.join(", ")}.`);
    const count = played.toLocaleString("en-GB");
    caption.textContent = `Wins from each square in ${count} games (±\u00a0${Math.ceil(error)}).`;
  }

  const name = groupName();
  const squares = positions[0].owners.map((square) =>
    html("input", {
      type: "radio",
      name,
      "aria-label": `Square ${square + 1}`,
      change() {
        you = square;
        restart();
      },
    }),
  );
  const picker = overSquares(size, "radiogroup", "Your square", squares);
  go(0);
  return [
    html("div", { class: "pb-picture pb-floor" }, floor, picker),
    caption,
    html("div", { class: "pb-buttons" }, back, next, finish, again, ...many),
  ];
};
