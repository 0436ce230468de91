"""A notebook that is not in Python 3 is never run as Python, and its page is built as it stands."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from books import build, small_book
from puzzlebook._cli import main
from puzzlebook._notebooks.language import other_language


def notebook(kernel, language, about, version=None):
    eight = new_output("execute_result", {"text/plain": "8"}, execution_count=1)
    cells = [
        new_markdown_cell("# Powers"),
        new_code_cell("2^3", outputs=[eight], execution_count=1),
    ]
    metadata = {
        "kernelspec": {"name": kernel, "display_name": kernel, "language": language},
        "language_info": {"name": about, "version": version},
    }
    return new_notebook(cells=cells, metadata=metadata)


@pytest.mark.parametrize(
    ("metadata", "name"),
    [
        (("sagemath", "sage", "python"), "SageMath"),
        (("sagemath", "", "python", "2.7.14"), "SageMath"),
        (("sage-10.4", "python", "python"), "SageMath"),
        (("ir", "R", "R"), "R"),
        (("julia-1.10", "julia", "julia"), "Julia"),
        (("python3", "python", "julia"), "Julia"),
        (("python2", "python", "python", "2.7.18"), "Python 2"),
        (("python3", "python", "python", "3.12.1"), None),
        (("sagemaker", "Python", "python3"), None),
        (("conda-env-mine-py", "", "python"), None),
    ],
)
def test_a_language_is_known_by_its_name(metadata, name):
    assert other_language(notebook(*metadata)) == name


def test_a_notebook_that_names_no_language_is_python():
    assert other_language(new_notebook()) is None


def test_sage_is_refused_by_name_and_its_stored_outputs_are_built(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(small_book(tmp_path))
    nbformat.write(notebook("sagemath", "sage", "python"), path := tmp_path / "chapters/sage.ipynb")
    nbformat.write(notebook("python3", "python", "python"), tmp_path / "chapters/plain.ipynb")
    before = path.read_bytes()
    main(["new", "sage"])
    assert "It is in SageMath" in capsys.readouterr().out
    main(["new", "plain"])
    for command, other in ("refresh", "plain.ipynb: updated"), ("check", "plain.ipynb: ok"):
        with pytest.raises(SystemExit) as stop:
            main([command])
        said = capsys.readouterr().out + str(stop.value)
        assert "in SageMath" in said and "still builds from its stored outputs" in said
        assert other in said and "puzzlebook refresh" not in said.rpartition("sage.ipynb")[2]
    assert path.read_bytes() == before
    result = build(tmp_path, tmp_path)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "</span>8\n</pre>" in (tmp_path / "_build/html/chapters/sage.html").read_text()
