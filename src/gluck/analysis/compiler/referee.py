"""Code for the order of play. It stops just before each main throw."""

from collections.abc import Iterator
from contextlib import contextmanager

from gluck.analysis.compiler.interpreter import Interpreter
from gluck.analysis.compiler.position import Status
from gluck.analysis.compiler.scope import Scope
from gluck.analysis.compiler.thrown import Counted, Thrown
from gluck.analysis.llvm.numbers import Bool, Int
from gluck.engine.state import NOBODY
from gluck.model import expressions as x
from gluck.model import limits
from gluck.model.account import Fact
from gluck.model.ruleset import BETWEEN_TURNS, After, Ending, Hook


class Referee(Interpreter):
    """A game is `begin`, then `step` for as long as it is PLAYING, then `finish` if it is ENDING."""

    def begin(self) -> None:
        with self.stage():
            self.position.reset()
            self.hook("setup", self.scope_of(self.b.number(1)))
            self.open_round()
            first = self.b.number(1)
            self.play_until_a_throw(self.is_in(first).choose(first, self.after(first)))

    def take_up(self, next_roller: Int, newcomer: Int) -> None:
        """In place of `begin`, goes on from a gap between turns as the interpreter does after an interruption."""
        with self.stage():
            with self.b.when(newcomer != NOBODY):
                self.hook("when joining", self.scope_of(newcomer.within(1, self.survey.players)))
            self.test_ends()
            self.close_round()
            self.play_until_a_throw(self.is_in(next_roller).choose(next_roller, self.after(next_roller)))

    def step(self) -> None:
        b, position = self.b, self.position
        with self.stage():
            roller = position.roller.get()
            scope = self.scope_of(roller)
            with self.focus(roller, [position.purses, *(position.counters[c] for c in self.rules.player_counters)]):
                position.roll_again.set(b.false)
                position.turn_ended.set(b.false)
                thrown = self.throw(self.dice_wanted(scope, Counted(position.kept_dice).number), scope)
                self.note_main_throw(thrown)
                with b.block() as stop:
                    self.follow(self.rules.rolls, thrown._replace(stop=stop))
                self.hook("after roll", thrown)
            self.test_ends(in_a_turn=True)
            if self.survey.rolls_again:
                with b.when(position.roll_again.get()):
                    self.stop_if_a_throw_is_due(scope)
            self.close_turn(scope)
            position.turns.add(1)
            more_has_run = self.rules.hooks["after turn"] or self.rules.hooks["before roll"] or self.rules.ranks
            if more_has_run or self.survey.reads_turns or self.survey.counts_work:
                self.test_ends()
            self.close_round()
            self.play_until_a_throw(self.after(roller))

    def finish(self) -> None:
        self.over = True
        with self.stage():
            self.return_bets(None, self.table_scope())
            still_in, safe = self.position.still_in, self.position.safe
            still_in.set(still_in.get() | safe.get())
            self.hook("at end", self.table_scope())
            self.return_bets(None, self.table_scope())
            still_in.set(still_in.get().without(safe.get()))
            self.winners()
            self.position.status.set(Status.OVER)
        self.over = False

    def answer(self) -> None:
        """Works out what is asked, if the game has stopped. One that is unfinished is taken as it stands."""
        status, self.over = self.position.status, True
        for asked in self.rules.asked:
            with self.b.when((status.get() == Status.OVER) | (status.get() == Status.UNFINISHED)), self.stage():
                scope, answer = self.table_scope().at(asked.span), self.position.answers[asked.words]
                if isinstance(asked.phrase, x.Condition):
                    answer.set(self.holds(asked.phrase, scope).choose(1, 0))
                else:
                    answer.set(self.within_limit(self.number(asked.phrase, scope), scope))
        self.over = False

    @contextmanager
    def stage(self) -> Iterator[None]:
        with self.b.block() as self.leave_step:
            yield

    def play_until_a_throw(self, first: Int) -> None:
        """Starts that player's turn, and goes on through any turns in which nobody throws."""
        b, position = self.b, self.position
        first = self.pass_dice_to(first)
        if not self.survey.may_idle:
            self.note_turn(first)
            self.hook("before turn", self.scope_of(first))
            self.hook("before roll", self.scope_of(first))
            return
        with b.loop():
            seat = position.roller.get()
            scope, to_miss = self.scope_of(seat), position.turns_to_miss.get(seat)
            self.note_turn(seat)
            position.threw.set(b.false)
            position.turns_to_miss.set((to_miss - 1).larger(0), seat)
            with b.when(to_miss == 0):
                position.turn_ended.set(b.false)
                self.hook("before turn", scope)
                self.stop_if_a_throw_is_due(scope)
                self.close_turn(scope)
            position.turns.add(1)
            self.test_ends()
            position.turns_since_throw.add(position.threw.get().choose(0, 1))
            self.fail(position.turns_since_throw.get() > limits.IDLE_TURNS, scope.at(self.rules.span_of("before turn")))
            self.heed_stop()
            self.close_round()
            self.pass_dice_to(self.after(seat))

    def pass_dice_to(self, seat: Int) -> Int:
        """That player is still in. Gives who has the dice, which the order of a round may make another."""
        position = self.position
        players, had_turn = position.still_in.get(), position.had_turn.get()
        if self.survey.gives_last_turns:
            self.halt(Status.ENDING, (position.last_lap.get() == 1) & (position.last_turns.get() & players == 0))
        if self.rules.orders_rounds:
            seat = (had_turn == 0).choose(position.starter.get(), seat)
            players = players.without(position.sitting_out.get() | had_turn)
            seat = players.has(seat).choose(seat, position.beside(seat, position.direction.get(), players))
        position.roller.set(seat)
        return seat

    def close_turn(self, scope: Scope) -> None:
        # Turns that came to the same hand in different ways go on as one.
        if self.position.record and Fact.KEPT_DICE not in self.survey.after_throwing:
            self.loosen_the_kept()
        if self.position.record and Fact.THROWS not in self.survey.after_throwing:
            self.position.throws.set(0)
        scope = self.seeing_the_hand(scope) if self.rules.has_hands else scope
        if self.rules.ranks:
            self.rank_hand(scope)
        self.hook("after turn", scope)

    def stop_if_a_throw_is_due(self, scope: Scope) -> None:
        b = self.b
        if self.rules.hooks["before roll"]:
            with b.when(self.may_throw(scope)):
                self.hook("before roll", scope)
        kept = Counted(self.position.kept_dice).number
        with b.when(self.may_throw(scope)), b.when(self.dice_to_throw(scope, kept=kept) > 0):
            self.leave_step()

    def may_throw(self, scope: Scope) -> Bool:
        position = self.position
        all_are_kept = (Counted(position.kept_dice).number > 0) & (Counted(position.loose_dice).number == 0)
        return self.is_in(scope.you) & ~(position.turn_ended.get() | all_are_kept)

    def note_turn(self, seat: Int) -> None:
        position = self.position
        if self.rules.ranks:
            with self.b.when(position.had_turn.get() == 0):
                position.reset([position.counters[name] for name in self.rules.no_hand])
        position.had_turn.set(position.had_turn.get() | seat.bit())
        position.last_turns.set(position.last_turns.get().without(seat.bit()))
        position.reset([position.throws, position.kept_dice, position.loose_dice, position.just_kept])

    def note_main_throw(self, thrown: Scope) -> None:
        position = self.position
        position.throws.add(1)
        if self.rules.keeps_dice or self.rules.has_hands:
            assert isinstance(thrown.dice, Thrown)
            position.reset([position.loose_dice, position.just_kept])
            for die in thrown.dice.each:
                position.loose_dice.add(1, thrown.dice.faces.get(die))

    def close_round(self) -> None:
        position = self.position
        if self.survey.has_rounds:
            to_come = position.still_in.get().without(position.had_turn.get() | position.sitting_out.get())
            with self.b.when(to_come == 0):
                self.hook("after round", self.table_scope())
                position.round.add(1)
                position.had_turn.set(0)
                self.open_round()

    def open_round(self) -> None:
        position, sitters = self.position, self.position.to_sit_out.get()
        position.sitting_out.set((position.still_in.get().without(sitters) == 0).choose(0, sitters))
        position.to_sit_out.set(0)
        self.test_ends()

    def test_ends(self, in_a_turn: bool = False) -> None:
        position = self.position
        self.halt(Status.ENDING, position.still_in.get().size() <= (0 if self.survey.began_alone else 1))
        for ending in self.rules.ends:
            scope = self.start(ending, ending.span, self.table_scope())
            if in_a_turn and self.survey.waits_for_the_turn(ending):
                continue
            is_met = self.is_met(ending, scope)
            if ending.gives_last_turns:
                with self.b.when(is_met & (position.last_lap.get() == 0)):
                    position.last_lap.set(1)
                    position.last_turns.set(position.still_in.get().without(position.roller.get().bit()))
            elif ending.finishes_round:
                position.last_round.set(is_met.choose(1, position.last_round.get()))
            else:
                self.halt(Status.ENDING, is_met)
        self.halt(Status.ENDING, (position.last_round.get() == 1) & (position.had_turn.get() == 0))

    def is_met(self, ending: Ending, scope: Scope) -> Bool:
        if not isinstance(ending, After):
            return self.holds(ending.condition, scope)
        b, position, amount, pace = self.b, self.position, self.number(ending.amount, scope), self.table.pace
        if ending.unit == "minutes":
            return b.false if pace is None else b.real(position.rolls.get()) * pace >= amount * 60
        if ending.unit == "rounds":
            return position.round.get() > amount
        return (position.turns if ending.unit == "turns" else position.rolls).get() >= amount

    def hook(self, hook: Hook, scope: Scope) -> None:
        self.run(self.rules.hooks[hook], scope._replace(between_turns=hook in BETWEEN_TURNS))

    def after(self, seat: Int) -> Int:
        return self.position.beside(seat, self.position.direction.get())

    def scope_of(self, seat: Int) -> Scope:
        return self.fresh_scope(seat, self.rules.span_of("rolls"))

    def table_scope(self) -> Scope:
        roller = self.position.roller.get()
        stays = self.is_in(roller) | (self.position.still_in.get() == 0)
        return self.scope_of(stays.choose(roller, self.after(roller)))
