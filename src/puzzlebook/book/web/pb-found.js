// @ts-check
// Arriving from a search result, whose address ends "#ID.found1.WORD+WORD". The 1 is its version.

(() => {
  "use strict";

  const WORD = /([\p{L}\p{M}\p{N}]+)/gu; // As in pb-search.js.

  /** Marks these words in prose and code, and returns the marks. @param {string[]} words */
  function mark(words) {
    const texts = [...document.querySelectorAll("article.bd-article *")]
      .filter((parent) =>
        !parent.closest("svg, .math, .explorable, .picture, summary, script, style")
      )
      .flatMap((parent) => [...parent.childNodes].filter((node) => node instanceof Text));
    for (const text of texts) {
      const pieces = text.data.split(WORD).map((piece) =>
        piece && words.includes(piece.toLowerCase())
          ? Object.assign(document.createElement("mark"), {
            className: "pb-found",
            textContent: piece,
          })
          : piece
      );
      if (pieces.some((piece) => piece instanceof Element)) text.replaceWith(...pieces);
    }
    return [...document.querySelectorAll("mark")].filter((each) => each.matches(".pb-found"));
  }

  function unmark() {
    for (const each of document.querySelectorAll(".pb-found")) each.replaceWith(...each.childNodes);
  }

  /** @param {Element} inner */
  function unfold(inner) {
    for (let outer = inner.parentElement; outer; outer = outer.parentElement) {
      if (outer instanceof HTMLDetailsElement) outer.open = true;
      if (outer.matches(".toggle-hidden")) outer.querySelector("button")?.click();
    }
  }

  /** @param {boolean} scroll */
  async function arrive(scroll) {
    // Unlike decodeURIComponent, this cannot fail on an address that has been cut short.
    const fragment = new URLSearchParams(`at=${location.hash.slice(1)}`).get("at") ?? "";
    const [id, words] = fragment.split(".found1.");
    if (!words) return;
    unmark();
    const marks = mark(words.split(" "));
    // If the book has changed since the link was made, the word may be in another passage.
    const first = marks.find((each) => document.getElementById(id)?.contains(each)) ?? marks[0];
    if (!first) return;
    unfold(first);
    if (!scroll) return;
    // Typesetting moves everything below a formula.
    await /** @type {any} */ (globalThis).MathJax?.startup?.promise;
    await document.fonts.ready;
    first.tabIndex = -1;
    first.focus({ preventScroll: true });
    first.scrollIntoView({ block: "center", behavior: "instant" });
  }

  // After Back or a reload, the browser returns to wherever the reader had got to.
  const [visit] =
    /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  addEventListener("load", () => arrive(visit.type === "navigate"));
  addEventListener("keydown", (event) => event.key === "Escape" && unmark());
})();
