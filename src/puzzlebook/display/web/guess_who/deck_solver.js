// The recurrence of guess_who.Deck, which has too many positions to store. It runs in slices, so
// that the page never freezes, and stops at a budget.

import { sizeOf, upTo } from "../engine/numbers.js";
import { everyoneIn, MAX_FACES, questionsIn } from "./deck.js";

/** @typedef {{size: number, splits: Int32Array}} Kind Each split is two kinds, packed. */
/** @typedef {{kindOf: Map<number, number>, rows: Int16Array[]}} Solution */
/**
 * It yields how much is done, of 1. Past the budget, it returns nothing.
 * @template T
 * @typedef {Generator<number, T | undefined>} Job
 */
/**
 * @typedef {{key: string, starts: string, job: Job<Solution>, step: IteratorResult<number,
 *   Solution | undefined>}} Run A job, and how far it has got.
 */

const MAX_SPLITS = 1_000_000;
const MAX_KINDS = 10_000; // Their table takes 200 MB.
const MAX_STEPS = 1.5e9; // Kinds, times the splits of them all.
const BLOCK = 32; // Opponents at a time, so that writes to a row fall together.
const SLICE = 15; // Milliseconds.

export const PAUSE = 300; // Milliseconds, to let the tapping end before a solve starts.
export const WORKING = "Working it out…";
export const TOO_HARD = "These faces can be split in too many ways for this page to work out.";

/** @type {Run | undefined} The page's latest, which its other games may want too. */
let latest;

/**
 * The sets that questions can reach, by size.
 * @param {number[]} questions
 * @param {number[]} starts
 * @returns {Job<Set<number>[]>}
 */
function* reachable(questions, starts) {
  const bySize = upTo(MAX_FACES + 1).map(() => /** @type {Set<number>} */ (new Set()));
  const add = (/** @type {number} */ set) => bySize[sizeOf(set)].add(set);
  let count = 0;
  starts.forEach(add);
  for (let size = MAX_FACES; size > 1; size--) {
    for (const set of bySize[size]) {
      const useful = questions.filter((having) => set & having && set & ~having);
      for (const having of useful) {
        add(set & having);
        add(set & ~having);
      }
      count += useful.length;
      if (count > MAX_SPLITS) return;
      yield 0;
    }
  }
  return bySize;
}

/**
 * Sorts the sets into kinds, smallest first.
 * @param {number[]} questions
 * @param {Set<number>[]} bySize
 * @returns {Job<{kindOf: Map<number, number>, kinds: Kind[]}>}
 */
function* classified(questions, bySize) {
  /** @type {[Map<number, number>, Map<string, number>, Kind[]]} */
  const [kindOf, numbers, kinds] = [new Map(), new Map(), []];
  let allSplits = 0;
  for (const [size, sets] of bySize.entries()) {
    for (const set of sets) {
      const pairs = questions.filter((having) => set & having && set & ~having).map((having) => {
        const [yes, no] = [kindOf.get(set & having) ?? 0, kindOf.get(set & ~having) ?? 0];
        return Math.min(yes, no) << 15 | Math.max(yes, no);
      });
      const splits = Int32Array.from(new Set(pairs)).sort();
      const key = `${size}: ${splits}`;
      if (!numbers.has(key)) {
        numbers.set(key, kinds.push({ size, splits }) - 1);
        allSplits += splits.length;
      }
      if (kinds.length > MAX_KINDS || kinds.length * allSplits > MAX_STEPS) return;
      kindOf.set(set, numbers.get(key) ?? 0);
      yield 0;
    }
  }
  return { kindOf, kinds };
}

/**
 * The recurrence: the wins of a mover of this kind.
 * @param {Kind} mine
 * @param {number} theirs How many candidates the opponent has.
 * @param {Int16Array} replies The opponent's wins against each kind.
 */
function wins({ size, splits }, theirs, replies) {
  let lost = size * theirs;
  for (let i = 0; i < splits.length; i++) {
    lost = Math.min(lost, replies[splits[i] >> 15] + replies[splits[i] & 32767]);
  }
  return Math.max(theirs, size * theirs - lost);
}

/**
 * The wins of each kind against each, from the fewest candidates up.
 * @param {Kind[]} kinds
 * @param {boolean} isRace
 * @returns {Job<Int16Array[]>}
 */
function* table(kinds, isRace) {
  const rows = [];
  for (const _ of kinds) {
    rows.push(new Int16Array(kinds.length));
    yield 0;
  }
  const bySize = upTo(MAX_FACES + 1).map(() => /** @type {number[]} */ ([]));
  kinds.forEach(({ size }, number) => bySize[size].push(number));
  let done = 0;
  for (let total = 2; total <= 2 * MAX_FACES; total++) {
    for (const [d, opponents] of bySize.entries()) {
      const movers = bySize[total - d] ?? [];
      if (!movers.length || (isRace && d === 1 && total > 2)) continue;
      for (let first = 0; first < opponents.length; first += BLOCK) {
        const block = opponents.slice(first, first + BLOCK);
        fill(rows, kinds, movers, block);
        done += movers.length * block.length;
        yield done / kinds.length ** 2;
      }
    }
  }
  return rows;
}

/**
 * Apart from `table`, because a loop is slower inside a generator.
 * @param {Int16Array[]} rows @param {Kind[]} kinds @param {number[]} movers @param {number[]} block
 */
function fill(rows, kinds, movers, block) {
  const theirs = kinds[block[0]].size;
  for (const a of movers) {
    const [mine, row] = [kinds[a], rows[a]];
    for (const b of block) row[b] = wins(mine, theirs, rows[b]);
  }
}

/**
 * @param {number[]} questions
 * @param {number[]} starts
 * @param {boolean} isRace
 * @returns {Job<Solution>}
 */
function* solution(questions, starts, isRace) {
  const sets = yield* reachable(questions, starts);
  const sorted = sets && (yield* classified(questions, sets));
  const rows = sorted && (yield* table(sorted.kinds, isRace));
  return rows && { kindOf: sorted.kindOf, rows };
}

/** @param {Run} run @param {number} milliseconds */
function advance(run, milliseconds) {
  const end = performance.now() + milliseconds;
  while (!run.step.done && performance.now() < end) run.step = run.job.next();
  return run.step;
}

/**
 * A solver for one rule. It keeps its last table, which serves the rest of that game.
 * @param {Deck} deck
 * @param {number} rule
 */
export function solver(deck, rule) {
  const { features, openings } = deck;
  const questions = features.map(({ having }) => having);
  const key = `${rule}: ${questions}`;
  /** @type {Solution | undefined} */
  let kept;
  let timer = 0;

  /** @param {number} mine @param {number} theirs */
  function isSolved(mine, theirs) {
    const shared = latest?.key === key && latest.step.done ? latest.step.value : undefined;
    const serving = [kept, shared].find((it) => it?.kindOf.has(mine) && it.kindOf.has(theirs));
    kept = serving ?? kept;
    return serving !== undefined;
  }

  /** @type {(mine: number, theirs: number) => boolean} */
  const isStored = (mine, theirs) => (mine & theirs) === everyoneIn(deck) && rule in openings;
  /** @type {(mine: number, theirs: number) => boolean} */
  const isReady = (mine, theirs) => isStored(mine, theirs) || isSolved(mine, theirs);
  const stop = () => clearTimeout(timer);

  /** Games that want the same position share the work. @param {number[]} starts @returns {Run} */
  function runFrom(starts) {
    if (latest?.key === key && latest.starts === `${starts}`) return latest;
    const job = solution(questions, starts, rule === 1);
    return latest = { key, starts: `${starts}`, job, step: { value: 0 } };
  }

  /**
   * Solves this position and all that follow it, in place of any earlier request.
   * @param {number[]} position The two sets.
   * @param {(isSolved: boolean) => void} finished With false, it was past the budget.
   * @param {{pause?: number, progress?: (words: string) => void}} options
   */
  function solve(position, finished, { pause = 0, progress } = {}) {
    function slice(run = runFrom(position), slices = 0) {
      const step = advance(run, SLICE);
      if (step.done) {
        kept = step.value ?? kept;
        return finished(step.value !== undefined);
      }
      if (slices * SLICE > 1000) progress?.(`${WORKING} ${10 * Math.floor(10 * step.value)}%`);
      timer = setTimeout(() => slice(run, slices + 1));
    }
    stop();
    timer = setTimeout(() => slice(), pause);
  }

  /**
   * The wins of a guess and then of each feature, as in `openings`. It blocks if it is not ready.
   * @param {number} mine
   * @param {number} theirs
   */
  function worths(mine, theirs) {
    if (isStored(mine, theirs)) return openings[rule];
    if (!isSolved(mine, theirs)) advance(runFrom([mine, theirs]), Infinity);
    if (!isSolved(mine, theirs)) throw new RangeError(TOO_HARD);
    const { kindOf, rows } = /** @type {Solution} */ (kept);
    const kind = (/** @type {number} */ set) => kindOf.get(set) ?? 0;
    const [replies, games] = [rows[kind(theirs)], sizeOf(mine) * sizeOf(theirs)];
    const asked = questions.map((having) => {
      const [yes, no] = [mine & having, mine & ~having];
      return yes && no ? games - replies[kind(yes)] - replies[kind(no)] : 0;
    });
    return [sizeOf(theirs), ...asked];
  }

  /**
   * Every move, best first. Among equals a guess comes first.
   * @param {number} mine
   * @param {number} theirs
   * @returns {Move[]}
   */
  function moves(mine, theirs) {
    const [guessed, ...worth] = worths(mine, theirs);
    const useful = questionsIn(deck).filter(({ having }) => mine & having && mine & ~having);
    const asked = useful.map((feature) => ({
      feature,
      wins: worth[features.findIndex(({ name }) => name === feature.name)],
    }));
    return [{ wins: guessed }, ...asked].sort((a, b) => b.wins - a.wins);
  }

  return { isSolved, isReady, solve, stop, worths, moves };
}

/**
 * Works out a deck's `openings`: none, if it is too hard. Returns the way to stop.
 * @param {Box} box
 * @param {(openings: number[][]) => void} finished
 * @param {(words: string) => void} [progress]
 */
export function solveOpenings(box, finished, progress) {
  const all = everyoneIn(box);
  const { solve, stop, worths } = solver({ ...box, openings: [] }, 0);
  const options = { pause: PAUSE, progress };
  solve([all, all], (isSolved) => finished(isSolved ? [worths(all, all)] : []), options);
  return stop;
}

/** The moves that tie for best, from a list that has them first. @param {Move[]} moves */
export const bestOf = (moves) => moves.filter(({ wins }) => wins === moves[0].wins);

/** Such as "guess", or "hat or glasses". @param {Move[]} moves */
export function nameMoves(moves) {
  const words = moves.map(({ feature }) => feature?.name ?? "guess")
    .map((name) => name.endsWith("?") ? `“${name}”` : name);
  return words.length > 4
    ? `${words.slice(0, 3).join(", ")} or ${words.length - 3} others`
    : words.join(" or ");
}
