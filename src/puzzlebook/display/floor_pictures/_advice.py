"""What one player should do, on a floor as it stands."""

from collections.abc import Mapping
from fractions import Fraction
from math import hypot
from typing import NamedTuple

from matplotlib.artist import Artist

from puzzlebook import floor
from puzzlebook._checks import probability, shown
from puzzlebook.display._engine.canvas import WIDTH, fill, sheet, write
from puzzlebook.display._engine.numbers import estimated, percent, plus_or_minus
from puzzlebook.display._engine.palette import MUTED, OURS_SOFT, THEIRS_SOFT, TILE
from puzzlebook.display._engine.picture import Picture
from puzzlebook.display.floor_pictures._territories import at_most, clipped, fitted, region_of

_MOST_EXACT = 16
_MOST_ESTIMATED = 1_024
_ROUNDS = 10_000_000  # About a second's worth, shared among the options.
_FEWEST_GAMES, _MOST_GAMES = 1_000, 20_000
_ERRORS_APART = 2  # Two figures that are closer than this cannot be told apart.


class _Worth(NamedTuple):
    chance: Fraction | float
    error: float = 0

    def times(self, factor: Fraction) -> "_Worth":
        return _Worth(self.chance * factor, self.error * factor)

    def is_close_to(self, other: "_Worth") -> bool:
        gap = float(self.chance - other.chance)
        return abs(gap) <= _ERRORS_APART * hypot(self.error, other.error)

    def __str__(self) -> str:
        if isinstance(self.chance, Fraction):
            return percent(self.chance)
        return plus_or_minus(100 * self.chance, 100 * self.error) + "%"


class _Advice(NamedTuple):
    heading: str
    figures: Mapping[int, str]  # What to write on you and on each rival.
    in_full: Mapping[int, str]  # The same, with any errors.
    caption: str


def advice(
    board: floor.Board,
    player: str,
    attack: float = 0.5,
    defend: float = 0.5,
    against: Mapping[str, float] | None = None,
) -> Picture:
    """Whom `player` should challenge, and whether to stay on, on a board made from territories.

    `against` gives the chance of winning a challenge to a named rival now, in place of `attack`.
    Up to 16 territories this is `floor.best_play`, and then `floor.estimate_play`. Past 1,024 it
    is the rule of challenging a rival with the fewest rivals.

    >>> strip = floor.Board.from_territories("Ann Bob Cy Di")
    >>> advice(strip, "Bob")
    If picked, challenge Ann, for a chance of 18.8%. After a win, go back to the floor, for 20.3%.
    >>> advice(strip, "Bob", against={"Cy": 0.8})
    If picked, challenge Cy, for a chance of 20.0%. After a win, go back to the floor, for 20.3%.
    """
    if not isinstance(board, floor.Board) or not board.territories:
        error = ValueError if isinstance(board, floor.Board) else TypeError
        raise error(f"board must come from Board.from_territories, not {shown(board)}")
    names = list(map(str, board.labels))
    you = _square_of("player", player, dict(enumerate(names)))
    odds = probability("attack", attack), probability("defend", defend)
    edges = _edges(against, {rival: names[rival] for rival in board.neighbours[you]}, odds[0])
    if len(board) == 1:
        told = _Advice("", {}, {}, f"{names[you]} has won the floor.")
    elif len(board) <= _MOST_ESTIMATED:
        worth = _options(board, you, *odds)
        worth |= {rival: worth[rival].times(edge) for rival, edge in edges.items()}
        told = _weighed(worth, you, names)
    else:
        told = _by_the_rule(board, you, names)

    side, left, foot = fitted(board.territories, 50)
    figure, axes = sheet(foot)
    write(axes, WIDTH / 2, 7, told.heading, color=MUTED)
    notes: dict[Artist, str] = {}
    for square, (name, held) in enumerate(zip(names, board.territories, strict=True)):
        under = told.figures.get(square, "")
        colour = OURS_SOFT if square == you else THEIRS_SOFT if under else TILE
        boxes, (x, y), (width, _), _ = region_of(held, name, left, side, gap=side / 16)
        notes[fill(axes, boxes, colour)] = f"{name}: {told.in_full[square]}" if under else name
        font = round(min(12, side / 3.4), 1)
        name = clipped(name, width, font)
        write(axes, x, y - 0.6 * font * bool(under), name, font, weight="bold", parse_math=False)
        write(axes, x, y + 0.65 * font, under, font)
    listed = "; ".join(f"{names[square]}: {each}" for square, each in told.in_full.items())
    alt = f"A floor of {len(board)} territories. {told.heading}. {listed}."
    return Picture(figure, told.caption, alt=alt, notes=notes)


def _square_of(argument: str, name: object, names: Mapping[int, str]) -> int:
    for square, known in names.items():
        if known.casefold() == str(name).strip().casefold():
            return square
    raise ValueError(f"{argument} must be one of {', '.join(names.values())}, not {shown(name)}")


def _edges(against: object, rivals: Mapping[int, str], attack: Fraction) -> dict[int, Fraction]:
    """For each rival in `against`, how many times likelier than `attack` you are to win."""
    if against is None:
        return {}
    if not isinstance(against, Mapping):
        raise TypeError(f"against must be like {{'Ann': 0.8}}, not {shown(against)}")
    if against and not attack:
        raise ValueError("attack must be above 0 when against is given")
    edges = {}
    for name, chance in against.items():
        rival = _square_of("each rival in against", name, rivals)
        if rival in edges:
            raise ValueError(f"against names {rivals[rival]} twice: give one chance")
        edges[rival] = probability(f"against[{shown(name)}]", chance) / attack
    return edges


def _options(board: floor.Board, you: int, attack: Fraction, defend: Fraction) -> dict[int, _Worth]:
    """The worth of challenging each rival. Your own square stands for waiting."""
    if len(board) <= _MOST_EXACT:
        best = floor.best_play(board, you, attack, defend)
        exact = {you: best.chance, **best.challenges}
        return {square: _Worth(chance) for square, chance in exact.items()}
    affordable = _ROUNDS // len(board) // (1 + len(board.neighbours[you]))
    games = min(_MOST_GAMES, max(_FEWEST_GAMES, affordable))
    play = floor.estimate_play(board, you, attack, defend, games)
    estimates = {you: play.chance, **play.challenges}
    return {square: _Worth(*each.mean, *each.stderr) for square, each in estimates.items()}


def _weighed(worth: Mapping[int, _Worth], you: int, names: list[str]) -> _Advice:
    wait, is_exact = worth[you], isinstance(worth[you].chance, Fraction)
    rivals = [square for square in worth if square != you]
    best = max(worth[rival] for rival in rivals)
    leaders = [names[rival] for rival in rivals if worth[rival].is_close_to(best)]
    first = f"challenge {' or '.join(leaders)}, for a chance of {best}"
    if len(leaders) > 1 and not is_exact:
        first += ": they are too close to call"
    if best.is_close_to(wait):
        tie = "equally good" if is_exact else "too close to call"
        then = f"staying on and going back are {tie}"
    elif best.chance > wait.chance:
        then = f"stay on and do the same: going back gives {wait}"
    else:
        then = f"go back to the floor, for {wait}"
    caption = f"If picked, {first}. After a win, {then}."
    heading = f"The chance if {names[you]} waits, or challenges each rival"
    in_full = {square: str(each) for square, each in worth.items()}
    if is_exact:
        return _Advice(heading, in_full, in_full, caption)
    errors = at_most(each.error for each in worth.values())
    return _Advice(
        heading,
        {square: f"{100 * each.chance:.2f}" for square, each in worth.items()},
        in_full,
        f"{caption} The figures are simulated, in per cent ({errors}).",
    )


def _by_the_rule(board: floor.Board, you: int, names: list[str]) -> _Advice:
    counts = {rival: len(board.neighbours[rival]) for rival in board.neighbours[you]}
    whom = " or ".join(names[rival] for rival in counts if counts[rival] == min(counts.values()))
    chance = estimated(floor.follow(board, [you], _FEWEST_GAMES))
    figures = {rival: str(count) for rival, count in counts.items()}
    return _Advice(
        "How many rivals each of the rivals has",
        figures,
        figures,
        f"{len(board):,} territories are too many to weigh, so here is a rule of thumb, which "
        f"takes no account of an edge. If picked, challenge {whom}. After a win, go back to the "
        f"floor. With fair coins and no choices, {names[you]} wins {chance} of simulated games.",
    )
