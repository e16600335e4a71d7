"""What the commands that save a game share."""

import shlex
import subprocess
import sys
from pathlib import Path

import click

from gluck.model.text import printable


def _file(context: click.Context, option: click.Parameter, value: str | None) -> Path | None:
    if value in ("", "-"):
        raise click.BadParameter("give a file's name, such as friday.json")
    return None if value is None else Path(value)


save_flag = click.option("--save", callback=_file, metavar="FILE", help="Save the game in this new file.")


def resume_command(path: Path) -> str:
    return f"gluck play --resume {in_a_shell(path)}"


def in_a_shell(path: Path) -> str:
    text = printable(f"./{path}" if str(path).startswith("-") else str(path))
    return subprocess.list2cmdline([text]) if sys.platform == "win32" else shlex.quote(text)
