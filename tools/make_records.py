"""`make records`: recompute records.json. A stopped run carries on from its last saved step."""

import json
import shutil
import sys
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import partial
from hashlib import sha256
from importlib.resources import files
from math import lcm
from pathlib import Path
from time import monotonic
from typing import Any

import numpy as np

from puzzlebook._files import write_whole
from puzzlebook.floor._board import Board
from puzzlebook.floor._fast.compiling import Array
from puzzlebook.floor._fast.levels import Advance, Levels
from puzzlebook.floor._stored import GRIDS

TARGET = Path(__file__).parents[1] / "src/puzzlebook/floor/data/records.json"

STORED = [(rows, cols) for rows, cols in GRIDS if rows <= cols]
_MOST_GRAPHS = 10**8
_TABLE_BYTES = 10**10


def make_records(target: Path, work: Path, grids: Iterable[tuple[int, int]] = STORED) -> None:
    """Solve each grid. Steps are saved in `work` until all are done."""
    # Saved graphs are of use only to the code that labelled them.
    sources = (
        files("puzzlebook.floor") / name for name in ("_fast/exact_kernels.py", "_fast/levels.py")
    )
    folder = work / sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()[:12]
    folder.mkdir(parents=True, exist_ok=True)
    records = [_record(rows, cols, folder) for rows, cols in grids]
    write_whole(target, f"{json.dumps(records, indent=1)}\n".encode())
    shutil.rmtree(folder)


def _record(rows: int, cols: int, folder: Path) -> dict[str, Any]:
    start = monotonic()
    levels = _SavedLevels(Board.grid(rows, cols), folder / f"{rows}x{cols}")
    denominator = levels.denominator * 2 ** (rows * cols - 1)
    chances = [Fraction(numerator, denominator) for numerator in levels.numerators(1, 2)]
    grid = np.array(chances).reshape(rows, cols)
    if sum(chances) != 1 or (grid != grid[::-1]).any() or (grid != grid[:, ::-1]).any():
        raise ArithmeticError(
            f"the chances on {rows}x{cols} must be symmetric and add up to 1: delete {folder}"
        )
    print(f"{rows}x{cols}: {levels.count:,} graphs, {monotonic() - start:.0f} s", flush=True)
    common = lcm(*(chance.denominator for chance in chances))
    quarter = [[int(common * c) for c in row[: (cols + 1) // 2]] for row in grid[: (rows + 1) // 2]]
    size = {"rows": rows, "cols": cols, "graphs": levels.count}
    return {**size, "denominator": common, "quarter": quarter}


class _SavedLevels(Levels):
    """The solver, with each of its long steps kept in a file whose name begins with `stem`."""

    def __init__(self, board: Board, stem: Path) -> None:
        self._stem = stem
        super().__init__(board.neighbours, _MOST_GRAPHS, _TABLE_BYTES)

    def _below(self, size: int, advance: Advance) -> list[Array]:
        return _saved(self._stem, f"graphs-{size - 1}", partial(super()._below, size, advance))

    def _up(self, win: int, watch: int, moduli: list[int], advance: Advance) -> Array:
        solve = partial(super()._up, win, watch, moduli, advance)
        step = f"residues-{win}-{watch}-{'-'.join(map(str, moduli[:2]))}"
        [residues] = _saved(self._stem, step, lambda: [solve()])
        return residues


def _saved(stem: Path, step: str, compute: Callable[[], list[Array]]) -> list[Array]:
    path = stem.with_name(f"{stem.name}-{step}.npz")
    if path.exists():
        with np.load(path) as arrays:
            return list(arrays.values())
    result = compute()
    draft = path.with_suffix(".draft.npz")
    np.savez(draft, *result)
    draft.replace(path)
    return result


if __name__ == "__main__":
    try:
        make_records(TARGET, Path(sys.argv[1]))
    except KeyboardInterrupt:
        sys.exit("Stopped. Run the same command again to carry on.")
