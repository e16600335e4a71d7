"""Shares long work between two threads. It is shared alike on every machine, so that no figure depends on the cores."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

T = TypeVar("T")


def at_once(*tasks: Callable[[], T]) -> list[T]:
    """Kernels and NumPy let other threads run. The context holds how NumPy is to take an overflow."""
    with ThreadPoolExecutor(1) as pool:
        futures = [pool.submit(copy_context().run, task) for task in tasks[1:]]
        return [task() for task in tasks[:1]] + [future.result() for future in futures]
