"""An adviser for a real episode, which runs in the page."""

from puzzlebook import floor
from puzzlebook.display._engine.picture import Game, Picture
from puzzlebook.display.floor_pictures._advice import advice

_EXAMPLE = "Ann Ann Bob Cy \n Ann Di Bob Cy \n Ed Di Flo Gus"


def tonight() -> Picture:
    """An adviser that follows a floor from duel to duel. Without scripts, one piece of advice."""
    still = advice(floor.Board.from_territories(_EXAMPLE), "Di")
    data = {"rows": 10, "cols": 10}
    return Game(still.figure, still.caption, alt=still.alt, name="tonight", data=data)
