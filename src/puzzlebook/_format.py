"""The name and version of the JSON that a picture or an explorable leaves in a notebook.

docs/parts.md describes the format. Saved notebooks hold it, so every version that has been
released must stay readable: tests/saved/ has a notebook for each.
"""

from typing import Any

MIME = "application/vnd.puzzlebook.explorable+json"
VERSION = 1

VIEW_MIME = "application/vnd.jupyter.widget-view+json"  # Jupyter's own, for a live widget.

Json = dict[str, Any]
