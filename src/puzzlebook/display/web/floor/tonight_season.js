// A season: its floor after the duels so far, and how a duel or a name is put right.

import { nameKey } from "../engine/names.js";
import { gridEdges, HOLE, playersOn, rivalsIn, survivorsIn } from "./borders.js";
import { writeRows } from "./read_text.js";
import { isNumber, numbersOn, withNumberKept } from "./tonight_numbers.js";
import { readWithinLimits } from "./tonight_setup.js";

/**
 * Players are numbered from 0, in order of their first squares on `floor`.
 * @param {Pick<Tonight, "floor" | "duels" | "oldNumbers">} state Each duel is a winner and a loser.
 */
export function seasonOf({ floor, duels, oldNumbers }) {
  const start = readWithinLimits(floor);
  const [names, cols] = [playersOn(start), start[0].length];
  const edges = gridEdges(cols, start.length);
  let owners = start.flat().map((name) => names.indexOf(name));
  const rivalsOf = (/** @type {number} */ player) => rivalsIn(edges, owners, player);
  const impossible = [];
  for (const duel of duels) {
    const [winner, loser] = duel;
    if (!rivalsOf(winner).includes(loser)) impossible.push(duel);
    else owners = owners.map((owner) => (owner === loser ? winner : owner));
  }
  const rows = start.map((row, r) => row.map((_, c) => names[owners[r * cols + c]] ?? HOLE));
  const survivors = survivorsIn(owners);
  // A number alone would be lost among the figures.
  const called = names.map((name) => (isNumber(name) ? `No.\u00a0${name}` : name));
  return {
    floor,
    duels,
    oldNumbers,
    start,
    names,
    numbers: numbersOn(start, oldNumbers),
    called,
    edges,
    owners,
    rows,
    survivors,
    rivalsOf,
    impossible,
  };
}

/**
 * The duels with one replaced by `result`, or left out. If its winner really lost, their later duels
 * pass to whoever took their ground. Those that can no longer have happened are `lost`.
 * @param {Season} season
 * @param {number} place
 * @param {number[]} [result]
 */
export function correctDuel({ floor, duels }, place, result) {
  const [oldWinner] = duels[place];
  const heir = result?.[1] === oldWinner ? result[0] : oldWinner;
  const later = duels.slice(place + 1);
  const passed = later.map((duel) => duel.map((each) => (each === oldWinner ? heir : each)));
  const all = [...duels.slice(0, place), ...(result ? [result] : []), ...passed];
  const { impossible } = seasonOf({ floor, duels: all });
  return {
    duels: all.filter((duel) => !impossible.includes(duel)),
    lost: later.filter((_, i) => impossible.includes(passed[i])),
    heir: `${passed}` === `${later}` ? undefined : heir,
  };
}

/**
 * The floor with one player renamed. If there is a problem with that name, the floor is as it was.
 * @param {Season} season
 * @param {number} player
 * @param {string} typed
 * @returns {Pick<Tonight, "floor" | "oldNumbers"> & {problem?: string}}
 */
export function rename(season, player, typed) {
  const { floor, oldNumbers, start, names, numbers } = season;
  const refusal = (/** @type {string} */ problem) => ({ floor, oldNumbers, problem });
  const name = typed.replace(/[\s,;]+$/, "") || numbers[player];
  const taken = names.find((other, i) => i !== player && nameKey(other) === nameKey(name));
  if (taken) return refusal(`The name ${taken} is taken. Add a surname or an initial.`);
  if (name === names[player]) return { floor, oldNumbers };
  const rows = start.map((row) => row.map((each) => (each === names[player] ? name : each)));
  try {
    const read = readWithinLimits(writeRows(rows));
    if (playersOn(read).length === names.length) {
      return { floor: writeRows(read), oldNumbers: withNumberKept(season, player) };
    }
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return refusal("A name needs a letter or a digit.");
}
