"""Code for phrases that a player must choose for: questions, picks and numbers."""

from collections.abc import Callable, Iterable, Iterator

from gluck.analysis.compiler.evaluator import Evaluator
from gluck.analysis.compiler.piles import Piles
from gluck.analysis.compiler.scope import Scope
from gluck.analysis.llvm.numbers import Bool, Int
from gluck.engine.state import NOBODY
from gluck.model import expressions as x
from gluck.model import limits
from gluck.model.scoring import Aiming, Pickable
from gluck.model.source import Span

_YES, _NO = range(2)


class Choices(Evaluator):
    """What may come to nothing is given by a loop that runs once or not at all."""

    def start(self, rule: object, span: Span, scope: Scope) -> Scope:
        scope, work = scope.at(span), self.position.work_since_throw
        if self.survey.counts_work and (steps := self.survey.tariff.steps(rule)):
            so_far = work.get() + min(steps, limits.WORK + 1)
            self.fail(so_far > limits.WORK, scope)
            work.set(so_far)
        return scope

    def advice(self, seat: Int, most: int, work_out: Callable[[], Int | None]) -> Int | None:
        advised = self.b.variable(0, most)
        with self.b.when(self.chance.heeds(seat)):
            if (place := work_out()) is None:
                return None
            advised.set(place)
        return advised.get()

    def best_option(self, kind: Pickable, scopes: Iterable[Scope]) -> Int | None:
        if not isinstance(way := self.rules.ways.get(kind), Aiming):
            return None
        return self.place_of_highest(self.appeal(way, scope) for scope in scopes)

    def appeal(self, way: Aiming, scope: Scope) -> Int:
        amount = self.number(way.amount, self.start(way, way.span, scope))
        if way.end == "nearest":
            return (amount - scope.option).smaller(-amount + scope.option)
        return amount if way.end == "highest" else -amount

    def place_of_highest(self, appeals: Iterable[Int]) -> Int:
        """The first, if several are level."""
        b, least = self.b, -2 * limits.NUMBER - 1
        place, found, best = (
            b.variable(0, limits.OPTIONS),
            b.variable(0, limits.OPTIONS),
            b.variable(least, -least, least),
        )
        for appeal in appeals:
            found.set((appeal > best.get()).choose(place.get(), found.get()))
            best.set(best.get().larger(appeal))
            place.add(1)
        return found.get()

    def decide(self, condition: x.Condition, scope: Scope) -> Bool:
        match condition:
            case x.Chooses(player, question):
                return self.ask(self.seat(player, scope), question, scope)
            case x.Not(inner):
                return ~self.decide(inner, scope)
            case x.And(conditions):
                return self.all_of(conditions, lambda each: self.decide(each, scope))
            case x.Or(conditions):
                return ~self.all_of(conditions, lambda each: ~self.decide(each, scope))
            case _:
                return self.holds(condition, scope)

    def ask(self, seat: Int, question: str, scope: Scope) -> Bool:
        choice, answer = self.rules.choices[question], self.b.flag(self.b.false)
        with self.b.when(self.is_in(seat)):
            asked = scope.at(choice.span).as_player(seat.within(1, self.survey.players))
            advice = self.advice(asked.you, _NO, lambda: self.holds(choice.condition, asked).choose(_YES, _NO))
            answer.set(self.chance.choose(asked.you, self.b.number(2), advice) == _YES)
        return answer.get()

    def draw_lots(self, ties: tuple[x.Ranked, ...], scope: Scope) -> Scope:
        lots = {}
        for ranked in ties if scope.between_turns else ():
            lots[ranked] = self.draw_lot(self.level(self.position.still_in.get(), ranked), scope)
        return scope._replace(lots=lots)

    def draw_lot(self, level: Int, scope: Scope) -> Int:
        place = self.b.variable(0, self.survey.players)
        with self.b.when(level.size() > 1):
            place.set(self.chance.choose(self.b.number(NOBODY), level.size()))
        return self.seats(x.Players(), scope).where(level.has).at(place.get(), NOBODY)

    def places(self, place: x.Place, scope: Scope) -> Piles:
        if not isinstance(place, x.PickedPlayer | x.PickedRoom):
            return self.piles(place, scope)
        b, row = self.b, self.position.rooms if isinstance(place, x.PickedRoom) else self.position.purses
        among = place.among if isinstance(place, x.PickedRoom) else x.Players(other_than=place.by)
        first, last = min(row.keys, default=0), max(row.keys, default=0)
        picked, any_picked = b.variable(first, last, first), b.flag(b.false)
        chooser = self.seat(place.by, scope)
        with b.when(self.is_in(chooser)):
            candidates = self.piles(among, scope)
            count = candidates.count()
            with b.when(count > 0):
                own = scope.as_player(chooser.within(1, self.survey.players))
                if isinstance(place, x.PickedRoom):
                    advised = self.best_option("room", (own._replace(room=key, option=key) for key in candidates))
                else:
                    advised = self.best_option("player", (own._replace(candidate=key) for key in candidates))
                picked.set(candidates.at(self.chance.choose(chooser, count, advised), first))
                any_picked.set(b.true)
        return Piles.lone(row, picked.get(), any_picked.get())

    def amount(self, amount: x.Amount, scope: Scope) -> Iterator[Int]:
        match amount:
            case x.PickedNumber(by, low, high):
                chooser = self.seat(by, scope)
                with self.b.when(self.is_in(chooser)):
                    first, last = self.number(low, scope), self.number(high, scope)
                    with self.b.when(first <= last):
                        count = (last - first + 1).within(1, 2 * limits.NUMBER + 1)
                        own = scope.as_player(chooser.within(1, self.survey.players))
                        place = self.chance.choose(chooser, count, self.number_advised(first, count, own))
                        yield (first + place).within(first.low, max(first.low, last.high))
            case x.Arithmetic(sign, left, x.PickedNumber() as right):
                for chosen in self.amount(right, scope):
                    yield self.calculate(sign, self.number(left, scope), chosen, scope)
            case _:
                yield self.number(amount, scope)

    def number_advised(self, first: Int, count: Int, scope: Scope) -> Int | None:
        way = self.rules.ways.get("number")
        if isinstance(way, Aiming) and way.end == "nearest":
            return (self.number(way.amount, self.start(way, way.span, scope)) - first).smaller(count - 1).larger(0)
        if way:
            self.fail(count > limits.OPTIONS, scope.at(way.span))
        return self.best_option("number", self.each_number(first, count, scope))

    def each_number(self, first: Int, count: Int, scope: Scope) -> Iterator[Scope]:
        for place in self.b.count(0, count):
            yield scope._replace(option=(first + place).within(-limits.NUMBER, limits.NUMBER))
