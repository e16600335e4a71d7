"""The flags that describe the table, for every command that takes a RULESET."""

import glob
import os
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import wraps
from typing import Any

import click

from gluck.api.loading import playable
from gluck.checks import warnings
from gluck.cli import terminal
from gluck.engine.game import Game
from gluck.engine.playlist import pace_for
from gluck.loader import Assembly, Disk, assemble, assemble_files, open_files
from gluck.loader.schema.validation import read_layer
from gluck.model import limits
from gluck.model.errors import RulesetError
from gluck.model.ruleset import Ruleset
from gluck.model.source import Source
from gluck.model.table import USUAL_PACE, Table, Terms, lay_table
from gluck.model.text import quoted
from gluck.render.words.language import Language, language_codes

_WHOLE = r"\s*[-+]?\d{1,20}\s*"


def decimal(typed: str) -> float:
    """Like click's float, but in plain words."""
    try:
        return float(typed)
    except ValueError:
        raise click.BadParameter(f"give just a number, such as 20 or 7.5, not {quoted(typed)}") from None


def whole(least: int, most: int) -> Callable[[str | int], int]:
    """Like click's IntRange, but in plain words, and with the range left out of the help."""

    def number(typed: str | int) -> int:
        if not (re.fullmatch(_WHOLE, str(typed)) and least <= int(typed) <= most):
            raise click.BadParameter(f"give a whole number from {least} to {most}, not {quoted(str(typed))}")
        return int(typed)

    return number


seed_flag = click.option("--seed", type=whole(0, limits.SEED), metavar="N", help="Make the dice repeatable.")
json_flag = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
language_flag = click.option(
    "--lang", "language", type=click.Choice(language_codes(), case_sensitive=False), default="en",
    callback=lambda context, option, code: context.meta.setdefault(terminal.LANGUAGE, Language(code)),
    help="The language for guests. [default: en]",
)  # fmt: skip
best_flag = click.option(
    "--best", multiple=True, metavar="SEAT", callback=lambda context, option, seats: ",".join(seats) if seats else None,
    help="Have this seat choose as well as can be: a number, a name, or all.",
)  # fmt: skip
aim_flag = click.option(
    "--aim", type=click.Choice(["wins", "coins", "score"], case_sensitive=False), help="What to play for."
)
rulesets_argument = click.argument(
    "rulesets", metavar="RULESET...", nargs=-1, required=True,
    callback=lambda context, argument, typed: [path for each in typed for path in _matches(each) or [each]],
)  # fmt: skip


@dataclass(frozen=True)
class TableFlags:
    """`terms` are keyword arguments for `Game`, `lay_table` and `odds`."""

    house_rules: tuple[str, ...] = ()
    terms: Terms = field(default_factory=Terms)

    @property
    def seated(self) -> bool:
        return self.terms.get("players") is not None

    def load(self, ruleset: str, over_its_game: bool = False) -> Ruleset:
        """The rules, with their warnings sent to standard error. Raises RulesetError."""
        return _with_warnings(assemble_files(ruleset, self.house_rules, over_its_game))

    def load_each(self, rulesets: Sequence[str]) -> list[Ruleset]:
        """A house rule is laid over the game before it, or with none over the game that it is for."""
        loaded, disk, beneath = list[Ruleset](), Disk(), None
        for ruleset in rulesets:
            main, house_rules, _ = open_files(ruleset, self.house_rules, disk)
            is_house_rule = _is_house_rule(main)
            if beneath and is_house_rule:
                loaded.append(playable(assemble(beneath.game, [*beneath.house_rules, main], disk)))
            else:
                loaded.append(_with_warnings(assemble(main, house_rules, disk, over_its_game=is_house_rule)))
                beneath = beneath if is_house_rule else loaded[-1].origin
        return loaded

    def table(self, rules: Ruleset) -> Table:
        return lay_table(rules, **self.terms)

    def game(self, ruleset: str, moves: Sequence[str], seed: int | None = None) -> Game:
        """A new one, in which those moves can be played."""
        terms = self.terms | Terms(pace=pace_for(moves, self.terms["pace"]))
        return Game(self.load(ruleset), seed=seed, **terms)


def _with_warnings(assembly: Assembly) -> Ruleset:
    rules, report = playable(assembly), assembly.report
    report.add(*warnings(rules))
    terminal.report(report.in_order())
    return rules


def _is_house_rule(source: Source) -> bool:
    """False of what is unreadable, whose faults are told as it is loaded."""
    with suppress(RulesetError):
        return read_layer(source).is_house_rule
    return False


def table_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the flags to a command, which gets them together as `flags`."""

    @click.option("--with", "house_rules", multiple=True, metavar="HOUSE_RULE", help="Add a house rule. Repeatable.")
    @click.option("--players", type=_players, metavar="N|NAMES", help="How many, or who: 4 or Ann,Ben,Cy.")
    @click.option("--coins", type=whole(0, limits.NUMBER), metavar="N", help="Each purse at the start.")
    @click.option("--set", "settings", multiple=True, type=_setting, metavar="NAME=N", help="Change a setting.")
    @click.option(
        "--pace", type=decimal, default=USUAL_PACE, metavar="SECONDS", help="The time a roll takes. [default: 8]"
    )
    @wraps(command)
    def with_flags(house_rules: tuple[str, ...], **others: Any) -> None:
        terms: Any = {name: others.pop(name) for name in Terms.__annotations__}
        command(flags=TableFlags(house_rules, terms | {"settings": dict(terms["settings"])}), **others)

    return with_flags


def _matches(pattern: str) -> list[str]:
    """cmd and PowerShell leave `*` and `?` to the program. Click's own way would also rewrite names and moves."""
    if os.path.lexists(pattern) or not {"*", "?"} & set(pattern):
        return []
    return sorted(glob.glob(pattern.replace("[", "[[]"), recursive=True))  # noqa: PTH207


def _players(typed: str) -> int | list[str]:
    if re.fullmatch(_WHOLE, typed):
        return int(typed)
    if re.fullmatch(r"[-+.\d\s]*", typed):
        raise click.BadParameter("give one whole number, such as 4, or names, such as Ann,Ben,Cy")
    names = typed.split(",")
    if " and " in names[-1]:
        terminal.err(f"Seating {quoted(names[-1].strip())} as one player. For two, put a comma between the names.")
    return names


def _setting(typed: str) -> tuple[str, int]:
    if not (parts := re.fullmatch(f"([^=]+)=({_WHOLE})", typed)):
        raise click.BadParameter(f"{quoted(typed)} should be a name and a whole number, as in stake=2")
    return parts[1].strip(), int(parts[2])
