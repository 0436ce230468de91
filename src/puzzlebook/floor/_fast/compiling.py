"""What the compiled kernels share. This loads numba, so import it only when a job needs it."""

import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from itertools import islice
from threading import current_thread, main_thread
from traceback import walk_tb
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

_jit: Any = partial(numba.njit, nogil=True, error_model="numpy", forceinline=True)


def compiled(function: _Function) -> _Function:
    """A step of a kernel. It is compiled into the kernel that calls it."""
    return cast(_Function, _jit()(function))


def kernel(function: _Function) -> _Function:
    """What Python calls: compiled on first use, kept on disk, and safe to run on many threads."""
    try:
        machine_code = _jit(cache=True)(function)
    except RuntimeError:  # A read-only install, and no home folder for numba to turn to.
        machine_code = compiled(function)
    return cast(_Function, partial(_run, machine_code))


def _run(machine_code: Any, *arguments: Any) -> Any:
    try:
        return _interruptible(machine_code, *arguments)
    except Exception as error:
        # A damaged file can raise anything as it is unpickled, so look at where this came from.
        modules = (frame.f_globals.get("__name__") for frame, _ in walk_tb(error.__traceback__))
        if "numba.core.caching" not in modules:
            raise
        raise RuntimeError(
            f"numba's cache of compiled code is damaged, or its disk is full ({error!r}): delete "
            f"the folder {machine_code.stats.cache_path}, or set NUMBA_CACHE_DIR to a new one, "
            "and start Python again"
        ) from error


def _interruptible(machine_code: Callable[..., Any], *arguments: Any) -> Any:
    """numba runs a little Python to hand back an array, and does not expect Ctrl-C there.

    It raises SystemError, or returns a tuple with a hole in it. So note what the handler raised.
    """
    handler = current_thread() is main_thread() and signal.getsignal(signal.SIGINT)
    if not callable(handler):
        return machine_code(*arguments)
    raised = []

    def noting(number: int, frame: Any) -> None:
        try:
            handler(number, frame)
        except BaseException as error:
            raised.append(error)
            raise

    signal.signal(signal.SIGINT, noting)
    try:
        return machine_code(*arguments)
    finally:
        signal.signal(signal.SIGINT, handler)
        if raised:
            raise raised[0] from None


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


def _popcount(typing_context: Any, word: Any) -> Any:
    """The instruction that counts a word's set bits, for which numba has no function."""

    def emit(context: Any, builder: Any, signature: Any, words: Any) -> Any:
        return builder.ctpop(words[0])

    return numba.uint64(numba.uint64), emit


count_bits: Any = intrinsic(_popcount)
