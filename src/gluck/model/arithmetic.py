"""What the signs mean, and the amounts that are known before a game begins."""

import operator
from collections.abc import Callable, Mapping

from gluck.model.expressions import Number, Operator, Relation, Setting

OPERATORS: dict[Operator, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/ rounded down": operator.floordiv,
    "/ rounded up": lambda left, right: -(-left // right),
    "smaller": min,
    "larger": max,
}
RELATIONS: dict[Relation, Callable[[int, int], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "multiple of": lambda left, right: left % right == 0 if right else left == 0,
}


def constant(amount: object, settings: Mapping[str, int]) -> int | None:
    if isinstance(amount, Setting):
        return settings.get(amount.name)
    return amount.value if isinstance(amount, Number) else None
