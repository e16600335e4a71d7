"""Sets of numbers and words, such as `3, 5, 8-11` or `sun, moon`."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

Face = int | str


@dataclass(frozen=True)
class Values:
    """Numbers are held as sorted runs that do not touch, so that `1-999999999` costs no more than `7`."""

    runs: tuple[range, ...] = ()
    words: tuple[str, ...] = ()

    @classmethod
    def of(cls, items: Iterable[Face | range]) -> Values:
        given = list(items)
        spans = (
            range(item, item + 1) if isinstance(item, int) else item for item in given if not isinstance(item, str)
        )
        runs: list[range] = []
        for run in sorted(filter(None, spans), key=lambda run: run.start):
            if runs and run.start <= runs[-1].stop:
                runs[-1] = range(runs[-1].start, max(runs[-1].stop, run.stop))
            else:
                runs.append(run)
        return cls(tuple(runs), tuple(dict.fromkeys(item for item in given if isinstance(item, str))))

    @classmethod
    def union(cls, sets: Iterable[Values]) -> Values:
        return cls.of(item for each in sets for item in each.parts)

    @property
    def parts(self) -> tuple[range | str, ...]:
        return (*self.runs, *self.words)

    def __contains__(self, value: object) -> bool:
        if not isinstance(value, int):
            return value in self.words
        index = bisect_right(self.runs, value, key=lambda run: run.start)
        return index > 0 and value in self.runs[index - 1]

    def __iter__(self) -> Iterator[Face]:
        for run in self.runs:
            yield from run
        yield from self.words

    def __len__(self) -> int:
        return sum(map(len, self.runs)) + len(self.words)

    def __or__(self, other: Values) -> Values:
        """Splices `other` in, so that adding a little to a lot is quick."""
        runs = self.runs
        for run in other.runs:
            first = bisect_left(runs, run.start, key=lambda each: each.stop)
            last = bisect_right(runs, run.stop, key=lambda each: each.start)
            runs = (*runs[:first], *Values.of((*runs[first:last], run)).runs, *runs[last:])
        return Values(runs, tuple(dict.fromkeys((*self.words, *other.words))))

    def __and__(self, other: Values) -> Values:
        return self - (self - other)

    def __sub__(self, other: Values) -> Values:
        kept: list[range] = []
        for run in self.runs:
            start = run.start
            index = bisect_right(other.runs, start, key=lambda cut: cut.stop)
            while index < len(other.runs) and other.runs[index].start < run.stop:
                kept.append(range(start, other.runs[index].start))
                start, index = other.runs[index].stop, index + 1
            kept.append(range(start, run.stop))
        return Values(tuple(filter(None, kept)), tuple(word for word in self.words if word not in other.words))

    def in_short(self) -> str:
        return f"{Values.of(self.parts[:8])}, ..." if len(self.parts) > 8 else str(self)

    def __str__(self) -> str:
        numbers = (_spelt(run) for run in self.runs)
        return ", ".join((*numbers, *self.words))


def _spelt(run: range) -> str:
    if len(run) < 3:
        return ", ".join(map(str, run))
    return f"{run[0]}{' to ' if run[0] < 0 else '-'}{run[-1]}"
