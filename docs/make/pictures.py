"""Makes the pictures in docs/images from what gluck really prints: python docs/make/pictures.py [FOLDER]"""

import io
import shlex
import sys
from pathlib import Path

from click.testing import CliRunner
from rich.console import Console
from rich.terminal_theme import TerminalTheme
from rich.text import Text

from gluck.cli import gluck
from gluck.model.ruleset import EMBLEMS

GAME = "run strawberry --players Ann,Ben,Cy --coins 2 --seed 384"

# Rich's own frame would fetch a font.
WINDOW = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}">
<style>
text {{ font: {char_height}px Menlo, Consolas, "DejaVu Sans Mono", monospace; white-space: pre; }}
{styles}
</style>
<defs>{lines}</defs>
{chrome}
<g transform="translate({terminal_x}, {terminal_y})">{backgrounds}{matrix}</g>
</svg>
"""
PAPER, SOOT = (240, 232, 216), (31, 26, 22)
RED, GREEN, GOLD, BLUE, PLUM, CYAN = (
    (240, 120, 104), (150, 205, 120), (237, 201, 103), (120, 160, 230), (205, 145, 215), (125, 205, 210)
)  # fmt: skip
THEME = TerminalTheme(SOOT, PAPER, [SOOT, RED, GREEN, GOLD, BLUE, PLUM, CYAN, PAPER])


def run(*arguments: str, stdin: str | None = None) -> str:
    result = CliRunner().invoke(gluck, arguments, input=stdin, color=True, env={"NO_COLOR": None, "TERM": "xterm"})
    if result.exit_code:
        sys.exit(result.output)
    return result.stdout


def game() -> str:
    console = Console(record=True, width=82, file=io.StringIO(), force_terminal=True, legacy_windows=False)
    console.print(Text(f"$ gluck {GAME}", "bold"), Text.from_ansi(run(*shlex.split(GAME)).rstrip()), sep="\n")
    return console.export_svg(title="", theme=THEME, code_format=WINDOW, unique_id="t")


def emblems() -> str:
    """A ruleset with a pot for each emblem, named after it."""
    rows = (" ".join(EMBLEMS[first : first + 4]) for first in range(0, len(EMBLEMS), 4))
    return "\n".join(
        [
            "name: The emblems",
            "dice: 1d6",
            "rolls: {otherwise: do nothing}",
            f"pots: [{', '.join(EMBLEMS)}]",
            f"emblems: {{{', '.join(f'{name}: {name}' for name in EMBLEMS)}}}",
            "layout: |",
            *(f"  {row}" for row in rows),
        ]
    )


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "images"
    run("print", "strawberry", "--force", "-o", str(folder / "board.svg"))
    run("print", "-", "--force", "-o", str(folder / "emblems.svg"), stdin=emblems())
    (folder / "game.svg").write_text(game(), encoding="utf-8", newline="\n")
