"""`gluck tune`."""

from pathlib import Path
from typing import Any

import click

from gluck.api.weighing import tune
from gluck.cli import terminal
from gluck.cli.flags import TableFlags, decimal, json_flag, seed_flag, table_flags
from gluck.cli.new import write_ruleset
from gluck.cli.progress import working
from gluck.cli.writing import ruleset_file
from gluck.model.text import printable
from gluck.render.odds.data import tuning_data
from gluck.render.odds.tables import tuning_text


@click.command("tune")
@click.argument("ruleset")
@click.option("--minutes", type=decimal, required=True, metavar="N", help="How long a game should last.")
@click.option("--try", "tried", multiple=True, metavar="HOUSE_RULE", help="A house rule that it may add. Repeatable.")
@click.option(
    "-o", "--output", "file", type=ruleset_file, metavar="PATH", help="Write the nearest table as a new ruleset."
)
@table_flags
@seed_flag
@json_flag
def command(ruleset: str, minutes: float, file: Path | None, flags: TableFlags, as_json: bool, **asked: Any) -> None:
    """Find the purse and settings for a game of a given length.

    --coins and --set pin a value. Try: gluck tune classic --players 5 --minutes 20
    """
    game = flags.load(ruleset)
    with working() as (show, cancel):
        tuning = tune(game, **flags.terms, **asked, minutes=minutes, progress=show, cancel=cancel)
    terminal.answer(tuning_data(tuning, flags.house_rules) if as_json else tuning_text(tuning, terminal.width()))
    if file:
        rules, table = tuning.offers[0].rules, tuning.offers[0].odds.table
        note = (
            f"# Tuned for {minutes:g} minutes at {table.pace:g} seconds a roll. "
            f"To find its length again, give gluck odds --pace {table.pace:g}.\n"
        )
        write_ruleset(file, rules, table, {"players": len(table.names), "coins": table.coins}, note)
        terminal.err(f"Wrote {printable(str(file))}.")
