"""Pictures for tic-tac-toe."""

from puzzlebook.display.tictactoe_pictures._bars import bars
from puzzlebook.display.tictactoe_pictures._deal import deal
from puzzlebook.display.tictactoe_pictures._diagrams import by_hand, layouts, sweep
from puzzlebook.display.tictactoe_pictures._shares import chances, shares

__all__ = ["bars", "by_hand", "chances", "deal", "layouts", "shares", "sweep"]
