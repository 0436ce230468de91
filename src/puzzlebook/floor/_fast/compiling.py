"""What the compiled kernels share. This loads numba, so import it only when a job needs it."""

import pickle
import signal
import zlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import islice
from threading import current_thread, main_thread
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core.caching import FunctionCache, IndexDataCacheFile
from numba.core.registry import CPUDispatcher
from numba.extending import intrinsic
from numpy.typing import NDArray

Array = NDArray[Any]
ONE = np.uint64(1)

_Function = TypeVar("_Function", bound=Callable[..., Any])
_Job = TypeVar("_Job")
_Result = TypeVar("_Result")


def compiled(function: _Function) -> _Function:
    """Compile on first use, keep the result on disk, and let threads run it side by side."""
    options = {"nopython": True, "nogil": True, "error_model": "numpy", "forceinline": True}
    kernel = _Kernel(function, targetoptions=options)
    with suppress(RuntimeError):  # There is no folder in which numba may write.
        kernel._cache = _Cache(function)
    return cast(_Function, kernel)


class _Kernel(CPUDispatcher):
    """numba runs a little Python to hand back an array, and does not expect Ctrl-C there.

    It raises SystemError, or returns a tuple with a hole in it. So note what the handler raised.
    """

    _cache: Any

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        handler = current_thread() is main_thread() and signal.getsignal(signal.SIGINT)
        if not callable(handler):
            return super().__call__(*arguments, **keywords)
        raised = []

        def noting(number: int, frame: Any) -> None:
            try:
                handler(number, frame)
            except BaseException as error:
                raised.append(error)
                raise

        signal.signal(signal.SIGINT, noting)
        try:
            return super().__call__(*arguments, **keywords)
        finally:
            signal.signal(signal.SIGINT, handler)
            if raised:
                raise raised[0] from None


class _Cache(FunctionCache):
    """The cache only saves time, so one that cannot be read or written must not stop a job."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        stamp = self._impl.locator.get_source_stamp()
        self._cache_file = _CacheFile(self.cache_path, self._impl.filename_base, stamp)

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            return super().load_overload(sig, target_context)
        except Exception:  # Unpickling a damaged file can raise anything.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(Exception):  # Saving reads the index first.
            super().save_overload(sig, data)


class _CacheFile(IndexDataCacheFile):
    """Damaged machine code would crash Python, so it is kept under zlib's checksum.

    It also says what it is for: if the disk fills after the index is written, that index points
    at whatever an earlier version left.
    """

    def save(self, key: Any, data: Any) -> None:
        super().save(key, zlib.compress(self._dump((self._source_stamp, key, data)), 1))

    def load(self, key: Any) -> Any:
        if (packed := super().load(key)) is None:
            return None
        stamp, saved_key, data = pickle.loads(zlib.decompress(packed))
        return data if (stamp, saved_key) == (self._source_stamp, key) else None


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
