// The search page: one result for each section that has the words, quoting its best passage.

/**
 * What book/_search.py writes for each page. A section is a list of passages, and the first is its
 * heading. A passage's `parts` are words and TeX by turns, and `typed` has each formula as a reader
 * would type it. An `answer` is a formula in a box. What is `folded` is found, but never quoted.
 * @typedef {{id: string, parts: string[], typed?: string[], code?: boolean, answer?: boolean,
 *   folded?: boolean}} Passage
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
  // As in pb-found.js. A number such as 31/63, 49.2, 3×3 or 16,175 is one word.
  const WORD = /(\d+(?:[.,/×]\d+)+|[\p{L}\p{M}\p{N}]+)/gu;
  const [BEFORE, AFTER] = [12, 24]; // How many words an excerpt has around the one that was found.

  /** @param {string} word */
  const plain = (word) => word.toLowerCase().normalize("NFD").replace(/[\p{M},]/gu, "");
  /** @param {string} text @returns {string[]} */
  const wordsIn = (text) => text.match(WORD) ?? [];
  /** @param {Passage} passage */
  const prose = ({ parts, typed = [] }) =>
    parts.map((part, index) => index % 2 ? typed[(index - 1) / 2] : part).join(" ");

  const query = new URLSearchParams(location.search).get("q") ?? "";
  const tidied = query.replace(/\s*\/\s*/g, "/")
    .replace(/(\d|\bn)\s*(?:[x×*]|by)\s*(?=\d|n\b)/gi, "$1×");
  const typed = wordsIn(tidied).map(plain);
  const telling = typed.filter((word) => !stopwords.includes(word));
  const terms = [...new Set(telling.length ? telling : typed)];

  const everything = puzzlebookPages.flatMap((page) => page.sections.flat());
  /** @param {Passage[]} passages */
  const vocabulary = (passages) => [...new Set(passages.map(prose).flatMap(wordsIn))];
  const inProse = vocabulary(everything.filter((passage) => !passage.code)).map(plain);
  /** Words that the book's prose never uses. It may spell them in another way. */
  const unknown = terms.filter((term) =>
    /^\p{L}{4,}$/u.test(term) && !inProse.some((word) => isMatch(word, term))
  );

  /** For each word in the book, the terms that it matches. */
  const matches = new Map(
    vocabulary(everything).map((word) => [
      word,
      terms.filter((term) => isMatch(plain(word), term) || isRespelling(plain(word), term)),
    ]),
  );

  /** @param {string} word @param {string} term */
  function isRespelling(word, term) {
    return unknown.includes(term) &&
      [term, stemmer.stemWord(term)].some((form) => isOneSlipApart(word, form));
  }

  /**
   * Whether one letter is added, dropped or changed, or two neighbours are swapped.
   * @param {string} one @param {string} other
   */
  function isOneSlipApart(one, other) {
    const at = [...`${one} `].findIndex((letter, index) => letter !== other[index]);
    const [a, b] = [one.slice(at), other.slice(at)];
    const swapped = a.charAt(1) + a.charAt(0) + a.slice(2);
    return [a.slice(1), swapped].includes(b) || [a, a.slice(1)].includes(b.slice(1));
  }

  /** @param {string} word @param {string} term */
  function isMatch(word, term) {
    if (/^\p{L}{3}/u.test(term) && word.startsWith(term)) return true;
    if (word.startsWith(`${term}.`)) return true; // The whole part of a decimal.
    if (word.split("×").includes(term)) return true;
    return stemmer.stemWord(word) === stemmer.stemWord(term);
  }

  /** @param {string} word */
  const termsOf = (word) => matches.get(word) ?? [];
  /** @param {string} word */
  const isFound = (word) => termsOf(word).length > 0;
  /** @param {Passage[]} passages */
  const foundIn = (passages) => passages.map(prose).flatMap(wordsIn).filter(isFound);
  /** @param {Passage[]} passages */
  const termCount = (passages) => new Set(foundIn(passages).flatMap(termsOf)).size;

  /**
   * More of the terms come first, then the very words as typed, then an answer, a heading, prose.
   * @param {Passage} passage @param {boolean} isHeading
   */
  function score(passage, isHeading) {
    const words = wordsIn(prose(passage)).map(plain).join(" ");
    const exact = ` ${words} `.includes(` ${typed.join(" ")} `);
    const standing = passage.answer ? 3 : isHeading ? 2 : +!(passage.code || passage.folded);
    return 8 * termCount([passage]) + 4 * +exact + standing;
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
  function pieces({ parts, typed = [] }) {
    return parts.flatMap((part, index) => {
      if (index % 2) return [formula(part, typed[(index - 1) / 2])];
      return part.split(WORD).map((text) => isFound(text) ? element("mark", "", [text]) : text);
    });
  }

  /** @param {string} tex @param {string} asTyped */
  function formula(tex, asTyped) {
    const made = element("span", "math", [`\\(${tex}\\)`]);
    made.classList.toggle("pb-found-formula", wordsIn(asTyped).some(isFound));
    return made;
  }

  /**
   * The words around the first that was found; of code, just that line.
   * @param {Passage} passage
   */
  function excerpt(passage) {
    if (passage.folded) return [element("em", "", ["In a fold, which may give away an answer."])];
    if (passage.code) {
      const lines = passage.parts[0].split("\n").map((line) => ({ id: "", parts: [line.trim()] }));
      const scores = lines.map((line) => score(line, false));
      return [element("code", "", pieces(lines[scores.indexOf(Math.max(...scores))]))];
    }
    const all = pieces(passage);
    const at = all.findIndex((piece) =>
      piece instanceof Element && piece.matches("mark, .pb-found-formula")
    );
    const [start, end] = [at - 2 * BEFORE, Math.max(at, 1) + 2 * AFTER + 1];
    const [cutStart, cutEnd] = [start > 1, end < all.length - 1];
    const kept = all.slice(cutStart ? start : 0, cutEnd ? end : undefined);
    return [cutStart ? "… " : "", ...kept, cutEnd ? " …" : ""];
  }

  /** @param {{page: Page, section: Passage[], passage: Passage}} result */
  function listItem({ page, section, passage }) {
    const [title, heading] = [page.sections[0][0], section[0]];
    const link = element("a", "", pieces(title));
    if (heading !== title) link.append(" › ", ...pieces(heading));
    const words = new Set(foundIn(section).map((word) => word.toLowerCase()));
    const root = document.documentElement.dataset.content_root;
    link.setAttribute("href", `${root}${page.url}#${passage.id}.found3.${[...words].join("+")}`);
    const opening = section.slice(1).find((each) => !each.code && !each.folded);
    const quoted = passage === heading ? opening : passage;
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
