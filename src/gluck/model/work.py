"""How much work a rule is, in steps of about a microsecond each.

It is read off the rule, and is no less than the rule can do. So the interpreter and the compiled code count alike, and
a huge sentence is refused before it starts.
"""

from collections.abc import Mapping

from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.account import own_account
from gluck.model.tree import children, remembered

STEPS_TO_MAKE_A_MOVE = 50
_STEPS_TO_MOVE_COINS = 6


class Tariff:
    """For a table of one size. `choices` has the condition that each question is answered by."""

    def __init__(self, seats: int, rooms: int, choices: Mapping[str, x.Condition], dice_count: x.Amount | None) -> None:
        self.seats, self.rooms, self.choices, self.dice_count = seats, rooms, choices, dice_count
        self.steps = remembered(self._steps)
        """For doing a sentence once, reading a phrase, or finding a throw's row."""

    def _steps(self, node: object) -> int:
        match node:
            case None | str() | int():
                return 0
            case a.Sentence(subject, deed):
                return self._steps(subject) + self._size(subject) * self._steps(deed)
            case x.Players(other_than, where):
                return self._steps(other_than) + self.seats * (1 + self._steps(where))
            case x.Rooms(only, without, where):
                ranges = sum(isinstance(term, range) for term in (*only, *without))
                return self._steps((only, without)) + self.rooms * (1 + ranges + self._steps(where))
            case x.Chooses(player, question):
                return self._steps(player) + self.steps(self.choices[question])
            case x.Ranked():
                return self.seats
            case x.DiceLeft():
                return 1 + self.steps(self.dice_count)
            case x.Bets(on, owner):
                return self._steps((on, owner)) + self._size(node)
            case a.Settle(bets, verdict, against):
                return self._steps((bets, verdict, against)) + 3 * _STEPS_TO_MOVE_COINS * self._size(bets)
            case a.RollTable(patterns=patterns):
                return sum(self._steps(row.pattern) for row in patterns)
        account, steps = own_account(node), 1
        steps += sum(self._size(read.place) for read in account.reads if isinstance(read, x.Coins))
        steps += sum(_STEPS_TO_MOVE_COINS * self._size(flow.source) * self._size(flow.target) for flow in account.flows)
        for child in children(node):
            steps += self._steps(child)
        return steps

    def _size(self, place: x.Place | x.Bets) -> int:
        if isinstance(place, x.Bets):
            return self._size(place.on) * self._size(place.owner or x.Players())
        if isinstance(place, x.Rooms):
            return self.rooms
        return self.seats if isinstance(place, x.Players | x.Winners) else 1
