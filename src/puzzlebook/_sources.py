"""The book's sources, which travel with the package."""

import os
from pathlib import Path

from puzzlebook._files import write_whole


def copy_sources(target: Path) -> None:
    """Write the sources into `target`. If any would replace a different file, write nothing."""
    packaged = Path(__file__).with_name("book") / "sources"
    # A wheel holds a copy. An editable install is inside the repository, which has the originals.
    root = packaged if packaged.is_dir() else Path(__file__).parents[2]
    sources = [root / "_config.yml", root / "_toc.yml", *sorted(root.glob("chapters/*.ipynb"))]
    wanted = {target / source.relative_to(root): source.read_bytes() for source in sources}
    # A file that is the same already can stay, so a copy that was cut short can be run again.
    todo = {path: data for path, data in wanted.items() if not _holds(path, data)}
    taken = [path for path in todo if os.path.lexists(path)]
    taken += [p for p in (target, target / "chapters") if os.path.lexists(p) and not p.is_dir()]
    if taken:
        raise FileExistsError(
            f"nothing was copied, because it would replace {', '.join(map(str, taken))}: "
            "choose another folder"
        )
    (target / "chapters").mkdir(parents=True, exist_ok=True)
    for path, data in todo.items():
        write_whole(path, data)


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.read_bytes() == data
