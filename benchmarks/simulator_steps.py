"""Where the simulator's time goes on 10x10, on one thread.

The compiler joins the steps into one function, which a profiler cannot see into. So this times
some steps alone, and finds the others by difference.
"""

import numba
import numpy as np
from ratios import timed

from puzzlebook import floor
from puzzlebook.floor._fast import simulate_kernels as kernels
from puzzlebook.floor._simulate import _bit_sets

SIZE, BATCH, BATCHES, WORDS = 100, kernels.BATCH, 2_000, (0, 1)


@numba.njit
def picks(sets, picked):
    for duel in range(BATCHES * (SIZE - 1)):
        for game in range(BATCH):
            draw = kernels._random(np.uint64(duel * BATCH + game))
            challenger = kernels._pick(sets, WORDS, game, draw >> 32)
            picked[game] += challenger ^ kernels._pick(sets, WORDS, game, draw << 32 >> 32)


@numba.njit
def plays(start, challengers, opponents):
    rows = np.zeros((BATCH, (SIZE + kernels._SPARE) * len(WORDS)), np.uint64)
    for batch in range(BATCHES):
        for game in range(BATCH):
            for place in range(len(start)):
                rows[game, place] = start[place]
        counter = np.uint64(2 * BATCH * SIZE * batch)
        kernels._play(rows, WORDS, False, 0.0, counter, challengers, opponents)


@numba.njit
def scoring(challengers, opponents, score):
    for _ in range(BATCHES):
        kernels._score(challengers, opponents, 0.5, score)


numba.config.NUMBA_NUM_THREADS = 1
board = floor.Board.grid(10)
duels = np.zeros((2, SIZE, BATCH), np.uint64)
sets = np.random.default_rng(1).integers(1, 2**63, (2, BATCH), np.uint64)
jobs = [
    lambda: picks(sets, np.zeros(BATCH, np.uint64)),
    lambda: plays(_bit_sets(board).ravel(), *duels),
    lambda: scoring(*duels, np.empty((SIZE, BATCH))),
    lambda: floor.simulate(board, BATCHES * BATCH),
]
picking, playing, scored, whole = (timed(job, 15)[0] for job in jobs)
steps = {
    "drawing the challenger and the opponent": picking,
    "reading, merging and resetting borders": playing - picking,
    "scoring": scored,
    "totals, variances and Python": whole - playing - scored,
}
print(f"{1e9 * whole / (BATCHES * BATCH * (SIZE - 1)):.1f} ns a round")
for step, seconds in steps.items():
    print(f"{seconds / whole:5.0%}  {step}")
