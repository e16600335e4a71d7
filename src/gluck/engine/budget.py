"""A limit on the work of several games together."""

import math
from dataclasses import dataclass


class BudgetSpent(Exception):  # noqa: N818
    """The games that were playing are of no more use."""


@dataclass
class Budget:
    steps: float

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise BudgetSpent


UNLIMITED = Budget(math.inf)
