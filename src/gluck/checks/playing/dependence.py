"""Which branches hang on a setting, a seat, the number of players or joining, and so may be meant for another table.

It follows such things through counters and piles: after `set prize to stake`, a test of `prize` hangs on a setting.
Where the length of the game hangs on one, or on the clock, so does whatever a longer game could count or pile up.
"""

from collections.abc import Hashable

from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.ruleset import Ruleset
from gluck.model.source import Span
from gluck.model.tree import children, walk
from gluck.model.values import Values

Names = frozenset[Hashable]

_PURSES, _DICE, _SHORT = "purses", "dice", "short"
_STOPS = a.Control.END_TURN, a.Control.WIN, a.Control.END_GAME
_QUANTITY = x.Setting | x.Counter | x.PlayerCounter | x.Coins


class Dependence:
    """Throughout, `hangs` says whether the very running of a script does, and `here` is what `this room` can be."""

    def __init__(self, rules: Ruleset) -> None:
        self.branches: set[Span] = set()
        self._rooms = Values.of(rules.rooms)
        self._board: Names = frozenset(rules.rooms)
        self._swayed: set[Hashable] = set()
        self._growing = self._what_grows(rules)
        if rules.joining != "never":
            self._swayed |= {_PURSES, *map(x.Counter, rules.player_counters)}
        read_by_ends = tuple(node for node in walk(rules.ends) if isinstance(node, _QUANTITY))
        known = -1
        while known < (known := len(self._swayed)):
            if rules.is_timed or self._hangs(read_by_ends, self._board):
                self._swayed |= self._growing
            if self._hangs(rules.dice.count, self._board):
                self._swayed.add(_DICE)
            self._follow_table(rules.rolls, False)
            self._follow(rules.when_short, _SHORT in self._swayed, self._board)
            for hook, script in rules.hooks.items():
                self._follow(script, hook == "when joining", self._board)

    def _what_grows(self, rules: Ruleset) -> Names:
        """Counts, purses, pots, and the rooms that are paid by name."""
        targets = (node.target for node in rules.nodes() if isinstance(node, a.Transfer))
        named = (place for place in targets if isinstance(place, x.Pot | x.Bank | x.Room))
        counts = x.Round(), *map(x.Counter, (*rules.counters, *rules.player_counters))
        return frozenset([_PURSES, *counts]).union(*(self._piles(place, self._board) for place in named))

    def _follow(self, script: a.Script, hangs: bool, here: Names) -> bool:
        """Says whether the script may stop for such a reason, in which case all that follows hangs too."""
        stops = False
        for action in script:
            stops |= self._follow_action(action, hangs or stops, here)
        return stops

    def _follow_action(self, action: a.Action, hangs: bool, here: Names) -> bool:
        stops = False
        match action:
            case a.Sentence(subject, deed):
                hangs = hangs or self._hangs((subject, deed), here)
                self._follow_deed(deed, hangs, here)
                stops = hangs and deed in _STOPS
            case a.If(branches):
                for branch in branches:
                    if hangs := hangs or self._hangs(branch.condition, here):
                        self.branches.add(branch.span)
                    stops |= self._follow(branch.script, hangs, here)
            case a.ForEach(head, body) | a.Repeat(head, body):
                inside = self._board if isinstance(head, x.Rooms) else here
                stops = self._follow(body, hangs or self._hangs(head, here), inside)
            case a.SecondRoll(table):
                stops = self._follow_table(table, hangs)
            case a.Part(body):
                self._follow(body, hangs, here)
        return stops

    def _follow_table(self, table: a.RollTable, hangs: bool) -> bool:
        stops = False
        for rooms, row in table.cases(self._rooms):
            stops |= self._follow(row.script, hangs or _DICE in self._swayed, frozenset(rooms))
        return stops

    def _follow_deed(self, deed: a.Deed, hangs: bool, here: Names) -> None:
        match deed:
            case a.Control() | a.MissTurns() if hangs and deed is not a.Control.NOTHING:
                self._swayed |= self._growing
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
            case x.Status(that="is out"):
                # Anyone may get up and leave.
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
