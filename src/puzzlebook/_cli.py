"""The `puzzlebook` command."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from puzzlebook._checks import short_repr


def main(arguments: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    # A terminal's encoding may lack a letter of some path.
    sys.stdout.reconfigure(errors="replace", line_buffering=True)  # type: ignore[union-attr]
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
    parser = ArgumentParser(
        prog="puzzlebook", description="Copy, extend, re-run and check the book."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    copy = commands.add_parser("copy", help="write the book's sources into a folder")
    copy.add_argument("folder", metavar="DIR", type=Path, help="it is made if need be")
    copy.add_argument("--empty", action="store_true", help="leave out the chapters")
    copy.set_defaults(run=_copy)

    new = commands.add_parser("new", help="start a chapter, or list a notebook of your own")
    new.add_argument("name", metavar="NAME", help="its name in chapters/, such as lucky-dice")
    new.add_argument("--part", help="the part to list it under (default: the last)")
    new.set_defaults(run=_new)

    refresh = commands.add_parser("refresh", help="run notebooks and store their outputs")
    _add_notebooks(refresh, jobs=1)  # One chapter may write a file that the next reads.
    refresh.set_defaults(run=_refresh)

    check = commands.add_parser("check", help="run notebooks and compare their stored outputs")
    _add_notebooks(check, jobs=min(os.cpu_count() or 1, 4))
    check.add_argument(
        "--thorough",
        action="store_true",
        help="try every setting of each explorable, and expect a different picture at each",
    )
    check.set_defaults(run=_check)
    return parser


def _add_notebooks(command: ArgumentParser, jobs: int) -> None:
    command.add_argument(
        "notebooks", metavar="NOTEBOOK", nargs="*", type=Path, help="default: all in _toc.yml"
    )
    command.add_argument(
        "--jobs", metavar="N", type=_count, default=jobs, help=f"how many run at once ({jobs})"
    )


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"N must be a whole number of at least 1, not {short_repr(text)}")
    return int(text)


# Each command imports what it needs, so that `copy` works on a plain install.


def _copy(options: Namespace) -> None:
    from puzzlebook._authoring.copy import copy_sources

    for remark in copy_sources(options.folder, options.empty):
        print(remark)
    print(f'Copied the book. Build it with: jupyter-book build "{options.folder}"')


def _new(options: Namespace) -> None:
    from puzzlebook._authoring.kernel import side_by_side
    from puzzlebook._authoring.new import new_chapter

    add_chapter = partial(new_chapter, Path(), part=options.part)
    for done in side_by_side(add_chapter, [options.name]):
        print(done)


def _refresh(options: Namespace) -> None:
    from puzzlebook._authoring.kernel import side_by_side
    from puzzlebook._authoring.refresh import refresh

    failures = []

    def attempt(path: Path) -> str:
        _announce(path)
        try:
            return f"{path.as_posix()}: {'updated' if refresh(path) else 'unchanged'}"
        except (OSError, ValueError) as error:
            failures.append(str(error))
            return f"{path.as_posix()}: FAILED"

    for line in side_by_side(attempt, _chosen(options), options.jobs):
        print(line)
    if failures:
        raise ValueError("\n\n".join(failures))


def _check(options: Namespace) -> None:
    from puzzlebook._authoring.check import Report, check
    from puzzlebook._authoring.kernel import side_by_side

    def attempt(path: Path) -> Report:
        _announce(path)
        return check(path, options.thorough)

    paths, failed = _chosen(options), 0
    for report in side_by_side(attempt, paths, options.jobs):
        print(str(report))
        failed += bool(report.faults)
    if failed:
        raise ValueError(f"{failed} of {len(paths)} failed the check.")


def _announce(path: Path) -> None:
    """A notebook can take minutes, and its result waits for those before it."""
    # One write, so that two jobs' lines do not mix.
    print(f"Running {path.as_posix()}\n", end="", file=sys.stderr, flush=True)


def _chosen(options: Namespace) -> list[Path]:
    from puzzlebook._notebooks.toc import notebooks, unlisted

    if options.notebooks:
        return list(dict.fromkeys(options.notebooks))
    listed = notebooks(Path())
    for path in unlisted(Path(), listed):
        print(f"{path.as_posix()}: left out, because _toc.yml does not list it")
    if not listed:
        print("The book has no notebooks yet. Start one with: puzzlebook new NAME")
    return listed
