"""How fast `gluck run` starts, and how it grows with the length of the game."""

import sys
import tracemalloc
from time import process_time

from timing import GLUCK, compare, report

import gluck


def start() -> None:
    libraries = [sys.executable, "-c", "import yaml, lark; from pydantic import BaseModel"]
    baseline, run = compare(libraries, [*GLUCK, "run", "strawberry", "--seed", 1, "--quiet"], runs=21)
    report("a whole run, against importing the libraries", run.seconds, baseline.seconds, "s", at_most=3)


def play(rolls: int) -> gluck.Game:
    game = gluck.Game(gluck.load("strawberry"), seed=1, coins=100_000)
    game.finish(max_rolls=rolls)
    return game


def seconds(rolls: int) -> float:
    began = process_time()
    play(rolls)
    return process_time() - began


def megabytes(rolls: int) -> float:
    tracemalloc.start()
    play(rolls)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 2**20


def length() -> None:
    """In one process, so that the time and memory of starting do not flatter the ratios."""
    play(1)
    short, long = (min(seconds(rolls) for _ in range(3)) for rolls in (10_000, 100_000))
    report("time of 100,000 rolls, against 10,000", long, short, "s", at_most=12)
    report("memory of 100,000 rolls, against 10,000", megabytes(100_000), megabytes(10_000), "MB", at_most=10)


if __name__ == "__main__":
    start()
    length()
