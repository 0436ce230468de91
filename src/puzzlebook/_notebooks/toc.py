"""Reading _toc.yml as Jupyter Book does, and adding to it without losing its comments."""

from collections.abc import Iterable
from io import StringIO
from pathlib import Path
from typing import Any

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.scalarstring import SingleQuotedScalarString
from sphinx.util.matching import get_matching_files, patmatch
from sphinx_external_toc.api import SiteMap
from sphinx_external_toc.parsing import FILE_FORMATS, MalformedError, parse_toc_data

SUFFIXES = (".ipynb", ".md", ".rst")


def notebooks(book: Path) -> list[Path]:
    """The notebooks that the book lists: those that it names, and then those that globs match."""
    site = _site_map(_loaded(book / "_toc.yml", _text(book)))
    # An entry may be a page of plain text. One that is missing stays, so that it is reported.
    named = [
        f"{_stem(name)}.ipynb"
        for name in site
        if name.endswith(".ipynb")
        or not any((book / f"{_stem(name)}{suffix}").exists() for suffix in SUFFIXES[1:])
    ]
    pages = sorted(_pages(book)) if site.globs() else []
    for pattern in site.globs():
        if not any(patmatch(_stem(page), pattern) for page in pages):
            raise ValueError(f"in _toc.yml, `glob: {pattern}` matches no page. It takes no suffix.")
    matched = [page for page in pages if page.endswith(".ipynb") and lists(site, page)]
    return [book / name for name in dict.fromkeys([*named, *matched])]


def unlisted(book: Path, listed: Iterable[Path]) -> list[Path]:
    """The notebooks in chapters/ that the book leaves out."""
    return sorted(set(book.glob("chapters/[!.]*.ipynb")) - set(listed))


def lists(site: SiteMap, file: str) -> bool:
    stem = file.rpartition(".")[0]
    globs = [] if "/." in f"/{file}" else site.globs()  # As in a shell, they skip hidden files.
    return file in site or stem in site or any(patmatch(stem, glob) for glob in globs)


def with_chapter(book: Path, file: str, caption: str | None) -> bytes:
    """The text of _toc.yml with one more chapter, at the end of a part that is made if need be."""
    text = _text(book)
    site = _site_map(_loaded(book / "_toc.yml", text), skip_empty=True)
    if file in map(_stem, site):
        raise ValueError(f"_toc.yml lists {file} already. For a new chapter, choose another name.")
    if lists(site, f"{file}.ipynb"):
        if caption is not None:
            raise ValueError(f"a glob in _toc.yml gives {file} its place: leave out --part")
        return (book / "_toc.yml").read_bytes()

    editor = YAML()
    editor.indent(mapping=2, sequence=4, offset=2)
    editor.preserve_quotes, editor.width = True, 10_000
    try:
        toc = editor.load(text)
    except YAMLError as error:  # It is stricter than Jupyter Book about a repeated key.
        raise ValueError(f"_toc.yml is not valid YAML: {error}") from None
    parts, chapters = _keys(toc)
    holder = _holder(toc, parts, chapters, caption)
    holder[chapters] = holder.get(chapters) or []
    holder[chapters].append({"file": file})
    editor.dump(toc, edited := StringIO())
    _site_map(yaml.safe_load(edited.getvalue()), skip_empty=True)
    return edited.getvalue().encode()


def _holder(toc: Any, parts: str, chapters: str, caption: str | None) -> Any:
    """The mapping whose list the new chapter joins."""
    if caption is None and toc.get(parts):
        return toc[parts][-1]
    if caption is None:
        toc.pop(parts, None)
        return toc
    if not caption.strip():
        raise ValueError('--part must be a caption, such as "The Riddler"')
    if not toc.get(parts):  # The chapters so far become the first part.
        first = {**(toc.pop("options", None) or {}), chapters: toc.pop(chapters, None)}
        toc[parts] = [first] if first[chapters] else []
    for part in reversed(toc[parts]):
        if str(part.get("caption", "")).casefold().split() == caption.casefold().split():
            return part
    # Jupyter Book reads YAML 1.1, in which a bare `No` is not text.
    plain = not yaml.safe_dump(caption).startswith("'")
    toc[parts].append({"caption": caption if plain else SingleQuotedScalarString(caption)})
    return toc[parts][-1]


def _keys(toc: Any) -> tuple[str, str]:
    """What this format calls its parts and its chapters."""
    keys = FILE_FORMATS.get(toc.get("format"), FILE_FORMATS["default"])
    return keys.get_subtrees_key(0), keys.get_items_key(0)


def _site_map(toc: Any, skip_empty: bool = False) -> SiteMap:
    """Jupyter Book refuses an empty part, but `new` is how an author would fill one."""
    try:
        if skip_empty and isinstance(toc, dict):
            parts, chapters = _keys(toc)
            toc[parts] = [part for part in toc.get(parts) or [] if part.get(chapters)]
            toc = {key: value for key, value in toc.items() if value}
        return parse_toc_data(toc)
    except (MalformedError, TypeError, AttributeError) as error:
        raise ValueError(f"_toc.yml is not a table of contents for Jupyter Book: {error}") from None


def _pages(book: Path) -> list[str]:
    path = book / "_config.yml"
    config = _loaded(path, path.read_text(encoding="utf-8-sig")) if path.is_file() else None
    excluded = ["_build", "**/.*", *((config or {}).get("exclude_patterns") or [])]
    return list(get_matching_files(book, [f"**{suffix}" for suffix in SUFFIXES], excluded))


def _stem(name: str) -> str:
    return name.rpartition(".")[0] if name.endswith(SUFFIXES) else name


def _text(book: Path) -> str:
    if not (book / "_toc.yml").is_file():
        raise FileNotFoundError(
            f"there is no _toc.yml in {book.resolve()}: run this in the book's folder, "
            "or make one with `puzzlebook copy DIR`"
        )
    return (book / "_toc.yml").read_text(encoding="utf-8-sig")


def _loaded(path: Path, text: str) -> Any:
    try:
        return yaml.safe_load(text)
    except yaml.YAMLError as error:
        raise ValueError(f"{path} is not valid YAML: {error}") from None
