"""What the browser tests do on a machine that has no Chromium on PATH."""

from unittest.mock import Mock

import pytest
from playwright.sync_api import Error

import chromium


@pytest.fixture
def playwrights(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(chromium, "download", Mock())
    return Mock(executable_path=tmp_path / "not-downloaded")


def test_playwrights_own_is_fetched_and_used(playwrights):
    assert chromium.launch(playwrights) is playwrights.launch.return_value
    chromium.download.assert_called_once()
    playwrights.launch.assert_called_once_with(executable_path=None)


@pytest.mark.parametrize(("ci", "outcome"), [("", pytest.skip), ("true", pytest.fail)])
def test_with_neither_the_tests_skip_except_under_ci(playwrights, monkeypatch, ci, outcome):
    monkeypatch.setenv("CI", ci)
    playwrights.launch.side_effect = Error("Executable doesn't exist")
    with pytest.raises((pytest.skip.Exception, pytest.fail.Exception), match="need Chromium") as e:
        chromium.launch(playwrights)
    assert e.type is outcome.Exception
