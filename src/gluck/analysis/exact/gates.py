"""Parts a position into what the throwing of a turn works with, and the outside, which it can do without.

Every use of the outside stands behind a gate, where code that runs blind comes to a stop. So what it finds before the
gates holds for every position that is the same inside. Any parting is sound: the account only makes it a useful one.
"""

import numpy as np

from gluck.analysis.compiler.counts import readings
from gluck.analysis.compiler.position import Position
from gluck.analysis.compiler.survey import Survey
from gluck.analysis.exact.chain import Array
from gluck.analysis.llvm.cells import Cells
from gluck.analysis.llvm.numbers import Int
from gluck.analysis.llvm.pauses import Pauses
from gluck.analysis.plan import Best
from gluck.model import expressions as x
from gluck.model.account import Fact, account_of
from gluck.model.tree import walk


class Gates:
    """Of a row that the throwing reads and that goes by seat, only the roller's own cell is inside."""

    def __init__(self, survey: Survey, position: Position, pauses: Pauses, best: Best | None) -> None:
        self._position, self._pauses, read = position, pauses, _read_in_throwing(survey, position, best)
        piles = position.purses, position.rooms, position.bank, position.bets, *position.pots.values()
        counts = position.round, position.turns, position.turns_to_miss, *position.counters.values()
        rows = *piles, *counts, *position.titles.values(), position.filled, *position.box_totals.values()
        self._outside = [row for row in rows if row in position.lasting and row.low < row.high and row not in read]
        self._own = [row for row in position.by_seat if row in position.lasting and row.low < row.high and row in read]
        for row in self._outside:
            row.guard = lambda *_: self.put_one()
        for row in self._own if survey.players > 1 else ():
            row.guard = self._guard_the_others
        for row in position.roller, position.still_in:
            row.guard = self._guard_from_change

    def put_one(self) -> None:
        self._pauses.gate(self._position.b.argument("blind") != 0)

    def masks(self) -> Array:
        """For each roller, a record whose inside is all ones."""
        position, record = self._position, self._position.record
        assert record
        masks = np.full((len(position.seats) + 1, 8 * record.words), 255, np.uint8)
        for row in self._outside + self._own:
            start, size = record.places[row]
            masks[:, start : start + size * len(row.keys)] = 0
            for seat in position.seats if row in self._own else ():
                masks[seat, start + size * (seat - 1) : start + size * seat] = 255
        return masks.view(np.int64)

    def _guard_the_others(self, seat: Int | None, to_set: bool) -> None:
        b = self._position.b
        with b.when(b.true if seat is None else seat != self._position.roller.get()):
            self.put_one()

    def _guard_from_change(self, key: Int | None, to_set: bool) -> None:
        if to_set:
            self.put_one()


def _read_in_throwing(survey: Survey, position: Position, best: Best | None) -> list[Cells]:
    rules, hooks = survey.rules, survey.rules.hooks
    endings = tuple(ending for ending in rules.ends if not survey.waits_for_the_turn(ending))
    throwing: tuple[object, ...] = rules.rolls, hooks["before roll"], hooks["after roll"], rules.dice.count, endings
    if not best or len(best.seats) < survey.players:
        throwing = *rules.with_questions(*throwing), *(way for kind, way in rules.ways.items() if kind != "box")
    rows = [position.counters[name] for name in readings(walk(throwing)) if isinstance(name, str)]
    for read in account_of(throwing).reads:
        match read:
            case x.Coins(x.Room() | x.ThisRoom() | x.Rooms()):
                rows.append(position.rooms)
            case x.Coins(place) if isinstance(place, x.Player):
                rows.append(position.purses)
            case Fact.ROUND:
                rows.append(position.round)
    return rows
