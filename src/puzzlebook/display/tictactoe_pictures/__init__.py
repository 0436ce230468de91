"""Pictures for tic-tac-toe."""

from puzzlebook.display.tictactoe_pictures._diagrams import by_hand, layouts, sweep
from puzzlebook.display.tictactoe_pictures._games import bars, deal, shares

__all__ = ["bars", "by_hand", "deal", "layouts", "shares", "sweep"]
