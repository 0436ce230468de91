"""Inclusion–exclusion, for a line that spans an n×n board.

A set of lines matters only through its sign and the number of squares that it leaves free. With r
rows and c columns left out of the set, that number is r·c, less any of those squares that lie on a
chosen diagonal.
"""

from collections import Counter, defaultdict
from functools import lru_cache
from itertools import product
from math import comb

from puzzlebook._progress import progress

# Ways to leave out (rows, columns, squares where those meet on a chosen diagonal).
_Ways = dict[tuple[int, int, int], int]


def spanning(n: int, xs: int) -> tuple[int, int, int]:
    """How many layouts of `xs` Xs have a line of Xs, a line of Os, and both."""
    squares, os = n * n, n * n - xs
    # A line of Xs leaves all the Os among the free squares.
    x_line, o_line = (
        comb(squares, xs) - sum(sign * comb(free, others) for free, sign in _signs(n).items())
        for others in (os, xs)
    )
    # Lines of both kinds must not meet: i rows and j more, or columns, or two diagonals that miss.
    parallel = sum(
        (-1) ** (i + j) * comb(n, i) * comb(n - i, j) * comb(n * (n - i - j), xs - n * i)
        for i in range(1, xs // n + 1)
        for j in range(1, n - i + 1)
    )
    diagonal = comb(squares - 2 * n, xs - n) if n % 2 == 0 and xs >= n else 0
    return x_line, o_line, 2 * (parallel + diagonal)


@lru_cache(maxsize=64)
def _signs(n: int) -> Counter[int]:
    """By number of free squares: the sum of (−1)**size over all sets of lines."""
    # Row i and column i meet on one diagonal. With rows and columns taken in mirror pairs, all
    # four of the squares where a pair's rows meet its columns are on one diagonal or the other.
    single, pair = _block(1, True), _block(2, True)
    by_diagonals = [
        (1, [_block(n, False)]),
        (-2, [_one_diagonal(n)]),
        (1, [pair] * (n // 2) + [single] * (n % 2)),
    ]
    signs: Counter[int] = Counter()
    with progress("Counting sets of lines", "steps") as advance:
        for sign, blocks in by_diagonals:
            ways: _Ways = {(0, 0, 0): sign}
            for block in blocks:
                ways = _joined(ways, block)
                advance(1)
            for (rows, cols, covered), count in ways.items():
                signs[rows * cols - covered] += (-1) ** (rows + cols) * count
    return signs


def _block(size: int, on_diagonal: bool) -> _Ways:
    counts = product(range(size + 1), repeat=2)
    return {(r, c, r * c * on_diagonal): comb(size, r) * comb(size, c) for r, c in counts}


def _one_diagonal(n: int) -> _Ways:
    """Of the c columns, d meet one of the r rows on the diagonal, and the rest do not."""
    return {
        (r, c, d): comb(n, r) * comb(r, d) * comb(n - r, c - d)
        for r in range(n + 1)
        for d in range(r + 1)
        for c in range(d, d + n - r + 1)
    }


def _joined(these: _Ways, those: _Ways) -> _Ways:
    ways: _Ways = defaultdict(int)
    for (r, c, d), count in these.items():
        for (more_r, more_c, more_d), more in those.items():
            ways[r + more_r, c + more_c, d + more_d] += count * more
    return ways
