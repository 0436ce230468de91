// @ts-check
// A table of tic-tac-toe's four outcomes: a line for X only, for O only, for both, for neither.

import { html } from "./dom.js";

/** @typedef {{label: string, tone: string}} Outcome */

/**
 * An outcome's name, over a bar of this length.
 * @param {Outcome} outcome
 * @param {number} percent
 * @param {import("./dom.js").Children} marks
 */
export function outcomeHeading({ label, tone }, percent, ...marks) {
  const length = html("span", { style: `width: ${percent}%; background: var(--pb-${tone})` });
  return html(
    "th",
    { scope: "row" },
    label,
    html("div", { class: "pb-bar", "aria-hidden": "true" }, length, ...marks),
  );
}

/** @param {string} classes @param {string[]} heads @param {Element} body */
export function tallyTable(classes, heads, body) {
  const head = html(
    "tr",
    {},
    ...["A line for", ...heads].map((text) => html("th", { scope: "col" }, text)),
  );
  return html("table", { class: classes }, html("thead", {}, head), body);
}
