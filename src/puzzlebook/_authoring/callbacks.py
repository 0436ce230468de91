"""Trying an explorable's callback at the settings that JupyterLab offers."""

from collections.abc import Iterator, Sequence

from nbclient import NotebookClient
from nbformat import NotebookNode

from puzzlebook._authoring.in_kernel import SWEEP, digest
from puzzlebook._authoring.kernel import call
from puzzlebook._format import MIME, VIEW_MIME, Json

MOST_SETTINGS = 500  # As many as a page may hold.


def live_explorables(cell: NotebookNode) -> Iterator[tuple[str, Json]]:
    """The widget's id and the stored tree, for each explorable of a cell that has just run."""
    for data in (output.get("data", {}) for output in cell.outputs):
        if MIME in data and VIEW_MIME in data:
            yield data[VIEW_MIME]["model_id"], data[MIME]["root"]


def try_settings(
    client: NotebookClient, model_id: str, root: Json, name: str, thorough: bool
) -> tuple[int, str | None]:
    """How many settings were tried, and the first thing that is wrong with them."""
    most = None if thorough else MOST_SETTINGS
    outputs = call(client, f"sweep({model_id!r}, {most})", f"a callback of {name}")
    [tried] = [each.data[SWEEP]["tried"] for each in outputs if SWEEP in each.get("data", {})]
    return len(tried), next(_faults(tried, root, thorough), None)


def _faults(tried: list[Json], root: Json, thorough: bool) -> Iterator[str]:
    in_page: dict[tuple[str, ...], list[Json]] = {}
    for setting, frame in _frames(root):
        keys = ["game"] if "game" in frame else frame  # A live game has no need of its still.
        in_page.setdefault(setting, []).append({key: digest(frame[key]) for key in keys})
    seen: dict[str, str] = {}
    for each in tried:
        where = _described(root, each["at"])
        if "error" in each:
            yield (
                f"In JupyterLab it fails at {where}.\n{each['error']}"
                "Mend it, offer fewer values, or raise ValueError with a sentence for the reader."
            )
            continue
        stored = in_page.get(tuple(each["at"]))
        if stored and not any(frame.items() <= each["frame"].items() for frame in stored):
            yield (
                f"At {where}, JupyterLab shows a different picture from the page.\n"
                "Seed anything random, and see that no later cell changes a name that it uses."
            )
        if thorough and each["message"] is not None:
            yield f"At {where} there is no picture, only: {each['message']}\nOffer fewer values."
        twin = seen.setdefault(digest(each["frame"]), where)
        if thorough and twin != where:
            yield f"The picture at {where} is the same as at {twin}.\nOffer fewer values."
    offered = {tuple(each["at"]) for each in tried}
    if thorough and (missing := [setting for setting in in_page if setting not in offered]):
        where = _described(root, missing[0])
        yield f"The page offers {where}, and JupyterLab does not.\nAdd it to `lab`."


def _frames(node: Json, at: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Json]]:
    if "control" not in node:
        yield at, node
        return
    for option, branch in zip(node["options"], node["branches"], strict=True):
        yield from _frames(branch, (*at, option))


def _described(node: Json, setting: Sequence[str]) -> str:
    parts = []
    for option in setting:
        parts.append(f"{node['label']} = {option}")
        node = node["branches"][0]
    return ", ".join(parts) or "its only setting"
