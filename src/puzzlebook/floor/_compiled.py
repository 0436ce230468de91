"""What the compiled kernels share. This loads numba, so import it only when a job needs it."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic
from numpy.typing import NDArray

Array = NDArray[Any]
ONE = np.uint64(1)

_Function = TypeVar("_Function", bound=Callable[..., Any])
_Job = TypeVar("_Job")
_Result = TypeVar("_Result")


def compiled(function: _Function) -> _Function:
    """Compile on first use, keep the result on disk, and let threads run it side by side."""
    options: dict[str, Any] = {"nogil": True, "error_model": "numpy", "forceinline": True}
    try:
        return cast(_Function, numba.njit(function, cache=True, **options))
    except RuntimeError:  # There is no folder in which numba may write.
        return cast(_Function, numba.njit(function, **options))


def in_parallel(work: Callable[[_Job], _Result], jobs: Iterable[_Job]) -> Iterator[_Result]:
    """`map`, on every core. Few jobs wait at a time, so memory is flat and Ctrl-C is prompt."""
    jobs = iter(jobs)
    # The first job may have to compile, and only this thread hears Ctrl-C.
    yield from map(work, islice(jobs, 1))
    threads = numba.config.NUMBA_NUM_THREADS  # type: ignore[attr-defined]
    waiting: deque[Future[_Result]] = deque()
    with ThreadPoolExecutor(threads) as pool:
        for job in jobs:
            waiting.append(pool.submit(work, job))
            if len(waiting) > 2 * threads:
                yield waiting.popleft().result()
        yield from (each.result() for each in waiting)


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[Any], Any]:
    """One machine instruction on a 64-bit word, for which numba has no function."""

    def typed(_: Any, word: Any) -> Any:
        return numba.uint64(numba.uint64), lambda _, builder, __, words: emit(builder, words[0])

    return cast(Callable[[Any], Any], intrinsic(typed))


count_bits = _instruction(lambda builder, word: builder.ctpop(word))
lowest_bit = _instruction(lambda builder, word: builder.cttz(word, numba.core.cgutils.false_bit))
