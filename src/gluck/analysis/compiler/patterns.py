"""Code for what some dice show, as `model.patterns` has it."""

import operator
from collections import Counter
from collections.abc import Callable
from functools import reduce
from typing import assert_never

from gluck.analysis.compiler.thrown import Lying
from gluck.analysis.llvm.numbers import Bool, Int
from gluck.model import expressions as x
from gluck.model.patterns import sizes_of
from gluck.model.values import Face


def fits(pattern: x.Pattern, dice: Lying, code: Callable[[Face], int]) -> Bool:
    b = dice.faces.b
    match pattern:
        case x.Alike(size):
            return most_alike(dice) >= size
        case x.Groups():
            return _groups(pattern, dice)[0]
        case x.Straight(length):
            found = b.flag(b.false)
            for face, _ in dice.groups():
                shown = b.total(range(length), lambda step, low=face: dice.showing(low + step).smaller(1), length)  # type: ignore[misc]
                found.set(found.get() | (shown == length))
            return found.get()
        case x.Shows(faces, whole):
            enough = (dice.showing(b.number(face)) >= times for face, times in Counter(map(code, faces)).items())
            return reduce(operator.and_, enough, dice.number == len(faces) if whole else b.true)
        case _:
            assert_never(pattern)


def total_of(pattern: x.Alike | x.Groups, dice: Lying) -> Int:
    found, total = _groups(pattern, dice)
    return found.choose(total, 0)


def face_of(which: x.OfDice, dice: Lying) -> Int:
    match which.face:
        case "highest" | "lowest":
            return _best_face(dice, lambda face, times: dice.faces.b.true, lowest=which.face == "lowest")[1]
        case "matching":
            most = most_alike(dice).larger(2)
            return _best_face(dice, lambda face, times: times == most)[1]
        case "unmatched":
            return _best_face(dice, lambda face, times: times == 1)[1]
        case _:
            assert_never(which.face)


def most_alike(dice: Lying) -> Int:
    most = dice.faces.b.variable(0, dice.number.high)
    for _, times in dice.groups():
        most.set(most.get().larger(times))
    return most.get()


def _groups(pattern: x.Alike | x.Groups, dice: Lying) -> tuple[Bool, Int]:
    """Whether there are such groups, and their total."""
    b, used = dice.faces.b, list[Int]()
    all_found, total = b.true, b.number(0)
    for size in sizes_of(pattern):

        def serves(face: Int, times: Int, size: int = size) -> Bool:
            return reduce(operator.and_, (face != other for other in used), times >= size)

        found, face = _best_face(dice, serves)
        all_found, total = all_found & found, total + face * size
        used.append(face)
    return all_found, total


def _best_face(dice: Lying, serves: Callable[[Int, Int], Bool], lowest: bool = False) -> tuple[Bool, Int]:
    """Whether any face serves, given how many dice show it, and the highest that does, or 0."""
    b, (low, high) = dice.faces.b, dice.bounds
    found, best = b.flag(b.false), b.variable(min(low, 0), max(high, 0))
    for face, times in dice.groups():
        with b.when((~found.get() | (face < best.get() if lowest else face > best.get())) & serves(face, times)):
            best.set(face)
            found.set(b.true)
    return found.get(), best.get()
