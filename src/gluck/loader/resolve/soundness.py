"""The faults that show only in the merged rules: a roll with no script, a missing room, a phrase out of its place."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from gluck.loader.resolve.hands import out_of_place, undeclared
from gluck.loader.resolve.outcomes import impossible_outcomes, missing_outcomes, missing_usual
from gluck.loader.resolve.rules import completed
from gluck.loader.resolve.scopes import Fault, Scope, scoped, throws_of
from gluck.loader.resolve.throws import can_be_kept
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model import limits
from gluck.model.account import Fact, Sight, account_of, own_account
from gluck.model.errors import RulesetError
from gluck.model.findings import Finding, error
from gluck.model.ruleset import Ruleset
from gluck.model.text import quoted
from gluck.model.tree import contains
from gluck.model.values import Values

T = TypeVar("T")

_WHERE_ROLLS_ARE = 'move it under "rolls" or "after roll"'


class Soundness:
    """`doubts` are the keys that could not be read. What would only follow from those is not said."""

    def __init__(self, rules: Ruleset, doubts: frozenset[str] = frozenset()) -> None:
        self.rules, self.doubts = rules, doubts
        self.rooms = Values.of(rules.rooms)
        self.most_dice = throws_of(rules).most_dice
        self.declared = {*rules.pots, *rules.settings, *rules.counters, *rules.player_counters, *rules.titles}
        self.declared.update(rules.no_hand)

    def check(self, nodes: Iterable[tuple[object, Scope]]) -> Iterator[Finding]:
        for node, scope in nodes:
            if isinstance(node, a.RollTable):
                yield from self._table(node, scope)
            elif fault := self._fault(node, scope):
                code, message, hint = fault
                if code != "unknown-room" or "rooms" not in self.doubts:
                    yield error(code, scope.span, message, hint)

    def fitted(self, node: T, scope: Scope) -> T:
        """A phrase that is read after the rules, as if it stood among them. Raises RulesetError if it could not."""
        node = completed(node, self.rules.winner, [box.name for box in self.rules.boxes])
        if faults := list(self.check(scoped(node, scope, self.rules))):
            raise RulesetError(faults)
        return node

    def _table(self, table: a.RollTable, scope: Scope) -> Iterator[Finding]:
        assert scope.throws and scope.rolls is not None
        if table.patterns and self.rules.dice.has_words:
            message = "each word die picks a script of its own, so a roll cannot be a pattern or a whole throw"
            hint = 'test it under "after roll", as in "if two dice match then ..."'
            yield from (error("unknown-outcome", row.span, message, hint) for row in table.patterns)
        elif "rolls" in self.doubts and not scope.in_second_roll:
            return
        elif scope.falls_back:
            yield from missing_usual(table, scope.throws, scope.rolls, scope.span)
        else:
            yield from missing_outcomes(table, scope.throws, scope.span)
            yield from impossible_outcomes(table, scope.throws, self.rules)

    def _fault(self, node: object, scope: Scope) -> Fault | None:
        account = own_account(node)
        held = *account.reads, *account.writes
        if account.asks and not scope.may_ask:
            hint = 'ask it in a script, such as "after turn", and act on the answer there'
            return "out-of-place", "nobody can be asked a question here", hint
        if fault := out_of_place(node, scope) or (None if self.doubts else undeclared(node, self.rules)):
            return fault
        if not self.doubts and (name := self._dropped(node, held)):
            return "unknown-name", f"this needs {quoted(name)}, which a later layer drops", "drop this rule too"
        if Fact.KEPT_DICE in held:
            return self._kept_dice(scope)
        if account.sight > Sight.NOTHING:
            return self._of_the_dice(node, scope)
        match node:
            case x.Compare() if scope.candidates > limits.CANDIDATES:
                message = f"with one set inside another, this would test over {limits.CANDIDATES:,} cases each time"
                return "too-deep", message, "work it out in steps, with a counter"
            case x.ThisRoom() | x.RoomNumber() if not scope.has_own_room:
                return self._this_room(scope)
            case x.Room(x.Number(room)) if room not in self.rooms:
                return "unknown-room", f"there is no room {room} on the board", self._the_rooms()
            case range() if not Values.of([node]) & self.rooms:
                return "unknown-room", f"none of the rooms {Values.of([node])} is on the board", self._the_rooms()
            case a.Sentence(subject, a.Control.ROLL_AGAIN):
                return _roll_again(subject, scope)
            case a.Sentence(subject, deed) if Fact.KEPT_DICE in own_account(deed).writes:
                return _keeping(subject, scope)
            case a.Sentence(subject, a.FillBox()) if scope.in_second_roll or not scope.is_roller(subject):
                return "out-of-place", "only the roller's hand can fill a box", 'put it under "after turn"'
            case a.Repeat() if (passes := _sure_passes(node)) > limits.LOOP_PASSES:
                if not any(_sure_passes(inner) > limits.LOOP_PASSES for inner in node.script):
                    message = (
                        f"this goes round {passes:,} times, and the limit between two throws is {limits.LOOP_PASSES:,}"
                    )
                    return "too-large", message, "repeat it fewer times, or multiply an amount instead"
            case x.Winners() if scope.key not in ("at end", "expect", "choices"):
                who, like = ("loser", "the poorest player") if node.lost else ("winner", "the richest player")
                like = f"the player with the {'worst' if node.lost else 'best'} hand" if self.rules.ranks else like
                hint = f'move it under "at end", or write "{like}"'
                return "out-of-place", f"there is no {who} yet in {quoted(scope.key)}", hint
        return None

    def _of_the_dice(self, node: object, scope: Scope) -> Fault | None:
        if scope.rolls is None and (self.rules.dice.has_words or not scope.sees_hand):
            hint = f"{_WHERE_ROLLS_ARE}, or keep the roll in a counter"
            return "out-of-place", f"there is no roll to look at in {quoted(scope.key)}", hint
        has_words, most = self.rules.dice.has_words, scope.throws.most_dice if scope.throws else self.most_dice
        if isinstance(node, x.Roll) and scope.sees_whole_throw and has_words and most > 1:
            hint = 'write "die 1", or "number of dice showing ..."'
            return "ambiguous", 'with several word dice, "the roll" could be any of them', hint
        if isinstance(node, x.OfDice | x.Straight | x.TotalOf) and has_words:
            what = f"{node.face} face" if isinstance(node, x.OfDice) else "straights and no totals"
            hint = 'write "any die shows ...", "two dice match" or "number of dice showing ..."'
            return "out-of-place", f"words have no order, so these dice have no {what}", hint
        if contains(self.rules.dice.count, x.Setting) or (scope.key == "choices" and self.rules.dice_vary):
            most = limits.DICE
        if isinstance(node, x.Die) and not 1 <= node.position <= most:
            return "out-of-place", f"there is no die {node.position}", f"they count from 1 to {most}"
        return None

    def _kept_dice(self, scope: Scope) -> Fault | None:
        if not can_be_kept(self.rules.dice):
            hint = 'use dice such as "3d6", or keep what was thrown in a counter'
            return "out-of-place", "dice can be kept only if they are all alike and numbered", hint
        if scope.key == "count":
            hint = "give the number of all the dice: those that are kept are left out of the throw anyway"
            return "out-of-place", "the count of the dice cannot depend on the kept dice", hint
        return None

    def _this_room(self, scope: Scope) -> Fault | None:
        if scope.rolls is None:
            hint = f"name the room, or {_WHERE_ROLLS_ARE}"
            return "out-of-place", f'"this room" means nothing in {quoted(scope.key)}', hint
        roomless = scope.rolls - self.rooms
        if roomless and not scope.roll_is_tested and not (scope.key == "rolls" and "rolls" in self.doubts):
            hint = 'give that roll a line of its own under "rolls", or test the roll first: "if the roll is not ..."'
            if not self.rooms:
                hint = 'give the game a board, as in "rooms: 2-12", or pay into a pot'
            message = f'"this room" can be room {roomless.in_short()}, and the board has no such room'
            return self._of_the_dice(x.Roll(), scope) or ("unknown-room", message, hint)
        return self._of_the_dice(x.Roll(), scope)

    def _the_rooms(self) -> str:
        return 'add it to "rooms"' + (f", or name one of {self.rooms.in_short()}" if self.rooms else "")

    def _dropped(self, node: object, held: Iterable[object]) -> str | None:
        if isinstance(node, x.Chooses) and node.question not in self.rules.choices:
            return node.question
        for each in (node, *held):
            match each:
                case x.Pot(name) | x.Setting(name) | x.Counter(name) | x.Holder(name) if name not in self.declared:
                    return name
        return None


def _keeping(subject: x.Place, scope: Scope) -> Fault | None:
    if scope.in_second_roll:
        return "out-of-place", "the dice of a second roll cannot be kept", 'keep dice first, and then "roll again"'
    if scope.rolls is None and scope.key != "which dice":
        return "out-of-place", f"there are no dice to keep or pick up in {quoted(scope.key)}", _WHERE_ROLLS_ARE
    if not scope.is_roller(subject):
        return "out-of-place", "only the roller has dice to keep or pick up", 'begin the sentence with "the roller"'
    return None


def _roll_again(subject: x.Place, scope: Scope) -> Fault | None:
    if scope.rolls is None and scope.key != "when short":
        return "out-of-place", f'there is no roll in {quoted(scope.key)} for "roll again" to follow', _WHERE_ROLLS_ARE
    if not scope.is_roller(subject):
        hint = 'write "the roller rolls again"; for others to throw, put "second roll:" under "for each player:"'
        return "out-of-place", "only the roller can roll again", hint
    return None


def _sure_passes(action: a.Action) -> int:
    """How often a loop is bound to go round, with the loops inside it. Where it may be cut short, play will tell."""
    if not (isinstance(action, a.Repeat) and isinstance(action.times, x.Number)):
        return 0
    writes = account_of(action.script).writes
    if Fact.TURN_OVER in writes or Fact.GAME_OVER in writes or contains(action.script, a.SecondRoll):
        return 0
    return max(action.times.value, 0) * (1 + sum(map(_sure_passes, action.script)))
