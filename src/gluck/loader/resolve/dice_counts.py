"""How many dice a throw can have, as far as can be told without playing."""

from collections.abc import Mapping, Sequence

from gluck.model import expressions as x
from gluck.model import limits
from gluck.model.arithmetic import OPERATORS, constant
from gluck.model.dice import Dice

_ANYTHING = range(-limits.NUMBER, limits.NUMBER + 1)
_MOST_PAIRS = 10_000


def counts_of(dice: Dice, settings: Mapping[str, int], players: range, rooms: Sequence[int]) -> list[int]:
    def values(amount: x.Amount) -> Sequence[int]:
        """In order, and perhaps with some that no game reaches."""
        match amount:
            case x.Count(x.Players(None, None)):
                return range(min(2, players[0]), players[-1] + 1)
            case x.Count(x.Rooms((), (), None)):
                return [len(rooms)]
            case x.Count(x.Rooms()):
                return range(len(rooms) + 1)
            case x.Count() | x.SeatOf():
                return range(players[-1] + 1)
            case x.Round():
                return range(1, limits.NUMBER + 1)
            case x.Coins(place) if place != x.Bank():
                return range(limits.NUMBER + 1)
            case x.Arithmetic(operator, left, right):
                return _combined(operator, values(left), values(right))
        return _ANYTHING if (number := constant(amount, settings)) is None else [number]

    possible = values(dice.count) if dice.count else [len(dice.faces)]
    return [count for count in range(1, limits.DICE + 1) if count in possible] or [1]


def _combined(operator: x.Operator, lefts: Sequence[int], rights: Sequence[int]) -> Sequence[int]:
    if operator.startswith("/") and rights[0] <= 0 <= rights[-1]:
        return _ANYTHING
    few = len(lefts) * len(rights) <= _MOST_PAIRS
    if not few:
        lefts, rights = (lefts[0], lefts[-1]), (rights[0], rights[-1])
    results = (OPERATORS[operator](left, right) for left in lefts for right in rights)
    found = sorted({max(-limits.NUMBER, min(result, limits.NUMBER)) for result in results})
    return found if few else range(found[0], found[-1] + 1)
