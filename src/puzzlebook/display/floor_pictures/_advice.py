"""What one player should do, on a floor as it stands."""

from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from math import hypot
from typing import Any, NamedTuple

from puzzlebook import TooLargeError, floor
from puzzlebook._checks import check_type, probability, short_repr
from puzzlebook._names import name_key
from puzzlebook.display._engine import (
    MUTED,
    OURS_SOFT,
    THEIRS_SOFT,
    TILE,
    WIDTH,
    Picture,
    as_game,
    percent,
    plus_or_minus,
    write,
)
from puzzlebook.display.floor_pictures._territories import at_most, draw_floor

_EXAMPLE = "Ann Ann Bob Cy \n Ann Di Bob Cy \n Ed Di Flo Gus"
_ERRORS_APART = 3  # Two figures that are closer than this cannot be told apart.


class _Worth(NamedTuple):
    chance: Fraction | float
    error: float = 0

    def times(self, factor: Fraction) -> "_Worth":
        return _Worth(self.chance * factor, self.error * factor)

    def is_close_to(self, other: "_Worth") -> bool:
        gap = float(self.chance - other.chance)
        return abs(gap) <= _ERRORS_APART * hypot(self.error, other.error)

    def brief(self) -> str:
        return str(self) if isinstance(self.chance, Fraction) else f"{100 * self.chance:.2f}"

    def __str__(self) -> str:
        if isinstance(self.chance, Fraction):
            return percent(self.chance)
        return plus_or_minus(100 * self.chance, 100 * self.error) + "%"


def advice(
    board: floor.Board,
    player: str,
    attack: float = 0.5,
    defend: float = 0.5,
    against: Mapping[str, float] | None = None,
    fresh_first: bool = True,
) -> Picture:
    """Whom `player` should challenge, and whether to stay on, on a board made from territories.

    As on the show, the pick is among the fresh, who hold one square, for as long as there are any.
    With `fresh_first=False` it is among everyone. `against` gives the chance of beating a named
    rival, in place of `attack`, if the next duel is the player's challenge to them.
    This is `floor.best_play` where that is affordable, and otherwise `floor.estimate_play`,
    whose errors do not include how far its rule falls short of best play.

    >>> strip = floor.Board.from_territories("Ann Bob Cy Di")
    >>> advice(strip, "Bob")
    If picked, challenge Ann, for a chance of 21.9%. Until then, the chance is 21.9%.
    >>> advice(strip, "Bob", fresh_first=False)
    If picked, challenge Ann, for a chance of 18.8%. After a win, go back to the floor, for 20.3%.
    """
    if not isinstance(board, floor.Board) or not board.territories:
        error = ValueError if isinstance(board, floor.Board) else TypeError
        raise error(f"board must come from Board.from_territories, not {short_repr(board)}")
    check_type("fresh_first", fresh_first, bool, "True or False")
    names = list(map(str, board.labels))
    you = _square_of("player", player, dict(enumerate(names)))
    odds = probability("attack", attack), probability("defend", defend)
    edges = _edges(against, {rival: names[rival] for rival in board.neighbours[you]}, odds[0])
    fresh = [square for square, held in enumerate(board.territories) if len(held) == 1]
    fresh = fresh if fresh_first else []
    if len(board) == 1:
        worth, heading, caption = {}, "", f"{names[you]} has won the floor."
    else:
        pool = fresh or range(len(board))
        worth = _options(board, you, *odds, fresh)
        worth = _with_edges(worth, you, edges, picked=Fraction(you in pool, len(pool)))
        heading = f"The chance if {names[you]} waits, or challenges each rival"
        caption = _verdict(worth, you, names, fresh)

    squares = range(len(board))
    figures = [worth[square].brief() if square in worth else "" for square in squares]
    colours = [OURS_SOFT if s == you else THEIRS_SOFT if s in worth else TILE for s in squares]
    figure, axes, shapes = draw_floor(board.territories, names, figures, [(c, 1) for c in colours])
    write(axes, WIDTH / 2, 7, heading, color=MUTED)
    notes = {shapes[s]: f"{names[s]}: {worth[s]}" if s in worth else names[s] for s in squares}
    listed = "; ".join(f"{names[square]}: {each}" for square, each in worth.items())
    alt = f"A floor of {len(board)} territories. {heading}. {listed}."
    return Picture(figure, caption, alt=alt, notes=notes)


def tonight() -> Picture:
    """An adviser that follows a floor from duel to duel. Without scripts, one piece of advice."""
    return as_game(
        advice(floor.Board.from_territories(_EXAMPLE), "Di"), "tonight", rows=10, cols=10
    )


def _square_of(argument: str, name: object, names: Mapping[int, str]) -> int:
    for square, known in names.items():
        if name_key(known) == name_key(str(name)):
            return square
    raise ValueError(
        f"{argument} must be one of {', '.join(names.values())}, not {short_repr(name)}"
    )


def _edges(against: Any, rivals: Mapping[int, str], attack: Fraction) -> dict[int, Fraction]:
    """For each rival in `against`, how many times likelier than `attack` you are to win."""
    if against is None:
        return {}
    check_type("against", against, Mapping, "like {'Ann': 0.8}")
    if against and not attack:
        raise ValueError("attack must be above 0 when against is given")
    edges = {}
    for name, chance in against.items():
        rival = _square_of("each rival in against", name, rivals)
        if rival in edges:
            raise ValueError(f"against names {rivals[rival]} twice: give one chance")
        edges[rival] = probability(f"against[{short_repr(name)}]", chance) / attack
    return edges


def _options(
    board: floor.Board, you: int, attack: Fraction, defend: Fraction, fresh: list[int]
) -> dict[int, _Worth]:
    """The worth of challenging each rival. Your own square stands for waiting."""
    with suppress(TooLargeError):
        best = floor.best_play(board, you, attack, defend, fresh)
        exact = {you: best.chance, **best.challenges}
        return {square: _Worth(chance) for square, chance in exact.items()}
    play = floor.estimate_play(board, you, attack, defend, fresh=fresh)
    estimates = {you: play.chance, **play.challenges}
    return {square: _Worth(*each.mean, *each.stderr) for square, each in estimates.items()}


def _with_edges(
    worth: dict[int, _Worth], you: int, edges: Mapping[int, Fraction], picked: Fraction
) -> dict[int, _Worth]:
    """An edge changes a challenge, and so waiting too, since you may be the next to be `picked`."""
    if not edges:
        return worth
    before = {rival: each for rival, each in worth.items() if rival != you}
    after = {rival: each.times(edges.get(rival, Fraction(1))) for rival, each in before.items()}
    old, new = max(before.values()).times(picked), max(after.values()).times(picked)
    wait = worth[you]
    error = hypot(wait.error, old.error, new.error)
    return {you: _Worth(wait.chance + new.chance - old.chance, error), **after}


def _verdict(worth: Mapping[int, _Worth], you: int, names: list[str], fresh: list[int]) -> str:
    """Only what applies: the fresh have no win to follow, and only they can be picked."""
    wait, is_exact = worth[you], isinstance(worth[you].chance, Fraction)
    rivals = [square for square in worth if square != you]
    best = max(worth[rival] for rival in rivals)
    leaders = [names[rival] for rival in rivals if worth[rival].is_close_to(best)]
    challenge = f"challenge {' or '.join(leaders)}, for a chance of {best}"
    if len(leaders) > 1 and not is_exact:
        challenge += ": they are too close to call"
    tie = "equally good" if is_exact else "too close to call"
    if best.is_close_to(wait):
        after_a_win = f"After a win, staying on and going back are {tie}."
    elif best.chance > wait.chance:
        after_a_win = f"After a win, stay on: going back gives only {wait}."
    else:
        after_a_win = f"After a win, go back to the floor, for {wait}."
    if you in fresh:
        said = f"If picked, {challenge}. Until then, the chance is {wait}."
    elif fresh:
        said = f"{names[you]} cannot be picked while others are fresh. {after_a_win}"
        if best.chance > wait.chance or best.is_close_to(wait):
            said += f" If staying on, {challenge}."
    else:
        said = f"If picked, {challenge}. {after_a_win}"
    if is_exact:
        return said
    errors = at_most(each.error for each in worth.values())
    return (
        f"{said} The figures are simulated, in per cent ({errors}), with later choices made by the "
        "threat rule. The ± is only the luck of the games. "
        "Best play can beat the rule by much more."
    )
