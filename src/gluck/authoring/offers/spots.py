"""The places in a file where words stand, each with what is round it."""

from collections.abc import Iterator, Sequence
from typing import Literal

from gluck.loader.document.tree import Entries, Entry, Node, Text, entries_in, parts_of
from gluck.loader.schema.keys import KEYS, key_spelling
from gluck.loader.schema.numbers import pieces, tidy
from gluck.loader.sentences.scripts import lines_of
from gluck.model.ruleset import HOOKS


class Spot:
    """A key, or words under one. `outer` are the keys and headings that it stands under, and `inner` its own lines."""

    def __init__(self, role: Literal["key", "value", "line"], entry: tuple[Text, Node | None], *outer: "Spot") -> None:
        self.role, self.text, self.outer = role, entry[0], outer
        self.entry: Entry = entry[0], entry[1] or entry[0]
        self.key: str = outer[0].key if outer else key_spelling(self.text.value)
        self.inner = [Spot("line", line, *outer, self) for line in lines_of(entry[1])] if entry[1] else []


def spots_in(document: Entries) -> Iterator[Spot]:
    for top in (Spot("key", entry) for entry in document.entries):
        yield from with_inner([top]) if top.key in (*HOOKS, "when short") else (top, *_values(top.entry[1], top))
        for name, inner in entries_in(top.entry[1]):
            if top.key in ("ranks", "scoring"):
                yield Spot("value", (name, inner), top)
            if top.key == "rolls" or (tidy(name) == "which dice" and not isinstance(inner, Text)):
                yield from with_inner([Spot("key", (name, inner), top)])
            elif top.key in ("choices", "ranks", "scoring", "boxes") or tidy(name) == "expect":
                yield from _values(inner, top)


def _values(node: Node, top: Spot) -> Iterator[Spot]:
    texts = (part for part in parts_of(node) if isinstance(part, Text))
    return (Spot("value", (line, None), top) for text in texts for line in pieces(text, "\n"))


def loose_keys(spots: Sequence[Spot]) -> dict[int, str]:
    """By their lines, the words of those that are no keys of a ruleset, or only head the prose below them."""
    loose = {}
    for top in (each for each in spots if not each.outer and each.key != "rolls"):
        if top.key not in KEYS or not top.inner:
            first = f" {top.inner[0].text.value}" if top.inner else ""
            loose[top.text.span.line] = f"{top.text.value}:{first}"
    return loose


def with_inner(spots: Sequence[Spot]) -> list[Spot]:
    return [each for spot in spots for each in (spot, *with_inner(spot.inner))]


def outline_of(spots: Sequence[Spot]) -> list[str]:
    margins = ((each, "  " * (len(each.outer) - len(spots[0].outer))) for each in spots)
    return [margin + each.text.value + ":" * bool(each.inner) for each, margin in margins]
