// The built page: it brings each explorable to life, follows links to them, and prints them.

import { html } from "../engine/dom.js";
import { fullScreenButton } from "./full_screen.js";
import { writeLink } from "./links.js";
import { liveFigure } from "./live_figure.js";
import { saveButton } from "./save_svg.js";

/** If MathJax has not loaded yet, it will find the formula when it does. */
function typeset(/** @type {Element} */ formula) {
  const { MathJax } = globalThis;
  if (!MathJax?.startup?.promise) return;
  MathJax.startup.promise = MathJax.startup.promise.then(() =>
    formula.isConnected && MathJax.typesetPromise([formula])
  );
}

/** Calls `listener` with true when the page goes to paper, and with false afterwards. */
function whenPrinting(/** @type {(on: boolean) => void} */ listener) {
  addEventListener("beforeprint", () => listener(true));
  addEventListener("afterprint", () => listener(false));
  matchMedia("print").addEventListener("change", (media) => listener(media.matches));
}

function bringToLife(/** @type {HTMLElement} */ figure) {
  const stage = /** @type {HTMLElement} */ (figure.querySelector(".pb-stage"));
  const still = /** @type {HTMLElement} */ (stage.cloneNode(true));
  const live = liveFigure(figure, typeset);

  function followLink() {
    const [id, query] = location.hash.slice(1).split("?");
    if (id !== figure.id || query === undefined) return;
    live.open(query);
    // The position is the reader's now. Left in the address, it would come back at a reload.
    history.replaceState(null, "", `#${id}`);
    const arrive = () => figure.scrollIntoView({ behavior: "instant" });
    arrive();
    // Typesetting the formulae above it moves the figure.
    addEventListener("load", () => globalThis.MathJax?.startup?.promise.then(arrive));
  }

  // A game that has not begun says nothing on paper, so its still picture stands in for it.
  whenPrinting((on) => {
    const standIn = on && !live.isUsed() && !stage.querySelector(".pb-frame");
    figure.classList.toggle("pb-on-paper", standIn);
    if (standIn) figure.append(still);
    else still.remove();
  });
  addEventListener("hashchange", followLink);
  // A search has found the caption that this figure starts with.
  figure.addEventListener("puzzlebook-found", () => live.open(writeLink({ chosen: [] })));
  return followLink;
}

// The dark theme's pale text would be lost on white paper.
/** @type {string | undefined} */
let screenTheme;
whenPrinting((on) => {
  const { dataset } = document.documentElement;
  screenTheme ??= dataset.theme;
  dataset.theme = on ? "light" : screenTheme;
  if (!on) screenTheme = undefined;
});

document.addEventListener("DOMContentLoaded", () => {
  const page = document.querySelector("article section")?.id || "figure";
  const figures = [...document.querySelectorAll("figure")]
    .filter((figure) => figure.matches(".explorable, .picture"));
  const links = figures.filter((figure) => figure.matches(".explorable")).map(bringToLife);
  figures.forEach((figure, place) => {
    const tools = [fullScreenButton(figure), saveButton(figure, `${page}-${place + 1}.svg`)];
    const row = html("div", { class: "pb-figure-tools" }, ...tools);
    figure.insertBefore(row, figure.querySelector(":scope > .pb-share"));
  });
  for (const followLink of links) followLink();
});
