"""Browser pages that are cut off from the world. An outside request or an error fails."""

import re
from contextlib import ExitStack, contextmanager
from urllib.parse import urljoin

from editions import BLANK, FORMULAS_AND_ICONS

# Playwright could refuse each request itself, but that turns off the browser's cache.
NO_OUTSIDE = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
INSIDE = re.compile(r"file:|data:|blob:|http://127\.0\.0\.1[:/]")
DESKTOP = {"width": 1280, "height": 800}

# The games deal with Math.random. This generator makes them deal the same way every time.
SEEDED_RANDOM = """{
  let state = SEED;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}"""


class Visitor:
    """One person's browser, with its own storage. `problems` gathers what goes wrong in any tab."""

    def __init__(self, browser, seed=2024, **options):
        self.options, self.problems = {"viewport": DESKTOP, **options}, []
        self.context = browser.new_context(**self.options)
        self.context.add_init_script(SEEDED_RANDOM.replace("SEED", str(seed)))
        self.context.on("requestfailed", self._note_request)
        self.context.on("console", self._note_message)
        self.context.on("weberror", lambda event: self.problems.append(f"script: {event.error}"))
        self.page = self.context.new_page()

    def _note_request(self, request):
        if not INSIDE.match(request.url):
            self.problems.append(f"outside request: {request.url}")

    def _note_message(self, message):
        if message.type == "error":
            self.problems.append(f"console: {message.text} ({message.location['url']})")

    def forget(self, origin):
        """Put back whatever a test may have changed. Only the browser's caches remain."""
        for tab in self.context.pages[1:]:
            tab.close()
        self.page.unroute_all()
        self.page.goto(origin + BLANK)
        self.page.evaluate("localStorage.clear(), sessionStorage.clear()")
        self.page.set_viewport_size(self.options["viewport"])
        self.page.emulate_media(
            media="null", color_scheme=self.options.get("color_scheme", "light")
        )
        self.page.mouse.move(0, 0)


class Visitors:
    """Opens pages. On the servers in `origins` it reuses a browser, whose caches are then warm."""

    def __init__(self, browser):
        self.browser, self.origins, self.idle = browser, set(), {}

    @contextmanager
    def guarded_pages(self, is_whole=False):
        """Gives a function that opens an address, as a different visitor each time."""
        problems = []

        def open_page(url, **options):
            origin = urljoin(url, "/").removesuffix("/")
            if origin in self.origins:
                visitor = visits.enter_context(self._reused(origin, options))
            else:
                visitor = Visitor(self.browser, **options)
                visits.callback(visitor.context.close)
                if not is_whole and url.startswith("file:"):
                    visitor.context.route(FORMULAS_AND_ICONS, lambda route: route.fulfill(body=""))
            visitor.problems = problems
            visitor.page.goto(url)
            return visitor.page

        with ExitStack() as visits:
            yield open_page
        assert problems == [], problems

    @contextmanager
    def _reused(self, origin, options):
        idle = self.idle.setdefault((origin, repr(sorted(options.items()))), [])
        visitor = idle.pop() if idle else Visitor(self.browser, **options)
        visitor.page.add_init_script = visitor.context.add_init_script = _refuse_script
        yield visitor
        if visitor.page.is_closed():
            visitor.context.close()
        else:
            visitor.forget(origin)
            idle.append(visitor)


def _refuse_script(*arguments):
    raise RuntimeError('This script would outlast the test. Start from new_page("about:blank").')
