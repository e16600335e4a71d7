"""How often a game is expected to be in each state, with a bound on how wrong that can be.

With Q for the chances of the steps, the visits v solve v = vQ + e, where e is 1 at the start. Whatever v is found, the
residual r = e + vQ - v is play that has been left out. So a figure is out by at most the sum of |r|, times the most
that a game can still add to that figure from any state.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from gluck.analysis.exact.graph import Array
from gluck.analysis.exact.sweeps import Chain
from gluck.analysis.watch import Progress, Watch

ROUNDING = 2.0**-52

_DIGITS = 10
_ROUNDS_TO_A_RESTART = 400
_RESTARTS_WITH_NO_GAIN = 5


class UnsolvedError(Exception):
    """The solver was stopped, or it came to a stand."""


@dataclass(frozen=True)
class Visits:
    """`left_out` bounds the sum of |r|, and `most_steps` the expected steps to the end from any state."""

    counts: Array
    left_out: float
    most_steps: float


def solve(chain: Chain, slack: float, watch: Watch) -> Visits:
    """Every state must be able to reach one with no edges. `slack` bounds the relative error of the chances."""
    most_steps = _most_steps(chain, slack, watch)

    def shortfall(sent: Array) -> Array:
        residual = sent.copy()
        chain.push(residual)
        residual -= sent
        residual[0] += 1
        return residual

    def size(residual: Array) -> float:
        total = float(np.abs(residual).sum())
        watch.progress = Progress(
            "solving", round(min(-math.log10(total + ROUNDING), _DIGITS)) if total < 1 else 0, _DIGITS
        )
        return total

    sent = _iterate(chain.push, shortfall, size, 10.0**-_DIGITS, chain.size, watch)
    left_out = size(shortfall(sent))
    rounded = float(np.abs(sent).sum())
    counts, rounded_in_sweep = chain.push_carefully(sent)
    left_out += ROUNDING * (2 * rounded + rounded_in_sweep) + slack * float(np.abs(counts).sum())
    return Visits(counts, left_out, most_steps)


def _most_steps(chain: Chain, slack: float, watch: Watch) -> float:
    """If a sweep raises no state's guess by more than d < 1, then no truth is above the guess over 1 - d."""

    def shortfall(guess: Array) -> Array:
        residual = guess.copy()
        chain.pull(residual, 1)
        residual -= guess
        return residual

    def size(residual: Array) -> float:
        return max(float(residual.max()), -float(residual.min()))

    guess = _iterate(lambda values: chain.pull(values, 0), shortfall, size, 0.5, chain.size, watch)
    rise = size(shortfall(guess))
    most = size(guess) + rise
    if not (margin := 1 - rise - 2 * slack * most) > 0:
        raise UnsolvedError
    return most / margin


def _iterate(
    sweep: Callable[[Array], None],
    shortfall: Callable[[Array], Array],
    size: Callable[[Array], float],
    goal: float,
    length: int,
    watch: Watch,
) -> Array:
    """Finds an x whose `shortfall`, which is some constant + sweep(x) - x, is as small as the goal or as it will go."""
    x, best, failures = np.zeros(length), math.inf, 0
    while (left := size(residual := shortfall(x))) > goal:
        failures = 0 if left < best / 2 else failures + 1
        best = min(best, left)
        if watch.stopped or not math.isfinite(left):
            raise UnsolvedError
        if failures > _RESTARTS_WITH_NO_GAIN:
            break
        _bicgstab(sweep, x, residual, lambda r: size(r) <= goal or watch.stopped)
    return x


def _bicgstab(sweep: Callable[[Array], None], x: Array, r: Array, is_done: Callable[[Array], bool]) -> None:
    """Van der Vorst's method, in place. It ends early at a breakdown, and the caller starts it again."""

    def apply(vector: Array, out: Array) -> None:
        out[:] = vector
        sweep(out)
        np.subtract(vector, out, out=out)

    shadow = np.random.default_rng(0).random(len(x))
    p, v, t = r.copy(), np.empty_like(r), np.empty_like(r)
    rho = _dot(shadow, r)
    for _ in range(_ROUNDS_TO_A_RESTART):
        apply(p, v)
        if not (along := _dot(shadow, v)):
            return
        alpha = rho / along
        x += alpha * p
        r -= alpha * v
        apply(r, t)
        if not (square := _dot(t, t)) or not (omega := _dot(t, r) / square):
            return
        x += omega * r
        r -= omega * t
        before, rho = rho, _dot(shadow, r)
        if is_done(r) or not rho or not before:
            return
        p -= omega * v
        p *= rho / before * alpha / omega
        p += r


def _dot(one: Array, other: Array) -> float:
    # Not `@`, whose threads spin, and whose sum would depend on how many of them there are.
    return float(np.einsum("i,i", one, other))
