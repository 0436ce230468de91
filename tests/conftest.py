import os
from contextlib import ExitStack
from functools import cache

import pytest
from filelock import FileLock
from hypothesis import settings
from playwright.sync_api import expect, sync_playwright

import books
import chromium
import editions
from guarded_pages import NO_OUTSIDE, Visitors

os.environ["PYTHONPATH"] = str(books.QUICK_START)
expect.set_options(timeout=30_000)  # The tests keep every core busy.
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright.chromium, args=NO_OUTSIDE)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def visitors(browser):
    return Visitors(browser)


@pytest.fixture
def new_page(visitors, request):
    """Opens an address. Its formulas and icons load only for a test marked `whole_page`."""
    with visitors.guarded_pages(bool(request.node.get_closest_marker("whole_page"))) as open_page:
        yield open_page


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The folder of a fresh build of the book. The first worker to need it builds it for all."""
    base = tmp_path_factory.getbasetemp()
    output = (base if worker_id == "master" else base.parent) / "book"
    with FileLock(output.with_suffix(".lock")):
        if not (output / "built").exists():
            result = books.build(books.ROOT, output)
            assert result.returncode == 0, result.stdout + result.stderr
            (output / "built").touch()
    return output / "_build" / "html"


@pytest.fixture(scope="session")
def serve(site, visitors):
    """Gives the address of an edition of the book, or of another site."""

    @cache
    def address_of(edition, folder=site):
        visitors.origins.add(origin := servers.enter_context(editions.serving(folder, edition)))
        return origin

    with ExitStack() as servers:
        yield address_of


@pytest.fixture
def served(serve, request):
    """The address of the book, in the edition that the test's markers ask for."""
    if request.node.get_closest_marker("whole_page"):
        return serve(editions.whole)
    if request.node.get_closest_marker("games_only"):
        return serve(editions.games_only)
    return serve(editions.untypeset)


@pytest.fixture
def read(new_page, served):
    """Opens a chapter of the built book."""
    return lambda name, **options: new_page(f"{served}/chapters/{name}.html", **options)
