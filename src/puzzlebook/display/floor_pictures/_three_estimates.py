"""Three ways to estimate the same chances, side by side."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

from puzzlebook import Estimate, floor
from puzzlebook._checks import whole_number
from puzzlebook.display._engine import (
    INK,
    MUTED,
    SHARED,
    Box,
    Picture,
    estimated,
    fill,
    sheet,
    write,
)
from puzzlebook.display.floor_pictures._heat_maps import SHOW, full_size_run
from puzzlebook.display.floor_pictures._territories import shade

_RUNS = 15
_FEWEST_SIMULATED = 1_000  # With fewer games, `simulate` would widen its errors, or refuse.


def three_estimates(games: int = 100) -> Picture:
    """10×10 after this many games: by counting winners, by scores, and by scores with symmetry."""
    games = whole_number("games", games, 10, 100_000)
    board, truth = floor.Board.grid(SHOW), full_size_run()
    seeds = range(games * _RUNS, (games + 1) * _RUNS)  # No two settings share a run.
    scored, averaged = zip(*(_scored(board, games, seed) for seed in seeds), strict=True)
    panels = {
        "Count winners": tuple(_counted(truth, games, seed) for seed in seeds),
        "Score each game": scored,
        "Add symmetry": averaged,
    }
    figure, axes = sheet(236)
    write(axes, 150, 124, f"The top left corner in {_RUNS} runs, each with its ±", 9, weight="bold")
    reach = max(abs(r.mean[0] - truth.mean[0]) + r.stderr[0] for rs in panels.values() for r in rs)
    boxes: defaultdict[tuple[str, float], list[Box]] = defaultdict(list)
    for panel, (name, runs) in enumerate(panels.items()):
        left = 102 * panel
        write(axes, left + 47.5, 7, name, 9, weight="bold")
        for square, chance in enumerate(runs[0].mean):
            row, col = divmod(square, SHOW)
            boxes[shade(chance, len(board))].append((left + 9.6 * col, 16 + 9.6 * row, 9, 9))
        _error_bars(axes, left + 47.5, runs, truth.mean[0], 47 / reach)
    for (colour, alpha), squares in sorted(boxes.items()):
        fill(axes, squares, colour, alpha)
    return Picture(
        figure,
        f"Runs of {games:,} games on 10×10. The maps show the first run. The upright lines mark "
        f"the true value: {estimated(truth)}, from {truth.games:,} games.",
        alt="Three small heat maps, each smoother than the last, over ever shorter error bars.",
    )


def _counted(truth: Estimate, games: int, seed: int) -> Estimate:
    """Only the winners matter here, so they are drawn from the long run's chances."""
    chances = np.array(truth.mean)
    wins = np.random.RandomState(seed).multinomial(games, chances)  # Its stream never changes.
    # The error comes from the long run too, because a square may not have won yet.
    return Estimate(tuple(wins / games), tuple(np.sqrt(chances * (1 - chances) / games)), games)


def _scored(board: floor.Board, games: int, seed: int) -> list[Estimate]:
    """Each square's average score with its textbook error: by itself, and then with symmetry."""
    if games >= _FEWEST_SIMULATED:
        # A board made from edges has no known symmetry, so each square keeps its own score.
        lopsided = floor.Board.from_edges(board.edges)
        return [floor.simulate(each, games, seed) for each in (lopsided, board)]
    scores = np.array([_scores(board, seed * games + game) for game in range(games)])
    grids = scores.reshape(games, SHOW, SHOW)
    turns = [np.rot90(each, turn, (1, 2)) for each in (grids, grids[:, ::-1]) for turn in range(4)]
    return [
        Estimate(tuple(each.mean(axis=0)), tuple(each.std(axis=0, ddof=1) / games**0.5), games)
        for each in (scores, np.mean(turns, axis=0).reshape(games, -1))
    ]


def _scores(board: floor.Board, seed: int) -> list[float]:
    """Each square's score in one game, found by undoing the merges from the last to the first."""
    scores = [1.0] * len(board)
    for duel in reversed(floor.play(board, seed)):
        scores[duel.winner] = scores[duel.loser] = scores[duel.winner] / 2
    return scores


def _error_bars(axes: Axes, x: float, runs: Sequence[Estimate], truth: float, scale: float) -> None:
    middles = [x + scale * (run.mean[0] - truth) for run in runs]
    heights = [137 + 5 * row for row in range(len(runs))]
    halves = [scale * run.stderr[0] for run in runs]
    bars = [(m - h, y - 0.6, 2 * h, 1.2) for m, y, h in zip(middles, heights, halves, strict=True)]
    fill(axes, bars, SHARED)
    axes.plot(middles, heights, "o", color=SHARED, markersize=1.8, clip_on=False)
    axes.plot([x, x], [132, 212], color=INK, linewidth=0.5, clip_on=False)
    error = np.mean([run.stderr[0] for run in runs])
    hits = sum(abs(run.mean[0] - truth) <= run.stderr[0] for run in runs)
    write(axes, x, 220, f"about ± {float(f'{100 * error:.1g}'):g}%", 9)
    write(axes, x, 231, f"{hits} reach the line", 9, color=MUTED)
