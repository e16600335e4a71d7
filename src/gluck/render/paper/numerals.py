"""Numerals written with a broad nib, which look the same whatever fonts the reader has."""

import math
import re
from dataclasses import dataclass
from functools import lru_cache

from gluck.render.paper.box import Box

# Each figure's advance and the path of the pen, 100 high.
_STROKES = {
    "0": (76, "M38 4 C18 4 10 28 10 50 C10 74 18 96 38 96 C58 96 66 72 66 50 C66 26 58 4 38 4"),
    "1": (52, "M8 20 C16 16 23 10 28 4 L28 95 M11 96 L45 96"),
    "2": (74, "M12 26 C14 12 24 4 37 4 C51 4 59 13 59 27 C59 50 30 70 10 95 C26 90 42 97 55 96 C61 95 65 91 67 85"),
    "3": (72, "M13 17 C18 9 26 4 36 4 C48 4 56 11 56 22 C56 35 44 43 29 48 C48 42 61 53 61 68 "
              "C61 85 47 96 32 96 C22 96 14 93 9 87"),
    "4": (78, "M52 4 C40 26 24 50 7 68 L72 68 M53 4 L53 96"),
    "5": (72, "M62 3 C54 9 36 6 21 5 L16 46 C23 41 30 39 37 39 C52 39 61 51 61 66 C61 84 47 96 32 96 "
              "C22 96 14 93 9 87"),
    "6": (74, "M58 4 C30 6 11 32 11 62 C11 83 21 96 37 96 C53 96 64 84 64 67 C64 51 55 41 41 41 C29 41 19 47 12 57"),
    "7": (70, "M7 17 C9 10 12 5 18 5 C32 5 48 8 64 5 C48 32 32 62 27 97"),
    "8": (74, "M37 4 C24 4 15 12 15 24 C15 48 63 47 63 74 C63 88 51 96 37 96 C22 96 11 88 11 75 "
              "C11 50 59 47 59 23 C59 11 50 4 37 4"),
    "9": (74, "M16 96 C44 94 63 68 63 38 C63 17 53 4 37 4 C21 4 10 16 10 33 C10 49 19 59 33 59 C45 59 55 53 62 43"),
    "-": (50, "M9 54 L41 54"),
}  # fmt: skip
_NIB_ANGLE, _NIB_THINNESS = -28, 0.26
_SPACING = 5


@dataclass(frozen=True)
class Numeral:
    """A round pen along `path`, under the transform `nib`, leaves the mark of a broad one. `box` holds it."""

    text: str
    box: Box
    path: str
    nib: str = f"rotate({_NIB_ANGLE}) scale(1 {_NIB_THINNESS})"


def breadth(number: int) -> float:
    """Its width for a height of 1."""
    return sum(_STROKES[figure][0] + _SPACING for figure in str(number)) / 100


def numeral(number: int, box: Box) -> Numeral:
    strokes, left = [], _SPACING / 2
    for figure in str(number):
        advance, path = _STROKES[figure]
        strokes.append(_under_the_nib(path, left))
        left += advance + _SPACING
    height = min(box.height, box.width / breadth(number))
    return Numeral(str(number), box.centred(height * breadth(number), height), "".join(strokes))


@lru_cache(maxsize=256)
def _under_the_nib(path: str, left: float) -> str:
    """Undoes the nib's transform for the path, so that it will shape only the pen."""
    cosine, sine = math.cos(math.radians(_NIB_ANGLE)), math.sin(math.radians(_NIB_ANGLE))

    def undone(point: re.Match[str]) -> str:
        x, y = int(point[1]) + left, int(point[2])
        return f"{x * cosine + y * sine:.1f} {(y * cosine - x * sine) / _NIB_THINNESS:.0f}"

    return re.sub(r"(\d+) (\d+)", undone, path)
