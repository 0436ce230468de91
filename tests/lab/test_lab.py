"""Notebooks in real JupyterLab: as they open, with a real kernel, and saved and opened again."""

import json
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import nbformat
import nbformat.sign
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output
from playwright.sync_api import expect

from books import ROOT, chapter, stored_pictures
from lab_session import KERNEL_IS_IDLE, PATIENCE, command, run_all, serving
from puzzlebook import floor, tictactoe
from puzzlebook._format import MIME, VERSION, VIEW_MIME, game_in
from puzzlebook.display import guess_who_pictures, tictactoe_pictures
from reader import give_name, press

pytestmark = pytest.mark.browser

LIVE = ".jp-OutputArea-output > .widget-vbox"
LONG_JOB = """
with _progress.progress("A long job", "steps") as advance:
    time.sleep(_progress.QUIET_SECONDS)
    advance(1)
    time.sleep(2)  # JupyterLab logs an error if a widget is closed before it has been drawn.
"done"
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("lab")


@pytest.fixture(scope="module")
def lab(folder):
    with serving(folder) as url:
        yield url


def written(path, cells):
    nbformat.write(new_notebook(cells=cells, metadata=chapter("index").metadata), path)
    return path.name


def test_a_chapter_is_alive_as_it_opens_when_run_and_when_reopened(lab, folder, new_page):
    answer = "so one glimpse tells you a lot"
    notebook, path = chapter("tic-tac-toe"), folder / "tic-tac-toe.ipynb"
    # Of the slow second half, keep one explorable, with few boards, and one folded solution.
    end = next(i for i, cell in enumerate(notebook.cells) if "## Extra credit" in cell.source)
    [any_board] = (cell for cell in notebook.cells if "pictures.shares" in cell.source)
    [solution] = (cell for cell in notebook.cells if answer in cell.source)
    any_board.source = any_board.source.replace("[3, 4, 5, 6, 7, 15]", "[3, 4]")
    notebook.cells[end:] = any_board, solution
    nbformat.write(notebook, path)
    pictures = len(stored_pictures(notebook))

    def plays_from_the_stored_frames(page):
        expect(page.locator(".pb-stored")).to_have_count(pictures, timeout=PATIENCE)
        game = page.locator(".pb-stored").first
        game.get_by_role("slider").press("ArrowRight")
        expect(game.locator(".pb-board rect")).to_have_count(16)
        game.get_by_role("button", name="+100").press("Enter")
        expect(game.locator(".pb-caption")).to_contain_text("Board 100:")
        expect(page.locator(f".jp-OutputArea :is(img, .jupyter-widgets), {LIVE}")).to_have_count(0)
        expect(page.get_by_text("model not found")).to_have_count(0)

    page = new_page(lab(path.name))
    plays_from_the_stored_frames(page)
    text = page.locator(".pb-stored text").first
    expect(text).to_have_css("fill", "rgb(0, 0, 0)")
    command(page, "apputils:change-theme", theme="JupyterLab Dark")
    expect(text).to_have_css("fill", "rgb(230, 234, 238)", timeout=PATIENCE)

    run_all(page)
    expect(page.locator(LIVE)).to_have_count(2, timeout=PATIENCE)
    expect(page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')).to_have_count(0)
    expect(page.locator(".jp-OutputArea-output:visible", has_text=answer)).to_have_count(0)
    game, shares = page.locator(LIVE).all()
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

    before = path.read_bytes()
    page.evaluate("jupyterapp.shell.currentWidget.context.save().then(() => true)")
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    page.close()
    assert path.read_bytes() != before and VIEW_MIME not in path.read_text()
    plays_from_the_stored_frames(page := new_page(lab(path.name)))
    expect(page.locator(".jp-OutputArea-output:visible", has_text=answer)).to_have_count(0)
    assert answer in json.dumps([cell.get("outputs") for cell in nbformat.read(path, 4).cells])


@pytest.mark.parametrize("end", ["restartKernel", "shutdown"])
def test_a_slider_falls_back_on_its_stored_frames_when_its_kernel_goes(lab, folder, new_page, end):
    source = """from IPython.display import Markdown
from puzzlebook.display import explore
explore(lambda n: Markdown(f"Twice is {2 * n}."), n=range(1, 4))"""
    page = run_all(new_page(lab(written(folder / f"{end}.ipynb", [new_code_cell(source)]))))
    expect(page.locator(LIVE)).to_contain_text("Twice is 2.", timeout=PATIENCE)
    page.evaluate(f"jupyterapp.shell.currentWidget.sessionContext.{end}()")
    page.locator(".pb-stored").get_by_role("slider").press("End", timeout=PATIENCE)
    expect(page.locator(".pb-caption")).to_have_text("Twice is 6.")
    expect(page.locator(LIVE)).to_have_count(0)
    if end == "restartKernel":
        run_all(page).locator(".noUi-handle").press("ArrowRight", timeout=PATIENCE)
        expect(page.locator(".pb-caption")).to_have_text("Twice is 4.", timeout=PATIENCE)


def test_a_kernel_answers_games_and_drives_formulae(lab, folder, new_page):
    sources = [
        "from puzzlebook.display import *\nfrom puzzlebook import _progress\nimport sympy, time",
        "explore(lambda: floor_pictures.carve(3, 6))",
        "explore(guess_who_pictures.adviser)",
        "explore(lambda power_to_raise_x_to: sympy.Symbol('x') ** power_to_raise_x_to,"
        " power_to_raise_x_to=range(2, 4))",
        LONG_JOB,
        "explore(lambda a_rather_long_label: sympy.S(1), a_rather_long_label=['one', 'two'])",
    ]
    path = folder / "mine.ipynb"
    page = run_all(new_page(lab(written(path, list(map(new_code_cell, sources))))))
    page.get_by_role("checkbox", name="Row 2, column 2").click(timeout=PATIENCE)
    chances = floor.win_probabilities(floor.Board.from_text("######\n#.####\n######"))
    expected = [f"{float(100 * chance):.2f}" for chance in chances]
    expect(page.locator(".pb-floor text")).to_have_text(expected, timeout=PATIENCE)

    page.get_by_role("button", name="We each chose our own").click()
    page.locator(".pb-names textarea").press_sequentially("Bob\nAnn")
    page.get_by_role("spinbutton", name="Their faces").fill("100")
    expect(page.locator(".pb-advice")).to_contain_text("You win 99/100", timeout=PATIENCE)

    page.locator(".noUi-handle").press("ArrowRight")
    expect(page.locator(".pb-caption mjx-container mjx-script")).to_have_count(1, timeout=PATIENCE)
    expect(page.locator(".pb-caption mjx-script .mjx-c33")).to_have_count(1)

    labels = page.locator(f"{LIVE} .widget-label")
    expect(labels).to_have_count(2, timeout=PATIENCE)
    assert labels.evaluate_all("all => all.map(e => e.scrollWidth - e.clientWidth)") == [0, 0]

    page.evaluate("jupyterapp.shell.currentWidget.context.save().then(() => true)")
    assert VIEW_MIME not in path.read_text()
    assert [output.output_type for output in nbformat.read(path, 4).cells[4].outputs] == [
        "execute_result"
    ]


def test_documents_outlast_a_run_a_move_and_a_reload(lab, folder, new_page):
    names = "tonight", "deck", "adviser", "game"
    cells = [
        cell
        for name in ("the-floor-on-television", "guess-who-by-looks")
        for cell in chapter(name).cells
        if cell.id in names
    ]
    imports = new_code_cell("from puzzlebook.display import *")
    page = new_page(lab(written(folder / "documents.ipynb", [imports, *cells])))
    floor_adviser, deck_adviser, editor = (
        page.locator(".pb-stage", has_text=f"Your {noun}s") for noun in ("floor", "game", "deck")
    )
    editor = editor.filter(has_text="Who has what")
    game = page.locator(".pb-stage", has_text="First turn")
    name = floor_adviser.get_by_role("textbox", name="Name", exact=True)

    def all_is_there(player, faces):
        expect(name).to_have_value(player, timeout=PATIENCE)
        expect(editor.locator("textarea:visible")).to_have_value("Half typed")
        expect(editor.locator(".pb-name-list input")).to_have_count(faces)
        for figure in deck_adviser, game:
            expect(figure).to_contain_text(f"your own deck, of {faces} faces")
        expect(deck_adviser).to_contain_text(f"Your board: {faces - 1} standing")

    floor_adviser.get_by_role("button", name="1", exact=True).click(timeout=PATIENCE)
    give_name(floor_adviser, "Ann")
    expect(floor_adviser.get_by_text("in this browser, and not in the notebook")).to_be_visible()
    press(editor, "Start from nothing")
    editor.get_by_role("textbox").press_sequentially("Bob\nCy\nDi\nHalf typed")
    press(editor, "Play with this deck")
    press(deck_adviser, "Cy")
    expect(run_all(page).locator(LIVE)).to_have_count(4, timeout=PATIENCE)
    all_is_there("Ann", 3)
    give_name(floor_adviser, "Anna")
    press(editor, "Remove Di")
    all_is_there("Anna", 2)
    page.evaluate("jupyterapp.shell.currentWidget.context.save().then(() => true)")
    page.reload()
    all_is_there("Anna", 2)
    name.click()
    command(page, "notebook:move-cell-down")
    all_is_there("Anna", 2)


def test_a_strict_server_sends_our_script_as_it_does_its_own_static_files(lab):
    """JupyterHub does not count a script's `import` as logged in."""
    address = urlsplit(lab(""))
    with closing(HTTPConnection(address.netloc)) as connection:
        connection.request("GET", "/puzzlebook/lab.js")
        response = connection.getresponse()
        assert response.status == 200 and b"puzzlebook:renderer" in response.read()
    assert "frame-ancestors" in response.headers["Content-Security-Policy"]  # Jupyter's handler.


def test_running_a_cell_again_closes_its_widgets(lab, folder, new_page):
    sources = [
        "from puzzlebook.display import *\nexplore(floor_pictures.game, size=range(2, 4))",
        "import ipywidgets\nlen(ipywidgets.Widget.get_manager_state()['state'])",
    ]
    page = new_page(lab(written(folder / "again.ipynb", list(map(new_code_cell, sources)))))
    counts = []
    for prompt in "[2]:", "[4]:":
        output = run_all(page).locator(".jp-OutputArea-child", has_text=prompt)
        counts.append(int(output.locator("pre").inner_text(timeout=PATIENCE)))
    assert counts[0] == counts[1] > 0


def test_every_format_opens_even_with_dead_widgets_in_it(lab, folder, new_page):
    cells = []
    for version in range(1, VERSION + 1):
        cells += nbformat.read(ROOT / "tests" / "saved" / f"format-{version}.ipynb", 4).cells
    cells = [new_code_cell(outputs=cell.outputs) for cell in cells if cell.get("outputs")]
    notebook = new_notebook(cells=cells, metadata=chapter("index").metadata)
    for output in (output for cell in cells for output in cell.outputs):
        output.data[VIEW_MIME] = {"model_id": "dead", "version_major": 2, "version_minor": 0}
    stored_pictures(notebook)[0]["version"] = VERSION + 1
    nbformat.write(notebook, folder / "old.ipynb")
    # Only a trusted notebook would show a widget, and so "model not found".
    nbformat.sign.NotebookNotary(data_dir=str(folder / "JUPYTER_DATA_DIR")).sign(notebook)
    page = new_page(lab("old.ipynb"))
    expect(page.locator(".pb-stored")).to_have_count(
        len(stored_pictures(notebook)) - 1, timeout=PATIENCE
    )
    expect(page.get_by_text("cannot play this picture")).to_have_count(1)
    assert page.evaluate("jupyterapp.shell.currentWidget.model.cells.get(1).trusted")
    expect(page.locator(".pb-stored .math:not(:has(mjx-container))")).to_have_count(0)
    press(game := page.locator(".pb-stored", has_text="Deal one").first, "+100")
    expect(game).to_contain_text("Board 100:")


def test_an_untrusted_notebook_can_neither_run_a_script_nor_make_a_request(lab, folder, new_page):
    bait, run = "/bait", "window.ran = true"
    svg = f"""<svg viewBox="0 0 99 99" onload="{run}" style="background: url({bait})">
        <script>{run}</script><style>@import "{bait}";</style><text y="9">Harmless</text>
        <image href="{bait}" onerror="{run}"/><image xlink:href="{bait}"/><use href="{bait}#a"/>
        <rect width="9" height="9" fill="url({bait}#a)" style="cursor: \\75rl({bait}), auto"/>
        <rect style="mask-image: image-set('{bait}' 1x)" filter="URL({bait}#a)"/>
        <a href=" javascript:{run}"><set attributeName="href" to="javascript:{run}"/></a>
        <foreignObject><iframe src="{bait}"></iframe></foreignObject><feImage href="{bait}"/>
        </svg><img src="{bait}" onerror="{run}"><link rel="stylesheet" href="{bait}">"""
    tex = [
        rf"\href{{javascript:{run}}}{{x}}",
        rf"\style{{background: url({bait})}}{{x}}",
        rf"\bbox[background: \75rl({bait})]{{x}}",
        r"\require{physics}",
        "x^2",
    ]
    html = svg + "".join(rf'<span class="math">\({each}\)</span>' for each in tex)
    deal, faces = (
        game_in(g._frame()) for g in (tictactoe_pictures.deal(), guess_who_pictures.game())
    )
    deal["data"]["outcomes"][0].update(tone=f"a); background: url({bait}", label=svg)
    faces["data"]["faces"][0].update(name=svg, layers=[["head", f"url({bait}#a)", "none"]])
    control = {"control": "choice", "label": svg, "options": [svg], "start": 0}
    roots = [
        {"svg": svg, "caption": svg, "alt": svg},
        {"html": html},
        {**control, "branches": [{"message": svg}]},
        {"game": deal},
        {"game": faces},
    ]
    outputs = [new_output("display_data", {MIME: {"version": 2, "root": root}}) for root in roots]
    page = new_page("about:blank")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(lab(written(folder / "stranger.ipynb", [new_code_cell(outputs=outputs)])))
    shown = page.locator(".pb-stored")
    expect(shown).to_have_count(len(roots), timeout=PATIENCE)
    expect(shown.locator("mjx-container")).to_have_count(1, timeout=PATIENCE)
    page.wait_for_function(KERNEL_IS_IDLE, timeout=PATIENCE)
    assert not page.evaluate("jupyterapp.shell.currentWidget.model.cells.get(0).trusted")
    expect(shown.locator("text").first).to_have_text("Harmless")
    press(page, "+100")
    expect(shown.locator("script, style, img, iframe, link, set, [href], [onload]")).to_have_count(
        0
    )
    styles = "all => all.flatMap(e => ['style', 'fill', 'filter'].map(a => e.getAttribute(a)))"
    assert bait not in str(shown.locator("*").evaluate_all(styles))
    assert page.evaluate("window.ran") is None
    assert not [url for url in requests if bait in url]
