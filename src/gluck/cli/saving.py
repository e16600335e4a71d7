"""What the commands that save a game share."""

import re
import shlex
import sys
from collections.abc import Callable
from pathlib import Path

import click
from click.core import ParameterSource

from gluck.model.text import printable
from gluck.render.words.language import ENGLISH, Language


def _file(typed: str) -> Path:
    if typed in ("", "-"):
        raise click.BadParameter("give a file's name, such as friday.json")
    return Path(typed)


save_flag = click.option("--save", type=_file, metavar="FILE", help="Save the game in this new file.")


def refuse_with_a_saved_game(who: str, is_refused: Callable[[str], bool]) -> None:
    """If the command line has a parameter whose name `is_refused`."""
    context = click.get_current_context()
    for each in context.command.params:
        name = each.name or ""
        if is_refused(name) and context.get_parameter_source(name) is ParameterSource.COMMANDLINE:
            flag = each.opts[0] if isinstance(each, click.Option) else each.human_readable_name
            raise click.UsageError(f"a saved game has its own rules and table, so {who} takes no {flag}")


def resume_command(path: Path, language: Language) -> str:
    return f"gluck play --resume {_arguments(path, language)}"


def replay_command(path: Path, language: Language) -> str:
    return f"gluck replay {_arguments(path, language)}"


def _arguments(path: Path, language: Language) -> str:
    """As they are typed in a shell."""
    file = printable(f"./{path}" if str(path).startswith("-") else str(path))
    in_windows = file if re.fullmatch(r"[\w.:\\-]+", file) else f'"{file}"'
    file = in_windows if sys.platform == "win32" else shlex.quote(file)
    return file if language == ENGLISH else f"{file} --lang {language.code}"
