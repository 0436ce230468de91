"""A chapter in real JupyterLab, with a real kernel."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import time

import nbformat
import pytest
from playwright.sync_api import expect

from books import ROOT, chapter
from puzzlebook import floor, tictactoe

pytestmark = pytest.mark.browser

PATIENCE = 120_000
KERNEL_IS_IDLE = """() => {
  const context = window.jupyterapp?.shell.currentWidget?.sessionContext;
  return context?.session?.kernel?.status === "idle";
}"""


@pytest.fixture
def lab(tmp_path):
    """A server on a copy of the chapters, apart from the user's own settings. Gives its URLs."""
    shutil.copytree(ROOT / "chapters", tmp_path / "chapters")
    folders = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
    token = secrets.token_hex()
    environment = {**os.environ, **{name: str(tmp_path / name) for name in folders}}
    # Draw every cell, not only those on screen.
    settings = tmp_path / "JUPYTER_CONFIG_DIR/lab/user-settings/@jupyterlab/notebook-extension"
    settings.mkdir(parents=True)
    (settings / "tracker.jupyterlab-settings").write_text('{"windowingMode": "none"}')
    options = [
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        f"--IdentityProvider.token={token}",
        "--LabApp.expose_app_in_browser=True",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    command = [sys.executable, "-m", "jupyterlab", *options]
    server = subprocess.Popen(command, cwd=tmp_path, env=environment)
    try:
        url = address(server, tmp_path / "JUPYTER_RUNTIME_DIR")
        yield lambda name: f"{url}lab/tree/chapters/{name}.ipynb?token={token}"
    finally:
        server.terminate()
        server.wait(60)


def address(server, runtime):
    for _ in range(600):
        assert server.poll() is None, "JupyterLab stopped"
        # The server writes this page after the file that has its address.
        if any(runtime.glob("jpserver-*-open.html")):
            return json.loads(next(runtime.glob("jpserver-*.json")).read_text())["url"]
        time.sleep(0.1)
    pytest.fail("JupyterLab did not start")


def run_all(page):
    page.wait_for_function(KERNEL_IS_IDLE, timeout=PATIENCE)
    assert page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')") is not False
    return page


def test_a_chapter_runs_and_python_redraws_its_pictures(lab, new_page):
    page = new_page(lab("tic-tac-toe"))
    expect(page.locator(".jp-OutputArea img").first).to_be_visible(timeout=PATIENCE)
    run_all(page)
    expect(page.locator(".pb-stage")).to_have_count(3, timeout=PATIENCE)
    expect(page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')).to_have_count(0)
    game, _, shares = page.locator(".jp-OutputArea-output > .widget-vbox").all()

    # The page has no board of 8 rows, so only Python can have drawn the last of these.
    for rows in range(4, 9):
        before = shares.locator(".pb-picture").inner_html()
        shares.locator(".noUi-handle").first.press("ArrowRight")
        chance = tictactoe.outcomes(rows, 3).x_wins
        caption = f"{rows}×3, with {(3 * rows + 1) // 2} Xs: X wins with chance exactly {chance}."
        expect(shares.locator(".pb-caption")).to_contain_text(caption, timeout=PATIENCE)
        assert shares.locator(".pb-picture").inner_html() != before

    shares.locator("input[type=range]").press("ArrowRight")
    expect(shares.locator(".pb-caption")).to_contain_text("with 13 Xs")

    game.locator(".noUi-handle").press("ArrowRight")
    expect(game.locator(".pb-board rect")).to_have_count(16, timeout=PATIENCE)
    game.get_by_role("button", name="+100").press("Enter")
    expect(game.locator(".pb-caption")).to_contain_text("Board 100:")


def test_a_game_asks_python_for_what_the_page_cannot_hold(lab, new_page, tmp_path):
    sources = [
        "from puzzlebook.display import *",
        "explore(lambda: floor_pictures.carve(3, 6))",
        "explore(guess_who_pictures.adviser)",
    ]
    cells, metadata = list(map(nbformat.v4.new_code_cell, sources)), chapter("index").metadata
    notebook = nbformat.v4.new_notebook(cells=cells, metadata=metadata)
    nbformat.write(notebook, tmp_path / "chapters" / "mine.ipynb")
    page = run_all(new_page(lab("mine")))
    page.get_by_role("checkbox", name="Row 2, column 2").click(timeout=PATIENCE)
    chances = floor.win_probabilities(floor.Board.from_text("######\n#.####\n######"))
    expected = [f"{float(100 * chance):.2f}" for chance in chances]
    expect(page.locator(".pb-floor text")).to_have_text(expected, timeout=PATIENCE)

    page.locator(".pb-names textarea").press_sequentially("Bob\nAnn")
    page.get_by_role("spinbutton", name="Their faces").fill("100")
    expect(page.locator(".pb-advice")).to_contain_text("You win 99/100", timeout=PATIENCE)
