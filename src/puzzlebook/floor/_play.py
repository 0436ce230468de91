"""One game, duel by duel."""

from dataclasses import dataclass
from random import Random

from puzzlebook._checks import whole_number
from puzzlebook.floor._board import Board, check_board


@dataclass(frozen=True)
class Duel:
    """One round. Contestants are named by the squares that they started on."""

    challenger: int
    opponent: int
    winner: int

    @property
    def loser(self) -> int:
        return self.opponent if self.winner == self.challenger else self.challenger


def play(board: Board, seed: int = 1) -> tuple[Duel, ...]:
    """The duels of one random game, in order. The last duel's winner holds the floor.

    >>> first, last = play(Board.grid(1, 3), seed=1)
    >>> first
    Duel(challenger=0, opponent=1, winner=1)
    """
    check_board(board)
    random = Random(whole_number("seed", seed, 0)).random

    def pick(players: list[int]) -> int:
        # Python keeps the stream of `random` the same between versions, but not that of `choice`.
        return players[int(random() * len(players))]

    rivals = {square: set(beside) for square, beside in enumerate(board.neighbours)}
    duels = []
    while len(rivals) > 1:
        challenger = pick(list(rivals))
        opponent = pick(sorted(rivals[challenger]))
        winner, loser = (challenger, opponent) if random() < 0.5 else (opponent, challenger)
        for rival in rivals.pop(loser):
            rivals[rival].remove(loser)
            if rival != winner:
                rivals[rival].add(winner)
                rivals[winner].add(rival)
        duels.append(Duel(challenger, opponent, winner))
    return tuple(duels)
