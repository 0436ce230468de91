// Finding a player by their number, or by part of their name.

import { button, buttonRow, html } from "../engine/dom.js";
import { nameKey } from "../engine/names.js";

const MOST_FOUND = 8;
const NUMBER = /^(?:no\.?|number|#)? ?(\d+)$/;

const searchKey = (/** @type {string} */ name) =>
  nameKey(name).normalize("NFD").replace(/\p{M}/gu, "");

/** @type {(act: () => void) => (event: KeyboardEvent) => void} */
export const onEnter = (act) => (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  act();
};

/** The players who fit, the likeliest first. @param {Season} season @param {string} key */
function matching({ names, called, numbers }, key) {
  const keys = names.map(searchKey);
  const players = [...names.keys()];
  const number = key.match(NUMBER)?.[1];
  const byNumber = players.filter((player) => numbers[player] === number);
  const byName = players.filter((player) => keys[player].includes(key))
    .sort((a, b) => keys[a].indexOf(key) - keys[b].indexOf(key) || keys[a].length - keys[b].length);
  const halfTyped = players.filter((player) => searchKey(called[player]).startsWith(key));
  return [...new Set([...byNumber, ...byName, ...halfTyped])];
}

/** @param {(player: number) => void} choose */
export function searchPanel(choose) {
  /** @type {Season} */
  let season;
  const found = buttonRow();
  const field = html("input", {
    type: "search",
    "aria-label": "Find a player",
    placeholder: "Find a player",
    input: find,
    keydown: onEnter(() => found.querySelector("button")?.click()),
  });

  function find() {
    const key = searchKey(field.value);
    const players = key ? matching(season, key).slice(0, MOST_FOUND) : [];
    found.replaceChildren(
      ...players.map((player) => button(season.called[player], () => choose(player))),
    );
    if (key && !players.length) found.append("Nobody has that name or number.");
  }

  return {
    field,
    found,
    show(/** @type {Season} */ latest) {
      season = latest;
      find();
    },
  };
}
