"""Which branches hang on a setting, a seat, the number of players or joining, and so may be meant for another table.

It follows such things through counters and piles: after `set prize to stake`, a test of `prize` hangs on a setting.
"""

from collections.abc import Hashable, Iterator

from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.ruleset import Ruleset
from gluck.model.source import Span
from gluck.model.tree import children

_ANY_ROOM, _SOME_ROOM, _PURSES, _DICE, _SHORT = "any room", "some room", "purses", "dice", "short"


class Dependence:
    def __init__(self, rules: Ruleset) -> None:
        self.branches: set[Span] = set()
        self._swayed: set[Hashable] = set()
        known = -1
        while known < (known := len(self._swayed)):
            if self._hangs(rules.dice.count):
                self._swayed.add(_DICE)
            self._follow_table(rules.rolls, False)
            self._follow(rules.when_short, _SHORT in self._swayed)
            for hook, script in rules.hooks.items():
                self._follow(script, hook == "when joining")
            if any(self._hangs(ending) for ending in rules.ends):
                self._swayed.add(x.Round())

    def _follow(self, script: a.Script, hangs: bool) -> None:
        """`hangs` says whether the very running of the script does."""
        for action in script:
            match action:
                case a.Sentence(deed=deed):
                    if hangs or self._hangs(action.subject) or self._deed_hangs(deed):
                        self._swayed.update(_changed_by(deed))
                case a.If(branches):
                    so_far = hangs
                    for branch in branches:
                        if so_far := so_far or self._hangs(branch.condition):
                            self.branches.add(branch.span)
                        self._follow(branch.script, so_far)
                case a.ForEach(head, body) | a.Repeat(head, body):
                    self._follow(body, hangs or self._hangs(head))
                case a.SecondRoll(table):
                    self._follow_table(table, hangs)
                case a.Part(body):
                    self._follow(body, hangs)

    def _follow_table(self, table: a.RollTable, hangs: bool) -> None:
        for row in filter(None, (*table.rows, table.otherwise)):
            self._follow(row.script, hangs or _DICE in self._swayed)

    def _deed_hangs(self, deed: a.Deed) -> bool:
        takes_a_portion = isinstance(deed, a.Share) or (isinstance(deed, a.Transfer) and isinstance(deed.coins, str))
        if takes_a_portion and isinstance(deed, a.Share | a.Transfer) and self._hangs(x.Coins(deed.source)):
            return True
        return self._hangs(deed)

    def _hangs(self, phrase: object) -> bool:
        match phrase:
            case x.Compare(_, x.Count(x.Players(where=where)), x.Number(0)) if where:
                # Whether any player is such-and-such is no question of how many there are.
                return self._hangs(where)
            case x.Setting() | x.Seat() | x.SeatOf() | x.Count(x.Players() | x.Winners()):
                return True
            case x.Counter(name) | x.PlayerCounter(_, name) if x.Counter(name) in self._swayed:
                return True
            case x.Coins(place) if not self._swayed.isdisjoint(_read_by(place)):
                return True
            case x.Roll() | x.Die() | x.DiceShowing() | x.AllDice() if _DICE in self._swayed:
                return True
            case x.Round():
                return phrase in self._swayed
        return any(self._hangs(child) for child in children(phrase))


def _changed_by(deed: a.Deed) -> Iterator[Hashable]:
    match deed:
        case a.SetCounter(counter):
            yield x.Counter(counter.name)
        case a.Transfer(_, source, target) | a.Share(source, target):
            for name in map(_pile, (source, target)):
                yield from (name, _SOME_ROOM) if name == _ANY_ROOM or isinstance(name, x.Room) else (name,)
            if isinstance(deed, a.Transfer) and deed.owed:
                yield _SHORT


def _read_by(place: x.Place) -> tuple[Hashable, ...]:
    name = _pile(place)
    return (_SOME_ROOM,) if name == _ANY_ROOM else (name, _ANY_ROOM) if isinstance(name, x.Room) else (name,)


def _pile(place: x.Place) -> Hashable:
    match place:
        case x.Room(x.Number()) | x.Pot() | x.Bank():
            return place
        case x.Room() | x.ThisRoom() | x.Rooms() | x.PickedRoom():
            return _ANY_ROOM
    return _PURSES
