// Guess Who against the computer. The script draws the secrets; the moves and chances are Python's.
// data: {outlines, faces: [{name, features, layers}], opponents: [{name, yours, theirs}]}.
// `yours` and `theirs` are keyed by "<your candidates> <their candidates>". On your turn there is
// {chances, best}, and on theirs {size, chance}. A size of 0 is a guess, `chances` goes by size,
// and every chance is yours, in per cent.

function portrait(outlines, { layers }) {
  const paths = layers.map(([outline, fill, stroke]) => svg("path", { d: outlines[outline], fill, stroke }));
  return svg("svg", { viewBox: "0 0 60 60", "aria-hidden": "true", "stroke-width": 1.3 }, ...paths);
}

/** Your chance after each turn. A mistake is an orange drop, before luck has its say. */
function drawChances(start, turns) {
  const step = 236 / Math.max(turns.length, 10);
  const at = (turn, chance) => `${34 + step * turn} ${72 - 0.64 * chance}`;
  const rules = [0, 50, 100].flatMap((level) => [
    svg("path", { class: "pb-rule", d: `M${at(0, level)}H270` }),
    svg("text", { class: "pb-scale", x: 30, y: 75 - 0.64 * level }, `${level}%`),
  ]);
  let now = start;
  const lines = turns.flatMap(({ cost = 0, chance }, turn) => {
    const [before, chosen] = [now, now - cost];
    now = chance;
    return [
      svg("path", { class: "pb-trail", d: `M${at(turn, chosen)}L${at(turn + 1, chance)}` }),
      cost ? svg("path", { class: "pb-trail pb-slip", d: `M${at(turn, before)}L${at(turn, chosen)}` }) : "",
    ];
  });
  const [cx, cy] = at(turns.length, now).split(" ");
  return [...rules, ...lines, svg("circle", { cx, cy, r: 3, style: "fill: var(--pb-ours)" })];
}

games.faces = ({ outlines, faces, opponents }) => {
  let [opponent, youStart] = [opponents[0], true];
  let secret, yours, standing, theirStanding, start, turns, over;
  const boxes = faces.map((face) => {
    const described = `${face.name}, with ${face.features.join(" and ")}`;
    return html("input", { type: "checkbox", "aria-label": described, change: offer });
  });
  const cards = faces.map((face, i) =>
    html("label", { class: "pb-face" }, boxes[i], portrait(outlines, face), face.name),
  );
  const features = [...new Set(faces.flatMap((face) => face.features))].sort();
  const feature = html("select", { "aria-label": "Add everyone with a feature", change: chooseByFeature },
    html("option", { value: "" }, "Add all with…"),
    ...features.map((name) => html("option", {}, name)),
  );
  const ask = button("", askAboutChosen, { class: "pb-primary" });
  const guess = button("", guessChosen);
  const again = button("New game", restart);
  const clear = button("Clear", () => {
    boxes.forEach((box) => (box.checked = false));
    feature.focus({ preventScroll: true });
    offer();
  });
  const caption = captionLine();
  const score = html("p", { class: "pb-score" });
  const chart = svg("svg", { viewBox: "0 0 280 80", role: "img" });
  const log = html("ol", { class: "pb-log", reversed: "" });

  const position = () => `${standing.length} ${theirStanding.length}`;
  const chosen = () => standing.filter((face) => boxes[faces.indexOf(face)].checked);
  const chanceOnYourTurn = () => Math.max(...opponent.yours[position()].chances);

  function restart() {
    [secret, yours] = [pick(faces), pick(faces)];
    [standing, theirStanding, turns, over] = [faces, faces, [], false];
    start = youStart ? chanceOnYourTurn() : opponent.theirs[position()].chance;
    if (!youStart) theirTurn();
    show(`${turns[0]?.words ?? ""} Choose some faces, and ask whether theirs is among them.`);
  }

  /** What a move of this size throws away, in percentage points, and the moves that would not. */
  function judged(size) {
    const { chances, best } = opponent.yours[position()];
    return { cost: chanceOnYourTurn() - chances[size], best };
  }

  function askAboutChosen() {
    const about = chosen();
    const verdict = judged(Math.min(about.length, standing.length - about.length));
    const yes = about.includes(secret);
    const words = `You asked about ${about.length} of ${standing.length}, and heard ${yes ? "yes" : "no"}.`;
    standing = standing.filter((face) => about.includes(face) === yes);
    turns.push({ ...verdict, words, chance: opponent.theirs[position()].chance });
    theirTurn();
    show(turns.slice(-2).map(toldInFull).join(" "));
  }

  function guessChosen() {
    const [face] = chosen();
    const words = `You guessed ${face.name}.`;
    turns.push({ ...judged(0), words, chance: face === secret ? 100 : 0 });
    over = true;
    show();
  }

  function theirTurn() {
    const { size } = opponent.theirs[position()];
    if (!size) {
      const [face] = theirStanding;
      const words = `They guessed ${face.name}, ${face === yours ? "rightly" : "wrongly"}.`;
      turns.push({ words, chance: face === yours ? 0 : 100 });
      over = true;
      return;
    }
    const [about, rest] = [theirStanding.slice(0, size), theirStanding.slice(size)];
    theirStanding = about.includes(yours) ? about : rest;
    const words = `They asked about ${size}, and have ${theirStanding.length} left.`;
    turns.push({ words, chance: chanceOnYourTurn() });
  }

  const slip = ({ cost, best }) => (cost ? ` That cost ${cost.toFixed(1)} points. Best: ${best}.` : "");
  const toldInFull = (turn) => turn.words + slip(turn);

  function show(news) {
    const pressed = [ask, guess].includes(document.activeElement);
    faces.forEach((face, i) => {
      boxes[i].disabled = over || !standing.includes(face);
      boxes[i].checked = over ? face === secret : standing.length === 1 && standing[0] === face;
      cards[i].classList.toggle("pb-down", !standing.includes(face));
    });
    const lost = turns.reduce((sum, { cost = 0 }) => sum + cost, 0);
    const review = lost ? `Mistakes cost you ${lost.toFixed(1)} points in all.` : "You made no mistakes.";
    const result = html("strong", {}, turns.at(-1)?.chance ? "You won! " : "You lost. ");
    const ending = () => [result, `${toldInFull(turns.at(-1))} They held ${secret.name}. ${review}`];
    caption.replaceChildren(...(over ? ending() : [news.trim()]));
    const chances = [start, ...turns.map((turn) => turn.chance)].map((chance) => `${chance.toFixed(1)}%`);
    const left = `You hold ${yours.name}. Left: you ${standing.length}, they ${theirStanding.length}. `;
    score.replaceChildren(left, html("strong", {}, `Your chance: ${chances.at(-1)}`));
    chart.replaceChildren(...drawChances(start, turns));
    chart.setAttribute("aria-label", `Your chance, turn by turn: ${chances.join(", ")}`);
    const entries = turns.map((turn) => html("li", {}, turn.words, html("em", {}, slip(turn))));
    log.replaceChildren(...entries.reverse());
    offer();
    // A disabled button would drop the keyboard's focus.
    if (pressed) (over ? again : boxes.find((box) => !box.disabled)).focus({ preventScroll: true });
  }

  function offer() {
    const about = over ? [] : chosen();
    feature.value = "";
    feature.disabled = over;
    ask.disabled = !about.length || about.length === standing.length;
    ask.textContent = about.length ? `Ask about ${about.length}` : "Ask";
    clear.disabled = !about.length;
    guess.disabled = about.length !== 1;
    guess.textContent = about.length === 1 ? `Guess ${about[0].name}` : "Guess";
  }

  function chooseByFeature() {
    const wanted = feature.value;
    faces.forEach((face, i) => (boxes[i].checked ||= standing.includes(face) && face.features.includes(wanted)));
    offer();
  }

  restart();
  return [
    radioRow("Against", opponents.map(({ name }) => name), 0, (index) => {
      opponent = opponents[index];
      restart();
    }),
    radioRow("First turn", ["yours", "theirs"], 0, (index) => {
      youStart = !index;
      restart();
    }),
    html("div", { class: "pb-faces", role: "group", "aria-label": "Your candidates" }, ...cards),
    html("div", { class: "pb-buttons pb-moves" }, feature, clear, again, ask, guess),
    caption,
    score,
    html("div", { class: "pb-picture" }, chart),
    log,
  ];
};
