"""Every result is a value: it cannot change, and it can be pickled and copied."""

import copy
import pickle

import pytest

from puzzlebook import floor, guess_who, tictactoe

STRIP = floor.Board.grid(1, 3)
COPIES = [copy.copy, copy.deepcopy, lambda result: pickle.loads(pickle.dumps(result))]


@pytest.mark.parametrize("copied", COPIES)
def test_every_result_pickles_and_copies(copied):
    for result in (
        floor.win_probabilities(STRIP),
        floor.duel_distribution(STRIP),
        floor.play(STRIP),
        floor.simulate(STRIP, 10),
        floor.Rules(stay_on=0.5),
        floor.follow(STRIP, [0], 30),
        floor.followed("edge"),
        floor.best_play(STRIP, 1),
        floor.Board.from_territories("Ann Bob"),
        floor.Board.from_graph([("Ann", "Bob")]),
        tictactoe.outcomes(),
        tictactoe.outcomes_of([(0, 1), (1, 2)]),
        guess_who.Deck.classic(),
        guess_who.Deck({"Ann": {"hat"}, "Bob": set()}).move_values(),
        guess_who.move_values(4),
        guess_who.move_values(1, rules="race"),
        guess_who.best_moves(14),
    ):
        assert copied(result) == result
    reply = guess_who.best_reply(guess_who.last_ditch)
    assert copied(reply)(4, 4) == reply(4, 4) == guess_who.Ask(1)


@pytest.mark.parametrize("copied", COPIES)
def test_a_copy_of_a_mapping_cannot_change_either(copied):
    duels = copied(floor.duel_distribution(STRIP)[0])
    for change in duels.clear, lambda: duels.update(a=1), lambda: duels.__setitem__(1, 0):
        with pytest.raises(TypeError, match="cannot be changed"):
            change()
    assert duels.copy() | {3: 0} == {1: 0.5, 2: 0.5, 3: 0}
