// The boards of a game with any split, from its record and its list of names.

import { ALPHABET, identified, namesIn } from "./read_names.js";
import { isOwnCard, isStanding, MINE } from "./record.js";

const USUAL = 24;
const AFTER_EVERY_NAME = "\uffff";

/** @type {(name: string, other: Topic) => boolean} */
const isBefore = (name, other) => ALPHABET.compare(name, `${other}`) < 0;

const inOrder = (/** @type {Named[]} */ names) =>
  [...names].sort((a, b) => ALPHABET.compare(a.name, b.name));

/**
 * The fields that refer to faces, brought into line with the list as it is typed now. A list that
 * is mostly new is another board, of which nothing has been said.
 * @param {TableGame} state
 * @returns {Pick<TableGame, "known" | "card" | "record">}
 */
export function onShow(state) {
  const unused = Math.max(-1, ...state.known.map(({ id }) => id)) + 1;
  const listed = identified(namesIn(state).names, state.known, unused);
  const kept = listed.map(({ id }) => id).filter((id) => id < unused);
  const isSameBoard = kept.length > 0 &&
    2 * kept.length >= Math.min(listed.length, state.known.length);
  if (!isSameBoard) return { known: listed, card: null, record: [] };
  const ifKept = (/** @type {unknown} */ face) => kept.find((id) => id === face);
  return {
    known: listed,
    card: ifKept(state.card) ?? null,
    record: state.record
      .filter((entry) => "about" in entry || kept.includes(entry.face))
      .map((entry) => "about" in entry ? { ...entry, whose: ifKept(entry.whose) } : entry),
  };
}

/**
 * The same boards, with no erased name in any field. A question about one is put as the same
 * question about the next name.
 * @param {TableGame} state
 */
export function withoutErased(state) {
  if (!state.known.length) return {}; // Until the first move, only the text has any names.
  const { known, card, record } = onShow(state);
  /** @param {Said} said */
  function reworded(said) {
    const next = inOrder(known).find(({ name }) => !isBefore(name, said.about));
    return { ...said, about: next?.name ?? AFTER_EVERY_NAME };
  }
  return { known, card, record: record.map((entry) => "about" in entry ? reworded(entry) : entry) };
}

/**
 * The names in the alphabet's order, those that the opponent could hold, and each side's count.
 * @param {TableGame} typed
 */
export function boardsIn(typed) {
  const state = { ...typed, ...onShow(typed) };
  // One name is a list that is still being typed.
  const everyone = state.known.length > 1 ? inOrder(state.known) : [];
  const standing = everyone.filter(({ id, name }) =>
    isStanding(state.record, MINE, id, ({ about, whose }) => id !== whose && isBefore(name, about))
  );
  const own = everyone.find(({ id }) => isOwnCard(state, id));
  const candidates = standing.filter((face) => face !== own);
  const whole = everyone.length || USUAL;
  return {
    everyone,
    own,
    candidates,
    doesOwnFit: standing.length > candidates.length,
    mine: everyone.length ? candidates.length : state.mine ?? whole - Number(state.isOnePack),
    theirs: state.theirs ?? whole,
  };
}
