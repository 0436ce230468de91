"""A reader changes the rules of Guess Who, in the chapter or for its pictures."""

import ast
import pickle
from fractions import Fraction
from functools import cache
from itertools import product

import pytest
import sympy as sp

from books import chapter, code_cells
from puzzlebook import guess_who
from puzzlebook.display import guess_who_pictures
from puzzlebook.display.guess_who_pictures import move_map, openings


def plain(ways, is_lenient):
    """W, by counting the pairs of secrets that the mover wins. A part may be empty."""

    @cache
    def won(c, d):
        def after(k):
            return k * d - won(d, k) if k else 0

        moves = [d + (after(c - 1) if is_lenient else 0)]
        for yes, maybe in product(range(c), range(c if ways == 3 else 1)):
            if 0 < yes + maybe <= c:
                moves.append(after(yes) + after(maybe) + after(c - yes - maybe))
        return max(moves)

    return lambda n: Fraction(won(n, n), n * n)


def run(source, names):
    """A cell's last value."""
    body = ast.parse(source).body
    last = body.pop() if isinstance(body[-1], ast.Expr) else None
    exec(compile(ast.Module(body, []), "<cell>", "exec"), names)
    return last and eval(ast.unparse(last), names)


def edited(source, old, new):
    assert source.count(old) == 1
    return source.replace(old, new)


@pytest.mark.parametrize(("ways", "is_lenient"), [(2, False), (3, False), (2, True)])
def test_your_turn_draws_the_readers_rule(ways, is_lenient):
    source = edited(code_cells(chapter("guess-who"))[-1].source, "ways = 2", f"ways = {ways}")
    if is_lenient:
        source = edited(source, "miss = 0", "miss = left_with(c - 1)")
    names, truth = {}, plain(ways, is_lenient)
    assert f"wins {truth(4)} (" in repr(run(source, names))
    for n in 14, 24:
        assert f"wins {truth(n)} (" in openings(n, names["my_rules"]).caption
    assert len(move_map(5, rules=names["my_rules"]).notes) == 25


GUESS = "    moves = {Guess(): Fraction(1, c)}\n"
SECOND_CHANCE = "    if c > 1:\n        moves[Guess()] += left_with(c - 1)\n"
THREE_WAYS = """    for i, j in product(range(1, c), repeat=2):
        if i <= j <= c - i - j:
            moves[i, j] = left_with(i) + left_with(j) + left_with(c - i - j)
"""


@pytest.mark.parametrize(
    ("lines", "truth"), [(SECOND_CHANCE, plain(2, True)), (THREE_WAYS, plain(3, False))]
)
def test_run_all_boxes_the_answers_of_a_changed_rule_and_stops_with_a_sentence(lines, truth):
    sources = [cell.source for cell in code_cells(chapter("guess-who"))]
    [place] = (i for i, source in enumerate(sources) if "def chances" in source)
    sources[place] = edited(sources[place], GUESS, GUESS + lines)
    names, shown = {}, []
    with pytest.raises(AssertionError, match=r"Your rule changes W.* keep the puzzle's rule"):
        for source in sources:
            shown.append(getattr(run(source, names), "data", ""))
    [box] = (each for each in shown if r"\boxed" in each)
    everything = " ".join(shown)
    assert "no longer holds" in everything and "better question" not in everything
    for n in 4, 14, 24:
        old = guess_who.win_probability(n)
        assert truth(n) != old and sp.latex(sp.S(truth(n))) in box
        assert sp.latex(sp.S(old)) not in box


def test_the_pictures_draw_the_race():
    assert "wins 91/144 (" in openings(24, "race").caption
    notes = list(move_map(8, rules="race").notes.values())
    assert len(notes) == 7 * 7
    assert any(note.startswith("At (8, 4), ask about 2:") for note in notes)
    with pytest.raises(ValueError, match="no move to make"):
        openings(1, "race")


def test_a_readers_function_gets_the_same_notes_as_the_books_own():
    for picture in lambda rules: openings(14, rules), lambda rules: move_map(6, rules=rules):
        own, usual = picture(guess_who.move_values), picture("riddler")
        assert list(own.notes.values()) == list(usual.notes.values())
    assert "Halving" not in own.caption


def test_floats_are_not_called_exact_and_rounding_breaks_no_tie():
    picture = openings(4, lambda c, d: {"wait": 0.3, "rush": 0.1 + 0.2, "quit": sp.S(0)})
    assert picture.caption.endswith("wins about 30.00%. Best start: wait or rush.")
    assert list(picture.notes.values())[-1] == "Quit: 0 (0.00%)"


@pytest.mark.parametrize("picture", [openings, move_map])
@pytest.mark.parametrize(
    ("rules", "error", "words"),
    [
        ("house", ValueError, "rules must be 'riddler', 'race', or a function"),
        (3, TypeError, "rules must be"),
        (guess_who.win_probability, TypeError, "a dict from each move to its chance"),
        (lambda c, d: {"guess": 2}, ValueError, r"\['guess'\] must be a number from 0 to 1"),
        (lambda c, d: {"guess": "1"}, TypeError, "must be a number from 0 to 1"),
    ],
)
def test_bad_rules_are_refused(picture, rules, error, words):
    with pytest.raises(error, match=words):
        picture(4, rules=rules)


def test_a_released_advisers_pickle_finds_its_function():
    released = b"cpuzzlebook.display.guess_who_pictures._game_and_adviser\n_advice\n."
    assert pickle.loads(released) is guess_who_pictures.adviser(24).answer
