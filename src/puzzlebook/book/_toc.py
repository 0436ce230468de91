"""Reading _toc.yml, and adding to it without losing its comments."""

import re
from io import BytesIO
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError


def notebooks(book: Path) -> list[Path]:
    """The notebooks that the book lists, in order."""
    stems = (re.sub(r"\.(ipynb|md|rst)$", "", file) for file in _files(_read(book)))
    # An entry may be a page of plain text. One that is missing stays, so that it is reported.
    return [
        book / f"{stem}.ipynb"
        for stem in stems
        if not any((book / f"{stem}.{suffix}").exists() for suffix in ("md", "rst"))
    ]


def with_chapter(book: Path, file: str, caption: str | None) -> bytes:
    """The text of _toc.yml with one more chapter, at the end of a part that is made if need be."""
    toc = _read(book)
    if file in (listed.removesuffix(".ipynb") for listed in _files(toc)):
        raise ValueError(f"_toc.yml lists {file} already: choose another name")
    if "parts" in toc:
        parts = [part for part in toc["parts"] if caption in (None, part.get("caption"))]
        if not parts:
            toc["parts"].append({"caption": caption, "chapters": []})
        holder = (parts or toc["parts"])[-1]
    elif caption is None:
        holder = toc
    else:
        raise ValueError("_toc.yml has no parts: leave out --part")
    holder.setdefault("chapters", []).append({"file": file})
    text = BytesIO()
    _yaml().dump(toc, text)
    return text.getvalue()


def _yaml() -> YAML:
    yaml = YAML()
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.preserve_quotes = True
    return yaml


def _read(book: Path) -> Any:
    path = book / "_toc.yml"
    if not path.is_file():
        raise FileNotFoundError(
            f"there is no _toc.yml in {book.resolve()}: run this in the book's folder, "
            "or make one with `puzzlebook copy DIR`"
        )
    try:
        toc = _yaml().load(path.read_bytes())
    except YAMLError as error:
        raise ValueError(f"{path} is not valid YAML: {error}") from None
    if not isinstance(toc, dict) or "root" not in toc:
        raise ValueError(f"{path} must be a table of contents, with a `root` page")
    return toc


def _files(entry: Any) -> list[str]:
    if isinstance(entry, list):
        return [file for each in entry for file in _files(each)]
    if not isinstance(entry, dict):
        return []
    return [str(entry[key]) for key in ("root", "file") if key in entry] + _files([*entry.values()])
