"""A wheel of this package as it stands, made without a network."""

import csv
import shutil
from base64 import urlsafe_b64encode
from hashlib import sha256
from importlib.metadata import Distribution, distributions
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ruamel.yaml import YAML
from sphinx.util.matching import patmatch
from sphinx_external_toc.parsing import parse_toc_data

_SOURCES = "puzzlebook/_authoring/sources/"
# These describe one installation, and are no part of a wheel.
_INSTALLERS_OWN = {"INSTALLER", "REQUESTED", "direct_url.json", "uv_cache.json"}


def write_wheel(folder: Path) -> Path:
    """Make the wheel the only file in `folder`. The same package gives the same bytes."""
    home = Path(__file__).parents[2]  # Either site-packages, or a checkout's src.
    installed = next(iter(distributions(name="puzzlebook", path=[str(home)])), None)
    files = _from_install(installed) if installed else _from_checkout(home.parent)
    files = _without_drafts(files)
    [record] = (name for name in files if name.endswith(".dist-info/RECORD"))
    del files[record]
    rows = [f'"{name}",sha256={_digest(data)},{len(data)}\n' for name, data in files.items()]
    files[record] = "".join([*rows, f"{record},,\n"]).encode()

    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    path = folder / record.replace(".dist-info/RECORD", "-py3-none-any.whl")
    with ZipFile(path, "w") as wheel:
        for name, data in files.items():
            entry = ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            wheel.writestr(entry, data, ZIP_DEFLATED)
    return path


def _from_checkout(root: Path) -> dict[str, bytes]:
    from hatchling.builders.wheel import WheelBuilder

    with TemporaryDirectory() as folder:
        [built] = WheelBuilder(str(root)).build(directory=folder, versions=["standard"])
        with ZipFile(built) as wheel:
            return {name: wheel.read(name) for name in wheel.namelist()}


def _from_install(installed: Distribution) -> dict[str, bytes]:
    """The installed files, each under the name that it had in its wheel."""
    files = {}
    for row in csv.reader((installed.read_text("RECORD") or "").splitlines()):
        path = PurePosixPath(*(part for part in PurePosixPath(row[0]).parts if part != ".."))
        top = path.parts[0]
        if top in ("bin", "Scripts") or path.suffix == ".pyc" or path.name in _INSTALLERS_OWN:
            continue
        shared = f"puzzlebook-{installed.version}.data/data/" if top in ("share", "etc") else ""
        files[f"{shared}{path}"] = Path(str(installed.locate_file(row[0]))).read_bytes()
    return files


def _without_drafts(files: dict[str, bytes]) -> dict[str, bytes]:
    """The site leaves out a notebook that _toc.yml does not list, so its wheel must too."""
    site = parse_toc_data(YAML(typ="safe").load(files[f"{_SOURCES}_toc.yml"]))
    listed = [page.removesuffix(".ipynb") for page in site]

    def is_draft(name: str) -> bool:
        page = name.removeprefix(_SOURCES).removesuffix(".ipynb")
        wanted = page in listed or any(patmatch(page, glob) for glob in site.globs())
        return name == f"{_SOURCES}{page}.ipynb" and not wanted

    return {name: data for name, data in files.items() if not is_draft(name)}


def _digest(data: bytes) -> str:
    return urlsafe_b64encode(sha256(data).digest()).rstrip(b"=").decode()
