"""Adding a chapter: a notebook of the author's own, or a start from project/chapter.txt."""

import re
from pathlib import Path
from typing import Any

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from puzzlebook._authoring.refresh import executed
from puzzlebook._checks import short_repr
from puzzlebook._files import write_whole
from puzzlebook._notebooks.language import other_language
from puzzlebook._notebooks.read_write import parse_notebook
from puzzlebook._notebooks.title import has_title, lift_front_matter
from puzzlebook._notebooks.toc import SUFFIXES, with_chapter


def new_chapter(book: Path, name: str, part: str | None) -> str:
    """List chapters/<name>.ipynb in the table of contents, and say what was done.

    If there is no such notebook, write one, with its outputs.
    """
    stem = re.sub(r"^chapters[/\\]", "", name).removesuffix(".ipynb")
    # Jupyter Book takes a page of any type by that name, and some disks ignore case.
    pages = (page for page in book.glob("chapters/*") if page.suffix in SUFFIXES)
    namesakes = [page for page in pages if page.stem.lower() == stem.lower()]
    if [page.name for page in namesakes] == [f"{stem}.ipynb"]:
        return _adopt(book, namesakes[0], part)
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,99}", stem):
        raise ValueError(
            "NAME must be letters, digits, hyphens and underscores, such as lucky-dice, "
            f"not {short_repr(name)}"
        )
    path = book / "chapters" / f"{stem}.ipynb"
    toc = with_chapter(book, f"chapters/{stem}", part)
    if others := [page for page in namesakes if page.name != path.name]:
        raise FileExistsError(f"{others[0]} exists already: choose another name")
    title = re.sub("[-_]+", " ", stem[0].upper() + stem[1:]).strip()
    data = executed(_start_notebook(title), book)
    path.parent.mkdir(exist_ok=True)
    write_whole(path, data)
    try:
        write_whole(book / "_toc.yml", toc)
    except OSError:
        path.unlink()  # Leave the book as it was.
        raise
    return f"Wrote {path.as_posix()}, and listed it in _toc.yml."


def _start_notebook(title: str) -> NotebookNode:
    """In the template, each cell follows a line with %%, its type and its tags."""
    template = (Path(__file__).parent / "project" / "chapter.txt").read_text(encoding="utf-8")
    notebook: NotebookNode = new_notebook()
    for cell in template.replace("# Title", f"# {title}", 1).split("%% ")[1:]:
        heading, _, source = cell.partition("\n")
        kind, *tags = heading.split()
        make: Any = new_code_cell if kind == "code" else new_markdown_cell
        notebook.cells.append(make(source.strip(), metadata={"tags": tags}))
    return notebook


def _adopt(book: Path, path: Path, part: str | None) -> str:
    toc = with_chapter(book, f"chapters/{path.stem}", part)
    try:
        notebook = parse_notebook(path.read_bytes())
    except ValueError as error:
        raise ValueError(f"{path.as_posix()} was not listed, because {error}") from None
    write_whole(book / "_toc.yml", toc)
    lines = [f"Listed your {path.as_posix()} in _toc.yml, and changed nothing in it."]
    lift_front_matter(notebook)
    if not has_title(notebook):
        lines.append("It needs a title: begin it with a Markdown cell such as `# Lucky dice`.")
    if language := other_language(notebook):
        lines.append(
            f"It is in {language}, which `refresh` and `check` do not run. "
            "The book builds from its stored outputs."
        )
    else:
        lines.append("To store its outputs, run: puzzlebook refresh")
    return "\n".join(lines)
