"""Starting a chapter from template.ipynb."""

import re
from importlib.resources import files
from pathlib import Path

import nbformat

from puzzlebook._authoring.refresh import executed
from puzzlebook._checks import shown
from puzzlebook._files import write_whole
from puzzlebook._notebooks.toc import with_chapter


def new_chapter(book: Path, name: str, part: str | None) -> Path:
    """Write chapters/<name>.ipynb, with its outputs, and list it in the table of contents."""
    stem = name.removesuffix(".ipynb")
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,99}", stem):
        raise ValueError(
            "NAME must be letters, digits, hyphens and underscores, such as lucky-dice, "
            f"not {shown(name)}"
        )
    path, toc = book / "chapters" / f"{stem}.ipynb", with_chapter(book, f"chapters/{stem}", part)
    # Jupyter Book takes a page of any type by that name, and some disks ignore case.
    if taken := [each for each in path.parent.glob("*") if each.stem.lower() == stem.lower()]:
        raise FileExistsError(f"{taken[0]} exists already: choose another name")
    template = (files("puzzlebook._authoring") / "template.ipynb").read_text(encoding="utf-8")
    title = re.sub("[-_]+", " ", stem[0].upper() + stem[1:]).strip()
    notebook = nbformat.reads(template.replace("# Title", f"# {title}", 1), as_version=4)
    data = executed(notebook, book)
    path.parent.mkdir(exist_ok=True)
    write_whole(path, data)
    try:
        write_whole(book / "_toc.yml", toc)
    except OSError:
        path.unlink()  # Or a second try would find the name taken.
        raise
    return path
