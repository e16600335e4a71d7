"""A chart parser whose items are meanings. Of two ways to one meaning, the one that is surer or fuller is kept."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush
from itertools import accumulate, count
from typing import Any

from gluck.authoring.reading.clauses import built
from gluck.authoring.reading.grammar import Rule, rules
from gluck.authoring.reading.words import Item, Words

_MEANINGS_OF_A_STRETCH, _FURTHEST_BEHIND = 20, 3


@cache
def _beginning_with() -> dict[str, list[tuple[Rule, int]]]:
    """Each rule that a symbol can begin, with that symbol's place in it."""
    found = defaultdict[str, list[tuple[Rule, int]]](list)
    for rule in (rule for makes, some in rules(">").items() if makes != "Frame" for rule in some):
        for at, symbol in enumerate(rule.symbols):
            for name in symbol.names:
                found[name].append((rule, at))
            if not symbol.is_optional:
                break
    return found


class Chart:
    """Is filled from the last word to the first, for as long as it has `steps` left.

    A phrase may have `slack` more doubt than it has unknown words, and the whole passage three times that.
    It `is_crowded` if it had no room for some meaning that was no guess.
    """

    def __init__(self, words: Words, slack: int, steps: int) -> None:
        self.words, self.slack, self.steps, self.is_crowded = words, slack, steps, False
        self.items: dict[int, dict[str, list[Item]]] = defaultdict(lambda: defaultdict(list))
        self._unknown = [0, *accumulate(bool(slack) and at in words.unknown for at in range(len(words.senses)))]
        self.next = cache(self._next)
        for start in reversed(range(len(words.senses))):
            self._fill(start)

    def _next(self, start: int, symbol: str) -> list[Item]:
        """Those that begin here, or after words that are passed over."""
        later = (
            item._replace(doubt=gap.doubt + item.doubt, passed=gap.passed + item.passed)
            for gap in self.words.gaps[start]
            for item in self.next(gap.end, symbol)
            if self._allows(symbol, start, item.end, gap.doubt + item.doubt)
        )
        found = sorted((*self.items[start].get(symbol, ()), *later), key=lambda item: item.doubt)
        return found[: _MEANINGS_OF_A_STRETCH if symbol == "Passage" and self.slack else None]

    def _allows(self, symbol: str, start: int, end: int, doubt: int) -> bool:
        return doubt - self._unknown[end] + self._unknown[start] <= self.slack * (
            3 if symbol == "Passage" or symbol[-1] == ":" else 1
        )

    def _fill(self, start: int) -> None:
        order, kept = count(), defaultdict[tuple[int, str], dict[Any, int]](dict)
        waiting = sorted((item.doubt, 0, next(order), item) for item in self.words.senses[start])
        while waiting and self.steps > 0:
            item = heappop(waiting)[-1]
            rivals = kept[item.end, item.symbol]
            if item.meaning in rivals or not self._allows(item.symbol, start, item.end, item.doubt):
                continue
            if (
                len(rivals) >= _MEANINGS_OF_A_STRETCH * (1 if self.slack else 3)
                or item.doubt > min(rivals.values(), default=99) + _FURTHEST_BEHIND
            ):
                self.is_crowded |= not item.doubt
                continue
            rivals[item.meaning] = item.doubt
            item = item._replace(passed=tuple(range(start, item.end))) if item.symbol in ("Gloss", "Denied") else item
            self.items[start][item.symbol].append(item)
            for rule, at in _beginning_with().get(item.symbol, ()):
                handed = [None for each in rule.symbols[:at] if each.is_handed]
                handed += [item.meaning] * rule.symbols[at].is_handed
                for made in self._completed(
                    rule, at + 1, handed, start, item.end, item.doubt + rule.doubt, item.passed
                ):
                    heappush(waiting, (made.doubt, len(made.passed), next(order), made))

    def _completed(
        self, rule: Rule, at: int, handed: list[Any], start: int, end: int, doubt: int, passed: tuple[int, ...]
    ) -> Iterator[Item]:
        if at == len(rule.symbols):
            self.steps -= 1
            yield from (Item(end, rule.makes, each, doubt + more, passed) for each, more in built(rule.term, handed))
            return
        symbol = rule.symbols[at]
        for name in symbol.names if end < len(self.words.senses) else ():
            for item in self.next(end, name):
                if self.steps > 0 and self._allows(rule.makes, start, item.end, more := doubt + item.doubt):
                    longer = handed + [item.meaning] * symbol.is_handed
                    yield from self._completed(rule, at + 1, longer, start, item.end, more, passed + item.passed)
        if symbol.is_optional:
            yield from self._completed(rule, at + 1, handed + [None] * symbol.is_handed, start, end, doubt, passed)
