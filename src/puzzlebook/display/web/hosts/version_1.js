// Reads the games that version 1 kept in a browser or in a link. Each had a list of `settings`,
// which was all that a link carried.

import { CONTROLS } from "../engine/explorable.js";
import { isAllKept } from "../engine/library.js";
import { storage } from "../engine/storage.js";

const STORES = /** @type {const} */ (["sessionStorage", "localStorage"]);

/** @type {(duels?: Fields[]) => number[][] | undefined} */
const asTriples = (duels) => duels?.map((duel) => [duel.challenger, duel.opponent, duel.winner]);

/** @type {(settings: number[]) => Fields} */
const position = ([rule, turn, mine, theirs]) => ({ rule, turn, mine, theirs });

/** @type {(settings: number[]) => Fields} */
const opponents = ([opponent, first]) => ({ opponent, first });

/**
 * For each game, the fields that have changed since.
 * @type {Record<string, (settings: number[], old: Fields) => Fields>}
 */
const CHANGES = {
  adviser(settings, { text }) {
    const { mine, ...rest } = position(settings);
    return { ...rest, mine: text ? null : mine }; // Names decide the count.
  },
  carve: (gone) => ({ gone }),
  choices: ([you], { duels }) => ({ you, duels: asTriples(duels) }),
  deal: (_, { last }) => ({ board: last?.board.map(Number) }),
  duels: ([you], { dealt }) => ({ you, dealt: asTriples(dealt) }),
  endless: ([stop, followed], { winners, losers }) => {
    return { stop, followed, dealt: winners && { winners, losers } };
  },
  faces: opponents,
  looks: opponents,
  shares: ([xs]) => ({ xs }),
  spotter: position,
};

/** Today's fields for a game's old state. @param {string} name @param {Fields} old */
export function upgraded(name, old) {
  const fields = Object.entries({ ...old, ...CHANGES[name]?.(old.settings ?? [], old) });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** The hash of a game's data, under which its state was filed. @param {unknown} data */
function hashOf(data) {
  const text = JSON.stringify(data);
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 16777619);
  return (hash >>> 0).toString(36);
}

/**
 * Each state in a record, oldest first: a game set aside, the moves to undo, and the last.
 * @param {Fields} record
 */
function statesIn({ state, aside }) {
  const earlier = state.past?.map((/** @type {Fields} */ step) => ({ ...state, ...step })) ?? [];
  return [...(aside ? [aside.state] : []), ...earlier, state];
}

/** What version 1 left for this figure. @param {string} figure Its id. */
export function leftByVersion1(figure) {
  const prefix = `puzzlebook:1:${location.pathname}#${figure}:`;
  const stores = STORES.map((kind) => storage(kind, prefix));
  const [tab, browser] = stores;

  /**
   * Moves the controls' options into the history.
   * @param {StateHistory} history
   */
  function moveControls(history) {
    const chosen = tab.get(CONTROLS);
    if (Array.isArray(chosen)) history.begin(CONTROLS, { chosen });
    tab.remove(CONTROLS);
  }

  /**
   * Plays the old states into this game, so that Undo reaches them all. They are taken whichever
   * edition's data they were filed under, except in a tab where the data tells variants apart.
   * @param {Playing} playing
   * @param {() => boolean} isSafe Whether the tab's history is now kept in today's form.
   */
  function moveGame({ name, part, data, adopt, moveIn, opened, resume }, isSafe) {
    if (!stores.some((store) => store.listKeys().length)) return;
    const exact = `${name}-${hashOf(data)}`;
    const places = [browser, tab].flatMap((store) => {
      const keys = store === tab && part !== name ? [] : store.listKeys();
      const editions = keys.filter((key) => key.startsWith(`${name}-`) && key !== exact);
      return [...editions, exact].map((key) => ({ store, key }));
    });
    for (const { store, key } of places) {
      try {
        const states = statesIn(store.get(key)).map((old) => upgraded(name, old));
        if (opened) {
          const from = store === browser ? prefix + key : undefined;
          const label = { id: `pb-${hashOf(store.get(key))}`, when: Date.now(), from };
          opened.open(moveIn(states[states.length - 1], states.slice(0, -1), label));
          resume();
          if (isAllKept()) store.remove(key);
        } else if (states.map((state) => adopt({ state }, "change")).at(-1) && isSafe()) {
          store.remove(key);
        }
      } catch { /* There is none, or it is damaged. */ }
    }
  }

  return { moveControls, moveGame };
}
