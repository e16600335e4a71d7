"""Warns of a payment that can never move a coin."""

from collections.abc import Iterator

from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.findings import Finding, warning
from gluck.model.ruleset import Ruleset


def check(rules: Ruleset) -> Iterator[Finding]:
    for node in rules.nodes():
        match node:
            case a.Sentence(_, a.Transfer(x.Number(coins)), span) if coins < 0:
                hint = 'for coins to go the other way, swap "pay ... to" and "take ... from"'
                yield warning("no-effect", span, "an amount below zero moves nothing", hint)
            case a.Sentence(x.YOU, a.Transfer(_, source, target), span) if {source, target} == {x.YOU, x.SUBJECT}:
                hint = 'inside "for each player", "you" is that player; for whoever threw, write "the roller"'
                yield warning("no-effect", span, "this has a player pay themselves, which moves nothing", hint)
