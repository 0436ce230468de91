"""Telling a notebook that Python 3 can run from one that was written for another kernel."""

import re

from nbformat import NotebookNode

_PYTHON = re.compile(r"(?i)(i?python ?3?)?")
# Sage calls its language Python, and may leave its kernel's language blank.
_SAGE = re.compile(r"(?i)sage(math)?(?![a-z])")


def other_language(notebook: NotebookNode) -> str | None:
    """The name of the notebook's language, unless that is Python 3 or it names none."""
    kernel = notebook.metadata.get("kernelspec") or {}
    about = notebook.metadata.get("language_info") or {}
    languages = [str(each or "") for each in (kernel.get("language"), about.get("name"))]
    if any(_SAGE.match(each) for each in [str(kernel.get("name")), *languages]):
        return "SageMath"
    for language in languages:
        if not _PYTHON.fullmatch(language):
            return language[0].upper() + language[1:]
    return "Python 2" if str(about.get("version")).startswith("2.") else None


def require_python(notebook: NotebookNode) -> None:
    """Python would run `2^3` from Sage, or `1/2` from Python 2, and get another answer."""
    if language := other_language(notebook):
        raise ValueError(
            f"it is a notebook in {language}, and puzzlebook runs only Python 3. The book still "
            "builds from its stored outputs. To renew them, run it in its own kernel and save it. "
            "If it is Python 3 after all, choose that kernel in JupyterLab and save it."
        )
