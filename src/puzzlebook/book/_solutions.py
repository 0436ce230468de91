"""A folded solution shows its answer as prose, so the page leaves that prose out of its code."""

import ast
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx


def shorten_solutions(app: Sphinx, tree: Any) -> None:
    for cell in tree.findall(nodes.container):
        if "tag_hide-cell" in cell["classes"] and (code := cell.next_node(nodes.literal_block)):
            code.rawsource = _without_prose(code.astext())
            code[:] = [nodes.Text(code.rawsource)]


def _without_prose(source: str) -> str:
    """The source, less a closing call of `Markdown` if some other code comes before it."""
    try:
        *working, last = ast.parse(source).body
    except (SyntaxError, ValueError):  # IPython's own syntax, or no code at all.
        return source
    if working and ast.unparse(last).startswith("Markdown("):
        return "\n".join(source.split("\n")[: working[-1].end_lineno])
    return source
