"""The part of the Sphinx extension that has a page show a Markdown cell as JupyterLab does."""

import re
from itertools import groupby
from typing import Any
from urllib.parse import unquote

from docutils import nodes
from nbformat import NotebookNode
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.transforms import SphinxTransform
from sphinx.util import logging

from puzzlebook.book._jupyter_html import adapt_latex, mark_formulas

# Code and inline formulas are matched only so that nothing is looked for inside them.
_CODE_OR_FORMULA = re.compile(
    r"""(?msx)
      (?P<fence>`{3,}|~{3,}) .*? (?P=fence)
    | (?P<ticks>`{1,2}) (?:(?!\n[ ]*\n).)*? (?P=ticks)
    | (?P<display> \$\$ .+? \$\$ )
    | \$ (?:(?!\n[ ]*\n)[^$])+ \$
    | (?P<bare> \\begin\{(?P<name>\w+\*?)\} .*? \\end\{(?P=name)\} )
    | \\\\\( (?P<parentheses> (?:(?!\n[ ]*\n).)+? ) \\\\\)
    | \\\\\[ (?P<brackets> (?:(?!\n[ ]*\n).)+? ) \\\\\]
    | (?P<dollar> \\\\\$ )
    | (?P<reference> \\(?:eq)?ref\{ [^{}\s]+ \} )
    | \\.
    """
)
# MyST's amsmath takes environments such as align, but not those that TeX expects inside a formula.
_INNER_ENVIRONMENTS = {"aligned", "array", "cases", "gathered", "split"}
# It also numbers each that has no star. JupyterLab shows only the numbers that \tag gives.
_NUMBERED = re.compile(
    r"\\(begin|end)\{(align|alignat|eqnarray|equation|flalign|gather|multline)\}"
)
_BLANK_LINE = re.compile(r"\n\s*\n")
_TEX_COMMENT = re.compile(r"(?<!\\)%.*(?=\n)")
_ATTACHMENT = re.compile(r"""attachment:([^\s"')>]+)""")
_IMAGE_TYPES = {"image/gif", "image/jpeg", "image/png", "image/webp"}  # Those that MyST will embed.
_HTML_ANCHOR = re.compile(r"""<\w[^<>]*\s(?:id|name)\s*=\s*["']?([^"'\s>]+)""")


def setup(app: Sphinx) -> None:
    app.connect("config-inited", _configure_myst)
    app.connect("doctree-read", _link_to_html_anchors)
    app.connect("doctree-read", _lift_formulas_out_of_paragraphs)
    app.connect("doctree-read", _allow_tags)
    app.connect("doctree-read", _report_diagrams)
    app.connect("doctree-resolved", mark_formulas)
    app.add_transform(_RulesAnywhere)


def _configure_myst(app: Sphinx, config: Config) -> None:
    """These are here, and not in _config.yml, so that they reach the copies that exist."""
    extensions = {*config.myst_enable_extensions, "amsmath", "strikethrough"}
    config.myst_enable_extensions = sorted(extensions)
    config.suppress_warnings = [*config.suppress_warnings, "myst.strikethrough"]  # "Only in HTML".
    # JupyterLab shows words or a formula, if an output has them, rather than its image.
    ranks = {"text/markdown": 31, "text/latex": 32}
    first = [(builder, *rank) for builder in ("html", "dirhtml") for rank in ranks.items()]
    config.nb_mime_priority_overrides = [*first, *config.nb_mime_priority_overrides]
    config.myst_dmath_double_inline = True
    if not config.myst_heading_anchors:  # A book that asks for MyST's own spelling keeps it.
        config.myst_heading_anchors = 6
        config.myst_heading_slug_func = f"{__name__}.jupyter_anchor"


def jupyter_anchor(heading: str) -> str:
    """What follows the # in a link to this heading."""
    return heading.replace(" ", "-")


class _RulesAnywhere(SphinxTransform):
    """Docutils allows a rule only between two parts of a section."""

    default_priority = 100

    def apply(self, **_: Any) -> None:
        for rule in list(self.document.findall(nodes.transition)):
            rule.replace_self(nodes.raw("", '<hr class="docutils">', format="html"))


def warn_about_cell(node: Any, problem: str) -> None:
    """MyST-NB numbers a notebook's lines from 10,000 times the number of their cell."""
    cell = (node.line or 0) // 10_000
    place = f"{node.source}: cell {cell}" if cell else node
    logging.getLogger(__name__).warning(problem, location=place, type="puzzlebook", subtype="cell")


def _report_diagrams(app: Sphinx, tree: Any) -> None:
    for block in tree.findall(nodes.literal_block):
        if block.get("language") == "mermaid":
            block["language"] = "text"
            warn_about_cell(block, "The book cannot draw a Mermaid diagram. Use an image of it.")


def _allow_tags(app: Sphinx, tree: Any) -> None:
    r"""Sphinx puts a formula of several rows in `split`, where \tag is an error."""
    for formula in tree.findall(nodes.math_block):
        if re.search(r"\\tag\b", formula.astext()):
            formula["classes"].append("amsmath")  # MyST passes these to MathJax as they are.


def _link_to_html_anchors(app: Sphinx, tree: Any) -> None:
    """A link may lead to an `<a id="…">`, which MyST passes on without reading."""
    markup = "".join(node.astext() for node in tree.findall(nodes.raw))
    anchors = set(_HTML_ANCHOR.findall(markup))
    for link in list(tree.findall(pending_xref)):
        if link["reftype"] == "myst" and link["reftarget"] in anchors:
            link.replace_self(nodes.reference("", "", *link.children, refid=link["reftarget"]))


def _lift_formulas_out_of_paragraphs(app: Sphinx, tree: Any) -> None:
    """In HTML a displayed formula ends a paragraph, so the words after it need another."""

    def is_formula(node: nodes.Node) -> bool:
        return isinstance(node, nodes.math_block)

    for paragraph in list(tree.findall(nodes.paragraph)):
        if not any(map(is_formula, paragraph.children)):
            continue
        blocks: list[nodes.Node] = []
        for are_formulas, run in groupby(paragraph.children, is_formula):
            parts = list(run)
            blocks += parts if are_formulas else [nodes.paragraph("", "", *parts)]
        paragraph.replace_self(blocks)


def adapt_markdown(notebook: NotebookNode) -> None:
    """Reword, for MyST, what no setting of its own can make it read."""
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = _CODE_OR_FORMULA.sub(_for_myst, cell.source)
            cell.source = _with_images(cell.source, cell.pop("attachments", None) or {})
        for data in (output.get("data", {}) for output in cell.get("outputs", [])):
            adapt_latex(data)
            if "text/markdown" in data:
                data["text/markdown"] = _CODE_OR_FORMULA.sub(_for_myst, data["text/markdown"])


def _for_myst(found: re.Match[str]) -> str:
    """MyST's delimiters, and a displayed formula on one line, lest a line pass for a list."""
    if found["dollar"]:
        return r"\$"
    if inline := found["parentheses"] or found["reference"]:
        return f"${inline}$"
    is_inner = found["name"] in _INNER_ENVIRONMENTS or "matrix" in (found["name"] or "")
    if found["bare"] and not is_inner:
        return _NUMBERED.sub(r"\\\1{\2*}", found["bare"])
    tex = found["bare"] or found["brackets"]
    formula = f"$${tex}$$" if tex else found["display"]
    if formula is None or _BLANK_LINE.search(formula):
        return found[0]
    before = found.string[: found.start()]
    is_quoted = before.rpartition("\n")[2].lstrip().startswith(">")
    line_break = r"\n[ >]*" if is_quoted else r"\n"
    return re.sub(line_break, " ", _TEX_COMMENT.sub("", formula))


def _with_images(source: str, attachments: dict[str, dict[str, str]]) -> str:
    """Put each pasted image where it is named."""

    def embedded(link: re.Match[str]) -> str:
        bundle = attachments.get(link[1]) or attachments.get(unquote(link[1]), {})
        for kind, base64 in bundle.items():
            if kind in _IMAGE_TYPES:
                return f"data:{kind};base64,{''.join(base64.split())}"
        return link[0]

    return _ATTACHMENT.sub(embedded, source)
