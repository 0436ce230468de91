// Advice for a real game of Guess Who. The moves and chances are Python's; the script words them.
// data: {riddler, race}. For each, `[mine - 1][theirs - 1]` is [size, best moves, chance], where
// size is that of the question to ask: 0 for a guess, and null if the game is over.

// Neither case nor accents count, in the order of names or in whether two are the same.
const ALPHABET = new Intl.Collator("en", { sensitivity: "base" });

/** The names in this text, in alphabetical order, without a list's numbers, bullets or quotes. */
function namesIn(text) {
  const entries = text.replace(/[\u200b\ufeff]/g, "").split(/[\r\n\t,;，；、]|\sand\s/);
  const tidy = (entry) =>
    entry.replace(/\s+/g, " ").replace(/^ ?(\d+[.)] |[-*•] )?[ "“]*|[ "”.]*$/g, "");
  return entries.map(tidy).filter(Boolean).sort(ALPHABET.compare);
}

/** A number with a button on each side, for a thumb. */
function stepper(label, change) {
  const input = html("input", { type: "number", inputmode: "numeric", min: 1, value: 24, input: change });
  const step = (by) => () => {
    input.value = Math.max(1, (Math.round(input.valueAsNumber) || 0) + by);
    change();
  };
  const [fewer, more] = [["−", -1, "one fewer"], ["+", 1, "one more"]].map(([sign, by, name]) =>
    button(sign, step(by), { "aria-label": `${label}: ${name}` }),
  );
  input.setAttribute("aria-label", label);
  const row = html("div", { class: "pb-buttons" }, fewer, input, more);
  return { input, parts: [fewer, input, more], element: html("div", {}, html("span", { "aria-hidden": "true" }, label), row) };
}

games.adviser = (tables, askPython) => {
  let [rules, latest] = ["riddler", null];
  let everyone = [];
  let narrowed = []; // The names left after each answer. The reader's own text is never changed.
  const [mine, theirs] = [stepper("Your faces", advise), stepper("Their faces", advise)];
  const pasted = html("textarea", { rows: 3, spellcheck: "false", placeholder: "Ann, Bob, Cat, Dev" });
  pasted.addEventListener("input", () => {
    const names = namesIn(pasted.value);
    if (names.join() !== everyone.join()) [everyone, narrowed] = [names, []];
    advise();
  });
  const roll = html("p", { class: "pb-roll" });
  const advice = html("div", { class: "pb-advice", "aria-live": "polite" });
  const answers = html("div", { class: "pb-buttons" });

  function say(headline, lines = [], buttons = []) {
    const pressed = answers.contains(document.activeElement);
    const undo = narrowed.length ? [button("Undo", () => narrow(narrowed.slice(0, -1)))] : [];
    advice.replaceChildren(html("strong", {}, headline), ...lines.map((line) => html("p", {}, line)));
    answers.replaceChildren(...buttons, ...undo);
    if (pressed) answers.firstChild?.focus({ preventScroll: true });
  }

  function narrow(lists) {
    narrowed = lists;
    advise();
  }

  function tell([size, best, chance], c, names) {
    if (size === null) return say(c === 1 ? "You have won the race." : "They have won the race.");
    const odds = c === 1 ? "You are sure to win." : `You win ${chance}.`;
    const reminder = narrowed.length ? ["After their turn, update “Their faces” above."] : [];
    if (!size) {
      const headline = names.length ? `Guess: “It is ${names[0]}.”` : "Guess.";
      return say(headline, [c > 1 ? `Any of the ${c} is as good. ${odds}` : odds]);
    }
    // "Ask about 8" would read as "roughly 8" to someone who has come straight here.
    const moves = best.replace("ask about", "ask a question that fits");
    if (!names.length) return say(`${moves[0].toUpperCase()}${moves.slice(1)} of your faces.`, [odds]);
    const [yes, no] = [names.slice(0, size), names.slice(size)];
    const heard = (label, left) => button(label, () => narrow([...narrowed, left]), { class: "pb-primary" });
    say(
      `“Does the name come before ${no[0]} in the alphabet?”`,
      [`Yes leaves ${size}: ${yes.join(", ")}.`, `Best: ${moves}. ${odds}`, ...reminder],
      [heard("They said yes", yes), heard("They said no", no)],
    );
  }

  async function advise() {
    const turn = (latest = {});
    const names = narrowed.at(-1) ?? everyone;
    roll.replaceChildren(...everyone.map((name) => html(names.includes(name) ? "span" : "s", {}, name)));
    mine.parts.forEach((part) => (part.disabled = names.length > 0));
    if (names.length) mine.input.value = names.length;
    const repeated = names.find((name, i) => i && !ALPHABET.compare(name, names[i - 1]));
    if (repeated) return say(`${repeated} is in the list twice.`, ["Remove one, or add a surname."]);
    if (everyone.length === 1 && names[0].split(" ").length > 2) {
      return say("That reads as one long name.", ["Put a comma or a new line between names."]);
    }
    const [c, d] = [mine.input.valueAsNumber, theirs.input.valueAsNumber];
    if (![c, d].every((count) => Number.isInteger(count) && count >= 1)) {
      return say("Each side needs a whole number of faces, from 1 up.");
    }
    const stored = tables[rules][c - 1]?.[d - 1];
    if (stored) return tell(stored, c, names);
    const most = `This page knows games of up to ${tables[rules].length} faces.`;
    if (!askPython) return say(most, ["The notebook, in JupyterLab, goes further."]);
    say("Working it out…");
    const { answer, message } = await askPython([rules, c, d]);
    if (turn !== latest) return;
    if (message) say(message);
    else tell(answer, c, names);
  }

  advise();
  return [
    radioRow("Rule", ["guess to win", "race"], 0, (index) => {
      rules = ["riddler", "race"][index];
      advise();
    }),
    html("div", { class: "pb-steppers" }, mine.element, theirs.element),
    advice,
    answers,
    html("label", { class: "pb-names" }, "The names on your board (optional)", pasted),
    roll,
  ];
};
