"""The Jupyter server's extension: it sends JupyterLab our script, and tidies what is saved."""

from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_path_join

from puzzlebook._format import Json, without_dead_widgets


class _Asset(JupyterHandler):
    """These are the same public files as in the built book, so they need no login."""

    @allow_unauthenticated
    def get(self, kind: str) -> None:
        from puzzlebook.display._engine.assets import script, stylesheet  # Too slow for start-up.

        language = {"js": "javascript", "css": "css"}[kind]
        self.set_header("Content-Type", f"text/{language}; charset=utf-8")
        self.set_header("Cache-Control", "no-cache")
        self.finish(script("lab") if kind == "js" else stylesheet())


def _before_saving(model: Json, **_: object) -> None:
    if model.get("type") == "notebook":
        for cell in (model.get("content") or {}).get("cells", []):
            if "outputs" in cell:
                cell["outputs"] = without_dead_widgets(cell["outputs"])


def _jupyter_server_extension_points() -> list[dict[str, Any]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    route = url_path_join(server.base_url, r"puzzlebook/lab\.(js|css)")
    server.web_app.add_handlers(".*$", [(route, _Asset)])
    server.contents_manager.register_pre_save_hook(_before_saving)
