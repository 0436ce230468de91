"""A progress bar that only a long job ever shows."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic
from typing import Any

from puzzlebook._format import PROGRESS

QUIET_SECONDS = 2


@contextmanager
def progress(label: str, unit: str, total: int | None = None) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with each amount of work done.

    The bar appears on a terminal or in a notebook, and is cleared when the job ends.
    """
    start, done, bar = monotonic(), 0, None

    def advance(amount: int) -> None:
        nonlocal done, bar
        done += amount
        if bar is not None:
            bar.update(amount)
        elif monotonic() - start >= QUIET_SECONDS:
            # tqdm's own `delay` would still build a notebook widget for every short job.
            bar = stack.enter_context(_bar(desc=label, unit=f" {unit}", total=total, initial=done))

    with ExitStack() as stack:
        yield advance


def _bar(**options: Any) -> Any:
    from tqdm import auto, notebook

    options.update(unit_scale=True, leave=False, disable=None)
    if not issubclass(auto.tqdm, notebook.tqdm):
        return auto.tqdm(**options)
    from IPython.display import display

    bar = notebook.tqdm(display=False, **options)
    # nbval would compare the bar's text, and so fail a notebook for running slowly.
    display(bar.container, exclude=["text/plain"], metadata=PROGRESS)  # type: ignore[no-untyped-call]
    return bar
