"""From text to a `Ruleset`, with every error that makes one unplayable."""

from collections.abc import Iterable

from gluck.loader.assembly import Assembly, assemble
from gluck.loader.files.references import Disk, PathLike
from gluck.loader.report import Report
from gluck.model.errors import RulesetError
from gluck.model.ruleset import Ruleset
from gluck.model.source import Source

__all__ = ["Assembly", "Disk", "assemble"]

Files = tuple[Source, list[Source], Disk]
"""A ruleset, its house rules, and where to find what they refer to, as `assemble` takes them."""


def open_files(ruleset: PathLike, house_rules: Iterable[PathLike] = (), disk: Disk | None = None) -> Files:
    """Raises RulesetError, with a finding for each that cannot be opened."""
    disk, report, files = disk or Disk(), Report(), []
    for each in ruleset, *house_rules:
        with report.catching():
            files.append(disk.open(each))
    if report.findings:
        raise RulesetError(report.in_order())
    return files[0], files[1:], disk


def laid_over(game: Ruleset, house_rules: Iterable[PathLike]) -> Files:
    """From the texts already read, as standard input can be read only once."""
    disk, origin = Disk(), game.origin
    for source in origin.game, *origin.house_rules:
        disk.stand_in(source)
    return origin.game, [*origin.house_rules, *map(disk.open, house_rules)], disk


def assemble_files(ruleset: PathLike, house_rules: Iterable[PathLike] = (), over_its_game: bool = False) -> Assembly:
    return assemble(*open_files(ruleset, house_rules), over_its_game)
