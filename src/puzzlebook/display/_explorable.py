"""One drawing function, shown three ways: live, precomputed and still."""

from collections.abc import Callable, Iterator, Mapping
from inspect import Parameter, signature
from itertools import islice

from puzzlebook._checks import TooLargeError, shown
from puzzlebook._format import VIEW_MIME, Json
from puzzlebook.display._controls import Control, Setting, as_control
from puzzlebook.display._picture import Picture, Sentence
from puzzlebook.display._widget import live_widget

MAX_FRAMES = 500


class Explorable:
    """What `explore` returns. It shows itself when it is the last value in a cell."""

    def __init__(self, draw: Callable[..., Picture], controls: Mapping[str, Control]) -> None:
        self._draw = draw
        self._controls = controls
        if len(list(islice(self._settings({}), MAX_FRAMES + 1))) > MAX_FRAMES:
            raise TooLargeError(
                f"the controls must make at most {MAX_FRAMES} settings for the page: "
                "give it fewer values, and the rest to JupyterLab with Slider(..., lab=...)"
            )
        self._start: dict[str, object] = {}
        for name, control in controls.items():
            values = control._in_page(self._start)
            start = values[self._start_among(name, values)]
            if start not in control._in_lab(self._start):
                raise ValueError(
                    f"lab must include the value that {name} starts at, {shown(start)}"
                )
            self._start[name] = start
        # Draw now: IPython would print an error raised during display and carry on.
        self._preview = self._picture(self._start)
        self._root = self._tree({})

    def __repr__(self) -> str:
        return repr(self._preview)

    def _repr_mimebundle_(self, **_: object) -> tuple[Json, Json]:
        data, metadata = self._preview._bundle(self._root)
        widget = live_widget(self._shown, self._controls, self._start)
        data[VIEW_MIME] = widget._repr_mimebundle_()[VIEW_MIME]
        return data, metadata

    def _start_among(self, name: str, values: list[object]) -> int:
        parameter = signature(self._draw).parameters.get(name)
        default = Parameter.empty if parameter is None else parameter.default
        return values.index(default) if default in values else 0

    def _settings(self, earlier: Setting) -> Iterator[Setting]:
        if len(earlier) == len(self._controls):
            yield earlier
            return
        name, control = list(self._controls.items())[len(earlier)]
        for value in control._in_page(earlier):
            yield from self._settings({**earlier, name: value})

    def _tree(self, earlier: Setting) -> Json:
        """The next control, with a branch for each of its values. After the last, a frame."""
        if len(earlier) == len(self._controls):
            return self._shown(earlier)._frame()
        name, control = list(self._controls.items())[len(earlier)]
        values = control._in_page(earlier)
        return {
            "control": control._kind,
            "label": control._label,
            "options": control._options(values),
            "start": self._start_among(name, values),
            "branches": [self._tree({**earlier, name: value}) for value in values],
        }

    def _shown(self, setting: Setting) -> Picture | Sentence:
        try:
            return self._picture(setting)
        except ValueError as impossible:
            return Sentence(str(impossible))

    def _picture(self, setting: Setting) -> Picture:
        picture = self._draw(**setting)
        if not isinstance(picture, Picture):
            raise TypeError(f"draw must return a Picture, not {shown(picture)}")
        return picture


def explore(
    draw: Callable[..., Picture], /, **controls: Control | range | list[object]
) -> Explorable:
    """Give the reader a control for each named argument of `draw`, which returns a `Picture`.

    A range becomes a slider and a list a row of buttons; `Slider` and `Choice` add a label and
    a wider range for JupyterLab. A control starts at its argument's default, or else at its first
    value. If `draw` raises ValueError, the reader sees the message in place of the picture.

    Every setting that the page offers is drawn at once and stored in the notebook.
    """
    if not callable(draw):
        raise TypeError(f"draw must be a function that returns a Picture, not {shown(draw)}")
    return Explorable(draw, {name: as_control(name, given) for name, given in controls.items()})
