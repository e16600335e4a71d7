"""`gluck print`."""

from pathlib import Path

import click

from gluck.cli import terminal
from gluck.cli.flags import TableFlags, language_flag, table_flags
from gluck.cli.writing import kind_of, output_file, write_drawing
from gluck.model.text import printable
from gluck.render.terminal import ink
from gluck.render.words.language import Language

_KINDS = ("svg", "html", "htm")


def _drawing_file(typed: str) -> Path:
    file = output_file(typed)
    if kind_of(file) not in _KINDS:
        pdf = "; for a PDF, open the .html file in a browser and print it" if kind_of(file) == "pdf" else ""
        raise click.BadParameter(f"end the name with .svg for the board, or .html for the board and the rules{pdf}")
    return file


@click.command("print")
@click.argument("ruleset")
@click.option(
    "--output", "-o", "file", required=True, type=_drawing_file, metavar="FILE",
    help="A .svg file for the board, or a .html file for the board and the rules.",
)  # fmt: skip
@click.option("--force", is_flag=True, help="Replace the file, whatever it holds.")
@table_flags
@language_flag
def command(ruleset: str, file: Path, force: bool, flags: TableFlags, language: Language) -> None:
    """Draw the board, and a page of rules, to print.

    It replaces a file only if gluck drew it and nobody has changed it since.
    """
    from gluck.render.paper import board_svg, sheet_html
    from gluck.render.paper.board import draw_up
    from gluck.render.paper.sheet import set_out

    rules = flags.load(ruleset, over_its_game=True)
    language = language.of(rules)
    table, board, shown = flags.table(rules), draw_up(rules), printable(str(file))
    size = f"{board.page.width:.0f} × {board.page.height:.0f} mm"
    if kind_of(file) == "svg":
        text, notes = board_svg(rules, language=language), [f"Wrote the board, {size}, to {shown}."]
        if board.shrinkage < 1:
            notes.append("To leave room for coins, it is larger than A4 or Letter.")
    else:
        text = sheet_html(rules, table, language, flags.seated)
        notes = [f"Wrote {shown}. Open it in a browser, and print on A4 or Letter."]
        if board.shrinkage < 1:
            shrunk = f"The board is shrunk to {board.shrinkage:.0%} to fit its page."
            notes.append(f"{shrunk} A .svg file has it at the full {size}.")
        if set_out(rules, table, language, flags.seated).runs_on:
            notes.append("The rules are long, and may run on to more pages.")
    write_drawing(file, text.encode(), "add --force to replace it", force)
    terminal.out("\n".join(ink.wrapped(note, terminal.width()) for note in notes))
