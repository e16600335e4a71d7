"""Which branches hang on a setting, a seat, the number of players or joining, and so may be meant for another table.

It follows such things through counters and piles: after `set prize to stake`, a test of `prize` hangs on a setting.
"""

from collections.abc import Hashable

from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.ruleset import Ruleset
from gluck.model.source import Span
from gluck.model.tree import children, contains
from gluck.model.values import Values

Names = frozenset[Hashable]

_PURSES, _DICE, _SHORT = "purses", "dice", "short"


class Dependence:
    """Throughout, `hangs` says whether the very running of a script does, and `here` is what `this room` can be."""

    def __init__(self, rules: Ruleset) -> None:
        self.branches: set[Span] = set()
        self._rooms = Values.of(rules.rooms)
        self._board: Names = frozenset(rules.rooms)
        self._swayed: set[Hashable] = set()
        if contains(rules.ends, x.Setting):
            # A longer game can count higher.
            self._swayed |= {x.Round(), *map(x.Counter, (*rules.counters, *rules.player_counters))}
        known = -1
        while known < (known := len(self._swayed)):
            if self._hangs(rules.dice.count, self._board):
                self._swayed.add(_DICE)
            self._follow_table(rules.rolls, False)
            self._follow(rules.when_short, _SHORT in self._swayed, self._board)
            for hook, script in rules.hooks.items():
                self._follow(script, hook == "when joining", self._board)

    def _follow(self, script: a.Script, hangs: bool, here: Names) -> None:
        for action in script:
            match action:
                case a.Sentence(subject, deed):
                    self._follow_deed(deed, hangs or self._hangs((subject, deed), here), here)
                case a.If(branches):
                    so_far = hangs
                    for branch in branches:
                        if so_far := so_far or self._hangs(branch.condition, here):
                            self.branches.add(branch.span)
                        self._follow(branch.script, so_far, here)
                case a.ForEach(head, body) | a.Repeat(head, body):
                    inside = self._board if isinstance(head, x.Rooms) else here
                    self._follow(body, hangs or self._hangs(head, here), inside)
                case a.SecondRoll(table):
                    self._follow_table(table, hangs)
                case a.Part(body):
                    self._follow(body, hangs, here)

    def _follow_table(self, table: a.RollTable, hangs: bool) -> None:
        for rooms, row in table.cases(self._rooms):
            self._follow(row.script, hangs or _DICE in self._swayed, frozenset(rooms))

    def _follow_deed(self, deed: a.Deed, hangs: bool, here: Names) -> None:
        match deed:
            case a.SetCounter(counter) if hangs:
                self._swayed.add(x.Counter(counter.name))
            case a.Transfer(_, source, target) | a.Share(source, target) if hangs:
                self._swayed |= self._piles(source, here) | self._piles(target, here)
                self._swayed |= {_SHORT} if isinstance(deed, a.Transfer) and deed.owed else set()
            case a.Transfer(str(), source, target) | a.Share(source, target) if self._hangs(x.Coins(source), here):
                self._swayed |= self._piles(target, here)

    def _hangs(self, phrase: object, here: Names) -> bool:
        match phrase:
            case x.Compare(_, x.Count(x.Players(where=where)), x.Number(0)) if where:
                # Whether any player is such-and-such is no question of how many there are.
                return self._hangs(where, here)
            case x.Setting() | x.Seat() | x.SeatOf() | x.Count(x.Players() | x.Winners()):
                return True
            case x.Counter(name) | x.PlayerCounter(_, name) if x.Counter(name) in self._swayed:
                return True
            case x.Coins(place) if not self._swayed.isdisjoint(self._piles(place, here)):
                return True
            case x.Roll() | x.Die() | x.DiceShowing() | x.AllDice() if _DICE in self._swayed:
                return True
            case x.Round():
                return phrase in self._swayed
            case x.Rooms():
                here = self._board
        return any(self._hangs(child, here) for child in children(phrase))

    def _piles(self, place: x.Place, here: Names) -> Names:
        match place:
            case x.Room(x.Number(number)):
                return frozenset([number])
            case x.Pot() | x.Bank():
                return frozenset([place])
            case x.ThisRoom():
                return here
            case x.Room() | x.Rooms() | x.PickedRoom():
                return self._board
        return frozenset([_PURSES])
