"""A few reals side by side, which one instruction works on together."""

from __future__ import annotations

from dataclasses import dataclass, replace

from gluck.analysis.llvm.code import Code
from gluck.analysis.llvm.numbers import Int
from gluck.analysis.llvm.raw import Real

_ELEMENTS = {32: "float", 64: "double"}


@dataclass(frozen=True, eq=False)
class Bundle:
    """Its reals have that many `bits`, and so has whatever is worked out with it on the left."""

    code: Code
    ref: str
    size: int
    bits: int

    @property
    def type(self) -> str:
        return f"<{self.size} x {_ELEMENTS[self.bits]}>"

    @classmethod
    def of(cls, real: Real, size: int) -> Bundle:
        return cls(real.code, real.code.compute(f"bitcast double {real.ref} to <1 x double>"), 1, 64).repeated(size)

    def __add__(self, other: Bundle | Real) -> Bundle:
        return self._apply("fadd", other)

    def __sub__(self, other: Bundle) -> Bundle:
        return self._apply("fsub", other)

    def __mul__(self, other: Bundle | Real) -> Bundle:
        return self._apply("fmul", other)

    def __abs__(self) -> Bundle:
        return replace(
            self, ref=self.code.intrinsic(f"fabs.v{self.size}f{self.bits}", self.type, (self.type, self.ref))
        )

    def where(self, one: Bundle, above: Bundle, otherwise: Bundle) -> Bundle:
        """Its own real where the `one` is above the other, which is never so of a NaN."""
        test = self.code.compute(f"fcmp ogt {one.type} {one.ref}, {above.ref}")
        choice = f"select <{self.size} x i1> {test}, {self.type} {self.ref}, {self.type} {otherwise.ref}"
        return replace(self, ref=self.code.compute(choice))

    def at(self, bits: int) -> Bundle:
        if bits == self.bits:
            return self
        cast, other = "fpext" if bits > self.bits else "fptrunc", replace(self, bits=bits)
        return replace(other, ref=self.code.compute(f"{cast} {self.type} {self.ref} to {other.type}"))

    def turned(self, places: int) -> Bundle:
        """Each moves up that many places, and the last come round to the front."""
        return self._shuffled([(place - places) % self.size for place in range(self.size)])

    def only(self, place: int) -> Bundle:
        return self._shuffled([place])

    def repeated(self, size: int) -> Bundle:
        """Of a bundle of one."""
        return self._shuffled([0] * size)

    def alone(self) -> Real:
        """Of a bundle of one."""
        return Real(self.code, self.code.compute(f"bitcast {self.type} {self.ref} to double"))

    def cleared(self) -> Bundle:
        return replace(self, ref="zeroinitializer")

    def _shuffled(self, places: list[int]) -> Bundle:
        order = f"<{len(places)} x i32> <{', '.join(f'i32 {place}' for place in places)}>"
        ref = self.code.compute(f"shufflevector {self.type} {self.ref}, {self.type} poison, {order}")
        return replace(self, ref=ref, size=len(places))

    def _apply(self, instruction: str, other: Bundle | Real) -> Bundle:
        other = Bundle.of(other, self.size) if isinstance(other, Real) else other
        return replace(self, ref=self.code.compute(f"{instruction} {self.type} {self.ref}, {other.at(self.bits).ref}"))


class Bundles:
    """An array of them, in code that runs one case at a time."""

    def __init__(self, code: Code, address: str, size: int, bits: int) -> None:
        self._code, self._address, self._blank = code, address, Bundle(code, "", size, bits)

    def __getitem__(self, index: Int | int) -> Bundle:
        ref = self._code.compute(f"load {self._blank.type}, ptr {self._address_of(index)}, align 1")
        return replace(self._blank, ref=ref)

    def __setitem__(self, index: Int | int, bundle: Bundle) -> None:
        ref = bundle.at(self._blank.bits).ref
        self._code.do(f"store {self._blank.type} {ref}, ptr {self._address_of(index)}, align 1")

    def _address_of(self, index: Int | int) -> str:
        offset = (Int.of(self._code, index) * self._blank.size).typed(64)
        return self._code.compute(f"getelementptr {_ELEMENTS[self._blank.bits]}, ptr {self._address}, {offset}")
