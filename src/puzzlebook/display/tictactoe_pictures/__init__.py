"""Pictures for tic-tac-toe."""

from puzzlebook.display.tictactoe_pictures._diagrams import by_hand, layouts, sweep
from puzzlebook.display.tictactoe_pictures._games import deal, shares

__all__ = ["by_hand", "deal", "layouts", "shares", "sweep"]
