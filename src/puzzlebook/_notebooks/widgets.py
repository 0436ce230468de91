"""The state of a notebook's widgets, which JupyterLab saves if it is asked to."""

import json
import re

from nbformat import NotebookNode

from puzzlebook._format import Json

_STATE_MIME = "application/vnd.jupyter.widget-state+json"
_REFERENCE = re.compile(r'"(?:IPY_MODEL_|model_id": ")([^"]+)"')  # From a widget, or an output.


def saved_widgets(notebook: NotebookNode) -> dict[str, Json]:
    """Each widget's state, by its id."""
    return {key: model.get("state", {}) for key, model in _saved(notebook).get("state", {}).items()}


def drop_unseen_widgets(notebook: NotebookNode) -> None:
    """Keep only the widgets that the outputs show, their parts, and the links between them."""
    saved = _saved(notebook)
    if notebook.metadata.pop("widgets", None) is None:
        return
    models, seen = saved.get("state", {}), set[str]()
    reached = _references([cell.get("outputs") for cell in notebook.cells])
    while new := (reached & models.keys()) - seen:
        seen |= new
        reached = _references([models[key] for key in new])
    kept = {
        key: model
        for key, model in models.items()
        if key in seen
        or (model.get("model_name", "").endswith("LinkModel") and _references(model) <= seen)
    }
    if kept:
        notebook.metadata.widgets = {_STATE_MIME: {**saved, "state": kept}}


def _saved(notebook: NotebookNode) -> Json:
    return notebook.metadata.get("widgets", {}).get(_STATE_MIME) or {}


def _references(value: object) -> set[str]:
    return set(_REFERENCE.findall(json.dumps(value)))
