"""From a host's own words to meanings, each printed as strict sentences. No string is ever rewritten.

words      what each stretch of the text can be, by `grammar/lexicon.yaml`
chart      the parser, over the rules of `grammar/lenient.txt`, which `grammar` reads and `terms` and `clauses` serve
passage    the occasion of each rule; `script` gives it blocks, `blanks` what was left unsaid, and `guessing` each way
printer    nodes to strict sentences, by the same rules
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from typing import Any, NamedTuple

from gluck.authoring.reading import printer
from gluck.authoring.reading.chart import Chart
from gluck.authoring.reading.guessing import Guess, Guesses, every_way
from gluck.authoring.reading.meanings import BENEATH, KINDS, Aside, Context, Entry, NoSenseError, name_of, plain
from gluck.authoring.reading.passage import entries
from gluck.authoring.reading.printer import BODY
from gluck.authoring.reading.words import MOST_WORDS, Item, Words
from gluck.loader.document.lexemes import phrase
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.ruleset import Ending
from gluck.model.scoring import Aiming
from gluck.model.text import listed, quoted
from gluck.model.tree import contains, walk

__all__ = ["BODY", "Context", "Path", "Reader", "Reading"]

_SLACK, _FURTHEST_BEHIND, _MOST_STEPS = 4, 2, 20_000
_GOALS: dict[str, Any] = {"ending": Ending, "condition": x.Condition, "amount": x.Amount, "way": Aiming}

Path = tuple[str, ...]


class Reading(NamedTuple):
    """`own` is an outline for where the words stand, and `elsewhere` has one for each other place in the file."""

    own: Sequence[str]
    elsewhere: Sequence[tuple[Path, Sequence[str]]] = ()
    is_sure: bool = False
    passed: Sequence[str] = ()


class Reader:
    """Reads an outline. Its line `BODY` stands for the actions of the `body`, which a reading leaves as they are."""

    def __init__(self, outline: Sequence[str], context: Context, body: tuple[Any, ...] = ()) -> None:
        self.outline, self.context, self.body, self.steps = outline, context, body, _MOST_STEPS
        self._words = {line: Words(line.strip(), context.vocabulary) for line in outline if line.strip() != BODY}
        self._charts: dict[str, Chart] = {}

    @property
    def work(self) -> int:
        return 10 * (_MOST_STEPS - self.steps) + 200 * sum(len(words.words) for words in self._words.values())

    def readings(self, surely: bool) -> Iterator[Reading]:
        """The likeliest first. Read `surely`, there is one only if no other is as free of doubt."""
        for line, words in self._words.items():
            self._charts[line] = Chart(words, 0 if surely else _SLACK, self.steps * (len(words.words) <= MOST_WORDS))
            self.steps = self._charts[line].steps
        found, seen, best = every_way(self._meaning), set(), None
        if surely:
            certain = dict.fromkeys(takewhile(lambda each: not each.doubt, found))
            found = iter(certain if len(certain) == 1 and not any(c.is_crowded for c in self._charts.values()) else ())
        for (meaning, passed), doubt in found:
            lost = sum(len(places) for _, places in passed)
            if best and doubt > best[0] + _FURTHEST_BEHIND:
                return
            # None is worth showing that passes over more than the likeliest.
            if meaning not in seen and not (best and lost > best[1]):
                seen.add(meaning)
                stretches = [each for words, places in passed for each in words.stretches(places)]
                with suppress(NoSenseError):
                    yield self._printed(meaning, surely)._replace(passed=stretches)
                    best = best or (doubt, lost)

    def _meaning(self, guesses: Guesses) -> Any:
        pieces = self._pieces(self.outline, guesses, passed := list[Any]())
        return plain(entries(pieces, self.context, guesses)), tuple(passed)

    def _pieces(self, outline: Sequence[str], guesses: Guesses, passed: list[Any], depth: int = 0) -> tuple[Any, ...]:
        pieces: list[Any] = []
        for at, line in ((at, line) for at, line in enumerate(outline) if line[2 * depth] != " "):
            chart, inner = self._charts[line], list(takewhile(lambda each: each[2 * depth] == " ", outline[at + 1 :]))
            found = (*chart.next(0, f"{self.context.key}:"), *chart.next(0, "Passage"))
            item = guesses.weighing(Guess(each, each.doubt) for each in found if _is_read(chart.words, each))
            passed.append((chart.words, item.passed))
            pieces += (each for each in item.meaning if each != BENEATH)
            if [each.strip() for each in inner] == [BODY]:
                pieces.append(Aside("body", self.body))
            elif inner:
                pieces.append(Aside("lines", self._pieces(inner, guesses, passed, depth + 1)))
            pieces += ["line"] * (depth > 0 or len(outline) > len(inner) + 1)
        return tuple(pieces)

    def _printed(self, meaning: tuple[Entry, ...], is_sure: bool) -> Reading:
        """A name that is new is declared, which is no guess only for a pot that is plainly paid."""
        known, nodes, own = self.context.vocabulary, list(walk(meaning)), list[str]()
        elsewhere: list[tuple[Path, Sequence[str]]] = []
        for kind, name in ((KINDS[type(node)], name_of(node)) for node in nodes if type(node) in KINDS):
            words = phrase(name)
            if name and known.lookup(name, kind) is None:
                rooms = {other: room for other, room in known.rooms.items() if other != words}
                declared, longest = {words: (kind, name)} | known.declared, max(known.longest, len(words))
                known, key = replace(known, declared=declared, rooms=rooms, longest=longest), f"{kind}s".lower()
                if "COUNTER" not in kind:
                    elsewhere.append(((key,), [name]))
                elif all(entry.under != name for entry in meaning):
                    elsewhere.append(((key.replace("_", " "), name), ["3" if name == "lives" else "0"]))
                is_sure &= any(isinstance(each, a.Transfer) and each.target == x.Pot(name) for each in nodes)
        asked = {phrase(entry.under): entry.under for entry in meaning if entry.key == "choices" and entry.under}
        known = replace(known, questions=known.questions | asked)
        for key, value, under in ((entry.key, entry.value, entry.under) for entry in meaning):
            goal = next((goal for goal, kind in _GOALS.items() if isinstance(value, kind) and value != x.ALWAYS), None)
            if isinstance(value, tuple) and isinstance(value[0], a.Action | Aside):
                lines = list(printer.outline(value, known))
            elif isinstance(value, tuple) and isinstance(value[0], str):
                lines = list(value)
            else:
                lines = [
                    printer.line(goal, value, known)
                    if goal and value != x.NEVER
                    else printer.line("value", value, None)
                ]
            label = [printer.line("key", under, None)] if under else []
            if isinstance(under, x.Pattern) and self.context.beneath.rolls and not contains(value, a.AsUsual):
                label = [f"{label[0]} instead"]
            if (key, under) == (self.context.key, plain(self.context.throw)):
                own += lines
            else:
                elsewhere.append(((key, *label), lines))
        return Reading(own, elsewhere, is_sure)

    def respellings(self) -> Iterator[tuple[str, bool]]:
        """The first line with one slip put right, and whether that only turns two letters about or doubles one."""
        words = self._words[self.outline[0]]
        for at in words.unknown[:2]:
            word, end, slips = words.words[at], words.lexemes[at].end, words.slips(at)
            for meant in slips:
                spelt = meant.capitalize() if words.text[end - len(word)].isupper() else meant
                undoubled = {re.sub(r"([^aeiou])\1", r"\1", each) for each in (word, meant)}
                is_sure = len(slips) == 1 and (sorted(meant) == sorted(word) or len(undoubled) == 1)
                yield words.text[: end - len(word)] + spelt + words.text[end:], is_sure

    def trouble(self) -> str | None:
        """With no reading: what the language has no notion of, or else what was understood and what is missing."""
        words, chart = self._words[self.outline[0]], self._charts.get(self.outline[0])
        if words.notions or not chart:
            return next(iter(words.notions.values()), None)
        length = len(words.words)
        steps = [(at, step.end) for at in range(length) for step in chart.items[at]["Step"] if not step.doubt]
        start, end = max(steps, key=lambda step: step[1] - step[0], default=(0, 0))
        if end - start == length > 0 and self.context.key is None:
            return 'this does not say when it happens: begin with "On a 4," or "After each round,"'
        rest = listed(map(quoted, words.stretches((*range(start), *range(end, length)))))
        is_much = rest and end - start >= max(2, length // 2)
        return f"{quoted(words.typed(start, end))} was understood, but not with {rest}" if is_much else None


def _is_read(words: Words, item: Item) -> bool:
    """Not if it is mostly passed over, or all hangs on one word among strange ones, as in "keep calm"."""
    is_loose = item.doubt > 1 and (item.passed or words.unknown)
    # Nor if it guesses its way round an idiom that the language has no sentence for, such as "the previous roll".
    is_slender = is_loose and (words.footing(item.passed) < 2 or any(len(idiom) > 1 for idiom in words.notions))
    is_empty = not {*item.meaning} - {"and", "stop", BENEATH}
    return not (is_empty or is_slender or 4 * len(item.passed) > 3 * len(words.words))
