"""Reaching the ipywidgets behind an explorable, as JupyterLab does."""

from puzzlebook._authoring.in_kernel import panel_and_stage
from puzzlebook._format import VIEW_MIME


def widgets(explorable):
    """Display the explorable. Return the panel that holds its inputs, and its stage."""
    data, _ = explorable._repr_mimebundle_()
    return panel_and_stage(data[VIEW_MIME]["model_id"])


def every_setting(panel, depth=0):
    """Move the inputs through all of their settings, yielding the labels at each."""
    if depth == len(panel.children):
        yield [control.label for control in panel.children]
        return
    for index in range(len(panel.children[depth].options)):
        panel.children[depth].index = index
        yield from every_setting(panel, depth + 1)
