"""Which lines of prose may be one rule, and which say nothing new."""

from collections.abc import Callable, Sequence
from functools import cache

from gluck.authoring.reading import Reader
from gluck.model.ruleset import Ruleset
from gluck.model.source import Span
from gluck.model.table import lay_table
from gluck.render.words.rulebook import rulebook
from gluck.render.words.rulebook.moments import MOMENTS

_LINES_AHEAD = 2


class Runs:
    """A run is a line and those that may go on from it. No more of the prose is read than is asked about."""

    def __init__(self, prose: Sequence[Span], read: Callable[[Span], Reader]) -> None:
        self.prose, self._read, self._up_to = prose, cache(read), cache(self._run_up_to)

    def round(self, line: Span) -> list[Span]:
        at = self.prose.index(line)
        runs = (self._up_to(end) for end in range(at, min(at + _LINES_AHEAD + 1, len(self.prose))))
        return max((run for run in runs if line in run), key=len)

    def _run_up_to(self, at: int) -> list[Span]:
        above, line = self._up_to(at - 1) if at else [], self.prose[at]
        return [*above, line] if any(self._read(each).may_go_on_in(self._read(line)) for each in above) else [line]


def headings_by_line(rules: Ruleset | None) -> dict[str, str]:
    """Of the game's own sheet, but for the lines that only their heading gives an occasion."""
    sections = rulebook(rules, lay_table(rules)) if rules else ()
    return {line.text: each.text for each in sections if each.text not in MOMENTS.values() for line in each.points}
