"""`make bench`: Run All in each chapter, beside the same chapter and package at another commit.

python benchmarks/chapters.py [COMMIT]
"""

import os
import subprocess
import sys
from datetime import datetime
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import nbformat
from nbclient import NotebookClient
from traitlets.config import Config

ROOT = Path(__file__).resolve().parents[1]
RELEASE = "9c8821f"
PUZZLES = "the-floor", "tic-tac-toe", "guess-who"


def unpacked(commit):
    """That commit's package and chapters. They are kept, so that its solvers stay compiled."""
    folder = ROOT / "_build" / "bench" / commit
    if not folder.exists():
        command = ["git", "archive", "--format=zip", commit, "src", "chapters"]
        ZipFile(BytesIO(subprocess.check_output(command, cwd=ROOT))).extractall(folder)
    return folder


def run_all(root, name):
    """The seconds that the cells take, in a run that compiles nothing."""
    compiled = set(root.glob("src/**/*.nbc"))
    notebook = nbformat.read(root / "chapters" / f"{name}.ipynb", 4)
    environment = {**os.environ, "PYTHONPATH": str(root / "src")}
    encrypted = Config({"KernelManager": {"transport_encryption": "auto"}})  # Or each kernel warns.
    NotebookClient(notebook, config=encrypted).execute(cwd=root / "chapters", env=environment)
    if set(root.glob("src/**/*.nbc")) != compiled:
        return run_all(root, name)
    times = [cell.metadata.execution for cell in notebook.cells if "execution" in cell.metadata]
    start = datetime.fromisoformat(times[0]["iopub.status.busy"])
    return (datetime.fromisoformat(times[-1]["iopub.status.idle"]) - start).total_seconds()


def report(what, pairs, target=""):
    now, before = map(sum, zip(*pairs, strict=True))
    print(f"  {what:<28}{now:7.1f} s{before:7.1f} s{now / before:7.2f}{target}", flush=True)


if __name__ == "__main__":
    commit = sys.argv[1] if sys.argv[1:] else RELEASE
    print(f"Run All: now, at {commit}, and their ratio")
    seconds = {}
    for name in sorted(path.stem for path in ROOT.glob("chapters/*.ipynb")):
        seconds[name] = run_all(ROOT, name), run_all(unpacked(commit), name)
        report(name, [seconds[name]])
    report("the three puzzles", [seconds[name] for name in PUZZLES], " (target: at most 0.6)")
    report("all the chapters", seconds.values(), " (target: at most 0.8)")
