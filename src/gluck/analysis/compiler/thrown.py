"""Dice in generated code: a throw, die by die, or some dice that are known by how many show each face."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from gluck.analysis.compiler.piles import Piles
from gluck.analysis.llvm.cells import Cells
from gluck.analysis.llvm.numbers import Bool, Int


class Thrown(NamedTuple):
    """`faces` holds the dice from 1, unless only their `total` matters. Word dice have no total."""

    number: Int
    faces: Cells
    total: Int

    @property
    def each(self) -> Piles:
        return Piles(self.faces, self.faces.keys, lambda die: die <= self.number)

    @property
    def bounds(self) -> tuple[int, int]:
        return self.faces.low, self.faces.high

    def such(self, test: Callable[[Int], Bool]) -> Int:
        return self.each.where(lambda die: test(self.faces.get(die))).count()

    def showing(self, face: Int) -> Int:
        return self.such(face.__eq__)

    def groups(self) -> Iterator[tuple[Int, Int]]:
        """Each face that shows, once or more, and how many dice show it."""
        for face in map(self.faces.get, self.each):
            yield face, self.showing(face)


class Counted(NamedTuple):
    """`faces` holds, for each face, how many dice show it."""

    faces: Cells

    @property
    def number(self) -> Int:
        return self.faces.b.total(self.faces.keys, self.faces.get, self.faces.high)

    @property
    def bounds(self) -> tuple[int, int]:
        return self.faces.keys[0], self.faces.keys[-1]

    def such(self, test: Callable[[Int], Bool]) -> Int:
        return Piles(self.faces, self.faces.keys, test).total(self.faces.get, self.faces.high)

    def showing(self, face: Int) -> Int:
        if face.known is None:
            return self.such(face.__eq__)
        return self.faces.get(face) if face.known in self.faces.keys else self.faces.b.number(0)

    def total(self, test: Callable[[Int], Bool]) -> Int:
        b, (low, high) = self.faces.b, self.bounds
        total = b.variable(min(low, 0) * self.faces.high, max(high, 0) * self.faces.high)
        for face in b.each(self.faces.keys):
            total.add(test(face).choose(self.faces.get(face) * face, 0))
        return total.get()

    def groups(self) -> Iterator[tuple[Int, Int]]:
        for face in Piles(self.faces, self.faces.keys, lambda face: self.faces.get(face) > 0):
            yield face, self.faces.get(face)


Lying = Thrown | Counted
