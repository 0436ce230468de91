"""What one player should do, on a floor as it stands."""

from collections.abc import Mapping
from typing import NamedTuple

from matplotlib.artist import Artist

from puzzlebook import floor
from puzzlebook._checks import probability, shown
from puzzlebook.display._engine.canvas import WIDTH, fill, sheet, write
from puzzlebook.display._engine.numbers import estimated, percent
from puzzlebook.display._engine.palette import MUTED, OURS_SOFT, THEIRS_SOFT, TILE
from puzzlebook.display._engine.picture import Picture
from puzzlebook.display.floor_pictures._territories import clipped, fitted, region_of

_EXACT = 16
_GAMES = 100_000


class _Advice(NamedTuple):
    heading: str
    figures: Mapping[int, str]  # What to write on you and on each rival.
    caption: str


def advice(board: floor.Board, player: str, attack: float = 0.5, defend: float = 0.5) -> Picture:
    """Whom `player` should challenge, and whether to stay on, on a board made from territories.

    Up to 16 territories this is `floor.best_play`. Beyond, it is the rule of challenging a rival
    with the fewest rivals.

    >>> advice(floor.Board.from_territories("Ann Bob Cy Di"), "Bob")
    If picked, challenge Ann, for a chance of 18.8%. After a win, go back to the floor, for 20.3%.
    """
    if not isinstance(board, floor.Board) or not board.territories:
        error = ValueError if isinstance(board, floor.Board) else TypeError
        raise error(f"board must come from Board.from_territories, not {shown(board)}")
    names = list(map(str, board.labels))
    known, wanted = [name.casefold() for name in names], str(player).strip().casefold()
    if wanted not in known:
        raise ValueError(f"player must be one of {', '.join(names)}, not {shown(player)}")
    you = known.index(wanted)
    odds = probability("attack", attack), probability("defend", defend)
    if len(board) == 1:
        told = _Advice("", {}, f"{names[you]} has won the floor.")
    elif len(board) <= _EXACT:
        told = _best(floor.best_play(board, you, *odds), you, names)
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
        notes[fill(axes, boxes, colour)] = f"{name}: {under}" if under else name
        font = round(min(12, side / 3.4), 1)
        name = clipped(name, width, font)
        write(axes, x, y - 0.6 * font * bool(under), name, font, weight="bold", parse_math=False)
        write(axes, x, y + 0.65 * font, under, font)
    listed = "; ".join(f"{names[square]}: {each}" for square, each in told.figures.items())
    alt = f"A floor of {len(board)} territories. {told.heading}. {listed}."
    return Picture(figure, told.caption, alt=alt, notes=notes)


def _best(play: floor.BestPlay, you: int, names: list[str]) -> _Advice:
    stay = max(play.challenges.values())
    whom = " or ".join(names[rival] for rival, each in play.challenges.items() if each == stay)
    if stay == play.chance:
        then = "staying on and going back are equally good"
    elif stay > play.chance:
        then = f"stay on and do the same: going back gives {percent(play.chance)}"
    else:
        then = f"go back to the floor, for {percent(play.chance)}"
    return _Advice(
        f"The chance if {names[you]} waits, or challenges each rival",
        {square: percent(each) for square, each in {you: play.chance, **play.challenges}.items()},
        f"If picked, challenge {whom}, for a chance of {percent(stay)}. After a win, {then}.",
    )


def _by_the_rule(board: floor.Board, you: int, names: list[str]) -> _Advice:
    counts = {rival: len(board.neighbours[rival]) for rival in board.neighbours[you]}
    whom = " or ".join(names[rival] for rival in counts if counts[rival] == min(counts.values()))
    chance = estimated(floor.simulate(board, _GAMES), you)
    return _Advice(
        "How many rivals each of the rivals has",
        {rival: str(count) for rival, count in counts.items()},
        f"{len(board)} territories are too many to solve, so here is the short rule, which takes "
        f"no account of an edge. If picked, challenge {whom}. After a win, go back to the floor. "
        f"With fair coins and no choices, {names[you]} wins {chance} of simulated games.",
    )
