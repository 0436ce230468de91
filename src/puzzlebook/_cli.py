"""The `puzzlebook` command."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path


def main(arguments: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    try:
        options.run(options)
    except ModuleNotFoundError as error:
        sys.exit(
            f"puzzlebook: this needs {error.name}, which comes with the book's tools. "
            "Install puzzlebook with its [book] extra."
        )
    except (OSError, ValueError) as error:
        sys.exit(f"puzzlebook: {error}")
    except KeyboardInterrupt:
        print("puzzlebook: stopped. No file is left half written.", file=sys.stderr)
        sys.exit(130)


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="puzzlebook", description="Copy, extend and re-run the book.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    copy = commands.add_parser("copy", help="write the book's sources into a folder")
    copy.add_argument("folder", metavar="DIR", type=Path, help="it is made if need be")
    copy.set_defaults(run=_copy)

    new = commands.add_parser("new", help="start a chapter of the book in this folder")
    new.add_argument("name", metavar="NAME", help="its file name, such as lucky-dice")
    new.add_argument("--part", help="the part to list it under (default: the last)")
    new.set_defaults(run=_new)

    refresh = commands.add_parser("refresh", help="run notebooks and store their outputs")
    refresh.add_argument(
        "notebooks", metavar="NOTEBOOK", nargs="*", type=Path, help="default: all in _toc.yml"
    )
    refresh.set_defaults(run=_refresh)
    return parser


# Each command imports what it needs, so that `copy` works on a plain install.


def _copy(options: Namespace) -> None:
    from puzzlebook._sources import copy_sources

    copy_sources(options.folder)
    _say(f'Copied the book. Build it with: jupyter-book build "{options.folder}"')


def _new(options: Namespace) -> None:
    from puzzlebook.book._new import new_chapter

    _say(f"Wrote {new_chapter(Path(), options.name, options.part)}, and listed it in _toc.yml.")


def _refresh(options: Namespace) -> None:
    from puzzlebook.book._refresh import refresh
    from puzzlebook.book._toc import notebooks

    for path in options.notebooks or notebooks(Path()):
        _say(f"{path}: {'updated' if refresh(path) else 'unchanged'}")


def _say(line: str) -> None:
    """Print, even if the terminal's encoding lacks a letter of some path."""
    encoding = sys.stdout.encoding
    print(line.encode(encoding, "replace").decode(encoding), flush=True)
