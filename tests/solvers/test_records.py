import json
from collections import Counter
from fractions import Fraction
from functools import partial

import numpy as np
import pytest

from make_records import STORED, TARGET, make_records
from puzzlebook.floor import (
    Board,
    graphs_solved,
    has_record,
    recorded,
    simulate,
    standard_form,
    win_probabilities,
)
from puzzlebook.floor._fast import levels as _levels
from puzzlebook.floor._recurrence import rounds

GRIDS = [(rows, cols) for rows in range(1, 26) for cols in range(1, 25 // rows + 1)]


def test_every_record_sums_to_one_and_has_its_boards_symmetry():
    for rows, cols in GRIDS:
        chances = np.array(recorded(Board.grid(rows, cols))).reshape(rows, cols)
        assert chances.sum() == 1
        assert (chances == chances[::-1]).all() and (chances == chances[:, ::-1]).all()
        assert tuple(chances.T.flat) == recorded(Board.grid(cols, rows))


def test_every_record_agrees_with_simulation():
    for rows, cols in GRIDS:
        board = Board.grid(rows, cols)
        estimate = simulate(board, 1_000_000 if 1 < rows <= cols and len(board) > 19 else 100_000)
        off = np.abs(estimate.mean - np.array(recorded(board), dtype=float))
        assert np.all(off <= 4 * np.array(estimate.stderr)), board


def test_the_stored_grids_are_those_that_the_program_solves():
    assert [(each["rows"], each["cols"]) for each in json.loads(TARGET.read_text())] == STORED


def test_the_smaller_records_are_what_the_solver_gives_today():
    for board in (Board.grid(rows, cols) for rows, cols in GRIDS if rows * cols <= 16):
        assert recorded(board) == win_probabilities(board)


def test_a_record_is_looked_up_and_never_solved(monkeypatch):
    monkeypatch.delattr(_levels, "Levels")
    for board in Board.grid(4, 5), Board.grid(7, 3), Board.grid(3, 6):
        assert has_record(board) and sum(recorded(board)) == 1 and graphs_solved(board) > 50_000
    assert not has_record(Board.from_text("###\n.#."))


def test_five_by_five_reference_values():
    chances = recorded(Board.from_text("#####\n" * 5))
    assert [round(float(chances[s]), 6) for s in (0, 1, 6)] == [0.053805, 0.040348, 0.034144]
    assert sorted(Counter(chances).values()) == [1, 4, 4, 4, 4, 8]


def test_the_counts_of_graphs():
    level, count = {standard_form(Board.grid(3, 4))}, 0
    while level:
        count += len(level)
        level = {merged for graph in level for _, _, merged, _ in rounds(graph)}
    # Either solver may miss an isomorphism now and then, and so count a graph twice.
    assert graphs_solved(Board.grid(4, 3)) == pytest.approx(count, rel=0.01)
    assert graphs_solved(Board.grid(3)) == 39 and 7_949 <= graphs_solved(Board.grid(4)) < 7_960
    assert graphs_solved(Board.grid(5)) == pytest.approx(30e6, rel=0.15)
    with pytest.raises(ValueError, match="at most 25 squares to have a record"):
        graphs_solved(Board.grid(6))


def test_a_standard_form_forgets_the_layout_and_nothing_else():
    strip, bent, tee = map(Board.from_text, ["####", "##.\n.##", "###\n.#."])
    assert standard_form(strip) == standard_form(bent) != standard_form(tee)
    with pytest.raises(ValueError, match="at most 64 squares"):
        standard_form(Board.grid(9))


@pytest.mark.parametrize("step", ["_below", "_up"])
def test_an_interrupted_run_keeps_the_old_file_and_carries_on(tmp_path, monkeypatch, step):
    target, work = tmp_path / "records.json", tmp_path / "work"
    real, calls, stop_at = getattr(_levels.Levels, step), [], [None]

    def counted(*arguments):
        if len(calls) == stop_at[0]:
            stop_at[0] = None
            raise KeyboardInterrupt
        calls.append(step)
        return real(*arguments)

    monkeypatch.setattr(_levels.Levels, step, counted)
    small = partial(make_records, target, work, [(2, 3), (3, 3)])
    small()
    needed = len(calls)

    calls.clear()
    stop_at[0] = needed - 2
    target.write_text("old")
    with pytest.raises(KeyboardInterrupt):
        small()
    assert target.read_text() == "old"
    small()
    assert len(calls) == needed
    _, record = json.loads(target.read_text())
    assert (record["rows"], record["cols"], record["graphs"]) == (3, 3, 39)
    chances = [Fraction(each, record["denominator"]) for row in record["quarter"] for each in row]
    assert chances == [win_probabilities(Board.grid(3))[square] for square in (0, 1, 3, 4)]
    assert not any(work.iterdir())
