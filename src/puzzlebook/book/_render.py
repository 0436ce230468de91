"""The MyST-NB plug-in that turns a stored picture or explorable into HTML."""

import json
from html import escape
from typing import Any, cast

from docutils import nodes
from myst_nb.core.render import MimeData, NbElementRenderer

from puzzlebook._format import MIME, VERSION, Json


class Renderer:
    # Other builders, such as LaTeX, fall back on the PNG.
    mime_priority_overrides = tuple((name, MIME, 0) for name in ("html", "dirhtml", "singlehtml"))

    @staticmethod
    def handle_mime(renderer: NbElementRenderer, data: MimeData, inline: bool) -> list[Any] | None:
        if data.mime_type != MIME:
            return None
        stored = cast(Json, data.content)
        if stored.get("version") != VERSION:
            problem = (
                f"This picture is saved in format {stored.get('version')}, and this puzzlebook "
                f"reads format {VERSION}. Upgrade puzzlebook, or run the notebook again."
            )
            renderer.logger.warning(problem, subtype="puzzlebook", line=data.line)
            return [nodes.paragraph(text=problem)]
        return [nodes.raw(text=_html(stored), format="html")]


def _html(stored: Json) -> str:
    """The first frame as plain HTML, and beside it the data that the script needs, if any."""
    frame = stored["root"]
    while "control" in frame:
        frame = frame["branches"][frame["start"]]
    svg = frame["svg"].replace("<svg", f'<svg role="img" aria-label="{escape(frame["alt"])}"', 1)
    still = (
        f'<div class="pb-stage"><div class="pb-picture">{svg}</div>'
        f'<p class="pb-caption">{escape(frame["caption"])}</p></div>'
    )
    # The second class keeps MathJax from reading a caption's dollar signs as maths.
    if not ("control" in stored["root"] or "game" in frame or " data-note=" in svg):
        return f'<figure class="picture mathjax_ignore">{still}</figure>'
    # With "</" and "<!" escaped, no caption can close the script element or hide its end.
    data = json.dumps(
        {**stored, "root": _for_script(stored["root"])}, ensure_ascii=False, separators=(",", ":")
    )
    data = data.replace("</", "<\\/").replace("<!", "\\u003c!")
    return (
        f'<figure class="explorable mathjax_ignore">{still}'
        f'<script type="application/json">{data}</script></figure>'
    )


def _for_script(node: Json) -> Json:
    """The tree without the games' still pictures, which a script never shows."""
    if "control" in node:
        return {**node, "branches": list(map(_for_script, node["branches"]))}
    return {"game": node["game"]} if "game" in node else node
