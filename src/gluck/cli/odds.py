"""`gluck odds`, and the flags and the plot that `gluck compare` shares with it."""

import sys
from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import Any

import click

from gluck.analysis.figures import Odds
from gluck.analysis.plan import MOST_GAMES, MOST_JOBS, MOST_STATES, USUAL_MAX_STATES, USUAL_ROWS
from gluck.api import weighing
from gluck.cli import terminal
from gluck.cli.flags import TableFlags, aim_flag, best_flag, json_flag, seed_flag, table_flags, whole
from gluck.cli.progress import working
from gluck.cli.writing import kind_of, output_file, replacing, unless_taken, write_drawing, write_new
from gluck.model import limits
from gluck.model.table import USUAL_MAX_ROLLS
from gluck.model.text import quoted
from gluck.render.odds.data import odds_data, rows_csv
from gluck.render.odds.tables import odds_text
from gluck.render.terminal import ink

_WAY_OUT = "delete that file first"


def _plot_file(typed: str) -> Path:
    file = output_file(typed)
    if kind_of(file) not in ("svg", "png", "pdf"):
        raise click.BadParameter("end the file's name with .svg, .png or .pdf")
    with replacing(file, _WAY_OUT):
        return file


def odds_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the flags to a command, which gets `plot`, `as_json`, and the rest by the names that `gluck.odds` has."""

    def number(flag: str, most: int, text: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
        return click.option(flag, type=whole(1, most), metavar="N", help=text)

    @click.option("--of", multiple=True, metavar="AMOUNT", help="Give its mean at the end. Repeatable.")
    @click.option("--chance", multiple=True, metavar="CONDITION", help="Give its chance at the end. Repeatable.")
    @best_flag
    @aim_flag
    @click.option("--exact", is_flag=True, help="Solve it exactly, or fail.")
    @number("--max-states", MOST_STATES, f"The most positions to solve. [default: {USUAL_MAX_STATES:,} with --exact]")
    @number("--games", MOST_GAMES, "Simulate this many games.")
    @seed_flag
    @number("--jobs", MOST_JOBS, "The cores to simulate on. [default: all]")
    @number(
        "--max-rolls", limits.NUMBER, f"Call a game unfinished after this. [default: {USUAL_MAX_ROLLS:,} if simulated]"
    )
    @click.option("--plot", type=_plot_file, metavar="FILE", help="Draw the odds in a .svg, .png or .pdf file.")
    @json_flag
    @wraps(command)
    def with_flags(**given: Any) -> None:
        if given["exact"] and given["games"]:
            raise click.UsageError("--exact solves and --games simulates, so give only one")
        command(**given)

    return with_flags


@click.command("odds")
@click.argument("ruleset")
@table_flags
@odds_flags
@click.option(
    "--csv", type=lambda typed: unless_taken(output_file(typed)), metavar="FILE",
    help=f"Simulate, and write a row for each game to a new file. [default: {USUAL_ROWS:,} games]",
)  # fmt: skip
def command(ruleset: str, flags: TableFlags, plot: Path | None, csv: Path | None, as_json: bool, **asked: Any) -> None:
    """Who wins, how long it lasts, and where the coins go.

    The figures are exact where that is quick, and otherwise simulated. Ctrl-C reports the games so far.
    """
    rules = flags.load(ruleset)
    with working() as (show, cancel):
        odds = weighing.odds(rules, **flags.terms, **asked, rows=bool(csv), progress=show, cancel=cancel)
    terminal.answer(odds_data(odds) if as_json else odds_text(odds, terminal.width()))
    if csv:
        write_new(csv, rows_csv(odds.rows))
    draw(plot, [odds])
    sys.exit(terminal.INTERRUPTED if cancel.is_set() else 0)


def draw(file: Path | None, results: Sequence[Odds], labels: Sequence[str] = ()) -> None:
    if file:
        from gluck.render.odds.plot import plot

        drawing, boxed = plot(results, labels, kind_of(file))
        write_drawing(file, drawing, _WAY_OUT)
        if boxed:
            terminal.err(f"{ink.amber('warning')}: the plot's font lacks {quoted(boxed)}, so boxes stand there")
            terminal.err(ink.hint("a plot in an .svg file is lettered in the reader's own fonts", terminal.width()))
