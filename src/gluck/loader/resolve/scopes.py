"""Walks the merged rules, and says of every action and phrase what it can see from where it stands."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, assert_never

from gluck.loader.resolve.dice_counts import counts_of
from gluck.loader.resolve.throws import Throws
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.account import Sight, account_of
from gluck.model.ruleset import Ruleset
from gluck.model.scoring import WAYS
from gluck.model.source import Span
from gluck.model.tree import children
from gluck.model.values import Values


class Scope(NamedTuple):
    """`key` is what the rule stands under. `rolls` are those that lead to it, and None where there is no roll."""

    key: str
    span: Span
    rolls: Values | None = None
    throws: Throws | None = None
    """Those that lead to it, die by die."""
    in_second_roll: bool = False
    falls_back: bool = False
    sees_whole_throw: bool = False
    sees_hand: bool = False
    """Whether "the dice" are all of them as they lie. No roll leads here then."""
    roll_is_tested: bool = False
    has_own_room: bool = False
    you_are_roller: bool = True
    in_player_block: bool = False
    under: Span | None = None
    """The loop or the branch that decides whether this runs. For an `else`, it is the branch before."""
    may_ask: bool = True
    candidates: int = 1
    """How often this is read, at most, by the filters round it."""

    def is_roller(self, player: x.Place) -> bool:
        return player == x.ROLLER or (player == x.YOU and self.you_are_roller)


# A code, a message and a hint.
Fault = tuple[str, str, str]
Scoped = Iterator[tuple[object, Scope]]


@lru_cache(maxsize=1)
def scoped_rules(rules: Ruleset) -> list[tuple[object, Scope]]:
    """Kept, as one check after another asks for it."""
    return list(_scoped_rules(rules))


def throws_of(rules: Ruleset, second: a.SecondRoll | None = None) -> Throws:
    if second and second.dice:
        return Throws(rules.dice, (rules.dice.faces[:1] * second.dice,))
    counts = counts_of(rules.dice, rules.settings, rules.players, rules.rooms)
    return Throws.of(rules.dice, counts, are_kept=rules.keeps_dice and not second)


def _scoped_rules(rules: Ruleset) -> Scoped:
    top, throws = rules.span_of("rolls"), throws_of(rules)
    yield from scoped(rules.dice.count, Scope("count", rules.dice.span, may_ask=False), rules)
    yield from scoped(rules.rolls, Scope("rolls", top, rules.outcomes, throws), rules)
    for hook, script in rules.hooks.items():
        scope = Scope(hook, top, sees_whole_throw=True, sees_hand=hook == "after turn")
        scope = scope._replace(rolls=rules.outcomes, throws=throws) if hook == "after roll" else scope
        yield from scoped(script, scope, rules)
    yield from scoped(rules.when_short, Scope("when short", top), rules)
    yield from scoped(rules.ends, Scope("ends", top, may_ask=False), rules)
    yield from scoped(rules.winner.tests, Scope("winner", rules.spans.get(("winner",), top)), rules)
    # A choice is also walked wherever it is asked, and sees what the asking script sees.
    anywhere = Scope("choices", top, rules.outcomes, roll_is_tested=True, may_ask=False)
    yield from scoped(tuple(rules.choices.values()), anywhere, rules)
    for key, lines in ("ranks", rules.ranks), ("scoring", rules.scoring), ("boxes", rules.boxes):
        yield from scoped(lines, Scope(key, top, sees_hand=True, may_ask=False), rules)
    for key, kind in WAYS.items():
        weighing = Scope(key, top, sees_hand=kind in ("dice", "box"), has_own_room=kind == "room", may_ask=False)
        yield from scoped(rules.ways.get(kind), weighing, rules)


def scoped(root: object, scope: Scope, rules: Ruleset) -> Scoped:
    waiting = [(root, scope)]
    while waiting:
        node, scope = waiting.pop()
        scope = scope._replace(span=span) if (span := getattr(node, "span", None)) else scope
        yield node, scope
        inner = _in_action(node, scope, rules) if isinstance(node, a.Action) else _in_phrase(node, scope, rules)
        waiting += reversed([pair for pair in inner if not isinstance(pair[0], Span | str | int | None)])


def _in_action(action: a.Action, scope: Scope, rules: Ruleset) -> Scoped:
    scope = scope._replace(under=action.span) if isinstance(action, a.ForEach | a.Repeat | a.RepeatUntil) else scope
    match action:
        case a.If(branches):
            for branch in branches:
                yield branch, scope
                scope = _after_testing(branch.condition, scope)._replace(under=branch.span)
        case a.RepeatUntil(condition, script):
            yield condition, scope
            yield script, _after_testing(condition, scope)
        case a.ForEach(x.Rooms() | x.Room() | x.ThisRoom() | x.PickedRoom() as rooms, script):
            yield rooms, scope
            yield script, scope._replace(has_own_room=True)
        case a.ForEach(players, script):
            yield players, scope
            yield script, scope._replace(you_are_roller=scope.is_roller(players), in_player_block=True)
        case a.SecondRoll(table):
            throws = throws_of(rules, action)
            inside = Scope(scope.key, scope.span, throws.outcomes, throws, in_second_roll=True)
            yield table, inside._replace(you_are_roller=scope.you_are_roller, under=scope.under)
        case a.FallBack(table):
            yield table, scope._replace(falls_back=True)
        case a.Sentence() | a.Repeat() | a.Part() | a.AsUsual():
            yield from ((child, scope) for child in children(action))
        case _:
            assert_never(action)


def _in_table(table: a.RollTable, scope: Scope) -> Scoped:
    assert scope.throws and scope.rolls is not None
    patterns, left = scope.throws.sorted_by(table.patterns)
    plain = a.RollTable(table.rows, table.otherwise).cases(left.outcomes & scope.rolls)
    cases = [(throws, throws.outcomes & scope.rolls & row.outcomes, row) for throws, row in patterns]
    for throws, rolls, row in (*cases, *((left, rolls, row) for rolls, row in plain)):
        inside = scope._replace(span=row.span, rolls=rolls, throws=throws, falls_back=False, has_own_room=False)
        yield row.script, inside


def _in_phrase(node: object, scope: Scope, rules: Ruleset) -> Scoped:
    """Only these few change what their parts can see."""
    match node:
        case a.RollTable():
            yield from _in_table(node, scope)
        case x.And(parts) | x.Or(parts):
            for part in parts:
                yield part, scope
                scope = _after_testing(part, scope)
        case a.Branch(condition, script):
            yield condition, scope
            yield script, _after_testing(condition, scope)._replace(under=node.span)
        case x.Rooms(only, without, where):
            yield (only, without), scope
            yield where, scope._replace(has_own_room=True, candidates=scope.candidates * len(rules.rooms))
        case x.Players(other_than, where):
            yield other_than, scope
            yield where, scope._replace(candidates=scope.candidates * rules.players[-1])
        case x.Chooses(player, question) if scope.may_ask:
            yield (player, rules.choices.get(question)), scope._replace(may_ask=False)
        case _:
            yield from ((child, scope) for child in children(node))


def _after_testing(condition: object, scope: Scope) -> Scope:
    return scope._replace(roll_is_tested=scope.roll_is_tested or account_of(condition).sight > Sight.NOTHING)
