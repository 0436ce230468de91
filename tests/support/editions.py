"""The built book over HTTP, whole or with the parts cut out that a test would only wait for."""

import re
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

FORMULAS_AND_ICONS = re.compile(r"/_static/(mathjax/|scripts/fontawesome\.js)")
BLANK = "/blank.html"

_SCRIPT = re.compile(r"<script [^>]*></script>")
_CONTENTS = re.compile(r'<nav id="pst-page-toc-nav".*?</nav>', re.DOTALL)
_ARTICLE = re.compile(r'(?<=<article class="bd-article">).*(?=</article>)', re.DOTALL)
_GAME = re.compile(r'<figure [^>]* data-games="[^"]+">.*?</figure>', re.DOTALL)


def whole(page):
    return page


def untypeset(page):
    """With no formulas or icons, which take most of a page's time to load."""
    return _SCRIPT.sub(lambda tag: "" if FORMULAS_AND_ICONS.search(tag[0]) else tag[0], page)


def games_only(page):
    """With nothing in its article but the games. The theme stays, since it can clash with them."""

    def games(article):
        cells = (
            f'<div class="cell"><div class="cell_output">{figure}</div></div>'
            for figure in _GAME.findall(article[0])
        )
        return f"<section>{''.join(cells)}</section>"

    return _ARTICLE.sub(games, _CONTENTS.sub("", untypeset(page)))


@contextmanager
def serving(site, edition):
    """Gives the address of a server that passes each page through `edition`."""
    pages = {
        f"/{path.relative_to(site).as_posix()}": edition(path.read_text(encoding="utf-8"))
        for path in site.rglob("*.html")
    }
    pages[BLANK] = "<!doctype html>"

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            page = pages.get(self.path.partition("?")[0])
            if page is None:
                return super().do_GET()
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(page.encode())

        def end_headers(self):
            self.send_header("Cache-Control", "max-age=3600")
            super().end_headers()

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=site)) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()
