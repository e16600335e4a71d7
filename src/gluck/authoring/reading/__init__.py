"""From a host's own words to meanings, each printed as strict sentences. No string is ever rewritten.

words      what each stretch of the text can be, by `grammar/lexicon.yaml`
chart      the parser, over the rows of `grammar/lenient.txt`, whose terms use `terms` and `clauses`
passage    the occasion of each rule, and through `blanks` what it left unsaid
printer    nodes to strict sentences, by the same rows
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from gluck.authoring.reading import printer
from gluck.authoring.reading.chart import MOST_STEPS, Chart
from gluck.authoring.reading.meanings import Context, Entry, plain
from gluck.authoring.reading.passage import entries
from gluck.authoring.reading.words import Item, Words
from gluck.loader.document.lexemes import phrase
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.errors import RulesetError
from gluck.model.text import listed, quoted
from gluck.model.tree import contains, walk

_SLACK, _MOST_DOUBT, _FURTHEST_BEHIND = 5, 4, 2
_KINDS: dict[type, Any] = {x.Pot: "POT", x.Holder: "TITLE", x.Counter: "COUNTER", x.PlayerCounter: "PLAYER_COUNTER"}
Path = tuple[str, ...]


class Reading(NamedTuple):
    """`own` is an outline for where the words stand, and `elsewhere` has one for each other place in the file."""

    own: Sequence[str]
    elsewhere: Sequence[tuple[Path, Sequence[str]]] = ()
    is_sure: bool = False
    passed: Sequence[str] = ()


class Reader:
    """Reads an outline, in which `BODY` stands for lines that stay as they are. Read `surely`, it guesses nothing."""

    def __init__(self, outline: Sequence[str], context: Context, surely: bool) -> None:
        self.context, self.surely, self.words = context, surely, Words(outline, context.vocabulary)
        self.chart = Chart(self.words, 0 if surely else _SLACK)
        # In the characters by which a trial counts its work. Later steps cost more, as their meanings are larger.
        self.work = (steps := MOST_STEPS - self.chart.steps) * (8 + steps // 350) + 200 * len(self.words.words)

    def readings(self) -> Iterator[Reading]:
        """The likeliest first. A sure one is the only one that is free of doubt."""
        items = filter(self._is_read, (*self.chart.next(0, f"{self.context.key}:"), *self.chart.next(0, "Passage")))
        found = [(it.doubt + doubt, it.passed, way) for it in items for way, doubt in entries(it.meaning, self.context)]
        if self.surely:
            found = [each for each in found if not each[0]]
            found = found if len({way for *_, way in found}) == 1 and not self.chart.is_crowded else []
        length = sum(each[0] != "<" for each in self.words.words) // (1 + self.words.words.count("<line>"))
        seen, limit = set(), (_MOST_DOUBT + length // 2, length)
        for doubt, passed, way in sorted(found, key=lambda each: (each[0], len(each[1]))):
            if way not in seen and doubt <= limit[0] and len(passed) <= limit[1]:
                seen.add(way)
                with suppress(RulesetError):
                    yield self._printed(way)._replace(passed=self.words.stretches(passed))
                    # None is worth showing that is far behind the likeliest, or passes over more.
                    limit = min(limit[0], doubt + _FURTHEST_BEHIND), len(passed)

    def _is_read(self, item: Item) -> bool:
        """Not if it hangs on one word among strange ones, or guesses round an idiom that has no sentence."""
        words, is_loose = self.words, item.doubt > 1 and (item.passed or self.words.unknown)
        return not (is_loose and (words.footing(item.passed) < 2 or any(len(idiom) > 1 for idiom in words.notions)))

    def _printed(self, found: tuple[Entry, ...]) -> Reading:
        """A name that is new is declared, which is no guess only for a pot that is plainly paid."""
        context, known, nodes, is_sure = self.context, self.context.vocabulary, list(walk(found)), self.surely
        for node in nodes:
            kind = _KINDS.get(x.Holder if isinstance(node, a.Become) else type(node))
            name = getattr(node, "name", getattr(node, "title", ""))
            if kind and name not in (x.HAND, x.HAND_WORTH, x.SCORE) and known.lookup(name, kind) is None:
                declared = {phrase(name): (kind, name)} | known.declared
                rooms = {words: room for words, room in known.rooms.items() if words not in declared}
                known = replace(known, declared=declared, rooms=rooms, longest=max(known.longest, len(phrase(name))))
                key, start = f"{kind}s".lower().replace("_", " "), 3 if name == "lives" else 0
                found = (Entry(key, start, name) if "COUNTER" in kind else Entry(key, name), *found)
                is_sure &= any(isinstance(each, a.Transfer) and each.target == x.Pot(name) for each in nodes)
            elif isinstance(node, x.Chooses) and phrase(node.question) not in known.questions:
                known = replace(known, questions=known.questions | {phrase(node.question): node.question})
                found, is_sure = (Entry("choices", x.ALWAYS, node.question), *found), False
        own, elsewhere = list[str](), dict[Any, tuple[Path, Sequence[str]]]()
        for entry in found:
            label, lines = [printer.line("key", entry.under)] if entry.under else [], printer.lines(entry.value, known)
            if isinstance(entry.under, x.Pattern) and context.beneath.rolls and not contains(entry.value, a.AsUsual):
                label = [f"{label[0]} instead"]
            if (entry.key, entry.under) == (context.key, plain(context.throw)):
                own += lines
            else:
                # What the words declare takes the place of what was guessed for that name.
                elsewhere[entry.under if isinstance(entry.under, str) else entry] = (entry.key, *label), lines
        return Reading(own, list(elsewhere.values()), is_sure)

    def trouble(self) -> str:
        """With no reading: what the language has no notion of, or else what was understood and what is missing."""
        words, length = self.words, self.words.words.index("<end>") if self.words.senses else 0
        steps = [range(at, step.end) for at in range(length) for step in self.chart.items[at]["Step"] if not step.doubt]
        read = max(steps, key=len, default=range(0))
        rest = listed(map(quoted, words.stretches([at for at in range(length) if at not in read])))
        if words.notions or len(read) < max(2, length // 2) or "\n" in words.text:
            return next(iter(words.notions.values()), "")
        unsaid = "" if self.context.key else 'say when it happens: begin with "On a 4," or "After each round,"'
        return f"{quoted(words.stretches(read)[0])} was understood, but not with {rest}" if rest else unsaid
