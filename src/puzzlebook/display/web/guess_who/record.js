// A real game is the record of what was said and done. The boards are worked out from it.

import { isBelow } from "../engine/numbers.js";

// The two boards. On each turn, the answer goes to the board with that turn's number.
export const MINE = 0;
export const THEIRS = 1;

/** @type {Omit<Progress, "rule">} */
export const NEW_GAME = { turn: MINE, guess: "", isOnePack: null, card: null, record: [] };

/** @param {Recorded} entry */
function isEntry(entry) {
  if (!isBelow(entry.side, 2)) return false;
  if ("face" in entry) return Number.isInteger(entry.face) && typeof entry.isUp === "boolean";
  return ["string", "number"].includes(typeof entry.about) && typeof entry.isYes === "boolean";
}

/** @param {Progress} state */
export const isProgress = ({ rule, turn, guess, isOnePack, record }) =>
  isBelow(rule, 2) && isBelow(turn, 2) && ["", "right", "wrong"].includes(guess) &&
  [null, true, false].includes(isOnePack) && record.every(isEntry);

/** Whether this face is ruled out by being the reader's. @param {Progress} state @param {number} id */
export const isOwnCard = ({ isOnePack, card }, id) => isOnePack === true && card === id;

/**
 * Whether the record leaves a face standing on one board.
 * @param {Recorded[]} record
 * @param {number} side
 * @param {number} id
 * @param {(said: Said) => boolean | undefined} answerTo For this face, if it can be known.
 */
export function isStanding(record, side, id, answerTo) {
  let isUp = true;
  for (const entry of record.filter((each) => each.side === side)) {
    if ("about" in entry) {
      if (answerTo(entry) === !entry.isYes) isUp = false;
    } else if (entry.face === id) isUp = entry.isUp;
  }
  return isUp;
}
