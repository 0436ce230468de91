// Each player's number. It stands in for a name, and is theirs again if their name is cleared.

import { HOLE, playersOn } from "./borders.js";
import { upTo } from "../engine/numbers.js";

export const isNumber = (/** @type {string} */ name) => /^\d+$/.test(name);

/**
 * A different number for each player. One with a name has the number that it replaced, or else their
 * place among the players, or that of their first square, or the lowest that is free.
 * @param {Rows} start
 * @param {Tonight["oldNumbers"]} oldNumbers
 */
export function numbersOn(start, oldNumbers = {}) {
  const names = playersOn(start);
  const squares = start.flat().filter((name) => name !== HOLE);
  const numbers = names.map((name) => (isNumber(name) ? name : ""));

  /** Gives a number, if it is free, to each who has none. @param {(player: number) => unknown} wanted */
  function offer(wanted) {
    for (const player of names.keys()) {
      if (numbers[player]) continue;
      const number = `${wanted(player)}`;
      if (isNumber(number) && !numbers.includes(number)) numbers[player] = number;
    }
  }

  offer((player) => oldNumbers[player]);
  offer((player) => player + 1);
  offer((player) => squares.indexOf(names[player]) + 1);
  offer(() => upTo(names.length + 1).find((each) => each && !numbers.includes(`${each}`)));
  return numbers;
}

/**
 * The old numbers, once this player has given up theirs for a name. Most have their place among the
 * players as their number. That is not stored, so that a link stays short.
 * @param {Season} season
 * @param {number} player
 */
export function withNumberKept({ numbers, oldNumbers }, player) {
  const isUsual = numbers[player] === `${player + 1}` && !oldNumbers?.[player];
  return isUsual ? oldNumbers : { ...oldNumbers, [player]: numbers[player] };
}
