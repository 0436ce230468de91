// @ts-check
// Where the reader types or pastes names. It says what it read, and lets them overrule a guess.

import { html } from "../engine/dom.js";
import { namesIn } from "./read_names.js";

/** @typedef {import("./read_names.js").Typed} Typed */

/** @param {(fields: Partial<Typed>) => void} change */
export function namesField(change) {
  function retyped() {
    const text = field.value;
    change(text.trim() ? { text } : { text, atSpaces: null, hasHeading: null });
  }

  /** @param {"atSpaces" | "hasHeading"} guess */
  function tickBox(guess) {
    /** @type {HTMLInputElement} */
    const box = html("input", { type: "checkbox", change: () => change({ [guess]: box.checked }) });
    const words = html("span");
    const label = html("label", {}, box, " ", words);
    /** @param {boolean} isTicked @param {string} text Empty if the question does not arise. */
    function show(isTicked, text) {
      box.checked = isTicked;
      words.textContent = text;
      label.style.display = text ? "" : "none";
    }
    return { label, show };
  }

  const field = html("textarea", {
    rows: 3,
    spellcheck: "false",
    placeholder: "Ann, Bob, Cat, Dev",
    input: retyped,
  });
  const [count, spaces, heading] = [html("span"), tickBox("atSpaces"), tickBox("hasHeading")];

  /** @param {Typed} typed */
  function show(typed) {
    const { names, atSpaces, hasSpaces, hasHeading, firstLine } = namesIn(typed);
    if (field.value !== typed.text) field.value = typed.text;
    const told = ["", "One name so far. Put a comma before the next."];
    count.textContent = told[names.length] ?? `That makes ${names.length} names.`;
    spaces.show(atSpaces, hasSpaces ? "A space ends a name" : "");
    heading.show(hasHeading, firstLine && `“${firstLine}” is a heading`);
  }

  const parts = [
    html("label", { class: "pb-names" }, "The names on your board (optional)", field),
    html("p", { class: "pb-hint" }, count, spaces.label, heading.label),
  ];
  return { parts, show };
}
