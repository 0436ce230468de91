"""What a release promises, as the tests read it and as tools/pin_release.py writes it down."""

import inspect
import json
from importlib import import_module
from pathlib import Path

import pytest

SAVED = Path(__file__).parents[1] / "saved"
RELEASES = sorted(folder.parent for folder in SAVED.glob("*/names.json"))

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)

MODULES = [
    "puzzlebook",
    "puzzlebook.book",
    "puzzlebook.display",
    "puzzlebook.display.floor_pictures",
    "puzzlebook.display.guess_who_pictures",
    "puzzlebook.display.tictactoe_pictures",
    "puzzlebook.floor",
    "puzzlebook.guess_who",
    "puzzlebook.tictactoe",
]

# What a reader sees of a game, in terms that do not depend on the wording of its buttons.
POSITION = """figure => {
  const all = (selector) => [...figure.querySelectorAll(selector)];
  return [
    ...all(".pb-picture svg").map((it) => it.ariaLabel),
    ...all(".pb-advice strong, .pb-readout, .pb-log li").map((it) => it.textContent),
    ...all("input:checked").map((it) => it.ariaLabel ?? it.parentNode.textContent.trim()),
    ...all("input[type=number], textarea").map((it) => it.value),
  ].filter(Boolean);
}"""


def pinned(release, part):
    return json.loads((release / f"{part}.json").read_text(encoding="utf-8"))


def public_names():
    """Each public name, with its parameters if it can be called."""
    names = {}
    for module in map(import_module, MODULES):
        for name in module.__all__:
            value = getattr(module, name)
            names[f"{module.__name__}.{name}"] = parameters(value)
            if inspect.isclass(value) and not issubclass(value, Exception):
                for member in {*dir(value), *getattr(value, "__dataclass_fields__", ())}:
                    if not member.startswith("_"):
                        found = getattr(value, member, None)
                        names[f"{module.__name__}.{name}.{member}"] = parameters(found)
    return dict(sorted(names.items()))


def parameters(value):
    """Each parameter as [name, kind, default]. A default that is missing is None."""
    if not callable(value) or (inspect.isclass(value) and issubclass(value, Exception)):
        return None
    return [
        [each.name, each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(value).parameters.values()
    ]


def result_of(call):
    """Run a call that is written as a reader would write it."""
    return eval(call, dict(vars(import_module("puzzlebook"))))
