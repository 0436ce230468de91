"""An adviser that an earlier release pickled looks for its function here."""

from puzzlebook.display.guess_who_pictures._adviser import _advice

__all__ = ["_advice"]
