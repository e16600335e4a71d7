"""Improves a guess at x = constant + sweep(x) until it is near enough. The unknowns are those of a stage's returns."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import NamedTuple

import numpy as np

from gluck.analysis.exact.bicgstab import bicgstab
from gluck.analysis.exact.chain import Array
from gluck.analysis.exact.room import vector
from gluck.analysis.exact.sweeps import Stage
from gluck.analysis.exact.threads import at_once
from gluck.analysis.watch import Watch

# A stage of this many numbers is corrected in single precision, which is quicker and leaves room for a second thread.
# Its residual is then good for only that share of the highest that it has been, and has to be worked afresh.
_LONG = 2**22
_SINGLE_GAIN = 2e-4

# About this share of what is yet to come from one stage reaches the next. The rest cancels out.
_PASSED_ON = 0.25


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
    sweeps_singly: bool = False
    """Whether `sweep` also works in single precision."""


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
        (stage, x), room, best, failures, search = guesses[0], system.room, math.inf, 0, None
        singly = system.sweeps_singly and room[stage.states].size >= _LONG and not self.patience
        while (left := system.size((residuals := system.shortfalls(guesses if singly else guesses[:1]))[0])) > goal:
            if self.watch.stopped:
                raise UnsolvedError
            if left > best / 2 or (left > max(best / 100, 10 * goal) and not singly):
                failures, singly = failures + (not singly), False
            if failures > self.patience:
                break
            best = min(best, left)
            if system.correct:
                (rows := np.zeros_like(room))[stage.returns] = residuals[0]
                x += system.correct(rows.ravel()).reshape(rows.shape)[stage.returns]
                continue
            # A search keeps what it has learnt, unless its own residual turns out to have been far off.
            if not (singly and search and left < 1.5 * search.left):
                first_half = room.view(np.float32).reshape(2, *room.shape)[0]
                search = _Search(system, guesses[0], first_half if singly else room)
            search.residual[:] = residuals[0]
            near = max(left * _PASSED_ON, goal)
            ahead = self._head_start(system, guesses[1:], residuals[1:], near) if singly else ()
            at_once(partial(search.go, self, 0.7 * goal, tell), *ahead)
        return left

    def _head_start(
        self, system: System, guesses: Sequence[Guess], residuals: Sequence[Array], near: float
    ) -> Iterator[Callable[[], None]]:
        """In double precision, and in the second half of the room if the stage lies there."""
        for guess, residual in zip(guesses, residuals, strict=True):
            if system.size(residual) > near:
                is_free = 2 * guess.stage.start >= len(system.room)
                search = _Search(system, guess, system.room if is_free else vector(system.room.shape))
                search.residual[:] = residual
                yield partial(search.go, self, near)


class _Search:
    """One run of BiCGSTAB, at the precision of its room. `left` is the size of its residual when it last paused."""

    def __init__(self, system: System, guess: Guess, room: Array) -> None:
        self.residual, self.left = vector(guess.x.shape, room.dtype), math.inf
        self._size, self._room = system.size, room[guess.stage.start :]
        self._rounds = bicgstab(partial(system.sweep, guess.stage.states, room), self._room, guess.x, self.residual)

    def go(self, refiner: Refiner, near: float, tell: Callable[[float], None] = lambda _: None) -> None:
        self._room[:], left, gain = 0, self._size(self.residual), _SINGLE_GAIN * (self._room.itemsize == 4)
        for _ in islice(self._rounds, refiner.rounds):
            near = max(near, left * gain)
            tell(left := self._size(self.residual))
            if not left > near or refiner.watch.stopped:
                break
        self.left = left
