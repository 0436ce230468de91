import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

import books
import chromium

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

# The games deal with Math.random. This generator makes them deal the same way every time.
SEEDED_RANDOM = """{
  let state = 2024;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}"""


@pytest.fixture(scope="module")
def browser():
    # Playwright keeps an event loop running, so it must not outlive the module that uses it.
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright.chromium)
        yield browser
        browser.close()


@pytest.fixture
def new_page(browser):
    """Opens pages that are cut off from the world. An outside request or an error fails."""
    contexts, problems = [], []

    def guard(route):
        url = urlsplit(route.request.url)
        if url.scheme == "file" or url.hostname == "127.0.0.1":
            route.continue_()
        else:
            problems.append(f"outside request: {route.request.url}")
            route.abort()

    def log(message):
        if message.type == "error":
            problems.append(f"console: {message.text} ({message.location['url']})")

    def open_page(url, **options):
        context = browser.new_context(**{"viewport": {"width": 1280, "height": 800}, **options})
        contexts.append(context)
        context.route("**/*", guard)
        context.add_init_script(SEEDED_RANDOM)
        page = context.new_page()
        page.on("console", log)
        page.on("pageerror", lambda error: problems.append(f"script: {error}"))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of a fresh build of the book."""
    output = tmp_path_factory.mktemp("book")
    result = books.build(books.ROOT, output)
    assert result.returncode == 0, result.stdout + result.stderr
    return output / "_build" / "html"


@pytest.fixture(scope="session")
def served(site):
    """The address of the book, served over HTTP."""

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def read(new_page, site):
    """Opens a chapter of the built book."""
    return lambda name, **options: new_page(f"{site.as_uri()}/chapters/{name}.html", **options)
