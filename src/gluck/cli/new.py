"""`gluck new`."""

import os
from pathlib import Path

import click

from gluck.authoring.starter import starter
from gluck.cli import terminal
from gluck.cli.flags import TableFlags, table_flags
from gluck.cli.writing import ruleset_file, write_new
from gluck.loader.files.bundled import short_name
from gluck.loader.files.references import SUFFIXES
from gluck.loader.layers.stack import USUAL_GAME
from gluck.model.errors import GluckError
from gluck.model.ruleset import Ruleset
from gluck.model.source import Source
from gluck.model.table import Table, Terms
from gluck.model.text import printable, quoted


@click.command("new")
@click.argument("file", type=ruleset_file)
@click.option(
    "--from", "base", default=USUAL_GAME, show_default=True, metavar="RULESET", help="The game to start from."
)
@table_flags
def command(file: Path, base: str, flags: TableFlags) -> None:
    """Start a ruleset of your own, with notes on what to write."""
    rules = flags.load(base, over_its_game=True)
    write_ruleset(file, rules, flags.table(rules), flags.terms)
    shown = printable(str(file))
    terminal.out(f"Wrote {shown}. Change it in any text editor, then try:")
    terminal.out(f"  gluck validate {shown}\n  gluck run {shown}")


def write_ruleset(file: Path, rules: Ruleset, table: Table, terms: Terms, note: str = "") -> None:
    """A file that plays those rules. It states the table's players and coins where they are among the `terms`.

    A `note` goes at its top.
    """
    first, *house_rules = (rules.origin.game, *rules.origin.house_rules)
    if any(credit.file is first and credit.is_house_rule for credit in rules.credits):
        # The first link that was followed is the game that the house rule is for.
        first, house_rules = next(iter(rules.origin.links.values())), [first, *house_rules]
    references = [reference_to(source, file.parent) for source in (first, *house_rules)]
    write_new(file, note + starter(file.stem, references[0], references[1:], rules, table, terms))


def reference_to(source: Source, folder: Path) -> str:
    if short_name(source) != source.path:
        return short_name(source)
    if Path(source.path).suffix.lower() not in SUFFIXES:
        raise GluckError(f"a ruleset cannot refer to {quoted(source.path)}", "save that as a .yaml file first")
    try:
        return Path(os.path.relpath(source.path, folder)).as_posix()
    except ValueError:
        raise GluckError(f"{quoted(source.path)} is on another drive", "copy it next to the new file") from None
