"""Which loose lines of a file may belong together. A run is a line, and those that may go on from it."""

from collections.abc import Callable, Mapping
from functools import cached_property

from gluck.authoring.reading import Reader
from gluck.authoring.reading.meanings import ANOTHER, Opening
from gluck.authoring.reading.words import Item

_MOST_LINES = 40
_OF_A_THROW = {"v:roll", "v:reroll", "again", "another", "second", "extra"}


class Runs:
    """Of lines that are given by their numbers. If there are too many to read, none stands alone."""

    def __init__(self, lines: Mapping[int, str], read: Callable[[str], Reader]) -> None:
        self.lines, self.read = dict(sorted(lines.items())), read

    def stands_alone(self, number: int) -> bool:
        """A line that cannot be placed, such as a heading, may govern all the others."""
        others = (reader for at, reader in self._readers.items() if at != number)
        return not self.lines.keys() - {number} or (self.run_of(number) == [number] and all(map(_is_placed, others)))

    def run_of(self, number: int) -> list[int]:
        return next((run for run in self._runs if number in run), [])

    @cached_property
    def _readers(self) -> dict[int, Reader]:
        return {at: self.read(words) for at, words in self.lines.items()} if 1 < len(self.lines) <= _MOST_LINES else {}

    @cached_property
    def _runs(self) -> list[list[int]]:
        runs = list[list[int]]()
        for at, reader in self._readers.items():
            if runs and any(_may_go_on(self._readers[above], reader) for above in runs[-1]):
                runs[-1].append(at)
            else:
                runs.append([at])
        return runs


def _is_placed(line: Reader) -> bool:
    """An occasion with next to nothing after it is a heading."""
    end, words = _opening(line).end, line.words
    return bool(line.chart.next(0, "Passage")) or (0 < end < len(words.words) - 3 and not words.text.endswith(":"))


def _opening(line: Reader) -> Item:
    return max(line.chart.next(0, "Opening"), key=lambda item: item.end, default=Item(0, "", Opening.IN_A_TURN))


def _may_go_on(above: Reader, below: Reader) -> bool:
    if (opening := _opening(above)).meaning is Opening.THE_GAME:
        return False
    if (next_opening := _opening(below).meaning) is not Opening.A_THROW:
        return next_opening is Opening.IN_A_TURN
    # Even a line for a throw may speak of a second one, narrow the first, or mean a player who was named.
    throws_again = _OF_A_THROW & {item.symbol for items in above.words.senses[opening.end :] for item in items}
    narrows = below.words.words[0] == "if" and above.words.words[0] != "if"
    is_named = any(isinstance(it.meaning, ANOTHER) for items in above.chart.items.values() for it in items["Player"])
    has_pronoun = any(item.symbol == "they" and not item.doubt for items in below.words.senses for item in items)
    return bool(throws_again) or narrows or (is_named and has_pronoun)
