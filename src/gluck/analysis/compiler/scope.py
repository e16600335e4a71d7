"""What the small words mean in the rule that code is being written for."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from gluck.analysis.compiler.thrown import Lying
from gluck.analysis.llvm.cells import Cells
from gluck.analysis.llvm.flow import Exit
from gluck.analysis.llvm.numbers import Int
from gluck.model import expressions as x
from gluck.model.source import Span


class Scope(NamedTuple):
    """As the interpreter's. `stop` leaves the running script."""

    rule: Span
    you: Int
    subject: Int
    candidate: Int
    dice: Lying
    roll: Int
    room: Int
    stop: Exit
    in_when_short: bool = False
    between_turns: bool = False
    lots: Mapping[x.Ranked, Int] = {}
    settled: Mapping[Cells, Cells] = {}
    """A copy of each row that several doers must read as it stood before their sentence."""
    rations: bool = False
    option: Int | int = 0
    changing: x.Amount | None = None

    def as_it_stood(self, row: Cells) -> Cells:
        return self.settled.get(row, row)

    def at(self, rule: Span) -> Scope:
        return self._replace(rule=rule)

    def as_player(self, seat: Int) -> Scope:
        return self._replace(you=seat, subject=seat)
