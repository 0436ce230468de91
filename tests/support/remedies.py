"""The remedies that a deck's refusal offers, read from its words as a reader would."""

import re
from ast import literal_eval, parse


def _arguments(typed):
    call = parse(f"from_csv({typed})", mode="eval").body
    return {keyword.arg: literal_eval(keyword.value) for keyword in call.keywords}


def asked_for(refusal):
    """The arguments that it recommends, whether or not the file needs mending too."""
    found = re.search(r"^(?:Pass|Mend the file, and pass) (.*)", refusal, re.MULTILINE)
    return _arguments(found[1]) if found else None


def offered(refusal):
    """Each set of arguments that it offers for the file as it stands."""
    found = re.findall(
        r"^(?:Pass|Or, .*? pass|If the faces are .*, pass) (.*)", refusal, re.MULTILINE
    )
    remedies = list(map(_arguments, found))
    for quoted, argument in re.findall(r", put (.*) in (ignore|features)\)", refusal):
        heading, moved = literal_eval(quoted), dict(asked_for(refusal) or {})
        for name in "ignore", "features":
            moved[name] = [each for each in moved.get(name, []) if each != heading]
        moved[argument].append(heading)
        remedies.append(moved)
    return remedies


def once_swapped(refusal):
    """The arguments that it offers for the table with its rows and columns swapped."""
    return _arguments(re.search("swap rows and columns, and pass (.*)", refusal)[1])
