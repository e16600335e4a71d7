"""How often a game is expected to be in each state, with a bound on how wrong that can be.

With Q for the chances of the steps, the visits v solve v = vQ + e, where e is 1 at the start. Whatever v is found, the
residual r = e + vQ - v is play that has been left out. So a figure is out by at most the sum of |r|, times the most
that a game can still add to that figure from any state.
"""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from gluck.analysis.exact.chain import Array
from gluck.analysis.exact.reduction import MOST_POSITIONS, reduced
from gluck.analysis.exact.refining import Guess, Refiner, System, UnsolvedError
from gluck.analysis.exact.room import size_of, vector
from gluck.analysis.exact.sweeps import Stage, Sweeps
from gluck.analysis.exact.threads import at_once
from gluck.analysis.watch import Progress, Watch

ROUNDING = 2.0**-52

_DIGITS = 10
_GOOD_ENOUGH = 1e-8
_WORST_WORTH_GIVING = 1e-4
_ROUNDS = 120
_PATIENCE = 4
_PLAIN_SWEEPS = 40
_MOST_WORK_TO_ELIMINATE = 2e10


@dataclass(frozen=True)
class Visits:
    """The `times` at each state, and the `arrivals` at the ends, which have a column for each turn of the table.

    `left_out` bounds the sum of |r|, and `most_steps` the expected steps to the end from any state. Or else no count is
    out by more than a `share` of itself.
    """

    times: Array
    arrivals: Array
    left_out: float = 0
    most_steps: float = 0
    share: float = 0


def solve(sweeps: Sweeps, slack: float, watch: Watch) -> Visits:
    """Every state must be able to reach an end. `slack` bounds the relative error of the chances."""
    size, turns = sweeps.chain.size, sweeps.chain.turns
    with np.errstate(all="ignore"):
        is_small = size * turns <= MOST_POSITIONS
        with suppress(UnsolvedError):
            visits = _Solver(sweeps, slack, Refiner(watch, _ROUNDS, patience=0)).visits()
            if not is_small or visits.left_out < _GOOD_ENOUGH:
                return visits
        if is_small:
            counts, share = reduced(sweeps.chain.only(sweeps.order), slack, ROUNDING, watch)
            if not share < _WORST_WORTH_GIVING:
                raise UnsolvedError
            counts = counts.reshape(size, turns)[np.argsort(sweeps.order)]
            return Visits(counts.sum(axis=1), counts[sweeps.ends], share=share)
        # Sweeps were slow. Elimination is quick on a thin chain, and on any other there is only patience.
        if watch.stopped or size * turns**3 * sweeps.longest_edge() ** 2 > _MOST_WORK_TO_ELIMINATE:
            return _Solver(sweeps, slack, Refiner(watch, _ROUNDS * 20, _PATIENCE)).visits()
        from gluck.analysis.exact.elimination import Elimination

        try:
            forwards = Elimination(sweeps, turns)
            backwards = Elimination(sweeps, 1) if turns > 1 else forwards
        except RuntimeError:
            raise UnsolvedError from None
        return _Solver(sweeps, slack, Refiner(watch, 0, _PATIENCE), forwards.for_push, backwards.for_pull).visits()


@dataclass(frozen=True)
class _Solver:
    """However it came by its answer, the bound is from a last sweep of its own."""

    sweeps: Sweeps
    slack: float
    refiner: Refiner
    correct_push: Callable[[Array], Array] | None = None
    correct_pull: Callable[[Array], Array] | None = None

    def visits(self) -> Visits:
        found: list[Any] = at_once(self._send, lambda: sum(map(self._most_steps, self.sweeps.stages)))
        visits: Visits = found[0]
        return replace(visits, most_steps=found[1])

    def _send(self) -> Visits:
        """A sweep sends on what it is given. Given what arrives and all that will come back, it passes on the visits.

        No stage hangs on those after it, so each is swept for good as soon as it is solved.
        """
        sweeps, size, turns, goal = self.sweeps, self.sweeps.chain.size, self.sweeps.chain.turns, 10.0**-_DIGITS
        guesses = [Guess(stage, vector((stage.middle - stage.start, turns))) for stage in sweeps.stages]
        arriving, times, left_out, rounding = vector((size, turns)), vector(size), 0.0, 0.0
        arriving[0, 0] = 1
        while guesses:
            short, rounded = self._settle(guesses[:2], goal / len(sweeps.stages), arriving, times)
            left_out, rounding, guesses = left_out + short, rounding + rounded, guesses[1:]
        if not left_out + rounding < _WORST_WORTH_GIVING or left_out > max(goal, 10 * rounding):
            raise UnsolvedError
        return Visits(times, arriving[sweeps.ends].copy(), left_out + rounding)

    def _settle(self, guesses: Sequence[Guess], goal: float, arriving: Array, times: Array) -> tuple[float, float]:
        """Fills in the first stage's `times` and what is `arriving` later. Bounds its residual, and its rounding."""
        sweeps, (stage, sent), room = self.sweeps, guesses[0], vector(arriving.shape)

        def send(wanted: Sequence[Guess]) -> None:
            room[stage.start :] = arriving[stage.start :]
            for guess in wanted:
                room[guess.stage.returns] += guess.x

        def shortfall(guess: Guess) -> Array:
            return np.subtract(back := room[guess.stage.returns], guess.x, out=back)

        def shortfalls(wanted: Sequence[Guess]) -> list[Array]:
            send(wanted)
            sweeps.push(slice(stage.start, wanted[-1].stage.stop), room)
            return [*map(shortfall, wanted)]

        self._tell(stage, 1)
        system = System(room, sweeps.push, shortfalls, size_of, self.correct_push, sweeps_singly=True)
        self.refiner.refine(system, guesses, goal, partial(self._tell, stage))
        send(guesses[:1])
        rounded = size_of(sent) + size_of(room[stage.returns])
        passed_on, rounded_in_sweep = sweeps.push_carefully(stage.states, room, times)
        arriving[stage.stop :] = room[stage.stop :]
        return size_of(shortfall(guesses[0])), ROUNDING * (2 * rounded + rounded_in_sweep) + self.slack * passed_on

    def _tell(self, stage: Stage, left: float) -> None:
        """A stage is as far along as the share of its digits that are right."""
        share = min(-math.log10(left + ROUNDING) / _DIGITS, 1) if left < 1 else 0
        done = int(stage.start + share * (stage.stop - stage.start))
        self.refiner.watch.progress = Progress("solving", done, self.sweeps.chain.size)

    def _most_steps(self, stage: Stage) -> float:
        """A bound on the expected steps in a stage, from any of its states."""
        steps, again = self._steps_by_sweeping(stage) or self._steps_by_solving(stage)
        if not (margin := 1 - again - 2 * self.slack * steps) > 0:
            raise UnsolvedError
        return steps / margin

    def _steps_by_sweeping(self, stage: Stage) -> tuple[float, float] | None:
        """The most steps that a few sweeps cover, and the highest chance of outlasting them, if that is low enough."""
        self.sweeps.pull(stage.states, room := vector(self.sweeps.chain.size), gain=1)
        staying = room[stage.states]
        steps, staying[:] = float(staying.max()), 1
        for sweeps in range(1, _PLAIN_SWEEPS):
            if self.refiner.watch.stopped:
                raise UnsolvedError
            self.sweeps.pull(stage.states, room)
            if (highest := float(staying.max())) < 0.9:
                return sweeps * steps, highest
        return None

    def _steps_by_solving(self, stage: Stage) -> tuple[float, float]:
        """If a sweep raises no guess by more than d < 1, then no truth is above what it gives over 1 - d."""
        room, guess = vector((self.sweeps.chain.size, 1)), vector((stage.middle - stage.start, 1))

        def shortfalls(_: object) -> list[Array]:
            room[stage.returns] = guess
            self.sweeps.pull(stage.states, room, gain=1)
            return [room[stage.returns] - guess]

        def size(residual: Array) -> float:
            return float(np.abs(residual).max(initial=0))

        rise = self.refiner.refine(
            System(room, self.sweeps.pull, shortfalls, size, self.correct_pull), [Guess(stage, guess)], 0.7
        )
        return size(room[stage.states]), rise
