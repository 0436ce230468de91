// Naming the player on show. A name is saved as it is typed, so leaving its field has nothing to do:
// no name waits to be lost with the tab, and nothing is redrawn under the next tap.

import { fill, html, statusLine } from "../engine/dom.js";
import { isNumber } from "./tonight_numbers.js";
import { onEnter, searchPanel } from "./tonight_search.js";
import { rename } from "./tonight_season.js";
import { MOST_LETTERS } from "./tonight_setup.js";

const FREE_NOW = "This name is not saved yet. Press Enter to save it.";

/** @param {Host<Tonight>} host @param {() => void} focusMap */
export function namesPanel(host, focusMap) {
  /** @type {Season} */
  let season;
  /**
   * The name in hand: whose it is, the season before its first letter, and the floor since its last.
   * @type {{player: number, before: Season, floor: string} | undefined}
   */
  let typing;
  const problemLine = statusLine("pb-problem");
  const search = searchPanel((player) => {
    lookAt(player);
    focusMap();
  });
  const field = html("input", {
    "aria-label": "Name",
    maxlength: MOST_LETTERS,
    enterkeyhint: "next",
    autocorrect: "off",
    input: save,
    blur: () => (typing = undefined),
    keydown: onEnter(nameNext),
  });

  /** A name that is refused stays as it was typed, and the player has the one that they had before. */
  function save() {
    const { player, typedNames } = host.state;
    const before = typing?.before ?? season;
    const { floor, oldNumbers, problem } = rename(before, player, field.value);
    const refused = problem ? field.value : undefined;
    typing = { player, before, floor };
    host.change({ floor, oldNumbers });
    if (refused === typedNames[player]) return;
    host.look({ typedNames: { ...typedNames, [player]: refused } });
  }

  /** A name that was refused may have become free. Says whether it is still refused. */
  function retryRefused() {
    const isRefused = () => host.state.typedNames[host.state.player] !== undefined;
    if (isRefused()) save();
    return isRefused();
  }

  function lookAt(/** @type {number} */ player) {
    retryRefused();
    typing = undefined;
    search.field.value = "";
    host.look({ player });
  }

  function nameNext() {
    if (retryRefused()) return;
    const { player } = host.state;
    lookAt([...season.survivors].sort((a, b) => a - b).find((each) => each > player) ?? player);
    field.select();
  }

  return {
    parts: [html("div", { class: "pb-find" }, search.field, field), search.found, problemLine],
    lookAt,
    /** @param {Season} latest @param {Tonight} state */
    show(latest, { player, typedNames }) {
      season = latest;
      // Undo, a link or another tab may have taken over.
      if (typing?.player !== player || typing.floor !== season.floor) typing = undefined;
      const name = season.names[player] ?? "";
      const refused = typedNames[player];
      if (!typing) fill(field, refused ?? (isNumber(name) ? "" : name));
      field.hidden = !name;
      field.placeholder = `Name No. ${season.numbers[player]}`;
      problemLine.textContent = refused ? rename(season, player, refused).problem ?? FREE_NOW : "";
      search.show(season);
    },
  };
}
