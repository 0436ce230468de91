"""Recompute what the advice on the classic deck is sure of. It takes about a minute.

    python tools/make_guarantees.py

You follow the advice. Your opponent has read it, and looks at their own card. So they know each
answer that you will get, and they keep as *suspects* the cards with which you would have asked
what you did. A set of faces is an integer with a bit for each face.
"""

import json
from collections import defaultdict
from fractions import Fraction
from functools import cache
from math import lcm
from pathlib import Path

from puzzlebook.guess_who import Deck
from puzzlebook.guess_who._deck_solver import Solution

FILE = Path(__file__).resolve().parents[1] / "src/puzzlebook/guess_who/data/guarantees.json"
GUESS = 0  # Any other move is the set of faces that have the feature.


def members(faces):
    return [1 << place for place in range(faces.bit_length()) if faces >> place & 1]


class Advice:
    """The first of `Deck.best_moves`, on sets, and the ways to use it with a card in hand."""

    def __init__(self, deck):
        self.everyone = 2 ** len(deck.names) - 1
        self.features = [deck._having[feature] for feature in deck.questions]
        self.solution = cache(self.solution)
        self.best_move = cache(self.best_move)

    def solution(self, left_out):
        return Solution(self.features, self.everyone & ~left_out, self.everyone, race=False)

    def best_move(self, yours, theirs, left_out):
        wins, yours = self.solution(left_out).wins, yours & ~left_out
        games = yours.bit_count() * theirs.bit_count()
        values = {GUESS: theirs.bit_count()}
        for having in self.features:
            if (yes := yours & having) and (no := yours & ~having):
                values[having] = games - wins(theirs, yes) - wins(theirs, no)
        return max(values, key=values.get)

    def ignoring(self, card, yours, theirs):
        return self.best_move(yours, theirs, 0)

    def leaving_out(self, card, yours, theirs):
        return self.best_move(yours, theirs, card & yours)

    def leaving_in(self, card, yours, theirs):
        is_known = (yours & ~card).bit_count() == 1
        return GUESS if is_known else self.best_move(yours, theirs, 0)


def against_card(advice, choose, their_card, is_one_pack):
    """Your chances, going first and going second, against the best reply with this card."""
    whole = lcm(*range(1, advice.everyone.bit_count() + 1))  # A win, in units that a guess divides.

    @cache
    def your_turn(suspects, yours, theirs):
        wins, asking = 0, defaultdict(int)
        for card in members(suspects):
            move = choose(card, yours, theirs)
            if move == GUESS:
                candidates = yours & ~card if is_one_pack else yours
                wins += whole // candidates.bit_count()
            else:
                asking[move] |= card
        for having, cards in asking.items():
            left = yours & having if their_card & having else yours & ~having
            wins += their_turn(cards, left, theirs)
        return wins

    @cache
    def their_turn(suspects, yours, theirs):
        wins = whole * (suspects.bit_count() - 1)  # If they guess.
        if not wins:
            return 0
        for yes in {theirs & having for having in advice.features} - {0, theirs}:
            after_yes = your_turn(suspects & yes, yours, yes)
            after_no = your_turn(suspects & ~yes, yours, theirs & ~yes)
            wins = min(wins, after_yes + after_no)
        return wins

    everyone = advice.everyone
    suspects = everyone & ~their_card if is_one_pack else everyone
    games = whole * suspects.bit_count()
    return [Fraction(turn(suspects, everyone, everyone), games) for turn in (your_turn, their_turn)]


def guarantees(deck):
    """For each way to use the advice, its guarantees going first and going second."""
    advice, found = Advice(deck), {}
    ways = {
        "a pack each": (advice.ignoring, False),
        "leave it out": (advice.leaving_out, True),
        "leave it in": (advice.leaving_in, True),
    }
    cards = members(advice.everyone)
    for name, (choose, is_one_pack) in ways.items():
        chances = [against_card(advice, choose, card, is_one_pack) for card in cards]
        found[name] = tuple(sum(seat) / len(cards) for seat in zip(*chances, strict=True))
    return found


if __name__ == "__main__":
    stored = {name: list(map(str, seats)) for name, seats in guarantees(Deck.classic()).items()}
    FILE.write_text(json.dumps(stored, indent=2) + "\n", encoding="utf-8")
