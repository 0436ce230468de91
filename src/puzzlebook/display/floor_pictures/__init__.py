"""Pictures for The Floor. They number the squares from 1, as the puzzle does."""

from puzzlebook.display.floor_pictures._advice import advice, tonight
from puzzlebook.display.floor_pictures._carve import carve
from puzzlebook.display.floor_pictures._chances import chances
from puzzlebook.display.floor_pictures._choices import choices, staying_on
from puzzlebook.display.floor_pictures._diagrams import (
    all_graphs,
    bystander,
    first_duel,
    forgetting,
    strip,
    workload,
)
from puzzlebook.display.floor_pictures._game import game, watch_chances
from puzzlebook.display.floor_pictures._heat_maps import (
    exact_map,
    full_size_run,
    heat_map,
    show_rules,
)
from puzzlebook.display.floor_pictures._large_game import large_game
from puzzlebook.display.floor_pictures._skill import skill
from puzzlebook.display.floor_pictures._three_estimates import three_estimates
from puzzlebook.display.floor_pictures._worth_charts import (
    champions_duels,
    corner_worth,
    fitted_laws,
    running_weights,
    skill_and_size,
    three_places,
)

__all__ = [
    "advice",
    "all_graphs",
    "bystander",
    "carve",
    "champions_duels",
    "chances",
    "choices",
    "corner_worth",
    "exact_map",
    "first_duel",
    "fitted_laws",
    "forgetting",
    "full_size_run",
    "game",
    "heat_map",
    "large_game",
    "running_weights",
    "show_rules",
    "skill",
    "skill_and_size",
    "staying_on",
    "strip",
    "three_estimates",
    "three_places",
    "tonight",
    "watch_chances",
    "workload",
]
