"""Gaussian elimination, for a chain so long and thin that sweeps get nowhere: two deep purses, or a long race."""

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import splu

from gluck.analysis.exact.graph import Array
from gluck.analysis.exact.sweeps import Chain


class Elimination:
    """Each method gives the d for which d - sweep(d) is the residual. Raises RuntimeError if none can be found."""

    def __init__(self, chain: Chain) -> None:
        edges, shape = int(chain.starts[-1]), (chain.size, chain.size)
        places = np.arange(edges) + np.repeat(chain.chances_at[: chain.size] - chain.starts[:-1], np.diff(chain.starts))
        steps = sparse.csr_array((chain.chances[places], chain.targets[:edges], chain.starts), shape, copy=True)
        self._backwards = sparse.tril(steps, format="csr")
        self._factors = splu((sparse.eye_array(chain.size) - steps).tocsc())

    def for_push(self, residual: Array) -> Array:
        return np.asarray(residual + self._backwards.T @ self._factors.solve(residual, trans="T"))

    def for_pull(self, residual: Array) -> Array:
        return np.asarray(residual + self._factors.solve(self._backwards @ residual))
