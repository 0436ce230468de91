"""Pictures for The Floor. They number the squares from 1, as the puzzle does."""

from puzzlebook.display.floor_pictures._advice import advice
from puzzlebook.display.floor_pictures._carving import carve
from puzzlebook.display.floor_pictures._chances import chances
from puzzlebook.display.floor_pictures._choices import choices, staying_on
from puzzlebook.display.floor_pictures._diagrams import (
    all_graphs,
    first_duel,
    forgetting,
    strip,
    workload,
)
from puzzlebook.display.floor_pictures._estimates import three_estimates
from puzzlebook.display.floor_pictures._games import game, watch_chances
from puzzlebook.display.floor_pictures._maps import exact_map, heat_map, show_rules
from puzzlebook.display.floor_pictures._skill import skill

__all__ = [
    "advice",
    "all_graphs",
    "carve",
    "chances",
    "choices",
    "exact_map",
    "first_duel",
    "forgetting",
    "game",
    "heat_map",
    "show_rules",
    "skill",
    "staying_on",
    "strip",
    "three_estimates",
    "watch_chances",
    "workload",
]
