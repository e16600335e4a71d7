"""Finds a game's states, by running the stepper from each."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, partial
from typing import Any

import numpy as np

from gluck.analysis.compiler.position import Status
from gluck.analysis.exact.chain import Array
from gluck.analysis.exact.graph import MOST_EDGES, Count, Filer, Graph, put_keys
from gluck.analysis.exact.records import Records
from gluck.analysis.exact.stepper import PARAMETERS, WIDEST_ROW, Report, Shape, Stepper
from gluck.analysis.llvm.builder import Builder
from gluck.analysis.llvm.jit import Kernel
from gluck.analysis.watch import Progress, Watch
from gluck.engine.game import Game

# A state that is wider or takes more draws than these allow counts as several.
_BYTES_TO_A_STATE = 120
_DRAWS_TO_A_STATE = 30
_LEAST_BYTES = 2**25

# The states and the ways of a batch. While many states are waiting, one thread steps from them as another files.
_FEW, _FEW_WAYS = 32, 200
_MANY, _MANY_WAYS = 2**15, 2**18

# The places in the notes that the kernel keeps.
_DRAWS, _MOST_DRAWS, _TOO_WIDE = range(3)
# The places in a batch's count of what it holds.
_STATES, _WAYS = range(2)


class Explorer:
    """Without a `start` it starts from a blank state before the game begins, unless the game is under way already.

    With one it goes blind, as far as the gates.

    One that goes `literally` folds no states together, and can give the moves to each.
    """

    def __init__(self, stepper: Stepper, literally: bool = False, start: Array | None = None) -> None:
        self.stepper, self.graph = stepper, Graph(stepper, traced=literally)
        self._batch = self._new_batch()
        self._is_blind = start is not None
        self._notes = np.zeros(3, np.int64)
        if start is not None or not stepper.survey.evening:
            self.graph.add(stepper.blank() if start is None else start)

    @property
    def states(self) -> int:
        """Those found so far, but for the first."""
        return self.graph.found - 1

    @property
    def is_complete(self) -> bool:
        return self.graph.explored == self.graph.found

    @property
    def most_draws(self) -> int:
        """The most draws that any one state took, in all its ways."""
        return int(self._notes[_MOST_DRAWS])

    @property
    def records(self) -> Records:
        return self.stepper.read(self.graph.records[: self.graph.found])

    def explore(self, max_states: int, watch: Watch) -> None:
        """Goes on until it is complete, or has used what that many states may, or is stopped."""
        graph, notes = self.graph, self._notes
        max_draws = min(max(max_states * _DRAWS_TO_A_STATE, 4 * WIDEST_ROW), MOST_EDGES)
        memory = max(max_states * _BYTES_TO_A_STATE, _LEAST_BYTES)
        step, file, both = _kernels(self.stepper.shape, graph.traced)
        fixed = {"stepper": self.stepper.kernel.address, "blind": self._is_blind, "notes": notes, "stop": watch.stop}

        def may_go_on() -> bool:
            watch.progress = Progress("exploring", self.states)
            is_spent = self.states > max_states or notes[_DRAWS] > max_draws or graph.bytes > memory
            return not (is_spent or watch.stopped or notes[_TOO_WIDE])

        with suppress(MemoryError):
            while not self.is_complete and may_go_on():
                if graph.found - graph.explored >= 2 * _MANY:
                    self._step_while_filing(partial(step, **fixed), file, may_go_on)
                    continue
                graph.make_room()
                both(
                    **graph.arguments, **self._batch, **fixed, step=step.address, file=file.address,
                    max_states=max_states, max_draws=max_draws, many=2 * _MANY,
                )  # fmt: skip

    def _step_while_filing(self, step: Callable[..., None], file: Kernel, may_go_on: Callable[[], bool]) -> None:
        """The graph's arrays move as they grow, so the other thread has a copy of its records."""
        graph, stepped, coming = self.graph, self._batch, self._new_batch()
        stepped["batch"][:] = 0

        def file_away(batch: dict[str, Any]) -> None:
            graph.counts[Count.WANTED] = batch["batch"][_WAYS]
            graph.make_room()
            file(**graph.arguments, **batch)

        with ThreadPoolExecutor(1) as other_thread:
            while (first := graph.explored + stepped["batch"][_STATES]) + _MANY <= graph.found and may_go_on():
                records = graph.records[first : first + min(_MANY, self.stepper.widest_row)].copy()
                stepping = other_thread.submit(
                    step, **coming, records=records, first=0, states=len(records), ways=_MANY_WAYS
                )
                file_away(stepped)
                stepping.result()
                stepped, coming = coming, stepped
        file_away(stepped)

    def _new_batch(self) -> dict[str, Any]:
        rows = {"row_ends": np.empty(_MANY, np.int32), "row_choosers": np.empty(_MANY, np.int8)}
        return {**self.stepper.workspace(self.stepper.widest_row), **rows, "batch": np.zeros(2, np.int64)}

    def failures(self) -> list[int]:
        """For each rule that has failed, the nearest state in which it has, nearest first."""
        status = self.records.status
        failed = np.flatnonzero(status >= Status.FAILED)
        return sorted(failed[np.unique(status[failed], return_index=True)[1]].tolist())

    def path_to(self, state: int) -> list[int]:
        path = []
        while state:
            path.append(state)
            state = int(self.graph.parents[state])
        return path[::-1]

    def play_to(self, state: int) -> Game:
        """Takes the interpreter there. Raises PlayError if a rule fails on the way."""
        survey, tape = self.stepper.survey, self.stepper.tape
        table, digits = survey.table, deque(digit for step in self.path_to(state) for digit in self._tape_to(step))
        game = Game(survey.rules, table.names, coins=table.coins, settings=table.settings, pace=table.pace)
        # The computer's own answers may follow the last digit.
        while game.due and (digits or not tape.holds(game.due)):
            game.make(tape.move(game.due, digits.popleft))
        game.answers()
        return game

    def _tape_to(self, state: int) -> list[int]:
        parent: Array = self.graph.records[self.graph.parents[state]]
        return self.stepper.row(parent, int(self.graph.ways[state]) + 1, Watch()).tape


@cache
def _kernels(shape: Shape, literally: bool) -> tuple[Kernel, Kernel, Kernel]:
    """One that steps, one that files, and one that calls them by turns for as long as few states are waiting."""
    step, file, b = _stepping(shape, literally), _filing(shape, literally), Builder()
    filer, batch, notes = Filer(b, shape, literally), b.ints("batch", 64), b.ints("notes", 64)
    with b.loop() as done:
        first, found = filer.counts[Count.EXPLORED], filer.counts[Count.FOUND]
        is_spent = (found - 1 > b.argument("max_states")) | (notes[_DRAWS] > b.argument("max_draws"))
        with b.when(is_spent | (found - first >= b.argument("many"))):
            done()
        b.call("step", step.parameters, first=first, states=(found - first).smaller(_FEW), ways=_FEW_WAYS)
        with b.when((batch[_STATES] == 0) | ~filer.has_room_for(batch[_WAYS])):
            filer.counts[Count.WANTED] = batch[_WAYS]
            done()
        b.call("file", file.parameters)
    return step, file, Kernel(b.code)


def _stepping(shape: Shape, literally: bool) -> Kernel:
    """Fills a batch with the rows of that many states, or of as many as make that many ways."""
    b = Builder()
    notes, report, batch = (b.ints(name, 64) for name in ("notes", "report", "batch"))
    batch[_STATES] = batch[_WAYS] = 0
    with b.block() as enough:
        for place in b.count(0, b.argument("states")):
            with b.when((batch[_WAYS] >= b.argument("ways")) | b.signal("stop")):
                enough()
            state = b.argument("first") + place
            b.call("stepper", PARAMETERS, state=state, first_way=batch[_WAYS], literally=int(literally))
            with b.when(report[Report.IS_WHOLE] == 0):
                notes[_TOO_WIDE] = (place == 0).choose(1, 0)
                enough()
            batch[_STATES], batch[_WAYS] = place + 1, batch[_WAYS] + report[Report.WAYS]
            b.ints("row_ends", 32)[place], b.ints("row_choosers", 8)[place] = batch[_WAYS], report[Report.CHOOSER]
            notes[_MOST_DRAWS] = notes[_MOST_DRAWS].larger(report[Report.DRAWS])
            notes[_DRAWS] += report[Report.DRAWS]
    put_keys(b, batch[_WAYS], shape.words)
    return Kernel(b.code)


def _filing(shape: Shape, literally: bool) -> Kernel:
    b = Builder()
    filer, batch, start = Filer(b, shape, traced=literally), b.ints("batch", 64), b.variable(0, WIDEST_ROW)
    filer.rehash()
    filer.look_up(batch[_WAYS])
    first = filer.counts[Count.EXPLORED]
    for place in b.count(0, batch[_STATES]):
        filer.file(first + place, start.get(), end := b.ints("row_ends", 32)[place], b.ints("row_choosers", 8)[place])
        start.set(end)
    return Kernel(b.code)
