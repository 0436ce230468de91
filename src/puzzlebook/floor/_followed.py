"""Long runs of `follow` that were made ahead of time, by _make_followed.py."""

import json
from dataclasses import dataclass
from importlib.resources import files

from puzzlebook._checks import shown
from puzzlebook._estimate import Estimate

FILE = "data/followed.json"
PLACES = "corner", "edge", "centre"


@dataclass(frozen=True)
class Followed:
    """One stored run. Each estimate has one entry.

    `chance` is `follow(Board.grid(size), [square], chance.games, seed)`. `duels` comes from the
    same games: how many duels the square's player fights, on average, when they take the floor.
    """

    size: int
    square: int
    seed: int
    chance: Estimate
    duels: Estimate


def followed(place: str) -> tuple[Followed, ...]:
    """The stored runs for a "corner", the middle of an "edge", or the "centre", at skill 1/2.

    >>> [run.size for run in followed("corner")]
    [4, 8, 16, 32, 64, 128, 256, 512]
    """
    if not isinstance(place, str) or place not in PLACES:
        raise (ValueError if isinstance(place, str) else TypeError)(
            f"place must be 'corner', 'edge' or 'centre', not {shown(place)}"
        )
    runs = json.loads((files("puzzlebook.floor") / FILE).read_text(encoding="utf-8"))[place]
    return tuple(
        Followed(
            run["size"],
            run["square"],
            run["seed"],
            Estimate((run["chance"],), (run["chance_stderr"],), run["games"]),
            Estimate((run["duels"],), (run["duels_stderr"],), run["games"]),
        )
        for run in runs
    )
