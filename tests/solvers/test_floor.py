from collections import Counter
from decimal import Decimal
from fractions import Fraction
from itertools import combinations
from math import prod, sqrt

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from boards import boards
from direct import floor_chances
from puzzlebook import TooLargeError
from puzzlebook.floor import (
    Board,
    _exact,
    duel_distribution,
    play,
    recorded,
    simulate,
    win_probabilities,
)
from puzzlebook.floor._fast.levels import Levels
from puzzlebook.floor._recurrence import Recursion

THREE = Board.grid(3, 3)


def test_three_by_three_is_as_published_and_as_the_direct_method_says():
    corner = Fraction(95802636437, 743178240000)
    side = Fraction(8977833162901, 90296156160000)
    centre = Fraction(3912371100007, 45148078080000)
    expected = (corner, side, corner, side, centre, side, corner, side, corner)
    assert win_probabilities(THREE) == expected == floor_chances(9, THREE.edges)


def test_four_by_four_reference_values():
    chances = win_probabilities(Board.grid(4, 4))
    assert chances[0] == Fraction(
        364751927753451901131128874056862643328941, 4608950896179045464338983813120000000000000
    )
    assert float(chances[1]) == pytest.approx(0.059884496596, abs=1e-12)
    assert float(chances[5]) == pytest.approx(0.051091103613, abs=1e-12)
    assert sum(chances) == 1
    assert sorted(Counter(chances).values()) == [4, 4, 8]


@given(boards())
def test_any_graph_agrees_with_the_direct_method(board):
    assert win_probabilities(board) == floor_chances(len(board), board.edges)


@given(boards(most=5), st.fractions(0, 1, max_denominator=10))
def test_skill_belongs_to_one_player_at_a_time(board, skill):
    expected = [floor_chances(len(board), board.edges, s, skill)[s] for s in range(len(board))]
    assert list(win_probabilities(board, skill)) == expected


@pytest.mark.parametrize("n", [2, 3, 10, 30, 64])
def test_strips_and_stars_follow_their_formulas(n):
    end = prod(1 - Fraction(3, 4 * r) for r in range(3, n + 1)) / Fraction(2)
    assert win_probabilities(Board.grid(1, n))[0] == end
    star = Board.from_edges([(0, spoke) for spoke in range(1, n)])
    assert win_probabilities(star)[0] == Fraction(2, 2**n)


def test_one_square():
    alone = Board.grid(1)
    assert (win_probabilities(alone), simulate(alone, 2).mean, play(alone)) == ((1,), (1.0,), ())
    assert duel_distribution(alone) == ({0: 1},)


@pytest.mark.parametrize("skill", [0.6, np.float32(0.6), np.float64(0.6)])
def test_a_float_means_its_decimal(skill):
    assert win_probabilities(Board.grid(1, 2), skill) == (Fraction(3, 5),) * 2


def fractions_of(solver, win, watch):
    return [Fraction(numerator, solver.denominator) for numerator in solver.numerators(win, watch)]


@given(boards(most=9), st.integers(0, 10**30), st.integers(1, 10**30), st.sampled_from([1, 10**8]))
def test_the_compiled_solver_agrees_with_its_plain_twin(board, win, watch, memory):
    compiled, plain = Levels(board.neighbours, 10**6, memory), Recursion(board.neighbours)
    assert fractions_of(compiled, win, watch) == fractions_of(plain, win, watch)


@pytest.mark.parametrize(
    "board",
    [
        Board.from_text("####\n#.##\n####"),
        Board.from_text("#" * 17 + "\n#" + "." * 16),  # Its keys take three words.
        Board.from_edges(combinations(range(21), 2)),  # Its sums have the most terms.
        Board.from_edges([(a, (a + 1) % 20) for a in range(20)]),  # Refinement stalls at once.
    ],
)
def test_the_twins_agree_on_awkward_boards(board):
    skill = Fraction(999_999, 1_000_000)
    plain = fractions_of(Recursion(board.neighbours), *skill.as_integer_ratio())
    scale = skill.denominator ** (len(board) - 1)
    assert list(win_probabilities(board, skill)) == [chance / scale for chance in plain]


@given(boards(most=5))
def test_the_duel_distribution_generates_the_chance_at_any_skill(board):
    # A polynomial of degree below n is fixed by n values.
    for skill in (Fraction(k, len(board)) for k in range(len(board))):
        for square, duels in enumerate(duel_distribution(board)):
            expected = floor_chances(len(board), board.edges, square, skill)[square]
            assert sum(share * skill**d for d, share in duels.items()) == expected


@pytest.mark.parametrize("skill", [0, 0.5, 0.571275, 1, Fraction(10**500, 10**501 + 1)])
def test_the_duel_distribution_of_a_compiled_board(skill):
    board, p = Board.grid(3, 4), Fraction(str(skill))
    for duels, chance in zip(duel_distribution(board), win_probabilities(board, p), strict=True):
        assert sum(duels.values()) == 1 and min(duels.values()) > 0
        assert sum(share * p**d for d, share in duels.items()) == chance
    with pytest.raises(TypeError):
        duels[0] = 1


@pytest.mark.parametrize(("square", "skill"), [(4, 0.571275), (1, 0.547784)])
def test_the_skill_that_makes_up_for_a_square(square, skill):
    below, above = (win_probabilities(THREE, skill + step)[square] for step in (-1e-6, 1e-6))
    assert below < win_probabilities(THREE)[0] < above


@pytest.mark.parametrize("call", [win_probabilities, duel_distribution])
@pytest.mark.parametrize(
    ("board", "instead"),
    [
        (Board.grid(5), r"floor\.recorded.* or floor\.simulate"),
        (Board.grid(11, 2), r"floor\.recorded.* or floor\.simulate"),
        (Board.grid(6), r"floor\.simulate"),
        (Board.grid(1, 65), r"floor\.simulate"),
    ],
)
def test_a_large_board_is_refused(call, board, instead):
    with pytest.raises(TooLargeError, match=f"stop at 21 squares.*: use {instead}"):
        call(board)


@pytest.mark.parametrize(
    ("budget", "board"), [("MAX_GRAPHS", Board.grid(6, 2)), ("MAX_THIN_GRAPHS", Board.grid(40, 1))]
)
def test_the_solver_stops_at_its_budget(monkeypatch, budget, board):
    monkeypatch.setattr(_exact, budget, 20)
    with pytest.raises(TooLargeError, match=r"more than 20 graphs.*floor\.simulate"):
        win_probabilities(board, skill=0.123)


@given(boards(most=9), st.integers(0, 1000))
def test_a_game_obeys_the_rules(board, seed):
    owners = list(range(len(board)))
    duels = play(board, seed)
    for duel in duels:
        pair = {duel.challenger, duel.opponent}
        assert len(pair) == 2 and pair == {duel.winner, duel.loser}
        assert any({owners[a], owners[b]} == pair for a, b in board.edges)
        owners = [duel.winner if owner == duel.loser else owner for owner in owners]
    assert set(owners) == {duels[-1].winner}
    assert duels == play(board, seed)


def test_games_are_won_as_often_as_the_solver_says():
    board, games = Board.from_text("###\n##.\n#.."), 20_000
    winners = Counter(play(board, seed)[-1].winner for seed in range(games))
    for square, chance in enumerate(win_probabilities(board)):
        assert abs(winners[square] / games - chance) < 4 * sqrt(chance * (1 - chance) / games)


@pytest.mark.parametrize(
    ("call", "arguments", "error", "message"),
    [
        (win_probabilities, {"board": (3, 3)}, TypeError, r"board must be a Board.*\(3, 3\)"),
        (win_probabilities, {"skill": "0.6"}, TypeError, "skill .* from 0 to 1, not '0.6'"),
        (win_probabilities, {"skill": True}, TypeError, "skill .* not True"),
        (win_probabilities, {"skill": 60}, ValueError, "skill .* not 60"),
        (win_probabilities, {"skill": float("nan")}, ValueError, "skill .* not nan"),
        (win_probabilities, {"skill": Decimal("1e-999999999")}, TooLargeError, "1,000 digits"),
        (win_probabilities, {"skill": Fraction(1, 10**1001)}, TooLargeError, "1,000 digits"),
        (simulate, {"skill": -0.1}, ValueError, "skill .* not -0.1"),
        (simulate, {"games": 1}, ValueError, "games .* from 2 to .*, not 1"),
        (simulate, {"games": 1e5}, TypeError, "games .* not 100000.0"),
        (simulate, {"seed": -1}, ValueError, "seed .* not -1"),
        (simulate, {"board": Board.grid(46)}, TooLargeError, r"2,048.*floor\.follow"),
        (simulate, {"rules": "show"}, TypeError, "rules must be a Rules.* not 'show'"),
        (duel_distribution, {"board": 3}, TypeError, "board must be a Board"),
        (recorded, {"board": 5}, TypeError, "board must be a Board"),
        (recorded, {"board": Board.grid(6)}, TooLargeError, r"at most 25 .*floor\.simulate"),
        (recorded, {"board": Board.from_text("###\n.#.")}, ValueError, "a full grid"),
        (play, {"board": "##"}, TypeError, "board must be a Board"),
        (play, {"seed": "one"}, TypeError, "seed .* not 'one'"),
    ],
)
def test_bad_arguments(call, arguments, error, message):
    with pytest.raises(error, match=message):
        call(**{"board": THREE, **arguments})
