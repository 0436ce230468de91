// Shows one frame of an explorable, in the built page and in JupyterLab alike.

/** name → function (data, askPython) that returns the game's elements. Each game's file adds itself. */
const games = {};

/** Children that are strings become text, never markup. */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const button = (label, click, attributes = {}) =>
  html("button", { type: "button", click, ...attributes }, label);

/** A screen reader announces each change to this element's text. */
const captionLine = () => html("p", { class: "pb-caption", "aria-live": "polite" });

/** A game's board is drawn with its squares 100 units apart. */
const boardDrawing = (cols, rows = cols) =>
  svg("svg", { viewBox: `0 0 ${cols * 100} ${rows * 100}`, role: "img" });

/** Invisible inputs, one over each square of a board's drawing. */
const overSquares = (cols, role, label, inputs) =>
  html("div", { class: "pb-squares", role, "aria-label": label, style: `--cols: ${cols}` }, ...inputs);

const centre = (size, square) => [(square % size) * 100 + 50, Math.floor(square / size) * 100 + 50];

const pick = (items) => items[Math.floor(Math.random() * items.length)];

/** Radio buttons with one name are one group across the whole document. */
const groupName = () => `pb-${Math.random().toString(36).slice(2)}`;

/** A label, a slider along the options, and a readout. `choose` gets the index of the one picked. */
function sliderRow(label, options, start, choose) {
  const input = html("input", { type: "range", min: 0, max: options.length - 1, value: start });
  const readout = html("span", { class: "pb-readout", "aria-hidden": "true" });
  readout.style.minWidth = `${Math.max(...options.map((text) => text.length), 5)}ch`;
  function announce() {
    readout.textContent = options[input.value];
    input.setAttribute("aria-valuetext", options[input.value]);
  }
  input.addEventListener("input", () => {
    announce();
    choose(Number(input.value));
  });
  announce();
  return html("label", { class: "pb-control" }, html("span", {}, label), input, readout);
}

/** A label and a radio button for each option. `choose` gets the index of the one picked. */
function radioRow(label, options, start, choose) {
  const name = groupName();
  const radios = options.map((text, index) => {
    const input = html("input", { type: "radio", name, change: () => choose(index) });
    input.checked = index === start;
    return html("label", {}, input, text);
  });
  const group = { class: "pb-choice", role: "radiogroup", "aria-label": label };
  const caption = html("span", { "aria-hidden": "true" }, label);
  return html("div", { class: "pb-control" }, caption, html("div", group, ...radios));
}

/**
 * Returns a function that shows a frame on `stage`, in place of whatever was there.
 * Only JupyterLab has `askPython`, which promises {answer} or {message} for a game's question.
 */
function openStage(stage, askPython) {
  const picture = html("div", { class: "pb-picture" });
  // The caption outlives each frame, or its changes would not be announced.
  const caption = captionLine();
  return (frame) => {
    if (frame.game) {
      stage.replaceChildren(...games[frame.game.name](frame.game.data, askPython));
      return;
    }
    if (picture.parentNode !== stage) stage.replaceChildren(picture, caption);
    stage.querySelector(".pb-note")?.remove();
    const impossible = "message" in frame;
    // Hold the height, so that the page does not jump when a sentence replaces the picture.
    stage.style.minHeight = impossible ? `${stage.offsetHeight}px` : "";
    stage.classList.toggle("pb-impossible", impossible);
    caption.textContent = impossible ? frame.message : frame.caption;
    picture.innerHTML = impossible ? "" : frame.svg;
    if (impossible) return;
    filled(picture.firstChild, { role: "img", "aria-label": frame.alt }, []);
    stage.append(...notesFor(picture.firstChild));
  };
}
