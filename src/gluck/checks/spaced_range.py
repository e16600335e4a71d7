"""Warns of `the roll is 8 - 11`, which subtracts where a range was surely meant."""

import re
from collections.abc import Iterator

from gluck.model.actions import Branch
from gluck.model.findings import Finding, warning
from gluck.model.ruleset import Ruleset, When

_SPACED = re.compile(r"\b(?:is|not|or) (\d{1,10})(?: [-–—] ?|[-–—] )(\d{1,10})\b", re.IGNORECASE)


def check(rules: Ruleset) -> Iterator[Finding]:
    for node in rules.nodes():
        if isinstance(node, Branch | When) and (found := _SPACED.search(node.span.text)):
            first, last = map(int, found.groups())
            if first < last:
                message = f"with a space beside the dash, this is {first} minus {last}"
                yield warning("spaced-range", node.span, message, f'for the range, write "{first}-{last}"')
