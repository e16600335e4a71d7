"""Van der Vorst's BiCGSTAB. SciPy has one too, but takes longer to import than most games take to solve."""

import math
from collections.abc import Callable, Iterator
from enum import IntEnum, auto
from functools import cache

import numpy as np

from gluck.analysis.exact.chain import Array
from gluck.analysis.exact.room import vector
from gluck.analysis.llvm.builder import Builder
from gluck.analysis.llvm.jit import Kernel
from gluck.analysis.llvm.numbers import Int

_WIDTH = 8
_SHADOW = 2**12


def bicgstab(sweep: Callable[[], None], swept: Array, x: Array, r: Array) -> Iterator[None]:
    """Round by round, adds to `x` a d for which d - sweep(d) nears the residual `r`. It ends only at a breakdown.

    A sweep works in place, on the start of `swept`. It keeps `r` up to date, and works at the precision of that.
    Between rounds the caller may put in a truer one.
    """
    p, v = vector(r.size, r.dtype), vector(r.size, r.dtype)
    # Any vector without a pattern will do, and one that repeats takes no room.
    shadow, factors, sums = np.sin(np.arange(1, _SHADOW + 1) ** 2), np.zeros(2), np.zeros((2, _WIDTH))
    arrays = {"x": x, "r": r, "p": p, "v": v, "swept": swept, "shadow": shadow, "factors": factors, "sums": sums}

    def do(step: _Step, factor: float = 0, omega: float = 0) -> list[float]:
        factors[:], sums[:] = (factor, omega), 0
        swept.ravel()[r.size : r.size + _WIDTH] = 0  # The last bundle may reach that far.
        _kernel(8 * r.itemsize)(step=step, bundles=-(-r.size // _WIDTH), **arrays)
        return [*map(float, sums.sum(axis=1))]

    along, omega = math.inf, 1.0
    while rho := do(_Step.SIGHT)[0]:
        do(_Step.AIM, rho / along / omega, omega)
        sweep()
        if not (along := do(_Step.MEASURE)[0]):
            return
        do(_Step.STEP, alpha := rho / along)
        sweep()
        square, across = do(_Step.WEIGH)
        # The best omega can be near 0, which would spoil the next round.
        do(_Step.STEADY, alpha, omega := max(across / square, 1) if square else 1)
        yield


class _Step(IntEnum):
    """Each is one pass over the vectors."""

    SIGHT = auto()
    AIM = auto()
    MEASURE = auto()
    STEP = auto()
    WEIGH = auto()
    STEADY = auto()


@cache
def _kernel(bits: int) -> Kernel:
    b = Builder()
    x, shadow, sums = (b.bundles(name, _WIDTH) for name in ("x", "shadow", "sums"))
    r, p, v, swept = (b.bundles(name, _WIDTH, bits) for name in ("r", "p", "v", "swept"))
    factor, omega, last_shadow = b.reals("factors")[0], b.reals("factors")[1], _SHADOW // _WIDTH - 1

    def during(step: _Step) -> Iterator[Int]:
        with b.when(b.argument("step") == int(step)):
            yield from b.count(0, b.argument("bundles"))

    for i in during(_Step.SIGHT):
        sums[0] += shadow[i & last_shadow] * r[i]
    for i in during(_Step.AIM):
        p[i] = swept[i] = r[i] + (p[i] - v[i] * omega) * factor
    for i in during(_Step.MEASURE):
        v[i] = change = p[i] - swept[i]
        sums[0] += shadow[i & last_shadow] * change
    for i in during(_Step.STEP):
        r[i] = swept[i] = r[i] - v[i] * factor
    for i in during(_Step.WEIGH):
        change = (r[i] - swept[i]).at(64)
        sums[0] += change * change
        sums[1] += change * r[i]
    for i in during(_Step.STEADY):
        x[i] += p[i] * factor + r[i] * omega
        r[i] -= (r[i] - swept[i]) * omega
    return Kernel(b.code)
