"""An explorable in JupyterLab: ipywidgets controls, and a stage that Python redraws."""

from collections.abc import Callable, Mapping

import anywidget
import ipywidgets
import traitlets

from puzzlebook._format import Json
from puzzlebook.display._assets import script, stylesheet
from puzzlebook.display._controls import Control, Setting, Slider
from puzzlebook.display._picture import Game, Picture, Sentence


class Stage(anywidget.AnyWidget):
    """Shows one frame, with the same script and styles as the built page."""

    _esm = script("widget")
    _css = stylesheet()
    frame = traitlets.Dict().tag(sync=True)

    def __init__(self) -> None:
        super().__init__()
        self._shown: Picture | Sentence | None = None
        self.on_msg(Stage._reply)

    def show(self, shown: Picture | Sentence) -> None:
        self._shown, self.frame = shown, shown._frame()

    def _reply(self, request: Json, _: object) -> None:
        """Answer a question from a game's script. It always gets a reply."""
        reply: Json = {"message": "Python could not answer that."}
        try:
            if isinstance(self._shown, Game) and self._shown.answer:
                reply = {"answer": self._shown.answer(request["question"])}
        except ValueError as impossible:
            reply = {"message": str(impossible)}
        finally:
            self.send({"id": request["id"], **reply})


def live_widget(
    draw: Callable[[Setting], Picture | Sentence], controls: Mapping[str, Control], start: Setting
) -> ipywidgets.VBox:
    panel, stage = ipywidgets.VBox(), Stage()
    inputs: dict[str, ipywidgets.Widget] = {}

    def read_inputs() -> Setting:
        """The current setting. An input is made afresh whenever its values change."""
        setting: dict[str, object] = {}
        for name, control in controls.items():
            values = control._in_lab(setting)
            options, old = control._options(values), inputs.get(name)
            if old is None or [text for text, _ in old.options] != options:
                index = values.index(start[name]) if old is None else _as_far_along(old, options)
                inputs[name] = _input(control, options, index)
                inputs[name].observe(redraw, "index")
            setting[name] = values[inputs[name].index]
        panel.children = list(inputs.values())
        return setting

    def redraw(_: object = None) -> None:
        stage.add_class("pb-busy")
        try:
            stage.show(draw(read_inputs()))
        except BaseException as error:
            # Never leave the last picture standing beside a setting that it does not show.
            stage.show(Sentence(f"This setting could not be drawn: {error!r}"))
            raise  # JupyterLab sends the traceback to its log console.
        finally:
            stage.remove_class("pb-busy")

    redraw()
    return ipywidgets.VBox([panel, stage])


def _as_far_along(old: ipywidgets.Widget, options: list[str]) -> int:
    return int(old.index / max(1, len(old.options) - 1) * (len(options) - 1) + 0.5)


def _input(control: Control, options: list[str], index: int) -> ipywidgets.Widget:
    common = {
        "description": control._label,
        "options": [(text, place) for place, text in enumerate(options)],
        "value": index,
        "layout": {"width": "auto", "max_width": "30rem"},
    }
    if isinstance(control, Slider):
        return ipywidgets.SelectionSlider(continuous_update=False, **common)
    return ipywidgets.ToggleButtons(**common)
