// Arriving from a search result, whose address ends "#ID.found3.WORD+WORD". The 3 is its version.

(() => {
  "use strict";

  /** What a word is, in each version. pb-search.js has the last. @type {Record<string, RegExp>} */
  const WORD = {
    1: /([\p{L}\p{M}\p{N}]+)/gu,
    2: /(\d+(?:[.,/]\d+)+|[\p{L}\p{M}\p{N}]+)/gu,
    3: /(\d+(?:[.,/×]\d+)+|[\p{L}\p{M}\p{N}]+)/gu,
  };

  /**
   * Marks these words in prose and code, and returns the marks.
   * @param {string[]} words @param {string} version
   */
  function mark(words, version) {
    const texts = [...document.querySelectorAll("article.bd-article *")]
      .filter((parent) =>
        !parent.closest("svg, .math, .explorable, .picture, summary, script, style")
      )
      .flatMap((parent) => [...parent.childNodes].filter((node) => node instanceof Text));
    for (const text of texts) {
      const pieces = text.data.split(WORD[version]).map((piece) =>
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

  /**
   * The formula or caption in this passage that holds one of the words. It is marked as a whole.
   * @param {HTMLElement | null} passage @param {string[]} words
   */
  function markFormula(passage, words) {
    const formulas = passage
      ? [passage, ...passage.querySelectorAll("span"), ...passage.querySelectorAll("div")]
      : [];
    const found = formulas.filter((each) => each.matches(".math, .pb-caption")).find((formula) => {
      // Before typesetting and after, a fraction has its two numbers but no stroke.
      const text = formula.textContent?.toLowerCase() ?? "";
      return words.some((word) => word.split(/[,/×]/).every((piece) => text.includes(piece)));
    });
    found?.classList.add("pb-found-formula");
    return found;
  }

  function unmark() {
    document.querySelector(".pb-found-formula")?.classList.remove("pb-found-formula");
    for (const each of document.querySelectorAll(".pb-found")) each.replaceWith(...each.childNodes);
  }

  /** @param {Element} inner */
  function unfold(inner) {
    for (let outer = inner.parentElement; outer; outer = outer.parentElement) {
      if (outer instanceof HTMLDetailsElement) outer.open = true;
      if (outer.matches(".toggle-hidden")) outer.querySelector("button")?.click();
      if (outer.matches(".cell")) outer.classList.add("pb-code-wanted"); // Even if code is hidden.
    }
  }

  /** @param {boolean} scroll */
  async function arrive(scroll) {
    // Unlike decodeURIComponent, this cannot fail on an address that has been cut short.
    const fragment = new URLSearchParams(`at=${location.hash.slice(1)}`).get("at") ?? "";
    const [id, version, wanted] = fragment.split(/\.found([123])\./);
    if (!wanted) return;
    const words = wanted.split(" ").filter(Boolean);
    const passage = document.getElementById(id);
    // The index has each figure's first caption, so one that has been moved goes back to it.
    const figure = passage?.querySelector(".explorable[data-games='']");
    if (scroll) figure?.dispatchEvent(new Event("puzzlebook-found"));
    unmark();
    const marks = mark(words, version);
    const inPassage = marks.find((each) => passage?.contains(each)) ?? markFormula(passage, words);
    // If the book has changed since the link was made, the word may be in another passage.
    const first = inPassage ?? marks[0];
    if (!first) return;
    unfold(first);
    if (!scroll) return;
    // Typesetting moves everything below a formula.
    await globalThis.MathJax?.startup?.promise;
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
