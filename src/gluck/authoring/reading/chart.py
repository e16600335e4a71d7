"""A chart parser whose items are meanings. Of two ways to one meaning, the one that is surer or fuller is kept."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush
from itertools import accumulate, count, groupby, islice
from typing import Any

from gluck.authoring.reading.clauses import builder
from gluck.authoring.reading.grammar import Row, rows
from gluck.authoring.reading.words import Item, Words

MOST_STEPS, _BEAM = 8_000, 4
# How many meanings a stretch may have. What is made of whole steps has fewer, as they multiply.
_OF_A_PHRASE, _OF_STEPS = 20, {"Step": 5, "Block": 8, "Line": 8, "Lines": 8, "Rule": 10, "Passage": 20}


@cache
def _beginning_with() -> dict[str, list[tuple[Row, int]]]:
    """Each row that a symbol can begin, with that symbol's place in it."""
    found = defaultdict[str, list[tuple[Row, int]]](list)
    for row in (row for makes, some in rows(">").items() if makes != "Frame" for row in some):
        for at, symbol in enumerate(row.symbols):
            for name in symbol.names:
                found[name].append((row, at))
            if not symbol.is_optional:
                break
    return found


class Chart:
    """Is filled from the last word to the first, for as long as it has `steps` left.

    A phrase may have `slack` more doubt than it has unknown words, and what is made of steps three times that.
    It `is_crowded` if it had no room for some meaning that was no guess.
    """

    def __init__(self, words: Words, slack: int) -> None:
        self.words, self.slack, self.steps, self.is_crowded = words, slack, MOST_STEPS, False
        self.items: dict[int, dict[str, list[Item]]] = defaultdict(lambda: defaultdict(list))
        self._unknown = [0, *accumulate(bool(slack) and at in words.unknown for at in range(len(words.senses)))]
        self.next = cache(self._next)
        for start in reversed(range(len(words.senses))):
            self._fill(start)
            if self.items[start].keys() & {"link", ".", "or", "else", "Clue", "Moment", "<line>", "<out>", "<end>"}:
                self.items[start]["<edge>"].append(Item(start, "<edge>", None))

    def _next(self, start: int, symbol: str) -> list[Item]:
        """Those that begin here, or after words that are passed over."""
        later = (
            item._replace(doubt=gap.doubt + item.doubt, passed=gap.passed + item.passed)
            for gap in self.words.gaps[start]
            for item in self.next(gap.end, symbol)
            if self._allows(symbol, start, item.end, gap.doubt + item.doubt)
        )
        found = sorted((*self.items[start].get(symbol, ()), *later), key=lambda item: (item.end, item.doubt))
        room = _OF_STEPS.get(symbol) if self.slack else None
        return [item for _, alike in groupby(found, lambda item: item.end) for item in islice(alike, room)]

    def _allows(self, symbol: str, start: int, end: int, doubt: int) -> bool:
        slack = self.slack * (3 if symbol in _OF_STEPS or symbol == "<end>" else 1)
        return doubt - self._unknown[end] + self._unknown[start] <= slack

    def _fill(self, start: int) -> None:
        order, kept = count(), defaultdict[tuple[int, str], dict[Any, int]](dict)
        waiting = sorted((item.doubt, 0, next(order), item) for item in self.words.senses[start])
        while waiting and self.steps > 0:
            end, symbol, meaning, doubt, _ = item = heappop(waiting)[-1]
            rivals, room = kept[end, symbol], _OF_STEPS.get(symbol, _OF_A_PHRASE) if self.slack else 3 * _OF_A_PHRASE
            if meaning in rivals or not self._allows(symbol, start, end, doubt):
                continue
            if len(rivals) >= room or doubt > min(rivals.values(), default=doubt) + _BEAM:
                self.is_crowded |= not doubt
                continue
            rivals[meaning] = doubt
            self.items[start][symbol].append(item)
            for row, at in _beginning_with().get(symbol, ()):
                handed = [None for each in row.symbols[:at] if each.is_handed] + [meaning] * row.symbols[at].is_handed
                for made in self._ended(row, at + 1, start, Item(end, "", handed, doubt + row.doubt, item.passed)):
                    heappush(waiting, (made.doubt, len(made.passed), next(order), made))

    def _ended(self, row: Row, at: int, start: int, so_far: Item) -> Iterator[Item]:
        """Each way to finish a row from that symbol on. The meaning `so_far` is what its term will be handed."""
        end, _, handed, doubt, passed = so_far
        if at == len(row.symbols):
            self.steps -= 1
            yield from (Item(end, row.makes, each, doubt + more, passed) for each, more in builder(row.term)(*handed))
            return
        names, is_optional, is_handed = row.symbols[at]
        found = [item for name in names if end < len(self.words.senses) for item in self.next(end, name)]
        for item in found + [Item(end, "", None)] * is_optional:
            if self.steps > 0 and self._allows(row.makes, start, item.end, more := doubt + item.doubt):
                longer = Item(item.end, "", handed + [item.meaning] * is_handed, more, passed + item.passed)
                yield from self._ended(row, at + 1, start, longer)
