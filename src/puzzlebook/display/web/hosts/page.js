// @ts-check
// The built page: it keeps each explorable's state in the browser, and shares it by a link.

import { html } from "../engine/dom.js";
import { mount } from "../engine/explorable.js";

// Of what is kept, and of links. docs/parts.md describes both. Every version must stay readable.
const VERSION = 1;

/**
 * A store for one explorable. Where the browser refuses storage, it lasts as long as the page.
 * @param {string} id
 * @param {() => void} changed
 */
function browserStore(id, changed) {
  const prefix = `puzzlebook:${VERSION}:${location.pathname}#${id}:`;
  /** @type {Map<string, string | null>} */
  const known = new Map();
  return {
    isUsed: () => [...known.values()].some(Boolean),
    load(/** @type {string} */ key) {
      try {
        if (!known.has(key)) {
          known.set(
            key,
            sessionStorage.getItem(prefix + key) ?? localStorage.getItem(prefix + key),
          );
        }
        return JSON.parse(known.get(key) ?? "null");
      } catch {
        return null;
      }
    },
    keep(/** @type {string} */ key, /** @type {unknown} */ value, lasting = false) {
      const text = JSON.stringify(value);
      known.set(key, text);
      try {
        sessionStorage.removeItem(prefix + key);
        (lasting ? localStorage : sessionStorage).setItem(prefix + key, text);
      } catch { /* Refused, or full. */ }
      queueMicrotask(changed);
    },
  };
}

/** If MathJax has not loaded yet, it will find the formula when it does. */
function typeset(/** @type {Element} */ formula) {
  const { MathJax } = /** @type {{MathJax?: any}} */ (globalThis);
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

function bringToLife(/** @type {Element} */ figure) {
  const { root } = JSON.parse(figure.querySelector("script")?.textContent ?? "");
  const stage = /** @type {HTMLElement} */ (figure.querySelector(".pb-stage"));
  const still = /** @type {HTMLElement} */ (stage.cloneNode(true));
  const link = html("a", { class: "pb-share", "aria-live": "polite", click: copyLink });
  const store = browserStore(figure.id, updateLink);
  const explorable = mount(stage, root, { store, typeset });

  function updateLink() {
    const { chosen, game } = explorable.settings();
    const query = new URLSearchParams([
      ["v", `${VERSION}`],
      ...chosen.map((option) => ["set", option]),
    ]);
    if (game?.length) query.set("game", game.join("."));
    link.href = `${location.href.split(/[?#]/)[0]}#${figure.id}?${query}`;
    link.textContent = "Copy a link to this";
  }

  async function copyLink(/** @type {Event} */ event) {
    event.preventDefault();
    try {
      await navigator.clipboard.writeText(link.href);
      link.textContent = "Link copied";
    } catch {
      prompt("Copy this link:", link.href);
    }
  }

  function followLink() {
    const [id, text] = location.hash.slice(1).split("?");
    if (id !== figure.id || text === undefined) return;
    const query = new URLSearchParams(text);
    const game = query.get("game")?.split(".").map(Number) ?? [];
    if (query.get("v") === `${VERSION}`) {
      explorable.set({
        chosen: query.getAll("set"),
        game: game.every(Number.isSafeInteger) ? game : [],
      });
    }
    // The settings are the reader's now. Left in the address, they would come back at a reload.
    history.replaceState(null, "", `#${id}`);
    const arrive = () => figure.scrollIntoView({ behavior: "instant" });
    arrive();
    // Typesetting the formulae above it moves the figure.
    addEventListener(
      "load",
      () => /** @type {{MathJax?: any}} */ (globalThis).MathJax?.startup?.promise.then(arrive),
    );
  }

  // A game that has not begun says nothing on paper, so its still picture stands in for it.
  whenPrinting((on) => {
    const standIn = on && !store.isUsed() && !stage.querySelector(".pb-frame");
    figure.classList.toggle("pb-on-paper", standIn);
    if (standIn) figure.append(still);
    else still.remove();
  });
  figure.append(link);
  updateLink();
  addEventListener("hashchange", followLink);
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
  [...document.querySelectorAll(".explorable")].map(bringToLife).forEach((followLink) =>
    followLink()
  );
});
