"""The site's search, which finds a passage. Sphinx's finds a page, and quotes none from file://."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from html import unescape
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from puzzlebook.book._answers import is_answer
from puzzlebook.book._run_the_code import RUN, is_site

_FORMULAS = nodes.math, nodes.math_block
_PROSE = nodes.paragraph, nodes.term, nodes.line, nodes.rubric
_PASSAGES = *_PROSE, nodes.literal_block, nodes.math_block
_UNSEEN = nodes.raw, nodes.Invisible, nodes.system_message, nodes.image
_ELSEWHERE = nodes.section, nodes.Text, *_UNSEEN
_FOLDS = {"tag_hide-cell", "tag_hide-output", "dropdown", "sd-dropdown", "toggle"}
_KINDS = {nodes.math_block: "formula", nodes.raw: "caption"}
_TEX = re.compile(r"\\[A-Za-z]{2}|\$.*\$")
# A figure's caption, as _render.py writes it. A game's is left out, since its script replaces it.
_CAPTION = re.compile(r'(?s)<figure (?![^>]*data-games="[^"]).*?"pb-caption">(.*?)</div></div>')
_CAPTION_FORMULA = re.compile(r'(?s)<span class="math">..(.*?)..</span>')
# Each pattern in a formula's TeX, and what a reader would type for it.
_AS_TYPED = {
    r"\\begin\{array\}\{.*?\}|\\(begin|end)\{.*?\}": " ",
    r"-?[\d.]+(em|ex|pt)\b": " ",  # A length, such as the gap between two rows.
    r"\{,\}": ",",
    r"(?<=\d) *\\times *(?=\d)": "×",
    r"\\[dt]?frac *(?:\{(\d+)\}|(\d)) *(?:\{(\d+)\}|(\d))": r" \1\2/\3\4 ",
    r"\\([A-Za-z]+|.)|[][{}$&]": " ",
}


def index_page(app: Sphinx, tree: Any, page: str) -> None:
    """Give each passage an id, and write the page's text as a script, which file:// can load.

    The format is described in web/pb-search.js.
    """
    if not is_site(app):
        return
    sections = []
    counts: Counter[str] = Counter()
    for section in tree.findall(nodes.section):
        passages = [{"id": section["ids"][0], **_text(section[0])}]
        for node, is_folded in _passages(section):
            kind = _KINDS.get(type(node), "passage")
            counts[kind] += 1
            holder = node.parent if isinstance(node, nodes.raw) else node  # HTML takes no id.
            holder["ids"] = holder["ids"] or [f"{kind}-{counts[kind]}"]
            passages.append({"id": holder["ids"][0], **_text(node)})
            if is_folded:
                passages[-1]["folded"] = True
        sections.append(passages)
    data = json.dumps({"url": app.builder.get_target_uri(page), "sections": sections})
    path = Path(app.outdir, "_static", index_file(page))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"(globalThis.puzzlebookPages ??= []).push({data});\n", encoding="utf-8")


def index_file(page: str) -> str:
    return f"pb-search/{page}.js"


def _passages(parent: Any, is_folded: bool = False) -> Iterator[tuple[Any, bool]]:
    """The paragraphs, formulas, code and figures in a section, but not in its subsections.

    Each comes with whether a fold hides it.
    """
    open_details = 0  # An author's own folds are HTML, on either side of what they hide.
    for node in parent.children:
        is_inside = is_folded or open_details > 0
        if isinstance(node, _PASSAGES) or _caption_parts(node):
            yield node, is_inside
        elif isinstance(node, nodes.raw):
            open_details += node.astext().count("<details") - node.astext().count("</details")
        elif not isinstance(node, _ELSEWHERE) and "toctree-wrapper" not in node["classes"]:
            yield from _passages(node, is_inside or not _FOLDS.isdisjoint(node["classes"]))


def _text(node: Any) -> dict[str, Any]:
    if isinstance(node, nodes.literal_block):
        lines = [line for line in node.astext().splitlines() if not _TEX.search(line)]
        return {"parts": ["\n".join(lines)], "code": True}
    parts = _caption_parts(node) or _parts(node)
    text: dict[str, Any] = {"parts": parts}
    if formulas := parts[1::2]:
        text["typed"] = list(map(as_typed, formulas))
    if is_answer(node):
        text["answer"] = True
    return text


def as_typed(tex: str) -> str:
    r"""A formula's words and numbers, as a reader would type them.

    >>> as_typed(r"\boxed{\text{X wins} \\[0.5em] \frac{31}{63} \approx 49.2\% < \frac12}")
    'X wins 31/63 49.2 < 1/2'
    """
    for pattern, typed in _AS_TYPED.items():
        tex = re.sub(pattern, typed, tex)
    return " ".join(tex.split())


def _parts(passage: Any) -> list[str]:
    """Words and formulas by turns, starting with words."""
    parts = [""]
    for text in passage.findall(nodes.Text):
        if isinstance(text.parent, _FORMULAS):
            parts += [text.astext(), ""]
        elif not isinstance(text.parent, _UNSEEN):
            parts[-1] += text.astext()
    return parts


def _caption_parts(node: Any) -> list[str]:
    """The same for the caption that a figure starts with. Anything else has no parts."""
    caption = isinstance(node, nodes.raw) and _CAPTION.match(node.astext())
    parts = _CAPTION_FORMULA.split(caption[1]) if caption else []
    return [unescape(re.sub("<.*?>", "", part)) for part in parts]


def replace_sphinx_search(
    app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any
) -> str | None:
    scripts = context["script_files"]
    scripts[:] = [each for each in scripts if "sphinx_highlight" not in str(each.filename)]
    if page != "search" or not is_site(app):
        return None
    # In reading order, and then any page that the table of contents does not list.
    for name in dict.fromkeys([*app.env.collect_relations(), *sorted(app.env.found_docs), RUN]):
        app.add_js_file(index_file(name))
    app.add_js_file("language_data.js")
    app.add_js_file("pb-search.js", loading_method="defer")
    # Excerpts hold formulas, and Sphinx loads MathJax only on the pages that are listed here.
    app.env.domaindata["math"]["has_equations"][page] = True
    return "pb-search.html"
