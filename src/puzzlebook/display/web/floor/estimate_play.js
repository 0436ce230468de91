// @ts-check
// The simulation of floor.estimate_play: you follow the short rule, and you never lose.

/** @typedef {{mean: number, error: number}} Figure A chance, and its standard error. */

/**
 * Numbers from 0 up to 1, by Marsaglia's xorshift. With a seed, a floor keeps its figures.
 * @param {number} seed
 */
function seeded(seed) {
  const state = Int32Array.of(Math.imul(seed + 1, 0x9e3779b9), 362436069, 521288629, 88675123);
  return () => {
    const oldest = state[0] ^ (state[0] << 11);
    state[0] = state[1];
    state[1] = state[2];
    state[2] = state[3];
    state[3] ^= (state[3] >>> 19) ^ oldest ^ (oldest >>> 8);
    return (state[3] >>> 0) / 2 ** 32;
  };
}

/**
 * A floor that can be played out again and again. The rivals of territory t are the first
 * `count[t]` entries of `lists` from `t * size`.
 * @param {import("./borders.js").Rivals} rivals
 */
function playable(rivals) {
  const size = rivals.length;
  const lists = new Int16Array(size * size);
  const count = new Int16Array(size);

  function reset() {
    for (let territory = 0; territory < size; territory++) {
      const theirs = rivals[territory];
      count[territory] = theirs.length;
      for (let i = 0; i < theirs.length; i++) lists[territory * size + i] = theirs[i];
    }
  }

  /** @param {number} keeper @param {number} gone */
  function merge(keeper, gone) {
    for (let i = 0; i < count[gone]; i++) {
      const rival = lists[gone * size + i];
      const first = rival * size;
      let place = 0;
      let knowsKeeper = rival === keeper;
      for (let at = first; at < first + count[rival]; at++) {
        if (lists[at] === gone) place = at;
        if (lists[at] === keeper) knowsKeeper = true;
      }
      if (knowsKeeper) lists[place] = lists[first + --count[rival]];
      else {
        lists[place] = keeper;
        lists[keeper * size + count[keeper]++] = rival;
      }
    }
    count[gone] = 0;
  }

  return { size, lists, count, reset, merge };
}

/**
 * Estimates your chance just before a pick, on this floor or once you have `beaten` a rival.
 *
 * With R survivors and S the sum of 1 / (their number of rivals) over your rivals, you get through
 * a round with chance 1 − ((1 − attack) + (1 − defend) S) / R. A game goes on as if you had, and
 * its weight is the product of those chances. The average weight is your chance of winning.
 * @param {import("./borders.js").Rivals} rivals
 * @param {number} you
 * @param {{attack: number, defend: number}} odds Neither may be 0, or a game might never end.
 * @param {number} [beaten]
 */
export function neverLose(rivals, you, { attack, defend }, beaten = you) {
  const { size, lists, count, reset, merge } = playable(rivals);
  const survivors = new Int16Array(size);
  const yours = you * size;
  const random = seeded(beaten);
  const below = (/** @type {number} */ limit) => Math.floor(random() * limit);

  function threat() {
    let total = 0;
    for (let i = 0; i < count[you]; i++) total += 1 / count[lists[yours + i]];
    return total;
  }

  /** The short rule: a rival with the fewest rivals, and ties at random. */
  function target() {
    let chosen = lists[yours];
    let ties = 1;
    for (let i = 1; i < count[you]; i++) {
      const rival = lists[yours + i];
      if (count[rival] > count[chosen]) continue;
      ties = count[rival] < count[chosen] ? 1 : ties + 1;
      if (below(ties) === 0) chosen = rival;
    }
    return chosen;
  }

  /** Draws rounds until one is kept. @param {number} left */
  function fight(left) {
    for (;;) {
      const place = below(left);
      const challenger = survivors[place];
      const isYours = challenger === you;
      const opponent = isYours ? target() : lists[challenger * size + below(count[challenger])];
      if (isYours && random() >= attack) continue;
      if (opponent === you && random() >= defend) continue;
      // It is nothing to you who wins the others' duels, so let the challenger go.
      merge(isYours ? you : opponent, isYours ? opponent : challenger);
      survivors[isYours ? survivors.indexOf(opponent) : place] = survivors[left - 1];
      return;
    }
  }

  function weight() {
    reset();
    if (beaten !== you) merge(you, beaten);
    let left = 0;
    for (let each = 0; each < size; each++) if (count[each]) survivors[left++] = each;
    let product = 1;
    for (; left > 1; left--) {
      product *= 1 - (1 - attack + (1 - defend) * threat()) / left;
      fight(left);
    }
    return product;
  }

  let [games, mean, squares] = [0, 0, 0];
  return {
    /** One more game, added by Welford's method. */
    play() {
      const found = weight();
      const step = found - mean;
      mean += step / ++games;
      squares += step * (found - mean);
    },
    /** @returns {Figure} */
    figure: () => ({ mean, error: Math.sqrt(squares / (games - 1) / games) }),
  };
}
