"""What a reader who has only the site needs to run a chapter: the package, and how to use it."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, cast
from urllib.parse import quote

from docutils import nodes
from docutils.core import publish_doctree
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder

from puzzlebook._wheel import pack_wheel
from puzzlebook.book._download import with_installer

RUN = "run-the-code"
_TITLE = "Run the code"


def instructions(app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
    """The page of instructions, and the wheel that it links to."""
    if not is_site(app):
        return
    builder = cast(StandaloneHTMLBuilder, app.builder)
    wheel, data = pack_wheel()
    Path(app.outdir, "_package").mkdir(exist_ok=True)
    Path(app.outdir, "_package", wheel).write_bytes(data)
    root = "../" * builder.get_target_uri(RUN).count("/")
    fetching = "A chapter needs the book's package, so save"
    if _wheel_address(app, wheel):
        fetching = "A chapter fetches the book's package from this site. If it cannot, save"
    tree = publish_doctree(
        _filled("pb-run.rst", fetching=fetching, wheel=wheel, root=root, size=len(data) / 1e6),
        settings_overrides={"doctitle_xform": False, "smart_quotes": True},
    )
    for block in tree.findall(nodes.literal_block):
        block["language"] = "text"
    links = nodes.bullet_list()
    for page, path in _downloads(app).items():
        address = root + path.relative_to(app.outdir).as_posix()
        link = nodes.reference("", app.env.titles[page].astext(), refuri=quote(address))
        links += nodes.list_item("", nodes.paragraph("", "", link))
    tree.next_node(nodes.comment).replace_self(links)
    app.emit("doctree-resolved", tree, RUN)
    yield RUN, {"title": _TITLE, "body": builder.render_partial(tree[0])["fragment"]}, "page.html"


def link_from_menus(
    app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any
) -> None:
    """Link to the instructions below the chapters, and beside each notebook's download."""
    if not is_site(app):
        return
    link = {"type": "link", "url": context["pathto"](RUN), "text": _TITLE, "icon": "fas fa-play"}
    context["run_link"] = link
    context["sidebars"] = [*context["sidebars"], "pb-run-link.html"]
    for menu in context.get("header_buttons", []):
        if menu.get("label") == "download-buttons" and context["page_source_suffix"] == ".ipynb":
            menu["buttons"].insert(1, link)


def preface_notebooks(app: Sphinx, error: Exception | None) -> None:
    """Start each notebook that the site offers with a cell that installs the package."""
    if error or not is_site(app):
        return
    [wheel] = Path(app.outdir, "_package").glob("*.whl")
    cell = _filled("pb-install.txt", wheel=wheel.name, address=_wheel_address(app, wheel.name))
    for path in _downloads(app).values():
        with suppress(ValueError):  # A damaged notebook has been reported, and withheld.
            path.write_bytes(with_installer(path.read_bytes(), cell.strip()))


def _wheel_address(app: Sphinx, wheel: str) -> str | None:
    site = (app.config.html_baseurl or "").removesuffix("index.html").rstrip("/")
    is_whole = site.startswith(("https://", "http://"))
    return quote(f"{site}/_package/{wheel}", safe=":/%") if is_whole else None


def is_site(app: Sphinx) -> bool:
    """Whether this build makes a site of several pages, and not one page, an e-book or a PDF."""
    return app.builder.name in ("html", "dirhtml")


def _downloads(app: Sphinx) -> dict[str, Path]:
    """Each notebook's page, in reading order, and the copy that the site offers."""
    copies = {
        page: Path(app.outdir, "_sources", f"{page}.ipynb") for page in app.env.collect_relations()
    }
    return {
        page: copy
        for page, copy in copies.items()
        if copy.exists() and app.env.doc2path(page).endswith(".ipynb")
    }


def _filled(template: str, **values: object) -> str:
    text = (Path(__file__).parent / "templates" / template).read_text(encoding="utf-8")
    return text.format(**values)
