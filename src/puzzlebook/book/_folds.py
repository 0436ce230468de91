"""A folded cell says what it holds, to the eye and to a screen reader alike."""

from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

_PARTS = {"cell_code_source": "the code", "cell_code_output": "the output"}
# MyST-NB's own prompt, and one that a book's _config.yml may set for every fold.
_BLANKET = {"Show code cell {type}", "Show the solution"}


def name_folds(app: Sphinx, tree: Any, page: str) -> None:
    for cell in tree.findall(nodes.container):
        if cell.get("prompt_show") not in _BLANKET:
            continue
        if "code_prompt_show" in cell["cell_metadata"].get("mystnb", {}):
            continue
        for fold in cell.children:
            if "prompt_show" in fold.attributes:
                parts = " and ".join(_PARTS[part["nb_element"]] for part in fold.children)
                held = "the solution" if _is_solution(cell) else parts
                fold["prompt_show"], fold["prompt_hide"] = f"Show {held}", f"Hide {held}"


def _is_solution(cell: Any) -> bool:
    """Whether the whole cell is folded, at any depth under a heading such as "Exercises"."""
    above = cell
    while above := above.parent:
        if isinstance(above, nodes.section) and "exercise" in above[0].astext().lower():
            return "tag_hide-cell" in cell["classes"]
    return False


def drop_generic_label(
    app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any
) -> None:
    """MyST-NB gives every fold one label, which a screen reader reads in place of its words."""
    if "body" in context:
        labelled = '<summary aria-label="Toggle hidden content">'
        context["body"] = context["body"].replace(labelled, "<summary>")
