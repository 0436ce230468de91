"""Boxes and labels for a sheet with hundreds, where matplotlib's extras take most of the time."""

from typing import Any

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.colors import to_rgba
from matplotlib.path import Path
from matplotlib.transforms import Bbox

from puzzlebook.display._engine import Box


class _Block(Artist):
    def __init__(self, box: Box, colour: str, alpha: float) -> None:
        super().__init__()
        x, y, w, h = box
        self._outline = Path([(x, y), (x + w, y), (x + w, y + h), (x, y + h), (x, y)], closed=True)
        self._colour = to_rgba(colour, alpha)

    def get_window_extent(self, renderer: RendererBase | None = None) -> Bbox:
        return self._outline.get_extents(self.get_transform())

    def draw(self, renderer: RendererBase) -> None:
        pen = renderer.new_gc()
        pen.set_linewidth(0)
        renderer.open_group("block", self.get_gid())
        renderer.draw_path(pen, self._outline, self.get_transform().get_affine(), self._colour)
        renderer.close_group("block")
        pen.restore()


def block(axes: Axes, box: Box, colour: str, alpha: float = 1) -> Artist:
    """As `fill`, for one box that needs a note of its own. It has no edge, hatch or clip."""
    made = _Block(box, colour, alpha)
    made.set_transform(axes.transData)
    return axes.figure.add_artist(made)


def label(axes: Axes, x: float, y: float, text: str, size: float = 10, **style: Any) -> None:
    """As `write`, but on the figure, which makes no clip for it."""
    style = {"ha": "center", "va": "center_baseline", "parse_math": False, **style}
    axes.figure.text(x, y, text, fontsize=size, transform=axes.transData, **style)
