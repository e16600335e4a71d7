"""Code for scripts: blocks, throws and sentences."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import assert_never

from gluck.analysis.compiler.chance import Chance
from gluck.analysis.compiler.coverage import Coverage
from gluck.analysis.compiler.hands import Hands
from gluck.analysis.compiler.piles import Piles
from gluck.analysis.compiler.position import Position, Status
from gluck.analysis.compiler.scope import Scope
from gluck.analysis.compiler.survey import Survey
from gluck.analysis.compiler.thrown import Thrown
from gluck.analysis.llvm.cells import Cells, cells
from gluck.analysis.llvm.numbers import Bool, Int
from gluck.analysis.llvm.storage import Variable
from gluck.engine.state import NOBODY
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model import limits
from gluck.model.account import Fact, account_of
from gluck.model.source import Span
from gluck.model.values import Values

_FEW_ROWS = 16


class Interpreter(Hands):
    def __init__(self, survey: Survey, position: Position, chance: Chance, coverage: Coverage | None = None) -> None:
        super().__init__(survey, position, chance)
        self.coverage = coverage

    def fresh_scope(self, seat: Int, rule: Span) -> Scope:
        zero = self.b.number(0)
        no_dice = Thrown(zero, cells(self.b, (), 0, 0), zero)
        return Scope(rule, seat, seat, self.b.number(NOBODY), no_dice, zero, zero, self.leave_step)

    # Blocks

    def run(self, script: a.Script, scope: Scope) -> None:
        b = self.b
        for action in script:
            if not b.code.live:
                return
            match action:
                case a.Sentence(span=span):
                    self.sentence(action, self.open(action, span, scope))
                case a.If(branches):
                    self.take_first(branches, scope)
                case a.ForEach(group, body, span):
                    piles = self.live(self.places(group, self.open(group, span, scope)))
                    for key in piles:
                        is_room = piles.cells is self.position.rooms
                        self.loop_pass(body, (scope._replace(room=key) if is_room else scope.as_player(key)).at(span))
                case a.Repeat(times, body, span):
                    for _ in b.count(0, self.number(times, self.open(times, span, scope))):
                        self.loop_pass(body, scope.at(span))
                case a.RepeatUntil(condition, body, span):
                    with b.loop() as done:
                        with b.when(self.decide(condition, self.open(condition, span, scope))):
                            done()
                        self.loop_pass(body, scope.at(span))
                case a.SecondRoll(table, span, own_dice):
                    count = self.dice_to_throw(scope, exactly=own_dice)
                    with b.when(count > 0):
                        self.chance.pause()
                        self.follow(table, self.throw(count, scope.at(span), of_first_die=bool(own_dice)))
                case a.FallBack(table):
                    self.follow_one(table, scope.roll, scope)
                case a.Part(body):
                    with b.block() as stop:
                        self.run(body, scope._replace(stop=stop))
                case a.AsUsual():
                    raise AssertionError('the loader fills in every "as usual"')
                case _:
                    assert_never(action)

    def open(self, rule: object, span: Span, scope: Scope) -> Scope:
        return self.draw_lots(self.rules.care(rule).lots, self.start(rule, span, scope))

    def take_first(self, branches: tuple[a.Branch, ...], scope: Scope) -> None:
        b, untaken = self.b, self.b.flag(self.b.true)
        for branch in branches:
            with b.when(b.true if branch is branches[0] else untaken.get()):
                holds = self.decide(branch.condition, self.open(branch.condition, branch.span, scope))
                untaken.set(~holds)
                with b.when(holds):
                    if self.coverage:
                        self.coverage.mark(branch.span)
                    self.run(branch.script, scope)
            if holds.known:
                break

    def loop_pass(self, body: a.Script, scope: Scope) -> None:
        passes = self.position.passes_since_throw
        if self.survey.counts_passes:
            passes.add(1)
            self.fail(passes.get() > limits.LOOP_PASSES, scope)
        if self.survey.counts_passes or self.b.lanes == 1:
            self.heed_stop()
        self.run(body, scope)

    def heed_stop(self) -> None:
        """For wherever a step could take long."""
        self.halt(Status.ABANDONED, self.b.signal("stop"))

    # Throws

    def dice_to_throw(self, scope: Scope, exactly: int | None = None, kept: Int | int = 0) -> Int:
        """None at all, if `you` cannot throw."""
        b, dice, count = self.b, self.rules.dice, self.b.variable(0, limits.DICE)
        with b.when(self.is_in(scope.you)):
            wanted = b.number(exactly) if exactly else self.dice_wanted(self.start(dice.count, dice.span, scope), kept)
            count.set(wanted.larger(0))
        return count.get().within(0, max(wanted.high, 0))

    def dice_wanted(self, scope: Scope, kept: Int | int) -> Int:
        count = self.dice_in_all(scope)
        self.fail(count > limits.DICE, scope.at(self.rules.dice.span))
        return count.within(-limits.NUMBER, limits.DICE) - kept

    def throw(self, count: Int, scope: Scope, of_first_die: bool = False) -> Scope:
        """Gives the scope that sees the dice."""
        position, dice = self.position, self.rules.dice
        if position.rolls_ahead.high and self.survey.has_second_rolls:
            with self.b.when(~position.has_rolls_left, rare=True):
                position.settle_rolls()
                position.count_ahead()
        self.halt(Status.UNFINISHED, ~position.has_rolls_left)
        is_counted = of_first_die or dice.count or self.rules.keeps_dice
        thrown = self.chance.throw(count.within(1, limits.DICE) if is_counted else None)
        position.count_roll()
        position.reset([position.passes_since_throw, position.work_since_throw, position.turns_since_throw])
        position.threw.set(self.b.true)
        roll = thrown.faces.get(1) if dice.has_words else self.within_limit(thrown.total, scope.at(dice.span))
        return scope._replace(dice=thrown, roll=roll, room=roll)

    def follow(self, table: a.RollTable, thrown: Scope) -> None:
        if not self.rules.dice.has_words:
            self.follow_one(table, thrown.roll, thrown)
            return
        for die in self.b.count(1, thrown.dice.number + 1):
            self.follow_one(table, thrown.dice.faces.get(die), thrown)

    def follow_one(self, table: a.RollTable, outcome: Int, scope: Scope) -> None:
        b, codes, possible = self.b, self.chance.codes, self.rules.outcomes
        if self.rules.dice_vary and not self.rules.dice.has_words:
            # A setting of this table can change the count, and so give totals that the loader did not foresee.
            possible = Values.of([range(outcome.low, outcome.high + 1)])
        self.start(table, scope.rule, scope)
        cases = [(codes.of_all(outcomes), row) for outcomes, row in table.cases(possible) if outcomes]
        with b.block() as done:
            for caught, row in cases:
                if row.pattern:
                    with b.when(outcome.is_among(caught) & self.holds(row.pattern, scope)):
                        self.run_row(row, outcome.only(caught), scope)
                        done()
            if table.otherwise is None:
                self.fail(outcome.is_among(codes.of_all(possible - table.named)), scope)
            self.choose_row([(caught, row) for caught, row in cases if not row.pattern], outcome, scope)

    def choose_row(self, cases: list[tuple[Values, a.Row]], outcome: Int, scope: Scope) -> None:
        """A long table is halved, and halved again."""
        if len(cases) > _FEW_ROWS:
            cases = sorted(cases, key=lambda case: case[0].runs[0].start)
            for half in cases[: len(cases) // 2], cases[len(cases) // 2 :]:
                with self.b.when(outcome.is_among(Values.union(caught for caught, _ in half))):
                    self.choose_row(half, outcome, scope)
            return
        with self.b.flow.alternatives() as when:
            for caught, row in cases:
                with when(outcome.is_among(caught)):
                    self.run_row(row, outcome.only(caught), scope)

    def run_row(self, row: a.Row, roll: Int, scope: Scope) -> None:
        with self.focus(roll, [self.position.rooms] if Fact.THIS_ROOM in account_of(row).reads else []):
            self.run(row.script, scope._replace(roll=roll, room=roll))

    @contextmanager
    def focus(self, key: Int, rows: list[Cells]) -> Iterator[None]:
        with ExitStack() as stack:
            for row in rows:
                stack.enter_context(row.focus(key))
            yield

    # Sentences

    def sentence(self, sentence: a.Sentence, scope: Scope) -> None:
        b, deed, seats = self.b, sentence.deed, self.places(sentence.subject, scope)
        if deed is a.Control.WIN:
            self.win(seats, scope)
        if deed is a.Control.ONLY_PLAY:
            still_in = self.position.still_in
            self.position.to_sit_out.set(still_in.get().without(seats.total(Int.bit, still_in.high)))
        rations = scope.between_turns and self.rules.care(sentence).rations
        if rations and isinstance(deed, a.Transfer):
            short = self.transfer_at_once(deed, seats, scope)
        else:
            short = self.one_by_one(sentence, seats, scope._replace(rations=rations))
        if isinstance(deed, a.Transfer) and deed.owed and not scope.in_when_short:
            with b.when(short.get() != 0):
                self.fall_short(seats if seats.is_lone else seats.where(short.get().has), scope)

    def one_by_one(self, sentence: a.Sentence, seats: Piles, scope: Scope) -> Variable:
        """Gives the seats that paid less than was asked, or of a lone doer 1."""
        deed, care, settled = sentence.deed, self.rules.care, {}
        short = self.b.variable(0, 1 if seats.is_lone else self.position.still_in.high)
        if care(sentence).settles:
            changed = self.scores(deed.counter.name if isinstance(deed, a.SetCounter) else None)
            settled[changed] = self.row_of(changed, changed.get)
        for seat in seats.in_any_order() if _order_is_moot(deed) else seats:
            doer = scope._replace(subject=seat, settled=settled)
            fell_short = self.do(deed, self.draw_lots(care(deed).lots, doer) if sentence.in_turn else doer)
            short.add(fell_short.choose(1 if seats.is_lone else seat.bit(), 0))
        return short

    def do(self, deed: a.Deed, scope: Scope) -> Bool:
        """Has the subject do one deed, and says whether they paid less than was asked."""
        b, position, seat = self.b, self.position, scope.subject
        match deed:
            case a.Transfer():
                return self.transfer(deed, scope)
            case a.Share():
                self.share(deed, scope)
            case a.SwapPurses():
                self.swap(deed, scope)
            case a.Bet():
                self.bet(deed, scope)
            case a.Settle():
                debtor = self.settle(deed, scope)
                if not scope.in_when_short:
                    self.fall_short(debtor, scope)
            case a.Become(title):
                with b.when(self.is_in(seat)):
                    position.titles[title].set(seat)
            case a.Vacate(title):
                position.titles[title].set(NOBODY)
            case a.Keep() | a.KeepChosen():
                self.keep(deed, scope)
            case a.FillBox():
                self.fill_box(deed, scope)
            case a.SetCounter(counter, amount):
                for value in self.amount(amount, scope._replace(changing=counter)):
                    self.set_counter(counter, value, scope)
            case a.MissTurns(amount):
                turns = self.number(amount, scope)
                with b.when((turns > 0) & self.is_in(seat)):
                    position.turns_to_miss.set(self.within_limit(position.turns_to_miss.get(seat) + turns, scope), seat)
            case a.Say():
                pass
            case a.Control():
                self.control(deed, scope)
            case _:
                assert_never(deed)
        return b.false

    def control(self, deed: a.Control, scope: Scope) -> None:
        b, position, seat = self.b, self.position, scope.subject
        match deed:
            case a.Control.ROLL_AGAIN:
                position.roll_again.set(position.roll_again.get() | (seat == position.roller.get()))
            case a.Control.PICK_UP:
                with b.when(self.has_the_dice(seat)):
                    position.reset([position.kept_dice, position.loose_dice])
            case a.Control.END_TURN:
                position.turn_ended.set(b.true)
                scope.stop()
            case a.Control.REVERSE:
                position.direction.set(-position.direction.get())
            case a.Control.LEAVE | a.Control.SAFE:
                if deed is a.Control.SAFE:
                    position.safe.set(position.safe.get() | (position.still_in.get() & seat.bit()))
                self.return_bets(x.SUBJECT, scope)
                position.still_in.set(position.still_in.get().without(seat.bit()))
            case a.Control.END_GAME:
                self.end(scope)
            case a.Control.START_ROUND:
                with b.when(self.is_in(seat)):
                    position.starter.set(seat)
            case a.Control.END_ROUND:
                if not scope.between_turns:
                    position.had_turn.set(position.had_turn.high)
            case a.Control.WIN | a.Control.ONLY_PLAY | a.Control.NOTHING:
                pass
            case _:
                assert_never(deed)

    def fall_short(self, seats: Piles, scope: Scope) -> None:
        b, stopped, may_stop = self.b, self.b.flag(self.b.false), False

        def stop() -> None:
            nonlocal may_stop
            may_stop = True
            stopped.set(b.true)
            leave()

        for seat in seats:
            with b.block() as leave:
                own = self.fresh_scope(seat, scope.rule)._replace(between_turns=scope.between_turns)
                self.run(self.rules.when_short, own._replace(stop=stop, in_when_short=True))
        with b.when(stopped.get() & b.truth(may_stop)):
            scope.stop()

    def win(self, seats: Piles, scope: Scope) -> None:
        winners = self.position.winners
        named = self.live(seats).total(Int.bit, winners.high)
        with self.b.when(named != 0):
            winners.set((winners.get() == 0).choose(named, winners.get()))
            self.end(scope)

    def end(self, scope: Scope) -> None:
        if self.over:
            scope.stop()
        else:
            self.halt(Status.ENDING, self.b.true)


def _order_is_moot(deed: a.Deed) -> bool:
    """Whether several players can do this in any order with the same result."""
    match deed:
        case a.Transfer(x.Number() | x.Setting() | str(), x.Role("subject"), x.Pot() | x.Room(x.Number())):
            return True
    return isinstance(deed, a.Control)
