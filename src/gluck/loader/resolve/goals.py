"""The numbers that a game waits for. A purse or a score that changes by several at a time can jump past one."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

from gluck.loader.resolve.scopes import scoped_rules
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.account import Fact, own_account
from gluck.model.arithmetic import constant
from gluck.model.dice import Dice
from gluck.model.findings import Finding, error
from gluck.model.ruleset import Ruleset, When
from gluck.model.text import quoted
from gluck.model.tree import changed, walk
from gluck.model.values import Values

EXACTLY = re.compile("exactly|equal|=", re.IGNORECASE)
# A counter that can change by more than 1, with which way, and the keys under which a test would still see each step.
_Leap = tuple[tuple[str, str], tuple[str, ...]]


class Goals:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.bounds = {(node.relation, node.right) for node in rules.nodes() if isinstance(node, x.Compare)}

    def as_races(self) -> Ruleset:
        """`ends: when anyone has 20 coins`, where all start with fewer, is met by 21 too."""

        def widened(node: Any) -> Any:
            is_race = self._is_bare(node) and not isinstance(node.left, x.Counter) and self._lies_above(node)
            return is_race and replace(node, relation=">=")

        ends = tuple(each if EXACTLY.search(each.span.text) else changed(each, widened) for each in self.rules.ends)
        return self.rules if ends == self.rules.ends else replace(self.rules, ends=ends)

    def jumped(self) -> Iterator[Finding]:
        """Of the tests that end the game, put a player out, or ask whether a payment can be made."""
        tests = []
        for node, scope in scoped_rules(self.rules):
            match node:
                case When(test) if scope.key == "ends":
                    tests.append((test, scope))
                case a.Branch(test, script) if any(_decides(each) or _pays_just(test, each) for each in script):
                    tests.append((test, scope))
                case a.Branch(test, script) if (
                    any(_draws_on(test, s) for s in script) and id(node) not in self._watched
                ):
                    tests.append((test, scope))
                case a.Sentence(x.Players(where=test)) if test and _decides(node):
                    tests.append((test, scope))
        leaps = set(self._leaps(all(x.YOU in walk(test) and not scope.in_player_block for test, scope in tests)))
        for test, scope in tests:
            is_jumped = any(self._can_be_jumped(node, scope.key, leaps) for node in walk(test))
            if is_jumped and not EXACTLY.search(scope.span.text):
                message = "this waits for exactly that number, which can be jumped past"
                hint = 'write "at least" or "at most" before it, or "exactly" if that is meant'
                yield error("exact-ending", scope.span, message, hint)

    def overtaken(self) -> Iterator[Finding]:
        """An ending that raises the score to play to, over a game that names its own in a script."""
        won_at = {}
        for node in self.rules.nodes():
            match node:
                case a.Branch(x.Compare(">=", x.PlayerCounter(_, name), goal), (a.Sentence(_, a.Control.WIN),), span):
                    won_at[name] = goal, span
        for ending, node in ((each, node) for each in self.rules.ends for node in walk(each)):
            match node:
                case x.Compare(">=", x.PlayerCounter(_, name), higher) if name in won_at:
                    goal, span = won_at[name]
                    if 0 < self._value(goal) < self._value(higher) and span.source is not ending.span.source:
                        message = f"the game would be won before this, by its own {quoted(span.text)}"
                        yield error("misleading", ending.span, message, "write that rule anew, with your number")

    @cached_property
    def _watched(self) -> set[int]:
        return {id(each) for node, _ in scoped_rules(self.rules) for each in _watching(node)}

    def _is_bare(self, node: object) -> bool:
        """Whether it tests for one number, and no rule says what becomes of those who go past that."""
        match node:
            case x.Compare("=", x.Coins() | x.Counter() | x.PlayerCounter(), x.Number() | x.Setting() as goal):
                return (">" if self._value(goal) else "<", goal) not in self.bounds
        return False

    def _can_be_jumped(self, node: Any, key: str, leaps: set[_Leap]) -> bool:
        if not self._is_bare(node):
            return False
        if isinstance(node.left, x.Coins):
            return self._value(node.right) > 1
        way = node.left.name, "+" if self._lies_above(node) else "-"
        return any(each == way and key not in in_time for each, in_time in leaps)

    def _leaps(self, tests_only_you: bool) -> Iterator[_Leap]:
        """By several at once, or by 1 for each of several dice, throws or players."""
        dice = self.rules.dice
        for script, scope in scoped_rules(self.rules):
            sentences = [each for each in script if isinstance(each, a.Sentence)] if isinstance(script, tuple) else []
            rolls_again = any(each.deed is a.Control.ROLL_AGAIN for each in sentences)
            for sentence in sentences:
                match sentence.deed:
                    case a.FillBox(_, score):
                        yield (score.name, "+"), ()
                    case a.SetCounter(counter, x.Arithmetic(sign, _, step) as value) if counter in walk(value):
                        way = counter.name, "-" if sign == "-" else "+"
                        if step != x.Number(1) or (tests_only_you and isinstance(sentence.subject, x.Players)):
                            yield way, ()
                        elif scope.key == "rolls" and _is_on_several(dice, scope.rolls or Values()):
                            yield way, ("rolls",)
                        elif rolls_again:
                            yield way, ("before roll", "rolls", "after roll", "ends")

    def _lies_above(self, test: x.Compare) -> bool:
        """Whether the number is more than there is at the start."""
        match test.left:
            case x.Counter(name) | x.PlayerCounter(_, name):
                return self._value(test.right) > {**self.rules.counters, **self.rules.player_counters}.get(name, 0)
            case x.Coins(place) if isinstance(place, x.Player):
                return self._value(test.right) > self.rules.coins
        return self._value(test.right) > 0

    def _value(self, goal: x.Amount) -> int:
        """0, unless it is a number or a setting."""
        return constant(goal, self.rules.settings) or 0


def _decides(action: a.Action) -> bool:
    writes = own_account(action.deed).writes if isinstance(action, a.Sentence) else ()
    return Fact.GAME_OVER in writes or Fact.WHO_IS_IN in writes


def _pays_just(test: x.Condition, action: a.Action) -> bool:
    """`if you have 2 coins then pay 2 to the pot`."""
    match test, action:
        case x.Compare("=", x.Coins(), held), a.Sentence(_, a.Transfer(coins)):
            return coins == held
    return False


def _draws_on(test: x.Condition, action: a.Action) -> bool:
    """`if the pot has 5 coins then take the pot`. `this room` is tested each time that it is thrown."""
    match test, action:
        case x.Compare("=", x.Coins(pile)), a.Sentence(doer, a.Transfer(_, source)):
            return x.ThisRoom() != pile == (doer if source == x.SUBJECT else source)
    return False


def _watching(script: object) -> Iterator[a.Branch]:
    """The tests of a room or a pot that the same script pays, which see its coins as they mount up."""
    nodes = list(walk(script)) if isinstance(script, tuple) else []
    paid = [each.target for each in nodes if isinstance(each, a.Transfer) and isinstance(each.target, x.Room | x.Pot)]
    for node in nodes:
        match node:
            case a.Branch(x.Compare("=", x.Coins(pile))) if pile in paid:
                yield node


def _is_on_several(dice: Dice, faces: Values) -> bool:
    """Whether one throw can run the script of these faces more than once."""
    return dice.has_words and bool(dice.count or sum(any(face in faces for face in die) for die in dice.faces) > 1)
