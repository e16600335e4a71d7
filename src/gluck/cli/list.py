"""`gluck list`."""

import click

from gluck.cli import terminal
from gluck.cli.flags import json_flag
from gluck.loader import Disk
from gluck.loader.files.bundled import bundled_files
from gluck.loader.files.folders import Collection, gather
from gluck.loader.schema.validation import read_layer
from gluck.model.errors import RulesetError
from gluck.model.ruleset import Credit
from gluck.model.text import first_sentence, printable
from gluck.render.game_json import FORMAT
from gluck.render.terminal import ink

_LONGEST_NAME = 36


@click.command("list")
@click.argument("folder", required=False, type=click.Path(exists=True, file_okay=False))
@json_flag
def command(folder: str | None, as_json: bool) -> None:
    """List the bundled games and house rules, or those in a folder."""
    credits = _credits(gather([f"{folder}/"] if folder else bundled_files()))
    if as_json:
        terminal.answer({"format": FORMAT, "rulesets": [_credit_json(*each) for each in credits.items()]})
        return
    relatives = {name for name, file in bundled_files().items() if file.parent.name != "rulesets"}
    games = [name for name, credit in credits.items() if not credit.is_house_rule]
    groups = {
        "Games": [name for name in games if name not in relatives],
        "Other people's games, and relatives": [name for name in games if name in relatives],
        "House rules": [name for name, credit in credits.items() if credit.is_house_rule],
    }
    indent = min(max(map(len, credits)), _LONGEST_NAME) + 4
    for heading in filter(groups.get, groups):
        terminal.out(ink.bold(heading))
        for name in groups[heading]:
            gist = first_sentence(credits[name].about or credits[name].name)
            terminal.out(ink.wrapped(gist, terminal.width(), printable(f"  {name}  ").ljust(indent), " " * indent))
        terminal.out()
    terminal.out("Read one with: gluck show NAME\nPlay one with: gluck run GAME --with HOUSE_RULE")


def _credits(found: Collection) -> dict[str, Credit]:
    """By the name that a command takes. A file that cannot be read is told of, and does not hide the others."""
    credits = {}
    for name in found.rulesets:
        try:
            credits[name] = read_layer(Disk().open(name)).credit
        except RulesetError as error:
            found.faults += error.findings
    if not credits:
        raise RulesetError(found.faults)
    terminal.report(found.faults)
    return credits


def _credit_json(name: str, credit: Credit) -> dict[str, object]:
    kind = "house rule" if credit.is_house_rule else "game"
    return {"name": name, "kind": kind, "title": credit.name, "source": credit.source, "about": credit.about}
