"""The numbers in the puzzles' pictures."""

import subprocess
import sys
from contextlib import suppress
from fractions import Fraction
from itertools import combinations, product
from math import dist
from textwrap import wrap
from xml.etree.ElementTree import fromstring

import networkx
import pytest

from books import chapter, stored_pictures
from direct import floor_chances, guess_who_best_reply
from puzzlebook import TooLargeError, floor, guess_who, tictactoe
from puzzlebook._shapes import drawing, turns
from puzzlebook.display import floor_pictures, guess_who_pictures, tictactoe_pictures


def texts_in(frame):
    return [text.text for text in fromstring(frame["svg"]).iter("text")]


def texts(picture):
    return texts_in(picture._frame())


def test_the_heat_map_is_exact_and_then_simulated_with_errors():
    assert texts(floor_pictures.heat_map(3))[:5] == ["12.89", "9.94", "12.89", "9.94", "8.67"]
    assert all("exactly" in note for note in floor_pictures.heat_map(5).notes.values())
    for size in (6, 10):
        picture = floor_pictures.heat_map(size)
        assert texts(picture)[-1].startswith("Simulated") and "±" in texts(picture)[-1]
        assert sum("±" in note for note in picture.notes.values()) == size**2


def test_the_bigger_floors_look_as_the_chapter_says():
    def shares(size):
        notes = floor_pictures.heat_map(size).notes.values()
        words = [note.split(": ")[1].split() for note in notes]
        chances = [Fraction(w[1]) if w[0] == "exactly" else float(w[0]) / 100 for w in words]
        return [chance * size**2 for chance in chances]

    for size in range(5, 11):
        assert max(shares(size)) == shares(size)[0] > shares(size)[1] > 1
    assert min(shares(10)[:10]) > 1 > max(shares(10)[11:19])


def test_the_first_duel():
    risks = [f"duels first: {float(Fraction(risk)):.1%}" for risk in ("5/27", "1/4", "7/27")]
    assert [text for text in texts(floor_pictures.first_duel()) if "%" in text] == risks


def test_the_game_has_a_chance_for_every_partition():
    chances = floor_pictures.watch_chances().data["chances"]
    assert len(chances) == 1434  # OEIS A145835
    assert chances["000111222"] == "37.5 25.0 37.5"
    # The top row, the middle row's three squares, and the bottom row.
    wheel = [(0, 1), (0, 2), (0, 3), (1, 2), (2, 3), (1, 4), (2, 4), (3, 4)]
    assert chances["000123444"].split() == [
        f"{float(100 * c):.1f}" for c in floor_chances(5, wheel)
    ]


def test_every_shape_of_a_carved_floor_is_stored_once():
    shapes = floor_pictures.carve(3, 3).data["shapes"]
    found = set()
    for marks in product("#.", repeat=9):
        with suppress(ValueError):
            board = floor.Board.from_text("\n".join(wrap("".join(marks), 3)))
            [text] = {drawing(turned) for turned in turns(board.positions)} & set(shapes)
            found.add(text)
    assert found == set(shapes)
    notched = floor.Board.from_text("###\n#.#")
    expected = [f"{float(100 * chance):.2f}" for chance in floor_chances(5, notched.edges)]
    assert shapes["###\n#.#"].split() == expected


def test_the_graphs_are_drawn_with_a_dot_for_each_survivor():
    lines = floor_pictures.all_graphs().figure.axes[0].lines
    dots = [len(line.get_xdata()) for line in lines if line.get_marker() == "o"]
    assert len(dots) == 39 and dots == sorted(dots) and dots[-1] == 9
    # The first duel merges a side with a corner or the centre, and the final has one result.
    links = [line.get_ydata()[0] for line in lines if line.get_linewidth() < 0.5]
    assert (links.count(min(links)), links.count(max(links))) == (2, 1)


def test_the_centre_catches_up_between_57_and_58_per_cent():
    assert "is worse" in floor_pictures.skill(3, 0.57).caption
    assert "is better" in floor_pictures.skill(3, 0.58).caption
    assert {"corner: 12.9%", "centre: 8.7%"} <= set(texts(floor_pictures.skill(3, 0.5)))


def test_with_neither_switch_the_two_halves_mirror_each_other():
    def top_row(*switches):
        return texts(floor_pictures.show_rules(*switches))[:10]

    assert top_row(False, 0) == top_row(False, 0)[::-1]
    assert top_row(True, 0)[:5] == top_row(False, 0)[:5]
    assert top_row(True, 0)[5:] != top_row(False, 0)[5:]


def test_each_estimate_has_a_smaller_error_than_the_one_before():
    figures = [text for text in texts(floor_pictures.three_estimates(1000)) if "about ±" in text]
    errors = [float(figure.split()[-1].rstrip("%")) for figure in figures]
    assert errors[0] == 0.4 > errors[1] > errors[2]


def test_about_two_runs_in_three_reach_the_true_value():
    """These are the chapter's stored pictures, which nbval holds to fresh ones."""
    roots = (each["root"] for each in stored_pictures(chapter("the-floor-full-size")))
    [frames] = (root["branches"] for root in roots if root.get("label") == "Games")
    hits = [int(text.split()[0]) for each in frames for text in texts_in(each) if "reach" in text]
    assert len(hits) == 21 and 0.55 < sum(hits) / (21 * 15) < 0.8


def test_any_board_is_drawn_with_its_chances():
    grid = floor.Board.grid(3, 4)
    written = [f"{float(100 * chance):.2f}" for chance in floor.win_probabilities(grid)]
    assert texts(floor_pictures.chances(grid))[:-1] == written
    game = floor_pictures.chances(floor.Board.from_territories("Ann $b$ $b$ Cat"))
    assert texts(game)[:-1] == ["Ann", "37.50", "$b$", "25.00", "Cat", "37.50"]
    assert list(game.notes.values())[1] == "$b$: exactly 1/4"
    torus = floor.Board.from_graph(networkx.grid_2d_graph(3, 3, periodic=True))
    assert floor_pictures.chances(torus).caption.startswith("Everyone has the same chance, 11.11%")
    simulated = floor_pictures.chances(torus, floor.simulate(torus, 1000))
    assert "too close to call" in simulated.caption
    assert all("±" in note for note in [texts(simulated)[-1], *simulated.notes.values()])
    assert texts(floor_pictures.chances(floor.Board.from_graph({"Al": []})))[:2] == ["Al", "100.00"]


@pytest.mark.parametrize("draw", [floor_pictures.chances, floor_pictures.exact_map])
@pytest.mark.parametrize(("solver", "text"), [("recorded", "##"), ("win_probabilities", "##\n#.")])
def test_a_solvers_fault_is_not_hidden_by_trying_another(monkeypatch, draw, solver, text):
    def broken(board):
        raise ValueError("a damaged record")

    monkeypatch.setattr(floor, solver, broken)
    with pytest.raises(ValueError, match="a damaged record"):
        draw(floor.Board.from_text(text))


def test_a_board_past_the_solvers_budget_is_simulated(monkeypatch):
    def refusing(board):
        raise TooLargeError

    monkeypatch.setattr(floor, "win_probabilities", refusing)
    assert "Simulated" in floor_pictures.chances(floor.Board.from_text("###\n.#.")).alt


def test_a_graph_is_drawn_with_neighbours_nearest():
    board = floor.Board.from_graph(networkx.hexagonal_lattice_graph(2, 3))
    discs = list(floor_pictures.chances(board).notes)
    for a, b in combinations(range(len(board)), 2):
        gap = dist(discs[a].center, discs[b].center) / discs[a].radius
        assert gap > 2 and (gap < 3.2) == (b in board.neighbours[a])


@pytest.mark.slow
def test_pictures_ignore_a_matplotlibrc_that_still_styles_the_readers_own(tmp_path):
    code = """if True:
        import matplotlib
        from puzzlebook.display import *
        figure, axes = canvas()
        axes.plot([1, 2], "o-"), axes.bar([1], [1]), axes.set_title("T"), axes.text(0, 1, "t")
        print(matplotlib.rcParams["font.size"])
        for picture in (
            Picture(figure, ""), floor_pictures.forgetting(), guess_who_pictures.two_questions(),
            guess_who_pictures.openings(6), explore(lambda: tictactoe_pictures.sweep(12)),
        ):
            print(picture._repr_mimebundle_()[0]["application/vnd.puzzlebook.explorable+json"])
    """
    settings = "font.size: 14\nlines.linewidth: 3\naxes.grid: True\nsavefig.bbox: tight\n"
    settings += "patch.force_edgecolor: True\nfont.family: serif\ntext.color: red\nxtick.top: True"
    outputs = []
    for text in "", settings:
        (tmp_path / "matplotlibrc").write_text(text)
        printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
        outputs.append(printed.split("\n", 1))
    assert [size for size, _ in outputs] == ["10.0", "14.0"]
    assert outputs[0][1] == outputs[1][1]


def test_the_figure_of_layouts_has_them_all():
    picture = tictactoe_pictures.layouts()
    assert [text.split(": ")[1] for text in texts(picture)] == ["62", "12", "36", "16"]
    paths = fromstring(picture._frame()["svg"]).iterfind("path[@style]")
    assert sum(path.get("d").count("M") for path in paths if "var(" in path.get("style")) == 126 * 9


def test_the_shares_say_whether_they_are_exact():
    exact, simulated = tictactoe_pictures.shares(6, 7, 4), tictactoe_pictures.shares(15, 15, 5)
    assert exact.caption.endswith("counted exactly.") and "games" not in exact.data
    assert exact.data["shares"][21] == "3.90,3.90,92.08,0.13"
    assert Fraction(exact.data["wins"][21]) == Fraction(20969705212, 538257874440)
    assert "simulated" in simulated.caption and "wins" not in simulated.data
    assert all(row.count("±") == 4 for row in simulated.data["shares"])


def test_the_sweep_counts_its_boards():
    # Each row can be filled in 14 ways without a line, and three rows hold no other line.
    assert f"After 12 squares, {14**3:,} boards" in tictactoe_pictures.sweep(12).caption
    drawn = sum(tictactoe.outcomes(5, 4, 4, xs).neither for xs in range(21))
    assert f"After 20 squares, {drawn:,} boards" in tictactoe_pictures.sweep(20).caption


def test_the_groups_of_the_split_rule():
    assert texts(guess_who_pictures.groups(45)) == ["45", "22", "23", "10", "12", "11", "12"]


@pytest.mark.parametrize(
    ("n", "best"), [(1, "guess"), (2, "guess or ask about 1"), (14, "4 or 6"), (24, "8 to 12")]
)
def test_the_best_openings(n, best):
    picture = guess_who_pictures.openings(n)
    assert picture.caption.endswith(f"{best}.")
    assert len(picture.notes) == 1 + n // 2


def test_the_dip_at_fourteen_is_deep_enough_to_see():
    picture = guess_who_pictures.openings(14)
    six, seven = (bar.get_window_extent() for bar in list(picture.notes)[-2:])
    assert six.y0 == seven.y0 and six.y1 - seven.y1 > 10  # Points, of a figure 300 wide.


def test_the_map_has_every_position():
    notes = list(guess_who_pictures.move_map(16).notes.values())
    assert len(notes) == 256
    assert "At (14, 14), ask about 4 or 6: you win 55/98 (56.12%)." in notes
    assert "At (5, 1), guess: you win 1/5 (20.00%)." in notes


def test_the_tournament_and_the_race():
    assert texts(guess_who_pictures.tournament(24))[11:15] == ["55.6%", "55.6%", "88.9%", "88.5%"]
    assert "91/144" in next(iter(guess_who_pictures.tournament(24, "race").notes.values()))
    assert guess_who_pictures.race(8, 4).caption.startswith("With 8 against 4, ask about 2: ")


def test_the_games_chances_are_those_of_the_best_reply():
    data = guess_who_pictures.game().data
    assert len({str(face["layers"]) for face in data["faces"]}) == 24
    players = [lambda c, d: getattr(guess_who.optimal(c, d), "size", 0), lambda c, d: c // 2]
    for opponent, player in zip(data["opponents"], players, strict=True):
        chances = max(opponent["yours"]["24 24"]["chances"]), opponent["theirs"]["24 24"]["chance"]
        expected = [100 * float(chance) for chance in guess_who_best_reply(player, 24)]
        assert chances == pytest.approx(expected, abs=0.001)


def test_the_adviser_asks_python_beyond_its_tables():
    adviser = guess_who_pictures.adviser(24)
    assert adviser.data["race"][23][23][2] == "91/144 (63.19%)"
    assert adviser.data["riddler"][4][0] == [0, "guess", "1/5 (20.00%)"]
    assert adviser.answer(["riddler", 96, 96])[::2] == [48, "5/9 (55.56%)"]
    with pytest.raises(ValueError, match="stops at 1,024 faces"):
        adviser.answer(["race", 2, 1025])


@pytest.mark.parametrize(
    ("draw", "arguments", "error", "message"),
    [
        (floor_pictures.heat_map, [17], ValueError, "size .* from 1 to 16"),
        (floor_pictures.game, ["3"], TypeError, "size"),
        (floor_pictures.carve, [5, 5], ValueError, "cols .* from 1 to 4, not 5"),
        (floor_pictures.exact_map, [floor.Board.grid(6)], ValueError, "exact answers stop"),
        (floor_pictures.chances, ["##"], TypeError, "board must be a Board"),
        (floor_pictures.chances, [floor.Board.grid(2), [0.5]], ValueError, "each of 4 squares"),
        (floor_pictures.chances, [floor.Board.grid(1), [50]], ValueError, "from 0 to 1"),
        (floor_pictures.chances, [floor.Board.grid(1), 1], TypeError, "result must be"),
        (floor_pictures.chances, [floor.Board.grid(46)], ValueError, "at most 2,048"),
        (tictactoe_pictures.bars, [3], TypeError, "must be an Outcomes"),
        (floor_pictures.skill, [3, 55], ValueError, "skill .* not 55"),
        (floor_pictures.show_rules, [True, 2], ValueError, "stay_on"),
        (floor_pictures.three_estimates, [1], ValueError, "games"),
        (tictactoe_pictures.shares, [3, 26], ValueError, "cols .* from 1 to 25"),
        (tictactoe_pictures.deal, [13], ValueError, "size"),
        (guess_who_pictures.openings, [0], ValueError, "n must"),
        (guess_who_pictures.move_map, [8, "odds"], ValueError, "show .* not 'odds'"),
        (guess_who_pictures.secrets, [[[True, False]]], ValueError, "square table"),
        (guess_who_pictures.tournament, [24, "house"], ValueError, "rules"),
        (guess_who_pictures.race, [24, 1], ValueError, "theirs"),
        (guess_who_pictures.secrets, [4], TypeError, "list of lists"),
    ],
)
def test_bad_arguments(draw, arguments, error, message):
    with pytest.raises(error, match=message):
        draw(*arguments)
