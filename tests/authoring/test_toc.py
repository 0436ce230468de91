"""Reading _toc.yml, and adding a chapter to it."""

import pytest
import yaml
from sphinx_external_toc.parsing import parse_toc_data

from puzzlebook._notebooks.toc import notebooks, with_chapter

BOOK = "format: jb-book\nroot: index\n"
RIDDLER = "  - caption: The Riddler\n    chapters:\n      - file: a  # Keep me.\n"
LAST = "  - caption: Last\n    chapters:\n      - file: b\n"


@pytest.mark.parametrize(
    ("toc", "part", "expected"),
    [
        (BOOK, None, [(None, ["new"])]),
        (BOOK, "No", [("No", ["new"])]),
        (f"{BOOK}parts:\n", None, [(None, ["new"])]),
        (f"{BOOK}chapters:\n", None, [(None, ["new"])]),
        (f"{BOOK}chapters:\n- file: a\n", "Two: mine", [(None, ["a"]), ("Two: mine", ["new"])]),
        (f"{BOOK}chapters:\n- file: a\noptions: {{caption: A}}\n", "a", [("A", ["a", "new"])]),
        (f"{BOOK}parts:\n{RIDDLER}{LAST}", None, [("The Riddler", ["a"]), ("Last", ["b", "new"])]),
        (
            f"{BOOK}parts:\n{RIDDLER}{LAST}",
            " the  riddler",
            [("The Riddler", ["a", "new"]), ("Last", ["b"])],
        ),
        (f"{BOOK}parts:\n- caption: Soon\n", "Soon", [("Soon", ["new"])]),
        (f"{BOOK}parts:\n- caption: Soon\n  chapters:\n", None, [("Soon", ["new"])]),
        (f"{BOOK}chapters:\n- glob: n*\n", None, [(None, ["n*"])]),
        ("format: jb-article\nroot: index\nsections:\n- file: a\n", None, [(None, ["a", "new"])]),
        ("format: jb-article\nroot: index\n", "One", [("One", ["new"])]),
        ("root: index\r\nentries:\r\n- file: a  # Keep me.\r\n", None, [(None, ["a", "new"])]),
    ],
)
def test_a_chapter_joins_any_table_of_contents(tmp_path, toc, part, expected):
    (tmp_path / "_toc.yml").write_bytes(toc.encode())
    text = with_chapter(tmp_path, "new", part).decode()
    parts = parse_toc_data(yaml.safe_load(text)).root.subtrees
    assert [(each.caption, each.items) for each in parts] == expected
    assert ("# Keep me." in text) == ("# Keep me." in toc)


@pytest.mark.parametrize(
    ("toc", "part", "message"),
    [
        ("", None, "not a table of contents"),
        ("root: [", None, "not valid YAML"),
        (f"{BOOK}parts: 3", None, "not a table of contents"),
        (f"{BOOK}sections:\n- file: a", None, "Unknown keys"),
        (f"{BOOK}chapters:\n- file: new.ipynb", None, "lists new already"),
        (f"{BOOK}chapters:\n- glob: '*'", "One", "leave out --part"),
        (BOOK, " ", "--part must be a caption"),
    ],
)
def test_a_chapter_that_has_no_place_is_refused(tmp_path, toc, part, message):
    (tmp_path / "_toc.yml").write_text(toc)
    with pytest.raises(ValueError, match=message):
        with_chapter(tmp_path, "new", part)


def test_the_listed_notebooks_are_those_that_a_build_would_use(tmp_path):
    names = ["z", "v1.2", "more/b", "more/a", "more/draft", "more/deep/c", "more/.a", "stray"]
    for path in (tmp_path / f"{name}.ipynb" for name in names):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    (tmp_path / "index.md").touch()
    (tmp_path / "_config.yml").write_text("exclude_patterns: [more/draft.ipynb]")
    toc = f"{BOOK}chapters:\n- file: z.ipynb\n  sections:\n  - file: v1.2\n- file: gone\n"
    (tmp_path / "_toc.yml").write_text(f"{toc}- glob: more/*\n")
    expected = ["z", "v1.2", "gone", "more/a", "more/b"]
    assert notebooks(tmp_path) == [tmp_path / f"{name}.ipynb" for name in expected]
    (tmp_path / "_toc.yml").write_text(f"{toc}- glob: more/*.ipynb\n")
    with pytest.raises(ValueError, match="matches no page"):
        notebooks(tmp_path)
