"""Finding a Chromium for the browser tests."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import Error


def launch(chromium, **options):
    """The Chromium on PATH, or else Playwright's own. With neither, skip, or fail under CI."""
    # The shell has no windows of its own to draw, so it needs a quarter less time.
    names = "chromium-headless-shell", "chromium", "chromium-browser"
    path = next(filter(None, map(shutil.which, names)), None)
    if not path and not Path(chromium.executable_path).exists():
        download()
    try:
        return chromium.launch(executable_path=path, **options)
    except Error as error:
        if path:
            raise
        reason = (
            "The browser tests need Chromium. There is none on PATH, and Playwright's own "
            f"could not be had: {error.message.splitlines()[0]}"
        )
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def download():
    command = [sys.executable, "-m", "playwright", "install", "chromium"]
    with suppress(subprocess.TimeoutExpired):
        subprocess.run(command, capture_output=True, timeout=300)
