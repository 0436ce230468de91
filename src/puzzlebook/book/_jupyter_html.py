"""Formulas in HTML and in a `Latex` output, which JupyterLab typesets and MyST does not read."""

import re
from html import escape
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

# Markup and code are matched only so that nothing is looked for inside them.
_MARKUP_OR_FORMULA = re.compile(
    r"""(?isx)
      <!--.*?--> | <(code|pre|script|style|svg|textarea)\b.*?</\1> | </?\w[^<>]*>
    | (?P<dollar> \\\$ )
    | \$\$ (?P<display> [^<]+? ) \$\$ | \\\[ (?P<brackets> [^<]+? ) \\\]
    | (?P<bare> \\begin\{(\w+\*?)\} [^<]*? \\end\{\6\} )
    | \$ (?P<inline> (?:\\.|[^<$\\])+ ) \$ | \\\( (?P<parentheses> [^<]+? ) \\\)
    | (?P<reference> \\(?:eq)?ref\{ [^{}<\s]+ \} )
    """
)


def adapt_latex(data: dict[str, str]) -> None:
    """MyST-NB takes all of a `Latex` output for one formula, though it may be a sentence."""
    html = escape(data.get("text/latex", "").strip(), quote=False)
    first = _MARKUP_OR_FORMULA.match(html)
    is_formula = html.startswith(r"$\displaystyle") or (first and first[0] == html)
    if html and not is_formula:
        # One block of HTML, in Markdown: the dark theme would put an HTML output in a pale box.
        data.setdefault("text/markdown", re.sub(r"\n\s*\n", "\n", f"<p>{html}</p>"))


def mark_formulas(app: Sphinx, tree: Any, page: str) -> None:
    for node in tree.findall(nodes.raw):
        html = node.astext()
        if node["format"] == "html" and not re.search("(mathjax|tex2jax)_ignore", html):
            node[:] = [nodes.Text(html := _MARKUP_OR_FORMULA.sub(_mark_formula, html))]
        # Sphinx loads MathJax only for the pages listed here. A stored frame escapes its quotes.
        if re.search(r'class=\\?"math\b', html):
            app.env.domaindata["math"]["has_equations"][page] = True


def _mark_formula(found: re.Match[str]) -> str:
    if tex := found["inline"] or found["parentheses"] or found["reference"]:
        return rf'<span class="math">\({tex}\)</span>'
    if tex := found["display"] or found["brackets"] or found["bare"]:
        return rf'<span class="math">\[{tex}\]</span>'
    return "$" if found["dollar"] else found[0]
