"""The four outcomes, as a bar chart."""

from dataclasses import astuple
from numbers import Integral

from puzzlebook import tictactoe
from puzzlebook._checks import check_type, short_repr
from puzzlebook.display._engine import (
    MUTED,
    OURS,
    SHARED,
    THEIRS,
    THEMED,
    TILE,
    WIDTH,
    Picture,
    fill,
    sheet,
    write,
)

# In the order of the fields of Outcomes.
COLOURS = {"X only": OURS, "O only": THEIRS, "both": SHARED, "neither": MUTED}

OUTCOMES = [{"label": name, "tone": THEMED[colour][0]} for name, colour in COLOURS.items()]


def bars(outcomes: tictactoe.Outcomes, of: str = "cases") -> Picture:
    """The four shares of any counts or chances. `of` says what they are shares of.

    >>> bars(tictactoe.outcomes(), of="layouts")
    X wins in 62 of the 126 layouts.
    >>> bars(tictactoe.Outcomes(0.585, 0.288, 0, 0.127), of="games")
    X wins in 58.50% of games.
    """
    check_type("outcomes", outcomes, tictactoe.Outcomes, "an Outcomes")
    check_type("of", of, str, "a plural noun")
    parts = astuple(outcomes)
    if min(parts) < 0 or not outcomes.total > 0:
        raise ValueError(
            f"outcomes must have no negative part and a total above 0, not {short_repr(parts)}"
        )
    percents = [f"{float(100 * part / outcomes.total):.2f}" for part in parts]
    if all(isinstance(part, Integral) for part in parts):
        share = f"{int(outcomes.x_only):,} of the {int(outcomes.total):,}"
    else:
        share = f"{percents[0]}% of"
    return bar_chart(percents, f"X wins in {share} {of}.", of)


def bar_chart(percents: list[str], caption: str, of: str = "layouts") -> Picture:
    """A bar chart of the four shares. A share may have an error after it."""
    figure, axes = sheet(88)
    write(axes, 0, 6, "A line for", 9, ha="left", color=MUTED)
    fill(axes, [(48, 17 + 18 * row, 160, 12) for row in range(4)], TILE)
    for row, (name, percent) in enumerate(zip(COLOURS, percents, strict=True)):
        write(axes, 0, 23 + 18 * row, name, ha="left")
        fill(axes, [(48, 17 + 18 * row, 1.6 * float(percent.split()[0]), 12)], COLOURS[name])
        write(axes, WIDTH, 23 + 18 * row, f"{percent}%", ha="right")
    listed = ", ".join(f"{name} {each}%" for name, each in zip(COLOURS, percents, strict=True))
    return Picture(figure, caption, alt=f"A bar chart of {of} by who has a line: {listed}.")
