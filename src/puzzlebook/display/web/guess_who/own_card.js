// Asks for the reader's own card, which the opponent cannot hold if both came from one pack.

import { button, buttonRow, focus, html, redraw } from "../engine/dom.js";

const ESTIMATED = "The chances are estimates, and assume that your opponent has ruled out only " +
  "the faces that are down, and reads nothing into your questions.";

/**
 * It may never have been given, or have been left out of a link, or its name may have been removed.
 * @param {Progress} state
 * @param {Named[]} faces None, if the reader gives only counts.
 */
export const needsCard = ({ isOnePack, card }, faces) =>
  isOnePack === null || (isOnePack && faces.length > 0 && !faces.some(({ id }) => id === card));

/**
 * `picker` asks for the card. Afterwards `note` says what is assumed.
 * @param {(fields: Partial<Progress>) => void} change
 */
export function cardQuestion(change) {
  const chips = html("div", { class: "pb-chips", role: "group", "aria-label": "Your card" });
  const putDown = button("I have put mine down", () => answer(true));
  const separate = button("We each chose our own", () => answer(false));
  const picker = html("div", { class: "pb-card" }, chips, buttonRow(putDown, separate));
  const words = html("p");
  const reopen = button("", () => {
    change({ isOnePack: null });
    focus(separate);
  });
  const note = html("div", { class: "pb-aside" }, words, reopen);

  /** @param {boolean} isOnePack @param {number | null} card */
  function answer(isOnePack, card = null) {
    change({ isOnePack, card });
    focus(reopen); // The button that had the focus has gone.
  }

  /** @param {Progress} state @param {Named[]} faces */
  function show(state, faces) {
    const { isOnePack, card, record } = state;
    redraw(chips, faces, () => faces.map(({ id, name }) => button(name, () => answer(true, id))));
    const place = faces.findIndex(({ id }) => id === card);
    [...chips.children].forEach((chip, i) => chip.setAttribute("aria-pressed", `${i === place}`));
    const isAsking = needsCard(state, faces);
    picker.classList.toggle("pb-first-question", isAsking && !record.length);
    picker.hidden = !isAsking;
    putDown.hidden = faces.length > 0;
    note.hidden = isAsking;
    reopen.textContent = isOnePack ? "Change my card" : "Rule out my card";
    const told = place < 0
      ? "Do not count your own card among your faces."
      : `You hold ${faces[place].name}, so they cannot.`;
    words.textContent = isOnePack
      ? `${told} ${ESTIMATED}`
      : "The chances are for a game in which you may both hold the same face.";
  }

  return { picker, note, show };
}
