// The boards of a game with any split, from its record and its list of names.

import { ALPHABET, identified, namesIn } from "./read_names.js";
import { isOwnCard, isStanding, MINE } from "./record.js";

const USUAL = 24;
const NO_COUNTS = { mine: null, theirs: null };
const BEFORE_EVERY_NAME = "";
const AFTER_EVERY_NAME = "\uffff";

/** @type {(name: string, other: Topic) => boolean} */
const isBefore = (name, other) => ALPHABET.compare(name, `${other}`) < 0;

/** @param {Named} face @param {Said} said */
function answerFor({ id, name }, { about, whose, last }) {
  if (!last) return id !== whose && isBefore(name, about);
  if (id === whose || id === last.whose) return true;
  return !isBefore(name, about) && !isBefore(last.name, name);
}

const inOrder = (/** @type {Named[]} */ names) =>
  [...names].sort((a, b) => ALPHABET.compare(a.name, b.name));

/**
 * The fields that refer to faces, brought into line with the list as it is typed now. A list that
 * is mostly new is another board, of which nothing has been said.
 * @param {TableGame} state
 * @returns {Pick<TableGame, "known" | "card" | "record" | "mine" | "theirs">}
 */
export function onShow(state) {
  const unused = Math.max(-1, ...state.known.map(({ id }) => id)) + 1;
  const listed = identified(namesIn(state).names, state.known, unused);
  const kept = listed.map(({ id }) => id).filter((id) => id < unused);
  const isSameBoard = kept.length > 0 &&
    2 * kept.length >= Math.min(listed.length, state.known.length);
  // A game that has been kept by its counts alone may be given names half way through.
  const { mine, theirs } = isSameBoard || !state.known.length ? state : NO_COUNTS;
  if (!isSameBoard) return { known: listed, card: null, record: [], mine, theirs };
  const ifKept = (/** @type {unknown} */ face) => kept.find((id) => id === face);
  /** @param {Said} said */
  function ofKeptFaces(said) {
    const last = said.last && { ...said.last, whose: ifKept(said.last.whose) };
    return { ...said, whose: ifKept(said.whose), last };
  }
  return {
    known: listed,
    mine,
    theirs,
    card: ifKept(state.card) ?? null,
    record: state.record
      .filter((entry) => "about" in entry || kept.includes(entry.face))
      .map((entry) => "about" in entry ? ofKeptFaces(entry) : entry),
  };
}

/**
 * The same boards, with no erased name in any field. A question about one is put as the same
 * question about the next name, or at the end of a run, about the name before.
 * @param {TableGame} state
 */
export function withoutErased(state) {
  if (!state.known.length) return {}; // Until the first move, only the text has any names.
  const shown = onShow(state);
  const { known, record } = shown;
  /** @param {Said} said */
  function reworded(said) {
    const next = inOrder(known).find(({ name }) => !isBefore(name, said.about));
    const about = next?.name ?? AFTER_EVERY_NAME;
    const { last } = said;
    if (!last) return { ...said, about };
    const previous = inOrder(known).reverse().find(({ name }) => !isBefore(last.name, name));
    return { ...said, about, last: { ...last, name: previous?.name ?? BEFORE_EVERY_NAME } };
  }
  return { ...shown, record: record.map((entry) => "about" in entry ? reworded(entry) : entry) };
}

/**
 * The names in the alphabet's order, those that the opponent could hold, and each side's count.
 * @param {TableGame} typed
 */
export function boardsIn(typed) {
  const state = { ...typed, ...onShow(typed) };
  // One name is a list that is still being typed.
  const everyone = state.known.length > 1 ? inOrder(state.known) : [];
  const standing = everyone.filter((face) =>
    isStanding(state.record, MINE, face.id, (said) => answerFor(face, said))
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
