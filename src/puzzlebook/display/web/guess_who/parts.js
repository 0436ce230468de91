// What the games, the advisers and the editor all draw. Each part redraws only what has changed,
// which is quicker on a phone, and keeps the focus.

import { html, redraw } from "../engine/dom.js";
import { portrait } from "./portraits.js";

/**
 * Gives a list this many children.
 * @param {Element} list
 * @param {number} count
 * @param {(place: number) => Element} make
 */
export function resized(list, count, make) {
  while (list.children.length > count) list.lastElementChild?.remove();
  while (list.children.length < count) list.append(make(list.children.length));
  return [...list.children];
}

/** A headline, and the lines below it. */
export function adviceBox() {
  const element = html("div", { class: "pb-advice", "aria-live": "polite" });
  const say = (/** @type {string[]} */ ...lines) =>
    redraw(element, lines, () => lines.map((line, i) => html(i ? "p" : "strong", {}, line)));
  return { element, say };
}

/**
 * @typedef {{name: string, checked: boolean, disabled?: boolean, isDown?: boolean, isOwn?: boolean,
 *   layers?: string[][], spoken?: string}} Card
 */

/**
 * Cards to tick. Without outlines for their portraits, they are a roll of names.
 * @param {string} label
 * @param {(place: number) => void} tap
 * @param {Record<string, string>} [outlines]
 */
export function cardList(label, tap, outlines) {
  const [listClass, cardClass] = outlines ? ["pb-faces", "pb-face"] : ["pb-roll", ""];
  const element = html("div", { class: listClass, role: "group", "aria-label": label });

  function blankCard(/** @type {number} */ place) {
    const box = html("input", { type: "checkbox", change: () => tap(place) });
    return html("label", { class: cardClass }, box, html("span"));
  }

  function show(/** @type {Card[]} */ cards) {
    resized(element, cards.length, blankCard).forEach((card, place) => {
      const { name, checked, disabled, isDown = false, isOwn = false, layers = [] } = cards[place];
      const spoken = cards[place].spoken ?? (isOwn ? `${name}, your card` : name);
      const [box, front] = card.children;
      Object.assign(box, { checked, disabled }).setAttribute("aria-label", spoken);
      card.classList.toggle("pb-ticked", checked);
      card.classList.toggle("pb-down", isDown);
      card.classList.toggle("pb-own", isOwn);
      redraw(front, [name, layers], () => [outlines ? portrait(outlines, layers) : "", name]);
    });
  }

  return { element, show };
}
