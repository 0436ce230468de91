"""A compiled kernel is cached where it can be, and passes Ctrl-C on."""

import errno
import re
import runpy
import shutil
import signal
import tempfile

import numba
import pytest

MODULE = """
import numba, numpy as np
from puzzlebook.floor._fast.compiling import kernel

press_ctrl_c = numba.types.ExternalFunction("PyErr_SetInterrupt", numba.void())

@kernel
def add(n):
    return n + 1

@kernel
def interrupted():
    press_ctrl_c()
    return np.empty(1), np.empty(1)
"""


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Gives the kernels afresh, as a new process would see them."""
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))

    (path := tmp_path / "kernels.py").write_text(MODULE)
    return lambda: runpy.run_path(str(path), run_name=__name__)


def cache_files(folder):
    return {file: file.stat().st_ino for file in folder.rglob("*.nb[ic]")}


def test_a_second_run_compiles_nothing(load, tmp_path):
    assert load()["add"](1) == 2
    saved = cache_files(tmp_path)
    assert load()["add"](1) == 2
    assert cache_files(tmp_path) == saved and len(saved) == 2


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
@pytest.mark.parametrize("damage", [b"", b"\0" * 100, b"cno_such_module\nname\n."])
def test_a_damaged_cache_names_a_remedy_that_works(load, tmp_path, suffix, damage):
    load()["add"](1)
    [file] = tmp_path.rglob(f"*.{suffix}")
    file.write_bytes(damage)
    with pytest.raises(RuntimeError, match=f"delete the folder {re.escape(str(file.parent))},"):
        load()["add"](1)
    shutil.rmtree(file.parent)
    assert load()["add"](1) == 2


def test_another_error_is_not_blamed_on_the_cache(load):
    with pytest.raises(numba.TypingError):
        load()["add"]("one")


def test_a_read_only_install_runs_without_a_cache(load, tmp_path, monkeypatch):
    def read_only(*arguments, **keywords):
        raise OSError(errno.EROFS, "Read-only file system")

    # This is how numba tries a folder. Permissions would not stop a test that runs as root.
    monkeypatch.setattr(tempfile, "TemporaryFile", read_only)
    assert load()["add"](1) == 2
    assert not cache_files(tmp_path)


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
