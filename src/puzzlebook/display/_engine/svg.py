"""A figure as SVG that can sit in a page: small, repeatable, and in the theme's colours."""

import re
from collections.abc import Iterator, Mapping
from hashlib import sha256
from io import StringIO
from xml.etree.ElementTree import Element, fromstring, tostring

from matplotlib import rc_context
from matplotlib.artist import Artist
from matplotlib.figure import Figure

from puzzlebook.display._engine.palette import THEMED
from puzzlebook.display._engine.style import book_style

_GEOMETRY = {"d", "x", "y", "width", "height"}


@book_style()
def to_svg(figure: Figure, notes: Mapping[Artist, str]) -> str:
    """The figure's SVG, with each note in a `data-note` attribute on its artist's shapes."""
    note_by_id = {f"note-{number}": note for number, note in enumerate(notes.values())}
    for artist, gid in zip(notes, note_by_id, strict=True):
        artist.set_gid(gid)
    text = StringIO()
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "puzzlebook"}):
        figure.savefig(text, format="svg", transparent=True)
    source = fromstring(text.getvalue())
    for element in source.iter():
        _tidy(element)
    root = Element("svg", viewBox=source.attrib["viewBox"])
    root.extend(_flattened(source, note_by_id))
    _rename_ids(root)
    return tostring(root, encoding="unicode").replace(" />", "/>")


def _tidy(element: Element) -> None:
    # An HTML parser needs no namespaces.
    element.tag = element.tag.rpartition("}")[2]
    element.attrib = {name.rpartition("}")[2]: value for name, value in element.items()}
    element.tail = None
    if element.tag not in ("text", "tspan") or len(element):
        element.text = None
    for name, value in list(element.items()):
        if name in _GEOMETRY:
            element.set(name, re.sub(r" ?([MLQCz]) ?", r"\1", _rounded(value, 2)))
        elif name == "style":
            element.set(name, _themed(value))
        elif name == "transform" and re.fullmatch(r"rotate\(-?0 [^)]*\)", value):
            del element.attrib[name]
        elif name == "transform":
            element.set(name, _rounded(value, 4))


def _rounded(text: str, places: int) -> str:
    """Rounding hides the last digits, where one machine's arithmetic differs from another's."""
    text = " ".join(text.split())
    return re.sub(r"-?\d+\.\d+", lambda m: f"{round(float(m[0]), places) + 0:.8g}", text)


def _themed(style: str) -> str:
    style = re.sub(r"font-family: [^;]*;? ?", "", style).replace(": ", ":").replace("; ", ";")
    return re.sub(
        r"#[0-9a-f]{6}", lambda m: f"var(--pb-{THEMED[m[0]][0]})" if m[0] in THEMED else m[0], style
    )


def _flattened(parent: Element, note_by_id: Mapping[str, str]) -> Iterator[Element]:
    """The children of `parent`, without idle groups, metadata, or a style that would leak."""
    for element in parent:
        if element.tag == "metadata" or element.find("style") is not None:
            continue
        if element.tag != "g":
            yield element
            continue
        note = note_by_id.get(element.attrib.pop("id", ""))
        element[:] = _flattened(element, note_by_id)
        for shape in [element] if element.attrib else element:
            if note is not None and shape.tag != "defs":
                shape.set("data-note", note)
            yield shape


def _rename_ids(root: Element) -> None:
    """Name each clip and marker after its content, so that pictures on one page cannot clash."""
    renamed: dict[str, str] = {}
    for element in root.iterfind(".//*[@id]"):
        old = element.attrib.pop("id")
        new = "pb" + sha256(tostring(element)).hexdigest()[:8]
        element.set("id", new)
        renamed[f"#{old}"] = f"#{new}"
    for element in root.iter():
        for name in ("href", "clip-path", "style"):
            if value := element.get(name):
                element.set(name, re.sub(r"#\w+", lambda m: renamed.get(m[0], m[0]), value))
