"""The kernel that runs a game on from a state to the next, in every way that the move that is due can go."""

import math
from collections.abc import Sequence
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np

from gluck.analysis.compiler.coverage import Coverage
from gluck.analysis.compiler.opening import begin_at_opening
from gluck.analysis.compiler.position import Position, Status
from gluck.analysis.compiler.referee import Referee
from gluck.analysis.compiler.survey import Survey
from gluck.analysis.exact.chain import Array
from gluck.analysis.exact.gates import Gates
from gluck.analysis.exact.records import Records
from gluck.analysis.exact.symmetry import Symmetry
from gluck.analysis.exact.tape import LENGTH, Tape
from gluck.analysis.llvm.builder import Builder
from gluck.analysis.llvm.cells import Record
from gluck.analysis.llvm.jit import Kernel
from gluck.analysis.llvm.numbers import Bool, Int
from gluck.analysis.llvm.pauses import Pauses
from gluck.analysis.plan import Best
from gluck.analysis.watch import Watch

WIDEST_ROW = 2**19

PARAMETERS = {
    **dict.fromkeys(["state", "first_way", "most_ways", "literally", "blind"], "i64"),
    **dict.fromkeys(["records", "row_records", "row_chances", "row_gains", "row_turns", "report"], "ptr noalias"),
    **dict.fromkeys(["digits", "ranges", "marks", "opening"], "ptr noalias"),
    "stop": "ptr",
}
"""The same for every game, so that one explorer can call any stepper."""

_ROW_BYTES = 2**25


class Report(IntEnum):
    """The places of what the kernel says of a state."""

    WAYS = 0
    IS_WHOLE = 1
    """Whether those are all the ways."""
    CHOOSER = 2
    DRAWS = 3
    LAST_DRAWS = 4


class Shape(NamedTuple):
    words: int
    flows: int
    turns: int


class Row(NamedTuple):
    """Where some ways lead, and the tape of the last of them."""

    records: Array
    gains: Array
    is_whole: bool
    chooser: int
    tape: list[int]


class Stepper:
    """A state is a record. It stands before a main throw, or has paused before some other throw or choice.

    The `best` seats choose freely, and the others as the computer does. States that are worth the same are folded into
    one, unless the kernel is told to go `literally`. Then, with `every_answer`, all seats choose freely.

    If it is `gated` and goes `blind`, it stops at the first of its `gates`.

    Without `max_rolls` a game may go on for ever, and its states need not hold the rolls so far.
    """

    def __init__(
        self,
        survey: Survey,
        max_rolls: int | None = None,
        best: Best | None = None,
        every_answer: bool = False,
        allowance: float = math.inf,
        gated: bool = False,
    ) -> None:
        self.survey, self.best = survey, best
        b = self._b = Builder(1, allowance)
        b.code.parameters |= PARAMETERS
        record = self._record = Record(b)
        position = self.position = Position(b, survey, max_rolls, record, rewards=gated or not best)
        self._pauses, self.coverage = Pauses(b, record, gated), Coverage(b)
        self.tape = Tape(b, survey.rules, self._pauses, best.seats if best else (), every_answer)
        figures = position.rolls, position.bank, *position.pots.values(), position.counters.get(position.reward or "")
        self.flowing = [row for row in figures if row and row in position.loose and row.low < row.high]
        """What no state holds. Each edge has a gain for each of these."""
        self._symmetry = Symmetry(survey, position, self.tape.totals, best, may_turn=not gated)
        self.gates = Gates(survey, position, self._pauses, best) if gated else None
        self._referee = Referee(survey, position, self.tape, self.coverage if every_answer else None)
        self._write()
        self._pauses.finish()
        record.close()
        self.kernel, self.words, self.turns = Kernel(b.code), record.words, self._symmetry.turns
        self.shape = Shape(self.words, len(self.flowing), self.turns)
        self.may_fail = bool(self._referee.fallible)
        self.widest_row = min(max(_ROW_BYTES // (8 * self.words), 64), WIDEST_ROW)

    def read(self, records: Array) -> Records:
        return Records(records, self.position, self._record.places)

    def blank(self) -> Array:
        """The one record that stands before the game begins."""
        return np.zeros((1, self.words), np.int64)

    def workspace(self, ways: int) -> dict[str, Any]:
        """The arrays that the kernel needs for a row of that many."""
        return {
            "row_records": np.empty((ways, self.words), np.int64),
            "row_chances": np.empty(ways),
            "row_gains": np.empty((ways, len(self.flowing)), np.int32),
            "row_turns": np.empty(ways, np.int8),
            "row_keys": np.empty(ways, np.int32),
            "most_ways": ways,
            "digits": np.zeros(LENGTH + 1, np.int32),
            "ranges": np.zeros(LENGTH + 1, np.int32),
            "report": np.zeros(len(Report), np.int64),
            "marks": self.coverage.marks,
            "opening": None,
        }

    def row(
        self, record: Array, ways: int, watch: Watch, tape: Sequence[int] = (), opening: Array | None = None
    ) -> Row:
        """Up to that many ways from the record, taken literally, beginning with the one that has that tape."""
        space = self.workspace(ways)
        space["opening"] = opening
        space["digits"][: len(tape)] = tape
        self.kernel(**space, records=record, state=0, first_way=0, literally=True, blind=False, stop=watch.stop)
        report = space["report"].tolist()
        records, last_tape = space["row_records"][: report[Report.WAYS]], space["digits"][: report[Report.LAST_DRAWS]]
        return Row(
            records,
            space["row_gains"][: len(records)],
            bool(report[Report.IS_WHOLE]),
            report[Report.CHOOSER],
            last_tape.tolist(),
        )

    # The kernel

    def _write(self) -> None:
        b, tape, report = self._b, self.tape, self._b.ints("report", 64)
        self._record.open(b.ints("records", 64), b.argument("state"))
        at_gate, is_blind = self._pauses.at_gate.get() > 0, b.argument("blind") != 0
        has_stopped = at_gate & is_blind | ~at_gate & (self.position.status.get() >= Status.OVER)
        first = b.argument("first_way", WIDEST_ROW)
        ways, draws, winning = b.variable(0, WIDEST_ROW, first), b.variable(0, 2**40), b.variable(-1, WIDEST_ROW, -1)
        tape.wipe(report[Report.LAST_DRAWS])
        report[Report.IS_WHOLE] = 1
        with b.when(~has_stopped), b.loop() as done:
            self._go_one_way(ways.get())
            with b.when(self._wins_outright()):
                winning.set(ways.get())
            ways.add((self.position.status.get() == Status.BARRED).choose(0, 1) if self.gates else 1)
            draws.add(tape.used.get() + 1)
            report[Report.LAST_DRAWS], report[Report.IS_WHOLE] = tape.used.get(), 0
            with b.when(tape.ran_out | (self.position.status.get() == Status.ABANDONED)):
                done()
            with b.when(tape.is_at_its_last()):
                report[Report.IS_WHOLE] = 1
                done()
            with b.when(ways.get() == b.argument("most_ways")):
                done()
            tape.advance()
        # No option is better than to win at once. So a game such as Pig has an end of states, though a run has none.
        with b.when(winning.get() >= 0):
            self._move_way(winning.get(), first)
            ways.set(first + 1)
        report[Report.WAYS] = ways.get() - first
        report[Report.CHOOSER], report[Report.DRAWS] = tape.chooser.get(), draws.get()

    def _go_one_way(self, way: Int) -> None:
        b, position, referee, row = self._b, self.position, self._referee, self._b.ints("row_records", 64)
        self._record.copy(b.ints("records", 64), b.argument("state"), row, way)
        b.ints("row_turns", 8)[way] = 0
        with self._pauses.stretch():
            self._record.open(row, way)
            position.reset(self.flowing)
            self.tape.rewind()
            self._pauses.dispatch()
            position.reset([each for each in position.loose if each not in self.flowing])
            has_begun = position.status.get() == Status.PLAYING
            with b.block() as done:
                with b.when(has_begun):
                    referee.step()
                    done()
                begin_at_opening(referee) if self.survey.evening else referee.begin()
            with b.when(position.status.get() == Status.ENDING):
                referee.finish()
            referee.answer()
            if self.gates:
                with b.when(position.status.get() >= Status.OVER):
                    self.gates.put_one()
            with b.when((b.argument("literally") == 0) & ~(b.truth(bool(self.gates)) & (b.argument("blind") != 0))):
                b.ints("row_turns", 8)[way] = self._symmetry.fold()
        b.reals("row_chances")[way] = self.tape.chance.get()
        for column, cell in enumerate(self.flowing):
            b.ints("row_gains", 32)[way * len(self.flowing) + column] = cell.get()

    def _wins_outright(self) -> Bool:
        b, position, chooser = self._b, self.position, self.tape.chooser.get()
        if not self.best or self.best.aim != "wins":
            return b.false
        is_over = position.status.get() == Status.OVER
        return is_over & (chooser != 0) & (position.winners.get() == chooser.bit()) & (b.argument("literally") == 0)

    def _move_way(self, way: Int, to: Int) -> None:
        b, row, flows = self._b, self._b.ints("row_records", 64), len(self.flowing)
        with b.when(way != to):
            self._record.copy(row, way, row, to)
        b.ints("row_turns", 8)[to] = b.ints("row_turns", 8)[way]
        for column in range(flows):
            b.ints("row_gains", 32)[to * flows + column] = b.ints("row_gains", 32, signed=True)[way * flows + column]
