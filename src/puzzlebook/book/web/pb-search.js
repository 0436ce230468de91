// @ts-check
// The search page: one result for each section that has the words, quoting its best passage.

/**
 * What book/_search.py writes for each page. A section is a list of passages, and the first is its
 * heading. A passage's `parts` are words and TeX by turns.
 * @typedef {{id: string, parts: string[], code?: boolean}} Passage
 * @typedef {{url: string, sections: Passage[][]}} Page
 */

(() => {
  "use strict";

  /**
   * The pages, and what Sphinx's language_data.js knows of the book's language.
   * @type {{puzzlebookPages: Page[], stopwords: string[],
   *   Stemmer: new () => {stemWord: (word: string) => string}}}
   */
  const { puzzlebookPages, stopwords, Stemmer } = /** @type {any} */ (globalThis);
  const stemmer = new Stemmer();
  const WORD = /([\p{L}\p{M}\p{N}]+)/gu; // As in pb-found.js.
  const [BEFORE, AFTER] = [12, 24]; // How many words an excerpt has around the one that was found.

  /** @param {string} word */
  const plain = (word) => word.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  /** @param {string} text @returns {string[]} */
  const wordsIn = (text) => text.match(WORD) ?? [];
  /** @param {Passage} passage */
  const prose = (passage) => passage.parts.filter((_, index) => index % 2 === 0).join(" ");

  const query = new URLSearchParams(location.search).get("q") ?? "";
  const typed = wordsIn(query).map(plain);
  const telling = typed.filter((word) => !stopwords.includes(word));
  const terms = [...new Set(telling.length ? telling : typed)];

  /** For each word in the book, the terms that it matches: by its stem, or by how it starts. */
  const matches = new Map(
    [
      ...new Set(
        puzzlebookPages.flatMap((page) => page.sections.flat().map(prose).flatMap(wordsIn)),
      ),
    ]
      .map((word) => [word, terms.filter((term) => isMatch(plain(word), term))]),
  );

  /** @param {string} word @param {string} term */
  function isMatch(word, term) {
    if (/^\p{L}{3}/u.test(term) && word.startsWith(term)) return true;
    return stemmer.stemWord(word) === stemmer.stemWord(term);
  }

  /** @param {string} word */
  const termsOf = (word) => matches.get(word) ?? [];
  /** @param {Passage[]} passages */
  const foundIn = (passages) =>
    passages.map(prose).flatMap(wordsIn).filter((word) => termsOf(word).length);
  /** @param {Passage[]} passages */
  const termCount = (passages) => new Set(foundIn(passages).flatMap(termsOf)).size;

  /**
   * More of the terms come first, then the very words as typed, then a heading, and then prose.
   * @param {Passage} passage @param {boolean} isHeading
   */
  function score(passage, isHeading) {
    const words = wordsIn(prose(passage)).map(plain).join(" ");
    const exact = ` ${words} `.includes(` ${typed.join(" ")} `);
    return 8 * termCount([passage]) + 4 * +exact + 2 * +isHeading + +!passage.code;
  }

  /** Each section that has any of the terms, the best first. */
  function search() {
    return puzzlebookPages.flatMap((page) =>
      page.sections.filter((section) => termCount(section)).map((section) => {
        const scores = section.map((passage, index) => score(passage, index === 0));
        const best = Math.max(...scores);
        const whole = termCount([page.sections[0][0], ...section]) === terms.length;
        return { page, section, passage: section[scores.indexOf(best)], best, whole };
      })
    ).sort((one, other) => other.best - one.best);
  }

  /** @param {string} tag @param {string} className @param {(Node | string)[]} children */
  function element(tag, className, children) {
    const made = Object.assign(document.createElement(tag), { className });
    made.append(...children);
    return made;
  }

  /**
   * A passage as gaps and words by turns. A formula counts as a word, and is left for MathJax.
   * @param {Passage} passage @returns {(HTMLElement | string)[]}
   */
  function pieces(passage) {
    return passage.parts.flatMap((part, index) =>
      index % 2
        ? [element("span", "math", [`\\(${part}\\)`])]
        : part.split(WORD).map((text) => termsOf(text).length ? element("mark", "", [text]) : text)
    );
  }

  /**
   * The words around the first that was found; of code, just that line.
   * @param {Passage} passage
   */
  function excerpt(passage) {
    if (passage.code) {
      const lines = passage.parts[0].split("\n").map((line) => ({ id: "", parts: [line.trim()] }));
      const scores = lines.map((line) => score(line, false));
      return [element("code", "", pieces(lines[scores.indexOf(Math.max(...scores))]))];
    }
    const all = pieces(passage);
    const at = all.findIndex((piece) => piece instanceof Element && piece.matches("mark"));
    const [start, end] = [at - 2 * BEFORE, Math.max(at, 1) + 2 * AFTER + 1];
    const [cutStart, cutEnd] = [start > 1, end < all.length - 1];
    const kept = all.slice(cutStart ? start : 0, cutEnd ? end : undefined);
    return [cutStart ? "… " : "", ...kept, cutEnd ? " …" : ""];
  }

  /** @param {{page: Page, section: Passage[], passage: Passage}} result */
  function listItem({ page, section, passage }) {
    const [title, heading] = [page.sections[0][0], section[0]];
    const trail = heading === title ? pieces(title) : [...pieces(title), " › ", ...pieces(heading)];
    const link = element("a", "", trail);
    const words = new Set(foundIn(section).map((word) => word.toLowerCase()));
    const root = document.documentElement.dataset.content_root;
    link.setAttribute("href", `${root}${page.url}#${passage.id}.found1.${[...words].join("+")}`);
    const quoted = passage === heading ? section.slice(1).find((each) => !each.code) : passage;
    return element("li", "", quoted ? [link, element("p", "context", excerpt(quoted))] : [link]);
  }

  /** @param {number} whole @param {number} partly */
  function summary(whole, partly) {
    if (whole) return `Found “${query}” in ${whole} ${whole === 1 ? "section" : "sections"}.`;
    if (partly) return `No section has all of “${query}”. These have some of it.`;
    return query.trim() ? `Found nothing for “${query}”.` : "";
  }

  const results = search();
  const whole = results.filter((result) => result.whole);
  document.querySelector(".search-summary")?.append(summary(whole.length, results.length));
  document.querySelector("ul.search")?.append(...(whole.length ? whole : results).map(listItem));

  const box =
    /** @type {HTMLInputElement} */ (document.querySelector(".bd-search-container input"));
  box.value = query;
  if (!results.length) box.focus();
})();
