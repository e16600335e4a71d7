"""Gauss-Seidel sweeps over a chain, which take each state in turn and use at once what it gave.

All that one sweep leaves to the next is at the states that play can come back to. Those are often a third of all, so
they are numbered first, and a solver's vectors need hold no others.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, cached_property, partial, reduce
from operator import add
from typing import Any, NamedTuple

import numpy as np

from gluck.analysis.exact.chain import Array, Chain, edges_of
from gluck.analysis.exact.room import give_back_room
from gluck.analysis.exact.threads import at_once
from gluck.analysis.llvm.builder import Builder
from gluck.analysis.llvm.bundles import Bundles
from gluck.analysis.llvm.jit import Kernel

_PASSED, _RETURN = 1, 2


class Stage(NamedTuple):
    """Some states that no later one leads back to. Those before the `middle` are its returns."""

    start: int
    middle: int
    stop: int

    @property
    def states(self) -> slice:
        return slice(self.start, self.stop)

    @property
    def returns(self) -> slice:
        return slice(self.start, self.middle)


@dataclass(frozen=True)
class Sweeps:
    """A sweep takes the states in `order`. After the last stage come the `ends`, which have no edges."""

    chain: Chain
    order: Array
    stages: list[Stage]

    @classmethod
    def of(cls, chain: Chain, levels: Array) -> Sweeps:
        """The states of each level are a stage, so no edge may lead to a lower one. The first state stays first."""
        is_end, stages = chain.starts == chain.ends, [Stage(0, 0, 0)]
        order, old_numbers = np.arange(chain.size, dtype=np.int32), np.empty(chain.size, np.int32)
        members = (is_in for level in range(levels.max() + 1) if (is_in := (levels == level) & ~is_end).any())
        for states, is_return in at_once(*(partial(_in_order, chain, is_in) for is_in in members)):
            start = stages[-1].stop
            stages.append(stage := Stage(start, start + int(np.count_nonzero(is_return)), start + len(states)))
            order[stage.states][is_return] = np.arange(start, stage.middle, dtype=np.int32)
            order[stage.states][~is_return] = np.arange(stage.middle, stage.stop, dtype=np.int32)
            old_numbers[order[stage.states]] = states
        old_numbers[stages[-1].stop :] = np.flatnonzero(is_end)
        give_back_room()
        return cls(chain.only(old_numbers), order, stages[1:])

    @property
    def ends(self) -> slice:
        return slice(self.stages[-1].stop if self.stages else 0, None)

    def longest_edge(self) -> int:
        """How far apart in the order a state and its successor can be."""
        return self.chain.only(self.order).longest_edge()

    def push(self, states: slice, waiting: Array) -> None:
        """Forwards: each of those passes on all that is waiting there, for each turn of the table."""
        chances = self.chain.chances if waiting.itemsize == 8 else self._single_chances
        _push(self.chain.turns, 8 * waiting.itemsize, False)(**self._over(states), weights=chances, waiting=waiting)

    def push_carefully(self, states: slice, waiting: Array, times: Array) -> tuple[float, float]:
        """Puts in `times` what each passes on in all turns. Gives the sizes of all that, and of all that is rounded."""
        sizes = np.zeros((2, self.chain.turns))
        arrays = {"weights": self.chain.chances, "waiting": waiting, "times": times, "sizes": sizes}
        _push(self.chain.turns, 64, True)(**self._over(states), **arrays)
        return float(sizes[0].sum()), float(sizes[1].sum())

    def pull(self, states: slice, values: Array, gain: int = 0) -> None:
        """Backwards: each of those is worth `gain` more than its successors' mean."""
        _pull(self.chain.turns)(**self._over(states), values=values, gain=gain)

    @cached_property
    def _single_chances(self) -> Array:
        return self.chain.chances.astype(np.float32)

    def _over(self, states: slice) -> dict[str, Any]:
        return {**vars(self.chain), "order": self.order[states], "size": states.stop - states.start}


def _in_order(chain: Chain, is_in: Array) -> tuple[Array, Array]:
    """A stage's states as a sweep takes them, and which of those are returns."""
    states, marks = np.flatnonzero(is_in).astype(np.int32), np.zeros(chain.size, np.int8)
    # The order in which a later stage was found is a tangle of all the ways into it, and a sweep gets less far in that.
    if states[0] and len(nearest_first := chain.reached(states[0], is_in)) == len(states):
        states = nearest_first
    _mark_returns(chain.turns)(**chain.arguments, states=states, count=len(states), marks=marks)
    marks[states[0]] = _RETURN
    return states, marks[states] == _RETURN


@cache
def _mark_returns(turns: int) -> Kernel:
    b = Builder()
    marks = b.ints("marks", 8)
    for place in b.count(0, b.argument("count")):
        marks[state := b.ints("states", 32)[place]] = _PASSED
        for edge in edges_of(b, state, turns):
            marks[edge.target] = (marks[edge.target] * 2).smaller(_RETURN)
    return Kernel(b.code)


@cache
def _push(turns: int, bits: int, careful: bool) -> Kernel:
    b = Builder()
    waiting, turned = b.bundles("waiting", turns, bits), Bundles(b.code, b.code.buffer(8 * turns**2), turns, bits)
    for place in b.count(0, b.argument("size")):
        share = waiting[state := b.ints("order", 32)[place]]
        waiting[state] = share.cleared()
        for turn in range(turns):
            turned[turn] = share.turned(turn)
        if careful:
            b.bundles("times", 1)[state] = reduce(add, map(share.only, range(turns)))
            b.bundles("sizes", turns)[0] += abs(share)
        for edge in edges_of(b, state, turns):
            chance = b.bundles("weights", 1, bits)[edge.chance_at].repeated(turns)
            waiting[edge.target] = after = waiting[edge.target] + turned[edge.turn] * chance
            if careful:
                b.bundles("sizes", turns)[1] += abs(after)
    return Kernel(b.code)


@cache
def _pull(turns: int) -> Kernel:
    b = Builder()
    values, size = b.reals("values"), b.argument("size")
    for count in b.count(0, size):
        state, worth = b.ints("order", 32)[size - 1 - count], b.real_variable(b.real(b.argument("gain")))
        for edge in edges_of(b, state, turns):
            worth.set(worth.get() + values[edge.target] * edge.chance)
        values[state] = worth.get()
    return Kernel(b.code)
