"""Sums of what games come to. They are whole numbers, so they add up to the same in any order."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from gluck.analysis.machine.builder import Builder
from gluck.analysis.machine.numbers import Int
from gluck.analysis.machine.storage import Ints, Variable

MOST_GAMES_TO_A_LANE = 2**16

# A wider term is summed in pieces, so that no sum outgrows 64 bits.
_PIECE = 46


@dataclass(frozen=True)
class Sums:
    """Of a measure, and of its square."""

    total: int = 0
    squares: int = 0

    def __add__(self, other: Sums) -> Sums:
        return Sums(self.total + other.total, self.squares + other.squares)


class Tally:
    """Writes the code that keeps the sums, each lane for itself, and reads what that code leaves."""

    def __init__(self, b: Builder) -> None:
        self.b = b
        self._sums: list[Variable] = []
        self._columns: dict[Hashable, tuple[int, range, range]] = {}

    @property
    def size(self) -> int:
        return len(self._sums) * self.b.lanes

    def add(self, name: Hashable, measure: Int) -> None:
        offset = min(measure.low, 0)
        term = measure - offset
        total = self._sum(term)
        self._columns[name] = offset, total, total if term.high <= 1 else self._sum(term * term)

    def hand_over(self, out: Ints) -> None:
        for column, variable in enumerate(self._sums):
            out[self.b.lane() + column * self.b.lanes] = variable.get()

    def read(self, out: Sequence[int], games: int) -> dict[Hashable, Sums]:
        lanes = self.b.lanes

        def joined(columns: range) -> int:
            return sum(sum(out[at * lanes : (at + 1) * lanes]) << _PIECE * piece for piece, at in enumerate(columns))

        sums = {}
        for name, (offset, totals, squares) in self._columns.items():
            total = joined(totals)
            sums[name] = Sums(total + games * offset, joined(squares) + 2 * offset * total + games * offset**2)
        return sums

    def _sum(self, term: Int) -> range:
        first = len(self._sums)
        for shift in range(0, term.high.bit_length(), _PIECE):
            piece = term if term.high < 1 << _PIECE else (term >> shift) & (1 << _PIECE) - 1
            self._sums.append(Variable(self.b.flow, 0, piece.high * MOST_GAMES_TO_A_LANE))
            self._sums[-1].add(piece)
        return range(first, len(self._sums))
