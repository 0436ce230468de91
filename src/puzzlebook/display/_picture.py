"""A picture: a figure, and the words that go with it."""

import textwrap
from base64 import b64encode
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from io import BytesIO
from typing import Any

from matplotlib.artist import Artist
from matplotlib.figure import Figure
from matplotlib.transforms import Bbox

from puzzlebook._checks import shown
from puzzlebook._format import MIME, VERSION, Json
from puzzlebook.display._palette import PAPER
from puzzlebook.display._svg import to_svg


@dataclass(frozen=True, eq=False, repr=False)
class Picture:
    """A matplotlib figure with a caption. It shows as it is, or as one frame of `explore`.

    `alt` describes the figure to a reader who cannot see it, and defaults to the caption.
    `notes` gives a sentence for any shape in the figure, shown when the reader points at it.
    All three are plain text.
    """

    figure: Figure
    caption: str
    _: KW_ONLY
    alt: str = ""
    notes: Mapping[Artist, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for name, kind in {"figure": Figure, "caption": str, "alt": str, "notes": Mapping}.items():
            if not isinstance(value := getattr(self, name), kind):
                raise TypeError(f"{name} must be a {kind.__name__}, not {shown(value)}")
        if not all(isinstance(a, Artist) and isinstance(n, str) for a, n in self.notes.items()):
            raise TypeError(f"notes must map matplotlib artists to text, not {shown(self.notes)}")
        if self.figure.canvas.manager is not None:
            # Pyplot made this figure, and would show it a second time at the end of the cell.
            from matplotlib import pyplot

            pyplot.close(self.figure)

    def __repr__(self) -> str:
        return self.caption

    def _frame(self) -> Json:
        svg = to_svg(self.figure, self.notes)
        return {"svg": svg, "caption": self.caption, "alt": self.alt or self.caption}

    def _repr_mimebundle_(self, **_: object) -> tuple[Json, Json]:
        return self._bundle(self._frame())

    def _bundle(self, root: Json) -> tuple[Json, Json]:
        """A notebook output and its metadata, with this picture as the preview."""
        data = {
            MIME: {"version": VERSION, "root": root},
            "image/png": b64encode(self._png()).decode(),
            "text/plain": self.caption,
        }
        return data, {"image/png": {"width": 480, "alt": self.alt or self.caption}}

    def _png(self) -> bytes:
        """A preview shows one form of an output, so the caption has to be part of the image."""
        width, height = self.figure.get_size_inches()
        lines = textwrap.wrap(self.caption, max(20, int(width * 15)))
        caption = self.figure.text(
            0.5, -0.1 / height, "\n".join(lines), size=8, ha="center", va="top", parse_math=False
        )
        area = Bbox.from_extents(-0.1, -0.2 - 0.14 * len(lines), width + 0.1, height + 0.1)
        png = BytesIO()
        self.figure.savefig(
            png,
            format="png",
            dpi=180,
            bbox_inches=area,
            facecolor=PAPER,
            metadata={"Software": None},
        )
        caption.remove()
        return png.getvalue()


@dataclass(frozen=True)
class Sentence:
    """What stands in place of the picture for an impossible setting."""

    message: str

    def _frame(self) -> Json:
        return {"message": self.message}


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Game(Picture):
    """A picture that gives way to the script `web/<name>.js`, wherever scripts can run.

    In JupyterLab the script can send a question to `answer`, for what `data` does not hold.
    """

    name: str
    data: Json
    answer: Callable[[Any], object] | None = None

    def _frame(self) -> Json:
        return {**super()._frame(), "game": {"name": self.name, "data": self.data}}
