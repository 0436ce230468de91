"""The inner loops of the simulator, compiled. They share no logic with the exact solver's.

A batch of games goes through each round together, so that most steps are one short loop over
the games, which the processor does several at a time. A set of territories is a column of 64-bit
words: `sets[word, game]`. No coin is tossed. The challenger's territory joins the opponent's and
takes its name, whoever would have won.
"""

import numpy as np

from puzzlebook.floor._fast.compiling import ONE, Array, compiled, count_bits, kernel

BATCH = 32

# Only its length matters: the number of words in a set. Numba compiles a version for each length.
Words = tuple[int, ...]

_SPARE = 4
_NONE = np.uint64(0)
_LOW_HALF = np.uint64(2**32 - 1)


@kernel
def scores(
    start: Array,
    words: Words,
    kind: Array,
    skill: float,
    fresh_first: bool,
    stay_on: float,
    stream: np.uint64,
    batches: tuple[int, int],
) -> Array:
    """`totals[k, game]`: the sum of skill**D over the squares of kind k, for a range of batches.

    `start[square]` is the set of a square's neighbours. A game's random numbers depend only on
    `stream` and on the game's number, so it does not matter which thread plays it.
    """
    size, first_words = len(kind), start.ravel()
    totals = np.zeros((kind.max() + 1, BATCH * (batches[1] - batches[0])))
    borders = np.zeros((BATCH, (size + _SPARE) * len(words)), np.uint64)
    challengers, opponents = np.empty((2, size, BATCH), np.uint64)
    score = np.empty((size, BATCH))
    for batch in range(*batches):
        for game in range(BATCH):
            for place in range(len(first_words)):
                borders[game, place] = first_words[place]
        counter = stream + np.uint64(2 * BATCH * size * batch)
        _play(borders, words, fresh_first, stay_on, counter, challengers, opponents)
        _score(challengers, opponents, skill, score)
        first = np.uint64(BATCH * (batch - batches[0]))
        for square in range(size):
            for game in range(BATCH):
                totals[kind[square], first + np.uint64(game)] += score[square, game]
    return totals


@compiled
def _play(
    rows: Array,
    words: Words,
    fresh_first: bool,
    stay_on: float,
    counter: np.uint64,
    challengers: Array,
    opponents: Array,
) -> None:
    """Play a batch to the end, and write down each round's two territories."""
    size = len(challengers)
    borders = rows.reshape((BATCH, size + _SPARE, len(words)))
    alive = np.zeros((len(words), BATCH), np.uint64)
    for square in range(size):
        for game in range(BATCH):
            alive[square >> 6, game] |= ONE << (square & 63)
    fresh, pool = alive.copy(), alive.copy()
    draws = np.empty(BATCH, np.uint64)
    challenger, opponent = draws.copy(), draws.copy()
    for duel in range(size - 1):
        for game in range(BATCH):
            draws[game] = _random(counter + np.uint64(game))
            challenger[game] = _pick(alive, words, game, draws[game] >> 32)
        if fresh_first:
            for game in range(BATCH):
                if _count(fresh, words, game):
                    challenger[game] = _pick(fresh, words, game, draws[game] >> 32)
        if duel and stay_on:
            for game in range(BATCH):
                draw_of_53_bits = _random(counter + np.uint64(BATCH + game)) >> 11
                if draw_of_53_bits < stay_on * 2.0**53:
                    challenger[game] = opponent[game]
        _remove(alive, words, challenger)
        for game in range(BATCH):
            for word in range(len(words)):
                pool[word, game] = borders[game, challenger[game], word] & alive[word, game]
        for game in range(BATCH):
            opponent[game] = _pick(pool, words, game, draws[game] & _LOW_HALF)
        _remove(pool, words, opponent)
        _inherit(borders, words, opponent, pool)
        if fresh_first:
            _remove(fresh, words, challenger)
            _remove(fresh, words, opponent)
        for game in range(BATCH):
            challengers[duel, game], opponents[duel, game] = challenger[game], opponent[game]
        counter += np.uint64(2 * BATCH)


@compiled
def _random(counter: np.uint64) -> np.uint64:
    """The SplitMix64 generator of Steele, Lea and Flood, which can jump to any place in its run."""
    bits = counter * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> 30) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> 27) * np.uint64(0x94D049BB133111EB)
    return bits ^ bits >> 31


@compiled
def _count(sets: Array, words: Words, game: int) -> np.uint64:
    count = _NONE
    for word in range(len(words)):
        count += count_bits(sets[word, game])
    return count


@compiled
def _pick(sets: Array, words: Words, game: int, draw: np.uint64) -> np.uint64:
    """A member of this game's set, chosen by a 32-bit random number."""
    rank = draw * _count(sets, words, game) >> 32
    first, holder = _NONE, sets[0, game]
    for word in range(1, len(words)):
        members, following = count_bits(holder), sets[word, game]
        if rank >= members:
            rank, first, holder = rank - members, first + np.uint64(64), following
    return first + _nth_bit(holder, rank)


@compiled
def _nth_bit(word: np.uint64, rank: np.uint64) -> np.uint64:
    """The place of the set bit that has `rank` set bits below it, by halving."""
    place = _NONE
    for width in (32, 16, 8, 4, 2, 1):
        lower_half = (ONE << width) - ONE
        below = count_bits((word >> place) & lower_half)
        place += np.uint64(width) if rank >= below else _NONE
        rank -= below if rank >= below else _NONE
    return place


@compiled
def _lowest_bit(word: np.uint64) -> np.uint64:
    return np.uint64(count_bits(~word & (word - ONE)))


@compiled
def _remove(sets: Array, words: Words, members: Array) -> None:
    for game in range(BATCH):
        home, bit = members[game] >> 6, ONE << (members[game] & 63)
        for word in range(len(words)):
            sets[word, game] &= ~(bit if home == np.uint64(word) else _NONE)


@compiled
def _inherit(borders: Array, words: Words, heirs: Array, rivals: Array) -> None:
    """In each game, put a border between the heir and each of these rivals."""
    spare = borders.shape[1] - _SPARE
    for game in range(BATCH):
        heir = heirs[game]
        home, bit = heir >> 6, ONE << (heir & 63)
        for word in range(len(words)):
            first, left = np.uint64(64 * word), rivals[word, game]
            borders[game, heir, word] |= left
            if len(words) <= 2:
                # A wrong guess at a loop's length costs more than a few idle writes to spare rows.
                for step in range(_SPARE):
                    rival = first + _lowest_bit(left) if left else np.uint64(spare + step)
                    borders[game, rival, home] |= bit
                    left &= left - ONE
            while left:
                borders[game, first + _lowest_bit(left), home] |= bit
                left &= left - ONE


@compiled
def _score(challengers: Array, opponents: Array, skill: float, score: Array) -> None:
    """skill**D for each square, found by undoing the merges from the last to the first."""
    score[:] = 1
    for duel in range(len(score) - 2, -1, -1):
        for game in range(score.shape[1]):
            joined = skill * score[opponents[duel, game], game]
            score[challengers[duel, game], game] = score[opponents[duel, game], game] = joined
