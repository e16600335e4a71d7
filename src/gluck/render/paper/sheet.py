"""Sets the rules out for one page."""

from dataclasses import dataclass

from gluck.model.ruleset import Credit, Ruleset
from gluck.model.table import Table
from gluck.render.rulebook import Point, rulebook


@dataclass(frozen=True)
class Sheet:
    sections: list[Point]
    house_rules: list[Credit]
    sources: list[Credit]
    size: float


def set_out(rules: Ruleset, table: Table) -> Sheet:
    house_rules = [credit for credit in rules.credits if credit.is_house_rule]
    return Sheet(rulebook(rules, table), house_rules, [credit for credit in rules.credits if credit.source], 3.6)
