"""What the advice on the classic deck is sure of. tools/make_guarantees.py works it out."""

import json
from collections.abc import Mapping
from fractions import Fraction
from pathlib import Path

from puzzlebook._frozen import Frozen


def classic_guarantees() -> Mapping[str, tuple[Fraction, Fraction]]:
    """The stored guarantees, going first and going second, of the first of `Deck.best_moves`.

    A guarantee is the chance against the best reply of someone who has read your strategy, and
    looks at their own card. Your guess is equally likely to be any candidate. With "a pack each"
    you make no use of your card. From one pack you never guess it, and either "leave it out"
    whenever you choose a move, or "leave it in" until only one other face stands.

    >>> [f"{float(chance):.2%}" for chance in classic_guarantees()["a pack each"]]
    ['53.50%', '37.74%']
    """
    path = Path(__file__).parent / "data" / "guarantees.json"
    stored = json.loads(path.read_text(encoding="utf-8"))
    return Frozen(
        {way: (Fraction(first), Fraction(second)) for way, (first, second) in stored.items()}
    )
