"""A student who has JupyterLab and nothing else runs a notebook from a site."""

import os
import shlex
import shutil
import subprocess
import sys
import threading
import venv
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from books import build, chapter, small_book
from lab_session import PATIENCE, run_all, serving
from puzzlebook._cli import main
from small_wheels import write_small_wheels

CODE = """from IPython.display import Markdown
from puzzlebook import guess_who
from puzzlebook.display import explore
explore(lambda n: Markdown(f"$W$ is {guess_who.win_probability(n)}."), n=range(23, 25))"""


@pytest.fixture(scope="module")
def web(tmp_path_factory):
    """A site with one small chapter, and a package index, which notes what it is asked for."""
    folder, asked = tmp_path_factory.mktemp("web"), []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *args):
            asked.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address, book = f"http://127.0.0.1:{server.server_port}", small_book(folder / "my book")
        config = (book / "_config.yml").read_text()
        setting = f"baseurl: {address}/my book/_build/html/"
        (book / "_config.yml").write_text(config.replace('baseurl: ""', setting))
        (book / "chapters" / "old.md").unlink()
        cells = [new_markdown_cell("# Faces"), new_code_cell(CODE)]
        notebook = new_notebook(cells=cells, metadata=chapter("index").metadata)
        nbformat.write(notebook, book / "chapters" / "old.ipynb")
        main(["refresh", str(book / "chapters" / "old.ipynb")])
        result = build(book, book)
        assert result.returncode == 0, result.stdout + result.stderr
        write_small_wheels(folder / "index")
        pip = {name: "" for name in os.environ if name.startswith("PIP_")}
        pip |= {"PIP_CONFIG_FILE": os.devnull, "PIP_INDEX_URL": f"{address}/index"}
        pip |= {"PIP_NO_CACHE_DIR": "1", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
        site = book / "_build" / "html"
        download = site / "_sources" / "chapters" / "old.ipynb"
        yield SimpleNamespace(site=site, download=download, asked=asked, pip=pip)
        server.shutdown()


def make_environment(folder, web, *packages, pip=True):
    venv.create(folder, symlinks=True)
    python = folder / "bin" / "python"
    if pip:
        command = [sys.executable, "-m", "pip", "--python", python, "install", "-q", "pip"]
        subprocess.run([*command, *packages], env={**os.environ, **web.pip}, check=True)
    web.asked.clear()
    return python


@pytest.mark.browser
def test_run_all_installs_from_the_site_and_then_a_slider_moves(web, browser, tmp_path):
    python = make_environment(tmp_path / "env", web, "jupyterlab")
    shutil.copy(web.download, tmp_path)
    (tmp_path / "puzzlebook").mkdir()  # A folder of that name is not the package.
    with serving(tmp_path, python, **web.pip) as url, browser.new_context() as context:
        page = context.new_page()
        page.goto(url("old.ipynb"))
        run_all(page)
        outputs = page.locator(".jp-OutputArea")
        expect(outputs.first).to_contain_text("reload the browser's page", timeout=PATIENCE)
        expect(outputs.last).to_contain_text(" is ", timeout=PATIENCE)
        page.evaluate("jupyterapp.shell.currentWidget.context.save().then(() => true)")
        page.reload()
        expect(page.locator(".pb-stored")).to_be_visible(timeout=PATIENCE)
        run_all(page)
        page.locator(".noUi-handle").press("ArrowRight", timeout=PATIENCE)
        expect(page.locator(".pb-caption")).to_contain_text("is 5/9.", timeout=PATIENCE)
        expect(page.locator(".pb-caption mjx-container")).to_be_visible(timeout=PATIENCE)
        expect(outputs.first).to_have_text("")
    assert sum("_package" in path for path in web.asked) == 1
    names = {path.split("/")[2] for path in web.asked if path.startswith("/index/")}
    assert "sympy" in names
    assert not names & {"puzzlebook", "jupyter-book", "nbval", "hatchling", "sphinx"}


def test_a_wheel_beside_the_notebook_comes_first_and_a_failure_says_what_to_do(web, tmp_path):
    python = make_environment(tmp_path / "env", web)
    (folder := tmp_path / "week #1, 100%").mkdir()
    [wheel] = web.site.rglob("*.whl")
    cell = nbformat.read(web.download, 4).cells[0].source

    def run(source):
        variables = {**os.environ, **web.pip, "PIP_NO_DEPS": "1"}
        command = [python, "-c", source]
        return subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True)

    assert f"Save {wheel.name} beside" in run(cell.replace("/_package/", "/moved/")).stderr
    web.asked.clear()
    shutil.copy(wheel, folder)
    said = run(cell).stdout
    assert "Installed." in said and "restart" not in said
    again = run(cell)
    assert (again.returncode, again.stdout, again.stderr, web.asked) == (0, "", "", [])


def run_cell(python, web, before="", **settings):
    """What the first cell says, after some code that sets the scene."""
    cell = nbformat.read(web.download, 4).cells[0].source
    variables = {**os.environ, **web.pip, "PIP_NO_DEPS": "1", **settings}
    command = [python, "-c", f"{before}\n{cell}"]
    run = subprocess.run(command, cwd=python.parent, env=variables, capture_output=True, text=True)
    return run.stdout + run.stderr


def test_a_kernel_without_pip_is_given_a_command_that_works(web, tmp_path):
    python = make_environment(tmp_path / "my env", web, pip=False)
    said = run_cell(python, web)
    assert "has no pip" in said and "Save " not in said
    assert f'uv pip install --python "{python}" "puzzlebook[run] @ http' in said
    [command] = (line for line in said.splitlines() if line.endswith("-m ensurepip"))
    subprocess.run(shlex.split(command), check=True)
    assert "Installed." in run_cell(python, web)


def test_the_wheel_is_not_blamed_for_another_failure(web, tmp_path):
    python = make_environment(tmp_path / "env", web)
    no_index = run_cell(python, web, PIP_NO_DEPS="0", PIP_NO_INDEX="1")
    assert "No matching distribution" in no_index and "Save " not in no_index

    old = run_cell(python, web, "import sys; sys.version_info = 3, 9")
    assert "Install 3.11 or later" in old and "Save " not in old

    # pip, and the cell, then take this environment for the system's own.
    (system := tmp_path / "system").mkdir()
    (system / "EXTERNALLY-MANAGED").touch()
    (system / "sitecustomize.py").write_text(f"""if True:
        import sys, sysconfig
        sys.base_prefix, path = sys.prefix, sysconfig.get_path
        sysconfig.get_path = lambda name, *rest, **how: (
            {str(system)!r} if name == "stdlib" else path(name, *rest, **how)
        )
    """)
    managed = run_cell(python, web, PYTHONPATH=str(system))
    assert "managed by the system" in managed and "Save " not in managed
    assert "    python3 -m venv .venv\n" in managed


def test_an_install_that_replaces_a_library_says_to_restart(web, tmp_path):
    python = make_environment(tmp_path / "env", web)
    [packages] = tmp_path.glob("env/lib/*/site-packages")
    (old := packages / "tqdm-1.0.dist-info").mkdir()
    (old / "METADATA").write_text("Metadata-Version: 2.1\nName: tqdm\nVersion: 1.0\n")
    (old / "RECORD").write_text(f"{old.name}/METADATA,,\n{old.name}/RECORD,,\n")
    said = run_cell(python, web, PIP_NO_DEPS="0")
    assert "restart the kernel, from the Kernel menu: this replaced tqdm." in said


def test_a_download_passes_check_and_nbval_and_can_be_refreshed(web, tmp_path):
    path = shutil.copy(web.download, tmp_path)
    main(["check", path])
    nbval = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", path]
    subprocess.run(nbval, cwd=tmp_path, check=True)
    main(["refresh", path])
    assert [len(cell.get("outputs", [])) for cell in nbformat.read(path, 4).cells] == [0, 0, 1]
