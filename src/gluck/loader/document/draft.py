"""Text under repair, which remembers where each of its characters was saved."""

from __future__ import annotations

import re
from array import array
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import accumulate

from gluck.model.source import Source, Span

Edit = tuple[int, int, str]
"""The start and end of a stretch, and what to put in its place."""


class Draft:
    """`origins` has the offset in the source of each character of `text`, and of its end."""

    def __init__(self, source: Source, text: str, origins: Sequence[int] = ()) -> None:
        self.source, self.text, self.origins = source, text, origins or range(len(text) + 1)

    def edited(self, edits: Iterable[Edit]) -> Draft:
        """The next draft. The edits come in order and do not overlap."""
        pieces, origins, done = [], array("I"), 0
        for start, end, new in edits:
            pieces += [self.text[done:start], new]
            origins.extend(self.origins[done:start])
            # A replacement that is longer than what it replaced must not reach into what follows.
            origins.extend(self.origins[min(start + at, end)] for at in range(len(new)))
            done = end
        if not pieces:
            return self
        origins.extend(self.origins[done:])
        return Draft(self.source, "".join(pieces) + self.text[done:], origins)

    def replaced(self, pattern: re.Pattern[str], new: str | Callable[[str], str]) -> Draft:
        matches = pattern.finditer(self.text)
        return self.edited((*match.span(), new if isinstance(new, str) else new(match[0])) for match in matches)

    def span(self, start: int, end: int | None = None, text: str | None = None) -> Span:
        """Where `self.text[start:end]` stands in the saved file. With no `end`, it is the rest of the line."""
        if end is None:
            end = start + len(self.line_from(start))
        first, last = (self.origins[min(at, len(self.text))] for at in (start, max(start, end - 1)))
        line_starts = self._line_starts
        line = bisect_right(line_starts, first)
        stop = min(last + 1, line_starts[line] - 1)
        shown = self.text[start:end] if text is None else text
        return Span(self.source, line, first - line_starts[line - 1] + 1, max(stop - first, 1), shown)

    def line_end(self, offset: int) -> int:
        end = self.text.find("\n", offset)
        return len(self.text) if end < 0 else end

    def line_from(self, offset: int) -> str:
        return self.text[offset : self.line_end(offset)].rstrip()

    @cached_property
    def _line_starts(self) -> list[int]:
        return list(accumulate((len(line) + 1 for line in self.source.lines), initial=0))
