// Elements and controls, for the stage and for every game.

import { isInert } from "./safe.js";
import { ignoreScrolls } from "./slider_touch.js";

/**
 * @typedef {Record<string, string | number | ((event: any) => unknown)>} Attributes A function is a
 *   listener.
 */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Children} children
 */
export function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (isInert(name, `${value}`)) element.setAttribute(name, `${value}`);
  }
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Children} children
 */
export function html(tag, attributes = {}, ...children) {
  // After Back, the browser would refill a control behind the script's back.
  if (["input", "select", "textarea"].includes(tag)) {
    attributes = { autocomplete: "off", ...attributes };
  }
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Children} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {string} label @param {() => unknown} act @param {Attributes} attributes */
export function button(label, act, attributes = {}) {
  function click() {
    if (made.isConnected && made.ariaDisabled !== "true") act();
  }
  const made = html("button", { type: "button", click, ...attributes }, label);
  return made;
}

/**
 * A button that is off keeps the focus, so that one Enter too many does nothing.
 * @param {boolean} on @param {Element[]} buttons
 */
export const enable = (on, ...buttons) =>
  buttons.forEach((each) => each.setAttribute("aria-disabled", `${!on}`));

/** @param {string} name @param {string} text @param {string} type */
export function download(name, text, type) {
  const link = html("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const buttonRow = (/** @type {Children} */ ...buttons) =>
  html("div", { class: "pb-buttons" }, ...buttons);

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * @param {Element} element
 * @param {unknown} facts All that its contents depend on.
 * @param {() => Children} contents
 */
export function redraw(element, facts, contents) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(element) !== key) element.replaceChildren(...contents());
  drawnFrom.set(element, key);
}

/** Setting the same value again would move the caret. */
export function fill(/** @type {{value: string}} */ field, /** @type {string} */ text) {
  if (field.value !== text) field.value = text;
}

/** Moves the focus, and leaves the page where it is. @param {HTMLElement | null} [element] */
export const focus = (element) => element?.focus({ preventScroll: true });

export const hint = (words = "") => html("p", { class: "pb-hint" }, words);

export const statusLine = (kind = "pb-score") => html("p", { class: kind, role: "status" });

/** @type {(kind: string, heads: string[], body: Element) => HTMLElement} */
export function table(kind, heads, body) {
  const head = html("tr", {}, ...heads.map((text) => html("th", { scope: "col" }, text)));
  return html("table", { class: kind }, html("thead", {}, head), body);
}

/** A screen reader announces each change to this element's text. */
export const captionLine = () => html("div", { class: "pb-caption", "aria-live": "polite" });

/** A game's board is drawn with its squares 100 units apart. @param {number} cols */
export const boardDrawing = (cols, rows = cols) =>
  svg("svg", { viewBox: `0 0 ${cols * 100} ${rows * 100}`, role: "img" });

/**
 * Invisible inputs, one over each square of a drawing.
 * @param {number} cols
 * @param {string} role
 * @param {string} label
 * @param {Node[]} inputs
 */
export const overSquares = (cols, role, label, inputs) =>
  html(
    "div",
    { class: "pb-squares", role, "aria-label": label, style: `--cols: ${cols}` },
    ...inputs,
  );

/** @param {number} size @param {number} square */
export const centre = (
  size,
  square,
) => [(square % size) * 100 + 50, Math.floor(square / size) * 100 + 50];

/** Radio buttons with one name are one group across the whole document. */
export const uniqueName = () => `pb-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;

/** @typedef {(label: string, options: string[], choose: (index: number) => void) => Control} MakeRow */

/** A label, a slider along the options, and a readout. @type {MakeRow} */
export const sliderRow = (label, options, choose) => {
  /** @type {HTMLInputElement} */
  const input = html("input", {
    type: "range",
    min: 0,
    max: options.length - 1,
    input: () => choose(input.valueAsNumber),
  });
  let shown = 0;
  ignoreScrolls(input, () => shown);
  const readout = html("span", { class: "pb-readout", "aria-hidden": "true" });
  readout.style.minWidth = `${Math.max(...options.map((text) => text.length), 5)}ch`;
  return {
    element: html("label", { class: "pb-control" }, html("span", {}, label), input, readout),
    show(index) {
      shown = index;
      input.valueAsNumber = index;
      input.ariaValueText = options[index];
      readout.textContent = options[index];
    },
  };
};

/** A label and a radio button for each option. @type {MakeRow} */
export const radioRow = (label, options, choose) => {
  const name = uniqueName();
  const radios = options.map((text, index) =>
    html("label", {}, html("input", { type: "radio", name, change: () => choose(index) }), text)
  );
  const group = html("div", { class: "pb-choice", role: "radiogroup", "aria-label": label });
  group.append(...radios);
  const heading = html("span", { "aria-hidden": "true" }, label);
  return {
    element: html("div", { class: "pb-control" }, heading, group),
    show: (index) => check(group, index),
  };
};

/** Moves a row of radio buttons to this one. @param {Element} row @param {number} index */
export const check = (row, index) =>
  row.querySelectorAll("input").forEach((radio, i) => (radio.checked = i === index));
