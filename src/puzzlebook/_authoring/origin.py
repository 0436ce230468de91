"""Where this package was installed from, as a requirement.

The name puzzlebook is not ours on any index, so no requirement may ask for it by name alone.
"""

import json
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname


class Origin(NamedTuple):
    requirement: str  # With its comments.
    files: dict[str, bytes]  # What the requirement needs beside it.
    remark: str = ""  # What must be done before it works on another machine.


def origin() -> Origin:
    installed = distribution("puzzlebook")
    record = json.loads(installed.read_text("direct_url.json") or "{}")
    address = url = record.get("url", "")
    if vcs := record.get("vcs_info"):
        address = f"{vcs['vcs']}+{url}@{vcs['commit_id']}"
    if "subdirectory" in record:
        address += f"#subdirectory={record['subdirectory']}"
    if url and urlsplit(url).scheme != "file":
        return Origin(f"puzzlebook[book] @ {address}", {})

    path = Path(url2pathname(urlsplit(url).path))
    if url and path.is_file():  # A wheel or an archive can travel with the book.
        wanted = f"./vendor/{path.name}[book]"
        comment = "# Commit vendor/ with the book. Run pip in this folder."
        return Origin(f"{comment}\n{wanted}", {f"vendor/{path.name}": path.read_bytes()})

    wheel = f"puzzlebook-{installed.version}-py3-none-any.whl"
    if url and path.is_dir():
        return Origin(
            "# This line works only on the machine that made this copy. For any other, and for\n"
            "# the workflow, run this here and commit vendor/:\n"
            f'#     pip wheel --no-deps --wheel-dir vendor "{address}"\n'
            f"# Then change the line to: ./vendor/{wheel}[book]\n"
            f"puzzlebook[book] @ {address}",
            {},
            f"requirements.txt installs puzzlebook from {path}, which only this machine has. "
            "Its first lines say what to change before you publish.",
        )
    return Origin(
        f"# Put puzzlebook's wheel in vendor/, and commit it.\n./vendor/{wheel}[book]",
        {},
        f"The file that puzzlebook was installed from is not to be found. Put {wheel} in vendor/.",
    )
