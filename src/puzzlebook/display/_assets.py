"""The scripts and styles in web/, joined into one of each for a page, a widget or JupyterLab."""

import re
from importlib.resources import files
from typing import Literal

from puzzlebook.display._palette import THEMED

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./(\w+)\.js";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|const) (\w+))", re.MULTILINE)


def script(host: Literal["page", "widget", "lab"]) -> str:
    """The host's module and all that it imports, each in its own scope. file:// forbids imports."""
    modules: dict[str, str] = {}

    def linked(name: str) -> str:
        source = _read(f"{name}.js")
        for _, needed in _IMPORT.findall(source):
            if needed not in modules:
                code = linked(needed)
                exports = ", ".join(name for _, name in _EXPORT.findall(code))
                code = _EXPORT.sub(r"\1", code)
                modules[needed] = (
                    f"const ${needed} = (() => {{\n{code}return {{ {exports} }};\n}})();"
                )
        return _IMPORT.sub(r"const \1 = $\2;", source)

    main = linked(host)
    joined = "\n".join([*modules.values(), main])
    return f'(() => {{\n"use strict";\n{joined}}})();\n' if host == "page" else joined


def stylesheet(*extra: str) -> str:
    light = " ".join(f"--pb-{name}: {colour};" for colour, (name, _) in THEMED.items())
    dark = " ".join(f"--pb-{name}: {colour};" for name, colour in THEMED.values())
    themes = (
        f":root {{ {light} }}\n"
        f'@media screen {{ [data-theme="dark"], [data-jp-theme-light="false"] {{ {dark} }} }}\n'
    )
    return themes + "\n".join(_read(f"{name}.css") for name in ("stage", *extra))


def _read(name: str) -> str:
    return (files("puzzlebook.display") / "web" / name).read_text(encoding="utf-8")
