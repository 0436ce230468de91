// An adviser for a real episode: it keeps the floor as it stands, and weighs anyone's choices.

import { graphOf } from "./borders.js";
import { html } from "../engine/dom.js";
import { isBelow } from "../engine/numbers.js";
import { advicePanel, STEP } from "./tonight_advice.js";
import { duelList, duelRecorder } from "./tonight_duels.js";
import { floorMap } from "./tonight_map.js";
import { namesPanel } from "./tonight_names.js";
import { isNumber } from "./tonight_numbers.js";
import { seasonOf } from "./tonight_season.js";
import { settingsPanel, SKILLS, USUAL_SKILL } from "./tonight_settings.js";
import { numbered, setupPanel } from "./tonight_setup.js";
import { weighChoices } from "./weigh_choices.js";

const FRESH = "A dot marks the fresh. They have not duelled, and the show picks among them.";

/** @param {Tonight} state */
function fits(state) {
  const { against, attack, defend, player } = state;
  const { impossible, names } = seasonOf(state);
  return typeof state.draft === "string" && !impossible.length &&
    (player === -1 || isBelow(player, names.length)) &&
    against.every(([, , chance]) => isBelow(chance / STEP, 100 / STEP + 1)) &&
    SKILLS.includes(attack) && SKILLS.includes(defend);
}

/**
 * @param {{rows: number, cols: number}} data The floor to start with.
 * @param {Host<Tonight>} host
 * @returns {Game<Tonight>}
 */
export function tonight(data, host) {
  /** @type {Tonight} */
  let state;
  /** @type {Season} */
  let season;
  /** @type {number[]} */
  let fresh;
  /** @type {{key: string, stop?: () => void, chances?: Chances}} */
  let work = { key: "" };

  const names = namesPanel(host, () => map.focus(state.player));
  const map = floorMap(names.lookAt);
  const advice = advicePanel(setChance);
  const recorder = duelRecorder(host);
  const list = duelList(host);
  const settings = settingsPanel(host);
  settings.element.open = true;
  const setup = setupPanel(begin, (draft) => host.look({ draft }));

  /** @param {number} rival @param {number} chance */
  function setChance(rival, chance) {
    const { against, player, attack } = state;
    const others = against.filter(([a, b]) => a !== player || b !== rival);
    host.change({ against: chance === attack ? others : [...others, [player, rival, chance]] });
  }

  function begin(/** @type {string} */ floor) {
    host.add({ floor });
    setup.close();
    map.focus(0);
  }

  /** Starts the solver, unless it is on this very question already. */
  function weigh() {
    const { edges, owners, survivors, rivalsOf } = season;
    const placeOf = (/** @type {number} */ player) => survivors.indexOf(player);
    const question = {
      rivals: graphOf(edges, owners),
      fresh: fresh.map(placeOf),
      you: placeOf(state.player),
      odds: { attack: state.attack / 100, defend: state.defend / 100 },
    };
    const key = JSON.stringify(question);
    if (key === work.key) return;
    work.stop?.();
    work = { key };
    if (!rivalsOf(state.player).length) return;
    work.stop = weighChoices(question, (chances) => {
      work.chances = chances;
      drawAdvice();
    });
  }

  function withoutFigures() {
    const { survivors, called } = season;
    if (survivors.length === 1) return [`${called[survivors[0]]} has won the floor!`];
    if (survivors.includes(state.player)) return ["Working it out…"];
    if (called[state.player]) return [`${called[state.player]} is out.`];
    return ["Tap a player to see whom they should challenge.", fresh.length ? FRESH : ""];
  }

  function rivalsOnShow() {
    const { player, against, attack } = state;
    return season.rivalsOf(player).map((id) => {
      const set = against.find(([a, b]) => a === player && b === id);
      return { id, name: season.called[id], percent: set?.[2] ?? attack, isSet: Boolean(set) };
    });
  }

  function drawAdvice() {
    const { player, attack, duels } = state;
    const pool = fresh.length ? fresh : season.survivors;
    const you = {
      name: season.called[player],
      isFresh: fresh.includes(player),
      hasJustWon: duels.at(-1)?.[0] === player,
      picked: pool.includes(player) ? 1 / pool.length : 0,
      attack: attack / 100,
    };
    if (!work.chances) advice.say(...withoutFigures().map((line) => [line]));
    map.mark("pb-player", [player]);
    map.mark("pb-rival", season.rivalsOf(player));
    map.mark("pb-best", advice.show(you, rivalsOnShow(), work.chances));
  }

  const answer = [advice.verdict, settings.reminder];
  const parts = [map.element, ...names.parts, ...answer, ...recorder.parts, advice.detail];
  const folds = [list.element, settings.element, ...setup.parts];
  return {
    parts: [html("div", { class: "pb-tonight" }, ...parts, ...folds)],
    start: () => ({
      floor: numbered(data.rows, data.cols),
      duels: [],
      player: -1,
      against: [],
      attack: USUAL_SKILL,
      defend: USUAL_SKILL,
      picksAnyone: false,
      draft: "",
      typedNames: {},
      oldNumbers: undefined, // Not stored until needed, so that an older copy still equals its link.
    }),
    fits,
    show(latest) {
      [state, season] = [latest, seasonOf(latest)];
      const { owners, numbers } = season;
      const loners = season.survivors.filter((each) =>
        owners.indexOf(each) === owners.lastIndexOf(each)
      );
      fresh = state.picksAnyone ? [] : loners;
      map.show({ cols: season.rows[0].length, owners, names: season.names, numbers, fresh });
      names.show(season, state);
      recorder.show(season, state.player);
      list.show(season);
      settings.show(state, rivalsOnShow());
      setup.show(season.rows, state.draft);
      weigh();
      drawAdvice();
    },
    document: {
      kind: "floor",
      describe(kept) {
        const { names, rows, survivors } = seasonOf(kept);
        const named = survivors.map((player) => names[player]).filter((name) => !isNumber(name));
        const first = named.slice(0, 2).join(", ");
        return `${rows.length}×${rows[0].length}, ${survivors.length} left${first && `: ${first}`}`;
      },
    },
    view: ["player"],
    sentView: ["player"],
    drafts: ["draft", "typedNames"],
  };
}
