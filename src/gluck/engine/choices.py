"""Phrases that a player must choose for: questions, picks and numbers.

Whatever can need a move is a generator: it yields what is due, and is sent the move.
"""

from collections.abc import Callable, Generator, Iterable, Sequence
from typing import TypeVar, cast

from gluck.engine import events as e
from gluck.engine.budget import Budget
from gluck.engine.evaluator import Evaluator
from gluck.engine.log import Log
from gluck.engine.moves import NO, YES, Choice, ChoiceDue, ChoiceKind, Due, Move, Numbers, Pick
from gluck.engine.scope import RuleFailed, Scope
from gluck.engine.state import NOBODY, Pile, State, purse
from gluck.model import expressions as x
from gluck.model import limits
from gluck.model.ruleset import Ruleset
from gluck.model.scoring import Aiming, Pickable
from gluck.model.source import Span
from gluck.model.table import Table

T = TypeVar("T")
C = TypeVar("C", bound=Choice)
Steps = Generator[Due, Move, T]


class Choices(Evaluator):
    def __init__(self, rules: Ruleset, table: Table, state: State, events: Log[e.Event], budget: Budget) -> None:
        super().__init__(rules, table, state)
        self.tell: Callable[[e.Event], None] = events.append
        self.budget = budget
        self.no_rule = Span(rules.origin.game)
        """What the order of play does by itself is put down to the whole file."""

    def start(self, rule: object, span: Span, scope: Scope) -> Scope:
        """Counts the work of a sentence or a phrase before it is done, and gives the scope to do it in."""
        state, scope = self.state, scope.at(span)
        steps = self.rules.tariff(len(state.names)).steps(rule)
        state.work_since_throw += steps
        if state.work_since_throw > limits.WORK:
            message = f"this is too much work: rules may take at most {limits.WORK:,} steps between two throws"
            raise RuleFailed(scope, message, "repeat it fewer times, or over fewer rooms or players")
        self.budget.spend(steps)
        return scope

    def choose(
        self,
        seat: int,
        kind: ChoiceKind,
        options: Sequence[C],
        advised: int | None,
        scope: Scope,
        worths: Sequence[int] = (),
    ) -> Steps[C]:
        advice = None if advised is None else options[advised]
        return cast(C, (yield ChoiceDue(seat, kind, options, scope.rule, scope.visiting, "", advice, worths)))

    def best_option(self, kind: Pickable, scopes: Iterable[Scope]) -> int | None:
        """The place of the computer's choice, given the scope that sees each option. None, if it has no way."""
        if not isinstance(way := self.rules.ways.get(kind), Aiming):
            return None
        appeals = [self.appeal(way, scope) for scope in scopes]
        return appeals.index(max(appeals))

    def appeal(self, way: Aiming, scope: Scope) -> int:
        amount = self.number(way.amount, self.start(way, way.span, scope))
        return {"highest": amount, "lowest": -amount, "nearest": -abs(amount - scope.option)}[way.end]

    def decide(self, condition: x.Condition, scope: Scope) -> Steps[bool]:
        match condition:
            case x.Chooses(player, question):
                return (yield from self.ask(self.seat(player, scope), question, scope))
            case x.Not(inner):
                return not (yield from self.decide(inner, scope))
            case x.And(conditions) | x.Or(conditions):
                decisive = isinstance(condition, x.Or)
                for each in conditions:
                    if (yield from self.decide(each, scope)) == decisive:
                        return decisive
                return not decisive
            case _:
                return self.holds(condition, scope)

    def ask(self, seat: int, question: str, scope: Scope) -> Steps[bool]:
        if seat not in self.state.still_in:
            return False
        choice = self.rules.choices[question]
        advice = YES if self.holds(choice.condition, scope.at(choice.span).as_player(seat)) else NO
        move = yield ChoiceDue(seat, "answer", (YES, NO), scope.rule, scope.visiting, question, advice)
        self.tell(e.Answered(seat, question, move == YES, scope.rule, scope.visiting))
        return move == YES

    def draw_lots(self, ties: tuple[x.Ranked, ...], scope: Scope) -> Steps[Scope]:
        """Gives the scope in which each stands for whoever was drawn. In a turn the nearest to `you` is fair enough."""
        lots = {}
        for ranked in ties if scope.between_turns else ():
            lots[ranked] = yield from self.draw_lot(self.leaders(ranked, scope), scope)
        return scope._replace(lots=lots) if lots or scope.lots else scope

    def draw_lot(self, level: list[int], scope: Scope) -> Steps[int]:
        if len(level) < 2:
            return next(iter(level), NOBODY)
        move = yield from self.choose(NOBODY, "lot", [Pick(purse(seat)) for seat in level], None, scope)
        self.tell(e.Drawn(move.pile.number, tuple(sorted(level)), scope.rule))
        return move.pile.number

    def places(self, place: x.Place, scope: Scope) -> Steps[list[Pile]]:
        if not isinstance(place, x.PickedPlayer | x.PickedRoom):
            return self.piles(place, scope)
        seat = self.seat(place.by, scope)
        among = place.among if isinstance(place, x.PickedRoom) else x.Players(other_than=place.by)
        if seat not in self.state.still_in or not (candidates := self.piles(among, scope)):
            return []
        kind: Pickable = "room" if isinstance(place, x.PickedRoom) else "player"
        own, keys = scope.as_player(seat), (pile.number for pile in candidates)
        sights = (own._replace(room=key, option=key) if kind == "room" else own._replace(candidate=key) for key in keys)
        move = yield from self.choose(seat, kind, list(map(Pick, candidates)), self.best_option(kind, sights), scope)
        self.tell(e.Picked(seat, move.pile, scope.rule))
        return [move.pile]

    def amount(self, amount: x.Amount, scope: Scope) -> Steps[int | None]:
        """None, where a number was to be chosen and none could be."""
        match amount:
            case x.PickedNumber(by, low, high):
                if (seat := self.seat(by, scope)) not in self.state.still_in:
                    return None
                if not (numbers := range(self.number(low, scope), self.number(high, scope) + 1)):
                    return None
                advised = self.number_advised(numbers, scope.as_player(seat))
                move = yield from self.choose(seat, "number", Numbers(numbers), advised, scope)
                self.tell(e.ChoseNumber(seat, move.value, scope.rule))
                return move.value
            case x.Arithmetic(sign, left, x.PickedNumber() as right):
                chosen = yield from self.amount(right, scope)
                return None if chosen is None else self.calculate(sign, self.number(left, scope), chosen, scope)
            case _:
                return self.number(amount, scope)

    def number_advised(self, numbers: range, scope: Scope) -> int | None:
        way = self.rules.ways.get("number")
        if isinstance(way, Aiming) and way.end == "nearest":
            wanted = self.number(way.amount, self.start(way, way.span, scope))
            return min(max(wanted, numbers[0]), numbers[-1]) - numbers[0]
        if way and len(numbers) > limits.OPTIONS:
            message = f"a computer player cannot weigh more than {limits.OPTIONS:,} numbers"
            raise RuleFailed(scope.at(way.span), message, "give just an amount, and it takes the nearest number")
        return self.best_option("number", (scope._replace(option=number) for number in numbers))
