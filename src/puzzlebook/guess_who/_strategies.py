"""The usual strategies. Each is a function from a position to a move.

A move names only how many faces. The faces themselves are drawn at random, for a question and for a
guess: an opponent who could foresee them would gain by looking at their own card.
"""

from puzzlebook.guess_who._moves import Ask, Guess, Move, is_race, position

_EXCEPTIONS = {(4, 4): 1, (6, 4): 3, (10, 4): 5}


def optimal(mine: int, theirs: int, *, rules: str = "riddler") -> Move:
    """A best move, at any size, if its faces are drawn at random.

    Under "riddler" it is the rule of Cushing, Gipp, Levick, Rickinson and Stewart
    (arXiv:2508.00799): split as evenly as possible, but not into two odd halves. Under "race" it
    is Nica's (arXiv:1509.03327): halve, unless that would leave you a question behind.

    >>> optimal(14, 14), optimal(24, 8, rules="race")
    (Ask(6), Ask(4))
    """
    race = is_race(rules)
    mine, theirs = position(mine, theirs)
    if 1 in (mine, theirs):
        return Guess()
    if race:
        return Ask(power_below(theirs) if mine > 2 * power_below(theirs) else mine // 2)
    nearly_half = max(1, mine // 4 + (mine + 1) // 4)
    return Ask(_EXCEPTIONS.get((mine, theirs), nearly_half))


def power_below(count: int) -> int:
    """The largest power of two that is less than `count`."""
    return 1 << (count - 1).bit_length() - 1


def halving(mine: int, theirs: int) -> Move:
    """Ask about half of the candidates, and guess only when sure."""
    mine, _ = position(mine, theirs)
    return Guess() if mine == 1 else Ask(mine // 2)


def last_ditch(mine: int, theirs: int) -> Move:
    """Halve, but guess when the opponent is down to one candidate and about to win."""
    mine, theirs = position(mine, theirs)
    return Guess() if theirs == 1 else halving(mine, theirs)


def one_at_a_time(mine: int, theirs: int) -> Move:
    """Ask about one name each turn, and guess only when sure."""
    mine, _ = position(mine, theirs)
    return Guess() if mine == 1 else Ask(1)
