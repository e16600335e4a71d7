"""The insides of turns: all that can come of a position before any of its outside is needed."""

import numpy as np

from gluck.analysis.exact.chain import Array, Chain
from gluck.analysis.exact.explorer import Explorer
from gluck.analysis.exact.parts import measure_heights
from gluck.analysis.exact.refining import UnsolvedError
from gluck.analysis.exact.room import grow
from gluck.analysis.exact.stepper import Stepper
from gluck.analysis.watch import Watch

FIRST, GATES, SIZE, EDGES, FIRST_GATE = range(5)
"""The columns of the `layouts`."""

_LEAST_STATES = 500


class UnsuitedError(Exception):
    """This game cannot be solved turn by turn, or would gain nothing by it."""


class Insides:
    """Each is a run of the states of one chain, whose links count from its first. Its gates come first and its start
    last, and every edge leads to an earlier state, the nearest to a gate first.
    """

    def __init__(self, stepper: Stepper) -> None:
        assert stepper.gates
        self._stepper, self.masks = stepper, stepper.gates.masks()
        self._numbers: dict[bytes, int] = {}
        self.layouts, self.gate_records = np.zeros((1, 5), np.int64), stepper.blank()
        self.starts, self.ends, self.links = (np.zeros(1, np.int32) for _ in range(3))
        self.chances, self.gains = np.zeros(1), np.zeros((1, len(stepper.flowing)), np.int32)
        self.choosers = np.zeros(1, np.int8)
        self.states = self._edges = self._gates = self.height = self.most_draws = 0
        self.room = 0
        """For how many more states. A small inside counts as many, since each takes a while to set up."""

    @property
    def chain(self) -> Chain:
        return Chain(self.starts, self.ends, self.links, self.starts, self.chances, self.gains, 1)

    def of(self, records: Array, watch: Watch) -> Array:
        """The number of each position's inside. Raises UnsuitedError."""
        insides = records & self.masks[self._stepper.read(records).numbers(self._stepper.position.roller)]
        changes = np.append(True, (insides[1:] != insides[:-1]).any(axis=1))
        kinds, kind_of = np.unique(insides[changes], axis=0, return_inverse=True)
        for inside in kinds:
            if inside.tobytes() not in self._numbers:
                self._add(inside, watch)
        numbers = np.array([self._numbers[inside.tobytes()] for inside in kinds], np.int32)
        return np.asarray(numbers[kind_of.ravel()[np.cumsum(changes) - 1]])

    def _add(self, inside: Array, watch: Watch) -> None:
        explorer = Explorer(self._stepper, start=inside[None])
        explorer.explore(self.room, watch)
        graph, heights = explorer.graph, np.zeros(explorer.graph.found, np.int32)
        if watch.stopped:
            raise UnsolvedError
        if not (explorer.is_complete and measure_heights(graph.chain, 0, heights)):
            raise UnsuitedError
        order, gates, number = np.argsort(heights, kind="stable"), int((heights == 0).sum()), len(self._numbers)
        chain = graph.chain.only(order).sorted_by(heights[order])
        _put(self.layouts, number, np.array([[self.states, gates, chain.size, len(chain.links), self._gates]]))
        _put(self.gate_records, self._gates, graph.records[order[:gates]])
        _put(self.starts, self.states, chain.starts + self._edges)
        _put(self.ends, self.states, chain.ends + self._edges)
        _put(self.choosers, self.states, graph.choosers[order])
        for own, new in (self.links, chain.links), (self.chances, chain.chances), (self.gains, chain.gains):
            _put(own, self._edges, new)
        self._numbers[inside.tobytes()], self.room = number, self.room - max(chain.size, _LEAST_STATES)
        self.states, self._edges, self._gates = (
            self.states + chain.size,
            self._edges + len(chain.links),
            self._gates + gates,
        )
        self.height, self.most_draws = max(self.height, int(heights[0])), max(self.most_draws, explorer.most_draws)


def _put(array: Array, at: int, new: Array) -> None:
    grow(array, at + len(new))
    array[at : at + len(new)] = new
