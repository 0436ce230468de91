"""A program written for a release keeps working, and what it pickled still loads."""

import pickle
import subprocess
import sys

import pytest

from release import each_release, pinned, public_names, result_of

BY_PLACE = "POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD", "VAR_POSITIONAL"


def pickles(release):
    return pickle.loads((release / "results.pickle").read_bytes())


@each_release
def test_every_public_name_takes_the_arguments_that_it_took(release):
    names = public_names()
    for name, before in pinned(release, "names").items():
        assert name in names
        now = names[name]
        if before is None:
            assert now is None, name
            continue
        placed = [each for each in before if each[1] in BY_PLACE]
        assert now[: len(placed)] == placed, name
        assert all(each in now for each in before), name
        added = [each for each in now if each not in before]
        assert all(default is not None for _, _, default in added), name


@each_release
def test_a_pickled_result_is_what_the_same_call_gives_today(release):
    for call, stored in pickles(release).items():
        then, now = pickle.loads(stored), result_of(call)
        assert type(then) is type(now), call
        if "best_reply" in call:  # A strategy is known by its moves.
            then, now = ([reply(c, 9) for c in range(1, 15)] for reply in (then, now))
        if call.startswith(("floor.simulate", "floor.follow(")):  # Rounding varies by machine.
            assert then.mean + then.stderr == pytest.approx(now.mean + now.stderr, rel=1e-9), call
        else:
            assert then == now, call


@each_release
def test_a_pickle_loads_before_anything_is_imported(release):
    code = """if True:
        import pickle, sys
        with open(sys.argv[1], "rb") as file:
            results = pickle.load(file)
        [call] = (call for call in results if call.startswith("floor.best_play"))
        print(pickle.loads(results[call]).chance)
    """
    command = [sys.executable, "-c", code, release / "results.pickle"]
    assert subprocess.check_output(command, text=True) == "13/64\n"
