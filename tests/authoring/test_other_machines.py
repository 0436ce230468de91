"""What differs on other people's machines, as far as this one can imitate it."""

import asyncio
import sys
import tomllib
from contextvars import Context
from pathlib import PureWindowsPath
from types import SimpleNamespace

import jupyter_core.utils
import pytest
import yaml
import zmq
from nbformat.v4 import new_code_cell, new_notebook
from packaging.requirements import Requirement

from books import ROOT
from puzzlebook._authoring.check import Report
from puzzlebook._authoring.kernel import running


def test_a_kernel_runs_on_windows_selector_loop_and_without_curve(tmp_path, monkeypatch):
    loop = asyncio.SelectorEventLoop()
    windows = SimpleNamespace(platform="win32", version_info=sys.version_info)
    policy = SimpleNamespace(new_event_loop=lambda: loop)
    monkeypatch.setattr(jupyter_core.utils, "sys", windows)
    monkeypatch.setattr(asyncio, "WindowsSelectorEventLoopPolicy", lambda: policy, raising=False)
    monkeypatch.setattr(zmq, "has", lambda feature: False)
    notebook = new_notebook(cells=[new_code_cell("6 * 7")])

    def run():
        with running(notebook, tmp_path) as client:
            return client.task_poll_for_reply.get_loop()

    assert Context().run(run) is loop  # An empty context remembers no earlier test's loop.
    assert notebook.cells[0].outputs[0].data["text/plain"] == "42"


def test_a_report_writes_a_windows_path_with_forward_slashes():
    assert str(Report(PureWindowsPath(r"chapters\mine.ipynb"))).startswith("chapters/mine.ipynb: ")


@pytest.mark.parametrize(
    ("system", "processor", "newest_numba_allowed"),
    [("darwin", "x86_64", False), ("darwin", "arm64", True), ("linux", "x86_64", True)],
)
def test_each_machine_has_one_pin_of_numba_and_numpy_that_the_package_allows(
    system, processor, newest_numba_allowed
):
    machine = {"sys_platform": system, "platform_machine": processor, "python_version": "3.13"}

    def applying(lines, name):
        needs = [Requirement(line.partition("#")[0]) for line in lines if line.startswith(name)]
        return [
            need.specifier for need in needs if not need.marker or need.marker.evaluate(machine)
        ]

    pins = (ROOT / "requirements.txt").read_text().splitlines()
    ranges = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    for name in "numba", "numpy":
        [[pin]] = applying(pins, name)
        assert all(pin.version in allowed for allowed in applying(ranges, name))
    assert all("0.63" in allowed for allowed in applying(ranges, "numba")) == newest_numba_allowed


def test_no_workflow_that_checks_a_push_has_a_schedule():
    """GitHub would switch it off after 60 quiet days."""
    ours = (ROOT / ".github" / "workflows").iterdir()
    paths = [*ours, ROOT / "src/puzzlebook/_authoring/project/workflow.yml"]
    triggers = [set(yaml.load(path.read_text(), yaml.BaseLoader)["on"]) for path in paths]
    assert [events for events in triggers if "schedule" in events] == [{"schedule"}]
