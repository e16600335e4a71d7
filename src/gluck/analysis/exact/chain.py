"""States and the steps between them, and the passes over those that the solver is made of. They serve every game."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gluck.analysis.exact.threads import at_once
from gluck.analysis.llvm.builder import Builder
from gluck.analysis.llvm.jit import Kernel
from gluck.analysis.llvm.numbers import Int
from gluck.analysis.llvm.raw import Real
from gluck.analysis.watch import Watch

Array = NDArray[Any]


def turn_bits(turns: int) -> int:
    return (turns - 1).bit_length()


@dataclass(frozen=True)
class Chain:
    """The edges of state `s` are `links[starts[s]:ends[s]]`. Their `chances`, and the `gains` that they make to what no
    state holds, begin at `chances_at[s]`.

    A state stands for `turns` positions: itself, with the table turned by each number of seats. The low bits of a link
    say how much further the table turns, and the others are the state that it leads to.
    """

    starts: Array
    ends: Array
    links: Array
    chances_at: Array
    chances: Array
    gains: Array
    turns: int

    @property
    def size(self) -> int:
        return len(self.starts)

    @property
    def arguments(self) -> dict[str, Any]:
        return {**vars(self), "size": self.size}

    def listed(self, turns: int) -> tuple[Array, Array, Array]:
        """The source, the target and the chance of every edge, where each state counts as that many."""
        sizes, bits, turn = self.ends - self.starts, turn_bits(self.turns), np.arange(turns)[:, None]
        sources, links = np.repeat(np.arange(self.size), sizes), self.links[_spans(self.starts, sizes)]
        targets = (links >> bits) * turns + (turn + (links & (1 << bits) - 1)) % turns
        return (
            (sources * turns + turn).ravel(),
            targets.ravel(),
            np.tile(self.chances[_spans(self.chances_at, sizes)], turns),
        )

    def sorted_by(self, keys: Array) -> Chain:
        """With each state's edges in the order of their targets' keys, and its own chances and gains beside them."""
        sizes, (sources, targets, _) = self.ends - self.starts, self.listed(1)
        order, ends = np.lexsort((keys[targets], sources)), np.cumsum(sizes, dtype=np.int32)
        at = _spans(self.chances_at, sizes)[order]
        return Chain(ends - sizes, ends, targets[order], ends - sizes, self.chances[at], self.gains[at], 1)

    def longest_edge(self) -> int:
        """How far apart the numbers of a state and its successor can be."""
        longest = np.zeros(1, np.int64)
        _longest(self.turns)(**self.arguments, longest=longest)
        return int(longest[0])

    # Other chains

    def cut_off(self, states: Array) -> Chain:
        """Without the edges of the states for which that is true."""
        return replace(self, ends=np.where(states, self.starts, self.ends))

    def narrowed(self, states: Array, picks: Array) -> Chain:
        """Each of the states for which that is true keeps only the edge that is picked. For the others, that is 0."""
        starts = self.starts + picks
        return replace(
            self, starts=starts, ends=np.where(states, starts + 1, self.ends), chances_at=self.chances_at + picks
        )

    def only(self, states: Array) -> Chain:
        """Those states, numbered in that order. No edge may lead out of them."""
        numbers, starts = np.empty(self.size, np.int32), np.zeros(len(states) + 1, np.int32)
        new = {"states": np.ascontiguousarray(states, np.int32), "numbers": numbers, "new_starts": starts}
        _renumber()(**self.arguments, **new, count=len(states))
        links, middle = np.empty(starts[-1], np.int32), len(states) // 2
        relink = partial(_relink(self.turns), **self.arguments, **new, new_links=links)
        at_once(partial(relink, first=0, last=middle), partial(relink, first=middle, last=len(states)))
        return replace(self, starts=starts[:-1], ends=starts[1:], links=links, chances_at=self.chances_at[states])

    # Passes

    def can_reach(self, goals: Array, watch: Watch) -> Array:
        """Which states have a path to any of those. If it is stopped, it rules none out."""
        marks, found, backwards = goals.astype(np.int8), -1, True
        while found < (found := int(np.count_nonzero(marks))) < self.size:
            if watch.stopped:
                return np.ones(self.size, bool)
            _spread(self.turns)(**self.arguments, marks=marks, backwards=backwards)
            backwards = not backwards
        return marks.astype(bool)

    def reached(self, start: int, among: Array) -> Array:
        """The states to which that one has a path within those for which that is true, the nearest first."""
        states, count = np.full(np.count_nonzero(among) + 1, start, np.int32), np.ones(1, np.int64)
        _reach(self.turns)(**self.arguments, states=states, count=count, unseen=among.astype(np.int8))
        return states[: count[0]]

    def means(self, of_edges: Array) -> Array:
        """For each state, the mean of something that is kept beside the chances."""
        means = np.empty(self.size)
        _add_up()(**self.arguments, terms=self.chances * of_edges, sums=means)
        return means


def _spans(starts: Array, sizes: Array) -> Array:
    """The numbers of many ranges, one range after another."""
    ends = np.cumsum(sizes, dtype=np.int32)
    return np.repeat(starts - (ends - sizes), sizes) + np.arange(sizes.sum(), dtype=np.int32)


class Edge(NamedTuple):
    """`place` counts a state's edges from 0, and `chance_at` is where its chance and its gains are."""

    place: Int
    target: Int
    turn: Int
    chance_at: Int
    chance: Real


def edges_of(b: Builder, state: Int, turns: int, prefix: str = "") -> Iterator[Edge]:
    """A `prefix` tells the arguments of a second chain from those of the first."""
    starts, ends, links, chances_at = (b.ints(prefix + name, 32) for name in ("starts", "ends", "links", "chances_at"))
    first, first_chance = starts[state], chances_at[state]
    for place in b.count(0, ends[state] - first):
        link, at, bits = links[first + place], first_chance + place, turn_bits(turns)
        yield Edge(place, link >> bits, link & (1 << bits) - 1, at, b.reals(prefix + "chances")[at])


@cache
def _spread(turns: int) -> Kernel:
    b = Builder()
    marks, size = b.ints("marks", 8), b.argument("size")
    for count in b.count(0, size):
        state = (b.argument("backwards") == 0).choose(count, size - 1 - count)
        with b.when(marks[state] == 0), b.block() as done:
            for edge in edges_of(b, state, turns):
                with b.when(marks[edge.target] != 0):
                    marks[state] = 1
                    done()
    return Kernel(b.code)


@cache
def _reach(turns: int) -> Kernel:
    b = Builder()
    states, count, unseen, place = b.ints("states", 32), b.ints("count", 64), b.ints("unseen", 8), b.variable(0, 2**31)
    unseen[states[0]] = 0
    with b.loop() as done:
        with b.when(place.get() == count[0]):
            done()
        for edge in edges_of(b, states[place.get()], turns):
            states[count[0]] = edge.target
            count[0] += unseen[edge.target]
            unseen[edge.target] = 0
        place.add(1)
    return Kernel(b.code)


@cache
def _longest(turns: int) -> Kernel:
    b = Builder()
    longest = b.ints("longest", 64)
    for state in b.count(0, b.argument("size")):
        for edge in edges_of(b, state, turns):
            longest[0] = longest[0].larger(edge.target - state).larger(state - edge.target)
    return Kernel(b.code)


@cache
def _add_up() -> Kernel:
    b = Builder()
    for state in b.count(0, b.argument("size")):
        total = b.real_variable(0.0)
        for edge in edges_of(b, state, 1):
            total.set(total.get() + b.reals("terms")[edge.chance_at])
        b.reals("sums")[state] = total.get()
    return Kernel(b.code)


@cache
def _renumber() -> Kernel:
    b = Builder()
    states, new_starts = b.ints("states", 32), b.ints("new_starts", 32)
    for place in b.count(0, b.argument("count")):
        b.ints("numbers", 32)[state := states[place]] = place
        new_starts[place + 1] = new_starts[place] + b.ints("ends", 32)[state] - b.ints("starts", 32)[state]
    return Kernel(b.code)


@cache
def _relink(turns: int) -> Kernel:
    b = Builder()
    for place in b.count(b.argument("first"), b.argument("last")):
        start = b.ints("new_starts", 32)[place]
        for edge in edges_of(b, b.ints("states", 32)[place], turns):
            link = b.ints("numbers", 32)[edge.target] * 2 ** turn_bits(turns) + edge.turn
            b.ints("new_links", 32)[start + edge.place] = link
    return Kernel(b.code)
