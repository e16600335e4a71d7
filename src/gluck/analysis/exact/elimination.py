"""Gaussian elimination, for a chain so long and thin that sweeps get nowhere: two deep purses, or a long race."""

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import splu

from gluck.analysis.exact.chain import Array
from gluck.analysis.exact.sweeps import Sweeps


class Elimination:
    """Each method gives the d for which d - sweep(d) is the residual. Raises RuntimeError if none can be found.

    It takes each state once for each of the `turns`, as a push does, or just once, as a pull does.
    """

    def __init__(self, sweeps: Sweeps, turns: int) -> None:
        chain, places = sweeps.chain, np.argsort(sweeps.order)
        sources, targets, chances = chain.listed(turns)
        shape, is_backwards = (chain.size * turns,) * 2, places[targets // turns] <= places[sources // turns]
        steps = sparse.csr_array((chances, (sources, targets)), shape)
        self._backwards = sparse.csr_array((chances * is_backwards, (sources, targets)), shape)
        self._factors = splu((sparse.eye_array(shape[0]) - steps).tocsc())

    def for_push(self, residual: Array) -> Array:
        return np.asarray(residual + self._backwards.T @ self._factors.solve(residual, trans="T"))

    def for_pull(self, residual: Array) -> Array:
        return np.asarray(residual + self._factors.solve(self._backwards @ residual))
