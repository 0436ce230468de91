"""A compiled kernel outlives trouble with numba's cache, and passes Ctrl-C on."""

import errno
import runpy
import signal

import numba
import pytest
from numba.core.caching import IndexDataCacheFile

MODULE = """
import numba, numpy as np
from puzzlebook.floor._fast.compiling import compiled

press_ctrl_c = numba.types.ExternalFunction("PyErr_SetInterrupt", numba.void())

@compiled
def add(n):
    return n + {}

@compiled
def interrupted():
    press_ctrl_c()
    return np.empty(1), np.empty(1)
"""


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Gives the kernels afresh, as a new process would see them."""
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))

    def kernels(step=1):
        path, source = tmp_path / "kernels.py", MODULE.format(step)
        if not path.exists() or path.read_text() != source:
            path.write_text(source)
        return runpy.run_path(str(path), run_name=__name__)

    return kernels


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
@pytest.mark.parametrize(
    "damage",
    [
        lambda b: b"",
        lambda b: b[:-9],
        lambda b: b[: len(b) // 2] + bytes(64) + b[len(b) // 2 + 64 :],
    ],
    ids=["empty", "cut short", "overwritten"],
)
def test_a_damaged_cache_is_replaced(load, tmp_path, suffix, damage):
    assert load()["add"](1) == 2
    [file] = tmp_path.rglob(f"*.{suffix}")
    file.write_bytes(damage(file.read_bytes()))
    for hits in 0, 1:
        add = load()["add"]
        assert add(1) == 2 and len(add.stats.cache_hits) == hits


@pytest.mark.parametrize("step", ["_save_index", "_save_data"])
def test_a_full_disk_neither_stops_a_job_nor_revives_old_code(load, monkeypatch, step):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    assert load()["add"](1) == 2
    monkeypatch.setattr(IndexDataCacheFile, step, full)
    assert load(10)["add"](1) == load(10)["add"](1) == 11


def test_ctrl_c_inside_a_kernel_is_a_keyboard_interrupt(load):
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    interrupted = load()["interrupted"]
    try:
        for _ in "the call that compiles", "a later one":
            with pytest.raises(KeyboardInterrupt):
                interrupted()
            assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    finally:
        signal.signal(signal.SIGINT, before)
