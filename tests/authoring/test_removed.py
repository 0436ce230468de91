"""What a page removes is in no file of its site, but for a removed cell's imports."""

import json

import nbformat
import pytest
from myst_nb.core.config import NbParserConfig
from myst_nb.core.read import read_myst_markdown_notebook
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from books import build, chapter, small_book
from puzzlebook._format import VIEW_MIME
from puzzlebook.book._removed import as_published

SECRET = "sk-private"
STATE_MIME = "application/vnd.jupyter.widget-state+json"

MYST = """---
jupytext: {text_representation: {format_name: myst}}
kernelspec: {name: python3, display_name: Python 3, language: python}
---

# Text

```{code-cell} ipython3
:tags: [remove-cell]
import math  # SECRET
TOKEN = "SECRET"
```

+++ {"tags": ["Remove-cell"]}

The answer is SECRET.

+++

Shown words.

````{code-cell} ipython3
---
tags: [hide-input]
---
fence = '''
```
'''
````

```{code-cell} ipython3
:tags: [remove_cell]
:load: answer.py
```

```{code-cell} ipython3
:load: shown.py
```
""".replace("SECRET", SECRET)


def code(source, *tags, outputs=None, **metadata):
    if outputs is None:
        outputs = [new_output("stream", name=name, text=name) for name in ("stdout", "stderr")]
    metadata["tags"] = [*tags]
    return new_code_cell(source, outputs=outputs, execution_count=1, metadata=metadata)


def showing(model_id):
    return [new_output("display_data", {"text/plain": "Widget", VIEW_MIME: {"model_id": model_id}})]


def model(name, **state):
    return {"model_name": name, "model_module": "controls", "state": state}


def teachers_notebook():
    cells = [
        new_markdown_cell("# Monday"),
        code(f"import puzzlebook\nTOKEN = '{SECRET}'", "remove-cell", note=SECRET),
        new_markdown_cell(SECRET, metadata={"tags": ["remove_cell"]}),
        new_markdown_cell("## Homework"),
        code(f"answer = '{SECRET}'", "remove-cell", outputs=showing("answer")),
        code(f"'{SECRET}'", "Remove-Cell"),
        code(f"'{SECRET}'", "remove cell"),
        code("quiet", "remove-output", outputs=showing("quiet")),
        code("box", outputs=showing("box")),
    ]
    models = {
        "answer": model("TextModel", value=SECRET),
        "quiet": model("TextModel", value=SECRET),
        "deleted": model("TextModel", value=SECRET),
        "box": model("VBoxModel", children=["IPY_MODEL_slider", "IPY_MODEL_out"]),
        "slider": model("IntSliderModel", value=3),
        "out": model("OutputModel", outputs=showing("inner")),
        "inner": model("TextModel", value="shown"),
        "link": model("LinkModel", source=["IPY_MODEL_slider"], target=["IPY_MODEL_inner"]),
        "leak": model("LinkModel", source=["IPY_MODEL_answer"], target=["IPY_MODEL_inner"]),
    }
    state = {STATE_MIME: {"state": models, "version_major": 2, "version_minor": 0}}
    return new_notebook(cells=cells, metadata={**chapter("index").metadata, "widgets": state})


def leaks(book):
    files = (path for path in (book / "_build" / "html").rglob("*") if path.is_file())
    return [path.name for path in files if SECRET.encode() in path.read_bytes()]


def configure(book, old, new):
    config = (book / "_config.yml").read_text()
    assert old in config
    (book / "_config.yml").write_text(config.replace(old, new))


@pytest.fixture
def book(tmp_path):
    chapters = small_book(tmp_path) / "chapters"
    (chapters / "old.md").write_text(MYST)
    (chapters / "answer.py").write_text(f"answer = '{SECRET}'")
    (chapters / "shown.py").write_text("loaded = True")
    nbformat.write(teachers_notebook(), chapters / "monday.ipynb")
    with (tmp_path / "_toc.yml").open("a") as toc:
        toc.write("      - file: chapters/monday\n")
    return tmp_path


@pytest.mark.parametrize("widgets", ["as stills", "alive"])
def test_no_copy_that_a_site_offers_has_a_removed_cell(book, widgets):
    links = "{download}`monday.ipynb` {download}`spare.md`"
    (book / "chapters" / "spare.md").write_text(MYST.partition("````")[0])
    (book / "chapters" / "old.md").write_text(MYST + "\n{nb-download}`monday.ipynb`")
    (book / "chapters" / "index.md").write_text(f"# Front\n\n{links}\n\n+++ not JSON")
    plain = f'# Plain\n\n+++ {{"tags": ["remove-cell"]}}\n\n{SECRET}\n\n+++\n\nAfterwards.'
    (book / "chapters" / "plain.md").write_text(plain)
    with (book / "_toc.yml").open("a") as toc:
        toc.write("      - file: chapters/plain\n")
    (book / "_static").mkdir()
    nbformat.write(teachers_notebook(), book / "_static" / "spare.ipynb")
    launch = "repository: {url: 'https://github.com/OWNER/BOOK'}\nlaunch_buttons: {thebe: true}\n"
    configure(book, "sphinx:\n", f"{launch}sphinx:\n")
    if widgets == "alive":
        configure(book, "    nb_ipywidgets_js: {}\n", "")
    result = build(book, book)
    assert result.returncode == 0, result.stdout + result.stderr
    assert leaks(book) == []

    site = book / "_build" / "html"
    assert "Afterwards." in (site / "chapters" / "plain.html").read_text()
    sources = site / "_sources" / "chapters"
    assert len([*site.glob("_downloads/*/*")]) == 3 and (sources / "old.ipynb").exists()
    assert (sources / "index.md").read_text().endswith("+++ not JSON")
    nbformat.validate(download := nbformat.read(sources / "monday.ipynb", 4))
    installer, *cells = (cell.source for cell in download.cells)
    assert installer.endswith("install_puzzlebook()")
    assert cells == ["# Monday", "import puzzlebook", "## Homework", "quiet", "box"]
    kept = download.metadata.widgets[STATE_MIME].state
    assert set(kept) == {"box", "slider", "out", "inner", "link"}
    text = read_myst_markdown_notebook((sources / "old.md").read_text())
    assert text.metadata.kernelspec.name == "python3"
    assert [(cell.source.strip(), cell.metadata.get("tags")) for cell in text.cells] == [
        ("# Text", None),
        ("import math", ["remove-cell"]),
        ("Shown words.", None),
        ("fence = '''\n```\n'''", ["hide-input"]),
        ("loaded = True", None),
        ("{nb-download}`monday.ipynb`", None),
    ]


def test_a_file_that_cannot_be_cleaned_is_withheld_with_a_warning(book):
    notebook = book / "chapters" / "monday.ipynb"
    notebook.write_text(notebook.read_text().replace("\n", "\n<<<<<<< HEAD\n", 1))
    (book / "chapters" / "index.md").unlink()
    (book / "chapters" / "key.py").write_text(f'# %% tags=["remove-cell"]\nkey = "{SECRET}"')
    (book / "chapters" / "tool.py").write_text('tags = ["remove-cell"]')
    cells = [
        new_markdown_cell("# Front\n\n[a](key.py) [b](tool.py)"),
        code(f"'{SECRET}'", "remove-cell"),
    ]
    other = new_notebook(cells=cells, metadata=chapter("index").metadata)
    (book / "chapters" / "index.json").write_text(json.dumps(other))
    reader = "    nb_custom_formats: {.json: myst_nb.core.read.standard_nb_read}\n"
    configure(book, "    language: en_GB\n", reader)
    result = build(book, book)
    assert result.returncode and "Traceback" not in result.stderr
    for name in "monday.ipynb", "index.json", "key.py":
        assert f"{name} is not offered for download" in result.stderr
    assert leaks(book) == [] and "tool.py" not in result.stderr


@pytest.mark.parametrize(
    ("source", "kept"),
    [
        ("import os; TOKEN = 1", "import os"),
        ("%matplotlib inline\n!pip install x\nimport numpy as np", "import numpy as np"),
        ("from a import (b,  # why\n  c)\nx = 1\nimport d", "from a import b, c\nimport d"),
        ("text = '''\nimport secret\n'''", None),
        ("def solution():\n    import math", None),
        ("%%writefile answer.py\nimport secret", None),
        ("import os\nnot Python at all", None),
    ],
)
def test_a_removed_cell_keeps_its_imports_and_nothing_else(source, kept):
    notebook = as_published(new_notebook(cells=[code(source, "remove-cell")]), NbParserConfig())
    assert [(cell.source, cell.outputs) for cell in notebook.cells] == [(kept, [])] * bool(kept)


def test_a_shown_cell_loses_only_the_outputs_that_its_page_removes():
    cells = [
        code("quiet", "remove-output"),
        code("noisy", "remove-stderr"),
        code("set", mystnb={"remove_code_outputs": True}),
        code("warns", mystnb={"output_stderr": "remove"}),
        code("folded", "hide-cell"),
        code("picture", "remove-input"),
    ]
    once = as_published(new_notebook(cells=cells), NbParserConfig())
    assert as_published(once, NbParserConfig()) == once
    kept = [" ".join(output.name for output in cell.outputs) for cell in once.cells]
    assert kept == ["", "stdout", "", "stdout", "stdout stderr", "stdout stderr"]
    for_all = as_published(once, NbParserConfig(remove_code_outputs=True))
    assert not any(cell.outputs for cell in for_all.cells)
