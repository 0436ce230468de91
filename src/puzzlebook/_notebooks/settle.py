"""Taking out of a notebook's outputs whatever varies between runs, or dies with the kernel."""

import re
from collections.abc import Iterator, Mapping

from nbformat import NotebookNode, from_dict
from nbformat.v4 import new_output

from puzzlebook._format import VIEW_MIME, Json, without_dead_widgets
from puzzlebook._notebooks.read_write import code_cells

_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]{6,}(?=[>;,])")
_WARNING_PLACE = re.compile(r"(?m)^.+\.py:\d+: (?=\w*Warning: )")


def settle(notebook: NotebookNode, widgets: Mapping[str, Json]) -> None:
    """`widgets` is the state of each widget, by its id, as far as that is known."""
    for _, cell in code_cells(notebook):
        cell.outputs = list(_stills(cell.outputs, widgets))
        for output in cell.outputs:
            if "text" in output:
                output.text = _WARNING_PLACE.sub("", _ADDRESS.sub("", output.text))
            if "text/plain" in output.get("data", {}):
                output.data["text/plain"] = _ADDRESS.sub("", output.data["text/plain"])


def _stills(outputs: list[NotebookNode], widgets: Mapping[str, Json]) -> Iterator[NotebookNode]:
    """The outputs, with a note and a still for each of other people's widgets."""
    for output in without_dead_widgets(outputs):
        view = output.get("data", {}).pop(VIEW_MIME, None)
        if view is None or set(output.data) - {"text/plain"}:  # It has a still of its own.
            yield output
            continue
        parts = list(_family(view.get("model_id"), widgets))
        if [part.get("_model_name") for part in parts] != ["OutputModel"]:
            yield new_output("display_data", {"text/markdown": _note(parts)})
        for part in parts:
            yield from _stills(from_dict(part.get("outputs", [])), widgets)


def _family(model_id: str, widgets: Mapping[str, Json]) -> Iterator[Json]:
    yield (state := widgets.get(model_id, {}))
    for child in state.get("children", []):
        yield from _family(child.removeprefix("IPY_MODEL_"), widgets)


def _note(parts: list[Json]) -> str:
    settings = []
    for part in parts:
        chosen = isinstance(part.get("index"), int) and part.get("_options_labels")
        value = chosen[part["index"]] if chosen else part.get("value")
        if part.get("description") and value is not None:
            settings.append(f"`{part['description']} = {value}`")
    here = f" Here {', '.join(settings)}." if settings else ""
    return f"*This widget works only in a running notebook.*{here}"
