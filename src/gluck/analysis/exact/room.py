"""Large arrays, made and measured so as to keep the peak of memory low."""

import ctypes
import sys

import numpy as np
from numpy.typing import DTypeLike

from gluck.analysis.exact.chain import Array

_PIECE = 2**14
_CACHE_LINE = 64
_LONG = 2**21


def vector(shape: int | tuple[int, ...], kind: DTypeLike = np.float64) -> Array:
    """Zeros. Kernels may use a little room after them, and no bundle of them lies across two cache lines."""
    room = np.zeros((length := int(np.prod(shape))) + _CACHE_LINE, kind)
    return room[-room.ctypes.data % _CACHE_LINE // room.itemsize :][:length].reshape(shape)


def size_of(numbers: Array) -> float:
    """The sum of their sizes. It goes in pieces, so as to need no room."""
    return sum(float(np.abs(numbers[at : at + _PIECE]).sum()) for at in range(0, len(numbers), _PIECE))


def grow(array: Array, size: int) -> None:
    """In place and in small steps, as a copy or a doubling would set the peak. Equal lengths stay equal."""
    if len(array) < size:
        array.resize((size + size // (8 if size < _LONG else 32), *array.shape[1:]), refcheck=False)


def give_back_room() -> None:
    """GNU's allocator keeps what arrays of up to 32 MB have left, which can be a tenth of the peak."""
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        libc.malloc_trim(0)
