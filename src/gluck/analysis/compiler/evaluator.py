"""Code for what a phrase comes to: which players, which piles, how many, and whether."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce
from math import comb
from typing import Any, Literal, assert_never, cast

from gluck.analysis.compiler.chance import Chance
from gluck.analysis.compiler.patterns import face_of, fits, most_alike, total_of
from gluck.analysis.compiler.piles import Piles
from gluck.analysis.compiler.position import Position, Status
from gluck.analysis.compiler.scope import Scope
from gluck.analysis.compiler.survey import Survey
from gluck.analysis.compiler.thrown import Counted, Lying, Thrown
from gluck.analysis.llvm.cells import Cells, cells
from gluck.analysis.llvm.flow import Exit
from gluck.analysis.llvm.numbers import Bool, Int
from gluck.engine.evaluator import worths_at
from gluck.engine.scope import RuleFailed
from gluck.engine.state import NOBODY
from gluck.model import expressions as x
from gluck.model import limits
from gluck.model.arithmetic import OPERATORS, RELATIONS
from gluck.model.scoring import NO_HAND
from gluck.model.source import Span
from gluck.model.values import Values

# Numbers in generated code know Python's signs, so only the rest need code of their own.
_OPERATORS: dict[x.Operator, Callable[..., Any]] = OPERATORS | {"smaller": Int.smaller, "larger": Int.larger}
_RELATIONS: dict[x.Relation, Callable[..., Any]] = RELATIONS | {"multiple of": lambda n, of: n // of * of == n}


class Evaluator:
    leave_step: Exit

    def __init__(self, survey: Survey, position: Position, chance: Chance) -> None:
        self.survey, self.rules, self.table = survey, survey.rules, survey.table
        self.b, self.position, self.chance = position.b, position, chance
        self.over = False
        self.fallible: dict[Span, int] = {}
        """The status of each rule that might fail. The bounds of the numbers rule out all the others."""
        self._rooms = Values.of(self.rules.rooms)

    # Stopping

    def halt(self, status: int, condition: Bool) -> None:
        with self.b.when(condition):
            self.position.status.set(status)
            self.leave_step()

    def fail(self, condition: Bool, scope: Scope) -> None:
        """The interpreter has the words for it, and says them when the moves are played again there."""
        if self.b.code.live and condition.known is not False:
            status = min(Status.FAILED + len(self.fallible), self.position.status.high)
            self.halt(self.fallible.setdefault(scope.rule, status), condition)

    def within_limit(self, number: Int, scope: Scope) -> Int:
        self.fail((number > limits.NUMBER) | (number < -limits.NUMBER), scope)
        return number.within(-limits.NUMBER, limits.NUMBER)

    # Rows to work in

    def blank_row(self, keys: Sequence[int], low: int, high: int) -> Cells:
        row = cells(self.b, keys, low, high)
        with self.b.under(self.b.true):
            row.fill(0)
        return row

    def row_of(self, like: Cells, number: Callable[[Int], Int], backwards: bool = False) -> Cells:
        row = self.blank_row(like.keys, like.low, like.high)
        for key in self.b.each(like.keys[::-1] if backwards else like.keys):
            row.set(number(key), key)
        return row

    # Players

    def is_in(self, seat: Int) -> Bool:
        return self.position.still_in.get().has(seat)

    def seat(self, player: x.Player, scope: Scope) -> Int:
        b, position = self.b, self.position
        match player:
            case x.Role("roller"):
                return position.roller.get()
            case x.Role("you"):
                return scope.you
            case x.Role(name):
                return scope.subject if name == "subject" else scope.candidate
            case x.Seat(number):
                seat = self.number(number, scope)
                return seat.is_among(Values((position.seats,))).choose(seat, NOBODY).within(0, self.survey.players)
            case x.Neighbour(of, side):
                seat, direction = self.seat(of, scope), position.direction.get()
                step = {"left": b.number(1), "right": b.number(-1), "next": direction, "previous": -direction}[side]
                return ((seat == NOBODY) | (position.still_in.get() == 0)).choose(NOBODY, position.beside(seat, step))
            case x.Ranked(end, counter):
                if player in scope.lots:
                    return scope.lots[player]
                scores = scope.as_it_stood(self.scores(counter))
                found, best = b.variable(0, self.survey.players), b.variable(scores.low, scores.high, scores.low)
                for seat in self.seats(x.Players(), scope):
                    score = scores.get(seat)
                    is_better = (found.get() == 0) | (score > best.get() if end == "most" else score < best.get())
                    with b.when(is_better & (score != NO_HAND) if counter == x.HAND else is_better):
                        found.set(seat)
                        best.set(score)
                return found.get()
            case x.Holder(title):
                return position.titles[title].get()
            case x.PickedPlayer():
                raise AssertionError("the loader allows no pick inside an amount or a condition")
            case _:
                assert_never(player)

    def seat_bits(self, group: x.Players | x.Winners, scope: Scope) -> Int:
        b, position = self.b, self.position
        if isinstance(group, x.Winners):
            winners, still_in = self.winners(), position.still_in.get()
            return still_in.without(winners) if group.lost else winners & still_in
        members = b.number(position.still_in.high) if group.out_too else position.still_in.get()
        if group.other_than:
            members = members.without(self.seat(group.other_than, scope).bit())
        if group.where is None:
            return members
        passed = b.variable(0, position.still_in.high)
        for seat in Piles(position.purses, position.seats, members.has):
            passed.add(self.holds(group.where, scope._replace(candidate=seat)).choose(seat.bit(), 0))
        return passed.get()

    def seats(self, group: x.Players | x.Winners, scope: Scope) -> Piles:
        position, direction = self.position, self.position.direction.get()

        def order(place: Int) -> Int:
            return position.round_the_table(scope.you, direction * (place - 1))

        return Piles(position.purses, position.seats, self.seat_bits(group, scope).has, order)

    def scores(self, counter: str | None) -> Cells:
        return self.position.counters[counter] if counter else self.position.purses

    def level(self, seats: Int, ranked: x.Ranked) -> Int:
        """Those of the seats that have the most, or the fewest."""
        position, scores, is_most = self.position, self.scores(ranked.counter), ranked.end == "most"
        players = Piles(scores, position.seats, seats.has)
        if ranked.counter == x.HAND:
            players = players.where(lambda seat: scores.get(seat) != NO_HAND)
        best = self.b.variable(scores.low, scores.high, scores.low if is_most else scores.high)
        for seat in players:
            best.set((Int.larger if is_most else Int.smaller)(best.get(), scores.get(seat)))
        return players.where(lambda seat: scores.get(seat) == best.get()).total(Int.bit, position.still_in.high)

    def winners(self) -> Int:
        winners, ranking = self.position.winners, self.rules.winner
        with self.b.when((winners.get() == 0) & (self.position.status.get() != Status.UNFINISHED)):
            level = contenders = self.contenders()
            for test in ranking.tests:
                best = self.level(level, test)
                level = (best == 0).choose(level, best) if test.counter == x.HAND else best
            if ranking.loses:
                level = (contenders.size() > 1).choose(contenders.without(level), contenders)
            safe = self.position.safe.get()
            winners.set((safe != 0).choose(safe, level))
        return winners.get()

    def contenders(self) -> Int:
        rules, position = self.rules, self.position
        if self.survey.players == 1 and rules.names_winners:
            return self.b.number(0)
        if not rules.is_won_by_running_out:
            return position.still_in.get()
        scores = self.scores(rules.winner.counter)
        ran_out = Piles(scores, position.seats, lambda seat: scores.get(seat) <= 0)
        return position.still_in.get() | ran_out.total(Int.bit, position.still_in.high)

    # Rooms and other piles

    def room_number(self, room: x.Room | x.ThisRoom, scope: Scope) -> Int:
        return scope.room if isinstance(room, x.ThisRoom) else self.number(room.number, scope)

    def room(self, room: x.Room | x.ThisRoom, scope: Scope) -> Int:
        number = self.room_number(room, scope)
        self.fail(~number.is_among(self._rooms), scope)
        return number

    def rooms(self, group: x.Rooms, scope: Scope) -> Piles:
        b = self.b

        def named(terms: tuple[x.Room | x.ThisRoom | range, ...]) -> tuple[Values, Callable[[Int], Bool] | None]:
            """Those that are known now, and a test for the rest."""
            singles = [self.room_number(term, scope) for term in terms if not isinstance(term, range)]
            known: list[int | range] = [term for term in terms if isinstance(term, range)]
            known += [single.low for single in singles if single.known is not None]
            rest = [single for single in singles if single.known is None]
            return Values.of(known), (lambda room: reduce(operator.or_, map(room.__eq__, rest))) if rest else None

        (only, also), (without, nor) = named(group.only), named(group.without)
        keys = [room for room in self.rules.rooms if (also or not group.only or room in only) and room not in without]
        rooms = Piles(self.position.rooms, keys, lambda room: room.is_among(only) | also(room) if also else b.true)
        if nor:
            rooms = rooms.where(lambda room: ~nor(room))
        if group.where is None:
            return rooms
        passed = self.blank_row(keys, 0, 1)
        for room in rooms:
            passed.set(self.holds(group.where, scope._replace(room=room)).choose(1, 0), room)
        return Piles(self.position.rooms, keys, lambda room: passed.get(room) != 0)

    def piles(self, place: x.Place, scope: Scope) -> Piles:
        position = self.position
        match place:
            case x.Room() | x.ThisRoom():
                return Piles.lone(position.rooms, self.room(place, scope))
            case x.Rooms():
                return self.rooms(place, scope)
            case x.Players() | x.Winners():
                return self.seats(place, scope)
            case x.Pot(name):
                return Piles.lone(position.pots[name])
            case x.Bank():
                return Piles.lone(position.bank)
            case x.PickedRoom():
                raise AssertionError("the loader allows no pick inside an amount or a condition")
            case _:
                return self.purse(self.seat(place, scope))

    def purse(self, seat: Int) -> Piles:
        return Piles.lone(self.position.purses, seat.larger(1), seat != NOBODY)

    def coins(self, piles: Piles) -> Int:
        if piles.cells is self.position.bank:
            return piles.cells.get()
        return piles.total(piles.cells.get, self.survey.all_coins or len(piles.keys) * piles.cells.high)

    def owners(self, owner: x.Player | None, scope: Scope) -> Piles:
        """Those whose bets are meant."""
        return self.piles(owner or x.Players(), scope)

    def staked(self, bets: x.Bets, scope: Scope) -> Int:
        position, rooms, owners = self.position, self.piles(bets.on, scope), self.owners(bets.owner, scope)
        most = self.survey.all_coins or len(position.bets.keys) * position.bets.high

        def on(room: Int) -> Int:
            return owners.total(lambda seat: position.bets.get(position.stake(room, seat)), most)

        return rooms.total(on, most)

    # Amounts

    def number(self, amount: x.Amount, scope: Scope) -> Int:
        value = self.value(amount, scope)
        return self.within_limit(value, scope) if isinstance(amount, x.Roll | x.Die) else value

    def value(self, amount: x.Amount, scope: Scope) -> Int:
        """A number, or the code of the word on a die."""
        b, position, dice = self.b, self.position, scope.dice
        match amount:
            case x.Number(value):
                return b.number(value)
            case x.Coins(place):
                piles = self.piles(place, scope)
                return self.within_limit(self.coins(replace(piles, cells=scope.as_it_stood(piles.cells))), scope)
            case x.Setting(name):
                return b.number(self.table.settings[name])
            case x.Counter(name):
                return position.counters[name].get()
            case x.PlayerCounter(player, name):
                seat, row = self.seat(player, scope), position.counters[name]
                row = row if amount == scope.changing else scope.as_it_stood(row)
                return (seat == NOBODY).choose(0, row.get(seat.larger(1)))
            case x.SeatOf(player):
                return self.seat(player, scope)
            case x.Roll():
                return scope.roll
            case x.Die(place):
                assert isinstance(dice, Thrown), "the loader knows that a hand has no order"
                self.fail(dice.number < place, scope)
                return dice.faces.get(place)
            case x.RoomNumber():
                return self.room(x.ThisRoom(), scope).within(-limits.NUMBER, limits.NUMBER)
            case x.Round():
                return position.round.get()
            case x.Count(group):
                if isinstance(group, x.Rooms):
                    return self.rooms(group, scope).count()
                return self.seat_bits(group, scope).size()
            case x.DiceShowing(wanted):
                return dice.such(self.showing(wanted, scope))
            case x.OfDice():
                return face_of(amount, dice)
            case x.TotalOf(pattern):
                return self.within_limit(total_of(pattern, dice), scope)
            case x.Worth("the roll"):
                return self.within_limit(self.worth(dice, "best_part", scope)[1], scope)
            case x.Worth():
                return self.within_limit(self.worth(Counted(position.just_kept), "whole", scope)[1], scope)
            case x.Boxes(player, names, measure):
                seat = self.seat(player, scope)
                row = position.box_totals[names] if measure == "total" else position.filled
                held = (seat == NOBODY).choose(0, row.get(seat.larger(1)))
                if measure == "total":
                    return self.within_limit(held, scope)
                return b.number(self.survey.box_bits(names)).without(held).size()
            case x.Option():
                return b.number(scope.option)
            case x.KeptDice(measure, wanted):
                kept, test = Counted(position.kept_dice), self.showing(wanted, scope)
                return kept.such(test) if measure == "number" else self.within_limit(kept.total(test), scope)
            case x.DiceLeft(measure):
                if measure == "total":
                    return self.within_limit(Counted(position.loose_dice).total(lambda _: b.true), scope)
                in_all = self.dice_in_all(scope.as_player(position.roller.get()))
                return (in_all - Counted(position.kept_dice).number).larger(0)
            case x.Throws():
                return position.throws.get()
            case x.Staked(bets):
                return self.within_limit(self.staked(bets, scope), scope)
            case x.PickedNumber():
                raise AssertionError("the loader allows a number to be chosen only as the whole amount of a deed")
            case x.Arithmetic(sign, left, right):
                # The right first, so that the code never pauses between reading a reward and adding to it.
                second = self.number(right, scope)
                return self.calculate(sign, self.number(left, scope), second, scope)
            case _:
                assert_never(amount)

    def calculate(self, sign: x.Operator, left: Int, right: Int, scope: Scope) -> Int:
        if sign.startswith("/"):
            self.fail(right == 0, scope)
        return self.within_limit(_OPERATORS[sign](left, right), scope)

    # Dice

    def showing(self, wanted: x.Showing | None, scope: Scope) -> Callable[[Int], Bool]:
        """A test for such a face."""
        b, codes = self.b, self.chance.codes
        if wanted is None:
            return lambda _: b.true
        if isinstance(wanted, Values):
            faces = codes.of_all(wanted)
            return lambda face: face.is_among(faces)
        if isinstance(wanted, x.ThisRoom):
            word = room = self.room(wanted, scope)
            for number, faces in self.rules.faces_by_room.items():
                word = (room == int(number)).choose(codes.of(faces.words[0]), word) if faces.words else word
            return lambda face: (face == room) | (face == word)
        one = b.number(codes.of(wanted)) if isinstance(wanted, str) else self.value(wanted, scope)
        return lambda face: face == one

    def dice_in_all(self, scope: Scope) -> Int:
        dice = self.rules.dice
        return self.number(dice.count, scope.at(dice.span)) if dice.count else self.b.number(len(dice.faces))

    def worth(self, dice: Lying, of: Literal["whole", "best_part"], scope: Scope) -> tuple[Bool, Int]:
        """Whether the dice score, and their worth or 0. Each set is looked up by its place in the order of them all."""
        b, faces, most = self.b, self.rules.dice.numbers, len(self.rules.dice.faces)
        try:
            worths = getattr(worths_at(self.rules, tuple(self.table.settings.items())), of)
        except RuleFailed as failure:
            self.fail(b.true, scope.at(failure.rule))
            worths = {}
        steps = {face: [comb(dice + nth, nth + 1) for dice in range(most + 1)] for nth, face in enumerate(faces)}
        places = {sum(steps[face][sum(die <= face for die in each)] for face in faces): each for each in worths}
        sets = [places.get(place) for place in range(comb(most + len(faces), most))]
        so_far = place = b.number(0)
        for face in faces:
            so_far = (so_far + dice.showing(b.number(face))).within(0, most)
            place = (place + b.lookup(steps[face], so_far)).within(0, len(sets) - 1)
        scores = b.lookup([int(each is not None) for each in sets], place) != 0
        return scores, b.lookup([worths.get(each, 0) for each in sets], place)

    # Conditions

    def holds(self, condition: x.Condition, scope: Scope) -> Bool:
        position = self.position
        match condition:
            case x.Compare("=" | "!=" as relation, left, right):
                same = self.value(left, scope) == self.value(right, scope)
                return same if relation == "=" else ~same
            case x.Compare(relation, left, right):
                return cast(Bool, _RELATIONS[relation](self.number(left, scope), self.number(right, scope)))
            case x.Among(amount, values):
                return self.value(amount, scope).is_among(self.chance.codes.of_all(values))
            case x.AllDice(do):
                most = most_alike(scope.dice)
                return most == scope.dice.number.larger(1) if do == "match" else most <= 1
            case x.Alike() | x.Groups() | x.Straight() | x.Shows():
                return fits(condition, scope.dice, self.chance.codes.of)
            case x.KeptShow(pattern):
                return fits(pattern, Counted(position.kept_dice), self.chance.codes.of)
            case x.NothingScores():
                return ~self.worth(scope.dice, "best_part", scope)[0]
            case x.SamePlayer(one, other):
                return self.seat(one, scope) == self.seat(other, scope)
            case x.Status(player, "is out"):
                return ~self.is_in(self.seat(player, scope))
            case x.Status(player, "is safe"):
                return position.safe.get().has(self.seat(player, scope))
            case x.Status(player, "has won"):
                return position.winners.get().has(self.seat(player, scope))
            case x.Status(player, _):
                seat = self.seat(player, scope)
                places: list[x.Place] = [x.Players(), x.Rooms(), *map(x.Pot, self.rules.pots)]
                in_play = reduce(operator.add, (self.coins(self.piles(place, scope)) for place in places))
                if self.survey.has_bets:
                    in_play += self.staked(x.Bets(x.Rooms()), scope) - self.staked(x.Bets(x.Rooms(), player), scope)
                return self.is_in(seat) & (in_play > 0) & (self.coins(self.purse(seat)) == in_play)
            case x.GameOver():
                return self.b.truth(self.over) & (position.status.get() != Status.UNFINISHED)
            case x.Not(inner):
                return ~self.holds(inner, scope)
            case x.And(conditions):
                return self.all_of(conditions, lambda each: self.holds(each, scope))
            case x.Or(conditions):
                return ~self.all_of(conditions, lambda each: ~self.holds(each, scope))
            case x.Chooses():
                raise AssertionError("the loader allows a question only in the condition of a script")
            case _:
                assert_never(condition)

    def all_of(self, conditions: tuple[x.Condition, ...], test: Callable[[x.Condition], Bool]) -> Bool:
        """Stops at the first that does not pass, as the later ones may ask a question or fail."""
        so_far = self.b.true
        for condition in conditions:
            still = self.b.flag(self.b.false)
            with self.b.when(so_far):
                result = test(condition)
                still.set(result)
            so_far = so_far & result if so_far.known is not None or result.known is not None else still.get()
        return so_far
