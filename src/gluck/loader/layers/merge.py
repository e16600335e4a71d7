"""Lays each layer over those beneath it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from gluck.loader.layers import endings, rolls
from gluck.loader.layers.claims import Claim, Claims
from gluck.loader.layers.stack import Placed
from gluck.loader.report import Report
from gluck.loader.resolve.rules import Rules, field_of
from gluck.loader.schema.keys import RULE_KEYS
from gluck.loader.sentences.usual import filled, refuse_if_huge
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.ruleset import HOOKS, Hook
from gluck.model.source import Span
from gluck.model.tree import contains
from gluck.model.wording import OwnLine, Topic, rules_behind

_REPLACED = "when short", "players", "coins", "dice", "rooms", "layout", "ranks", "bets against", "joining", "winner"
_ADDED_TO = (
    "names", "emblems", "pots", "settings", "counters", "player counters", "titles", "choices", "scoring", "boxes",
)  # fmt: skip


class Merged:
    def __init__(self, report: Report) -> None:
        self.rules, self.report = Rules(), report
        self.claims = Claims(report)

    def add(self, placed: Placed, upper: Rules) -> None:
        for key, text in placed.layer.file.drop.items():
            self._drop(key, Claim(placed, text.span), upper)
        lower, table = self.rules, self.rules.rolls or a.RollTable()
        said = {key: self._replaced(key, placed, upper) for key in _REPLACED}
        said |= {key: lower.under(key) | upper.under(key) for key in _ADDED_TO}
        spans = {at: span for at, span in lower.spans.items() if at[0] != "layout" or upper.layout is None}
        self.rules = Rules(
            **{field_of(key): value for key, value in said.items()},
            rolls=rolls.laid(upper.rolls, table) if upper.rolls else lower.rolls,
            hooks=_hooks(upper.hooks, lower.hooks),
            ends=endings.laid(upper.ends or (), lower.ends or (), self.report),
            spans={**spans, **upper.spans},
        )
        self.rules = replace(self.rules, wording={**_wording_that_holds(lower, self.rules), **upper.wording})
        if upper.rolls:
            self.report.add(*rolls.additions_to_nothing(upper.rolls, table))
            rolls.claim(upper.rolls, table, placed, self.claims, self.rules.throws())
        for key in RULE_KEYS:
            if span := upper.spans.get((key,)):
                refuse_if_huge(self.rules.under(key), span)
                if key != "rolls":
                    self.claims.on[key].append(Claim(placed, span))

    def _replaced(self, key: str, placed: Placed, upper: Rules) -> Any:
        beneath, value = self.rules.under(key), upper.under(key)
        if value is None:
            return beneath
        if key == "when short" and contains(value, a.AsUsual):
            return filled(value, beneath or leaving(upper.spans[key,]))
        if value != beneath:
            self.claims.overrule(key, Claim(placed, upper.spans[key,]))
        self.claims.withdraw(key)
        return value

    def _drop(self, key: str, claim: Claim, upper: Rules) -> None:
        """To drop a key and then say the same again overrules nothing."""
        in_force = self.rules.under(key)
        if key in HOOKS and len(in_force or ()) == 1:
            in_force = in_force[0].script
        if (key,) not in upper.spans or upper.under(key) != in_force:
            self.claims.overrule(key, claim, "drops")
        self.claims.withdraw(key)
        spans = {at: span for at, span in self.rules.spans.items() if at[0] != key}
        self.rules = replace(self.rules.without(key), spans=spans)


def _wording_that_holds(before: Rules, after: Rules) -> dict[Topic, OwnLine]:
    def behind(rules: Rules, topic: Topic) -> tuple[object, ...]:
        return rules_behind(topic, rules.dice, rules.rolls or a.RollTable(), rules.choices)

    return {topic: line for topic, line in before.wording.items() if behind(before, topic) == behind(after, topic)}


def _hooks(upper: Mapping[Hook, a.Script], lower: Mapping[Hook, a.Script]) -> dict[Hook, a.Script]:
    merged = dict(lower)
    for hook, script in upper.items():
        beneath = lower.get(hook, ())
        own = a.Part(filled(script, beneath))
        merged[hook] = (own,) if contains(script, a.AsUsual) else (*beneath, own)
    return merged


def leaving(span: Span) -> a.Script:
    """What a short player does where no layer says."""
    return (a.Sentence(x.YOU, a.Control.LEAVE, replace(span, text="leave the game")),)
