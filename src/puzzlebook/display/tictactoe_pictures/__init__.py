"""Pictures for tic-tac-toe."""

from puzzlebook.display.tictactoe_pictures._deal_and_shares import bars, chances, deal, shares
from puzzlebook.display.tictactoe_pictures._diagrams import by_hand, layouts, sweep

__all__ = ["bars", "by_hand", "chances", "deal", "layouts", "shares", "sweep"]
