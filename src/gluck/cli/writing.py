"""Writes a ruleset, a spreadsheet or a drawing, but never over something that would be lost."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from gluck.model import limits
from gluck.model.errors import GluckError
from gluck.model.text import printable, quoted
from gluck.render import seal
from gluck.storage import WholeFile, reason

_LARGEST_DRAWING = 100_000_000


def kind_of(file: Path) -> str:
    return file.suffix[1:].lower()


def output_file(typed: str) -> Path:
    """A slip is caught as the command line is read, and not after all the work."""
    file = Path(str(click.Path(dir_okay=False, readable=False, writable=True)(typed)))
    if not file.parent.is_dir():
        raise click.BadParameter(f"there is no folder {click.format_filename(file.parent)!r}")
    return file


def ruleset_file(typed: str) -> Path:
    file = Path(typed)
    if file.name in ("", "-", "..") or file.suffix.lower() == ".json":
        raise click.BadParameter("give a name such as tavern.yaml")
    return unless_taken(file if file.suffix else file.with_suffix(".yaml"))


def unless_taken(file: Path) -> Path:
    if os.path.lexists(file):
        raise GluckError(f"{quoted(str(file))} is there already", "choose another name")
    return file


def write_new(file: Path, text: str) -> None:
    try:
        with closing(WholeFile(file, limits.FILE_BYTES)) as written:
            written.write(text.encode())
    except (OSError, ValueError) as error:
        if isinstance(error, FileExistsError):
            unless_taken(file)
        raise GluckError(f"{quoted(str(file))} cannot be written: {reason(error)}", "choose another place") from None


def write_drawing(path: Path, drawing: bytes, way_out: str, force: bool = False) -> None:
    with replacing(path, way_out, force) as file:
        file.write(seal.sealed(drawing, kind_of(path)))


@contextmanager
def replacing(path: Path, way_out: str, force: bool = False) -> Iterator[WholeFile]:
    """Only if there is no file, an empty one, or a drawing as gluck left it. A link is followed."""
    shown = printable(str(path))
    try:
        with closing(WholeFile(Path(os.path.realpath(path)), _LARGEST_DRAWING)) as file:
            if path.exists() and (content := file.open()) and not (force or seal.is_untouched(content, kind_of(path))):
                message = f"{shown} is there already, and is not a drawing as gluck left it"
                raise GluckError(message, f"choose another name, or {way_out}")
            yield file
    except OSError as error:
        raise GluckError(f"{shown} could not be written: {reason(error)}") from None
