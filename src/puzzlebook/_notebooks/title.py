"""A notebook's title, and the YAML front matter that Quarto and others put in its first cell."""

import re

import yaml
from nbformat import NotebookNode

_TITLE = re.compile(r"(?m)^ {0,3}(# |=+ *$)")  # Either of Markdown's ways to write a top heading.
_FENCED_CODE = re.compile(r"(?ms)^(`{3,}|~{3,}).*?^\1")
# It must start with a key, or two rules with a heading between them would pass for it.
_FRONT_MATTER = re.compile(r"(?ms)\A\s*---\s*\n([\w-]+:.*?)^(?:---|\.\.\.)\s*$")


def has_title(notebook: NotebookNode) -> bool:
    prose = (cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    return any(_TITLE.search(_FENCED_CODE.sub("", each)) for each in prose)


def lift_front_matter(notebook: NotebookNode) -> None:
    """Markdown would make a heading of it. Its `title` serves a notebook that has no other."""
    first = next((cell for cell in notebook.cells if cell.source.strip()), None)
    if not first or first.cell_type == "code" or not (found := _FRONT_MATTER.match(first.source)):
        return
    try:
        settings = yaml.load(found[1], yaml.BaseLoader)  # Every value stays text.
    except yaml.YAMLError:
        return
    if not isinstance(settings, dict):
        return
    first.source = first.source[found.end() :]
    if isinstance(title := settings.get("title"), str) and not has_title(notebook):
        rest = first.source if first.cell_type == "markdown" else ""
        first.update(cell_type="markdown", source=f"# {' '.join(title.split())}\n\n{rest}")
