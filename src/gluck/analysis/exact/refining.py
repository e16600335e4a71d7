"""Improves a guess at x = constant + sweep(x) until it is near enough. The unknowns are those of a stage's returns."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import NamedTuple

import numpy as np

from gluck.analysis.exact.bicgstab import bicgstab, vector
from gluck.analysis.exact.chain import Array
from gluck.analysis.exact.sweeps import Stage
from gluck.analysis.exact.threads import at_once
from gluck.analysis.watch import Watch

# A stage of this many numbers is corrected in single precision, which is quicker and leaves room for a second thread.
# Its residual is then good for only that share of the highest that it has been, and has to be worked afresh.
_LONG = 2**22
_SINGLE_GAIN = 2e-4


class UnsolvedError(Exception):
    """The solver was stopped, or it came to a stand."""


class Guess(NamedTuple):
    stage: Stage
    x: Array


class System(NamedTuple):
    """Sweeps work in the `room`, which has a row for each state.

    `shortfalls` gives the right side less the left for those guesses, and `size` measures one. `correct` gives a change
    that makes one up, in rows as the room has them.
    """

    room: Array
    sweep: Callable[[slice, Array], None]
    shortfalls: Callable[[Sequence[Guess]], list[Array]]
    size: Callable[[Array], float]
    correct: Callable[[Array], Array] | None


@dataclass(frozen=True)
class Refiner:
    """Goes by that many `rounds` of BiCGSTAB at a time, unless the system has its own way to correct a guess.

    It gives up once that has failed more than `patience` times to make the residual a hundred times smaller.
    """

    watch: Watch
    rounds: int
    patience: int

    def refine(
        self, system: System, guesses: Sequence[Guess], goal: float, tell: Callable[[float], None] = lambda _: None
    ) -> float:
        """Brings the first guess's shortfall as near the goal as it will come, and says how near.

        Meanwhile another thread works on the second, as far as what is yet to come from the first makes worthwhile.
        """
        (stage, x), best, failures = guesses[0], math.inf, 0
        singly = system.room[stage.states].size >= _LONG and not self.patience
        searches: dict[int, _Search] = {}

        def corrections(residuals: Sequence[Array]) -> Iterator[Callable[[], None]]:
            rooms = system.room.view(np.float32).reshape(2, *system.room.shape) if singly else [system.room]
            near = 0.7 * goal
            for at, (guess, residual, room) in enumerate(zip(guesses, residuals, rooms, strict=False)):
                if (size := system.size(residual)) > near:
                    # A search keeps what it has learnt, unless its own residual turns out to have been far off.
                    if not (singly and at in searches and size < 1.5 * searches[at].left):
                        searches[at] = _Search(system, guess, room)
                    searches[at].residual[:] = residual
                    yield partial(searches[at].go, self.rounds, near, self.watch, tell if at == 0 else lambda _: None)
                near = max(near, size)

        while (left := system.size((residuals := system.shortfalls(guesses))[0])) > goal:
            if self.watch.stopped:
                raise UnsolvedError
            if left > best / 2 or (left > max(best / 100, 10 * goal) and not singly):
                failures, singly = failures + (not singly), False
            if failures > self.patience:
                break
            best = min(best, left)
            if system.correct:
                (rows := np.zeros_like(system.room))[stage.returns] = residuals[0]
                x += system.correct(rows.ravel()).reshape(rows.shape)[stage.returns]
            else:
                at_once(*corrections(residuals))
        return left


class _Search:
    """One run of BiCGSTAB, at the precision of its room. `left` is the size of its residual when it last paused."""

    def __init__(self, system: System, guess: Guess, room: Array) -> None:
        self.residual, self.left = vector(guess.x.shape, room.dtype), math.inf
        self._size, self._room = system.size, room[guess.stage.start :]
        self._rounds = bicgstab(partial(system.sweep, guess.stage.states, room), self._room, guess.x, self.residual)

    def go(self, rounds: int, near: float, watch: Watch, tell: Callable[[float], None]) -> None:
        self._room[:], left, gain = 0, self._size(self.residual), _SINGLE_GAIN * (self._room.itemsize == 4)
        for _ in islice(self._rounds, rounds):
            near = max(near, left * gain)
            tell(left := self._size(self.residual))
            if not left > near or watch.stopped:
                break
        self.left = left
