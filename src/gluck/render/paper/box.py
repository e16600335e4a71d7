"""Rectangles, in millimetres."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import accumulate


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> float:
        return self.x + self.width / 2

    @property
    def middle(self) -> float:
        return self.y + self.height / 2

    @property
    def side(self) -> float:
        """That of the largest square inside."""
        return min(self.width, self.height)

    def inset(self, margin: float) -> Box:
        return self.centred(self.width - 2 * margin, self.height - 2 * margin)

    def centred(self, width: float, height: float) -> Box:
        return Box(self.centre - width / 2, self.middle - height / 2, width, height)

    def stack(self, *heights: float) -> list[Box]:
        """Boxes of these heights, one above another, about the middle."""
        tops = accumulate(heights, initial=self.middle - sum(heights) / 2)
        return [Box(self.x, top, self.width, height) for top, height in zip(tops, heights, strict=False)]

    def row(self, *widths: float) -> list[Box]:
        """Boxes of these widths, side by side, about the centre."""
        lefts = accumulate(widths, initial=self.centre - sum(widths) / 2)
        return [Box(left, self.y, width, self.height) for left, width in zip(lefts, widths, strict=False)]
