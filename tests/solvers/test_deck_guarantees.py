"""The stored guarantees by looks, against a search that plays out the deals themselves."""

import random
import runpy
from copy import copy
from functools import cache

import pytest

from books import ROOT
from puzzlebook.guess_who import Deck, Guess, classic_guarantees

WAYS = ["a pack each", "leave it out", "leave it in"]


def searched(deck, way):
    """Both guarantees, by trying each line of questions, and dropping those that cannot be best.

    The tool that stores them shares nothing with this but the deck's table. Here the advice comes
    from the public call, the sets are of names, and it is the opponent's wins that are counted.
    """
    everyone = frozenset(deck.names)
    having = {f: frozenset(n for n in everyone if f in deck.faces[n]) for f in deck.features}

    @cache
    def solved_without(own):
        solved = copy(deck)
        solved.win_probability(everyone - own)
        return solved

    @cache
    def advised(yours, theirs, own=frozenset()):
        return solved_without(own).best_moves(yours - own, theirs)[0]

    @cache
    def move(card, yours, theirs):
        """Your question, or else the chance that your guess is wrong."""
        own = frozenset() if way == "a pack each" else yours & {card}
        chosen = advised(yours, theirs, own) if way == "leave it out" else advised(yours, theirs)
        count = len(yours - own)
        return 1 - 1 / count if count == 1 or chosen == Guess() else chosen

    @cache
    def you_move(cards, their_card, yours, theirs):
        made = {card: move(card, yours, theirs) for card in cards}
        lost = sum(each for each in made.values() if not isinstance(each, str))
        for feature in {each for each in made.values() if isinstance(each, str)}:
            yes = yours & having[feature]
            same = frozenset(card for card in cards if made[card] == feature)
            lost += they_move(same, their_card, yes if their_card in yes else yours - yes, theirs)
        return lost

    def they_move(cards, their_card, yours, theirs):
        best = 1  # A guess is right in one of the deals.
        for yes in {theirs & faces for faces in having.values()} - {frozenset(), theirs}:
            if best == len(cards):
                break
            no = theirs - yes
            lost = you_move(cards & no, their_card, yours, no)
            if lost + len(cards & yes) > best:
                best = max(best, lost + you_move(cards & yes, their_card, yours, yes))
        return best

    dealt = {name: everyone if way == "a pack each" else everyone - {name} for name in everyone}
    deals = sum(map(len, dealt.values()))
    firsts = seconds = 0
    for name, cards in dealt.items():
        firsts += you_move(cards, name, everyone, everyone)
        seconds += they_move(cards, name, everyone, everyone)
        you_move.cache_clear()
    return pytest.approx((1 - firsts / deals, 1 - seconds / deals), abs=1e-12)


@pytest.mark.slow
@pytest.mark.parametrize("way", WAYS)
def test_the_stored_guarantees_are_those_of_a_search(way):
    assert classic_guarantees()[way] == searched(Deck.classic(), way)


@pytest.mark.parametrize("seed", range(8))
def test_the_tool_agrees_with_the_search_on_a_small_deck(seed):
    draw = random.Random(seed).random
    deck = Deck({f"{n}": {f for f in "abcde" if draw() < 0.35} for n in range(3 + seed)})
    guarantees = runpy.run_path(ROOT / "tools" / "make_guarantees.py")["guarantees"]
    assert guarantees(deck) == {way: searched(deck, way) for way in WAYS}
