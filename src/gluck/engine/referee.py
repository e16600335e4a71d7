"""The order of play: which script runs when, whose turn it is, and when the game is over."""

from collections.abc import Iterable
from contextlib import suppress
from typing import assert_never

from gluck.engine import events as e
from gluck.engine.choices import Steps
from gluck.engine.interpreter import EndGame, Interpreter, StopScript
from gluck.engine.moves import Correct, Interruption, Join, Leave, Return, ThrowKind, TimeUp
from gluck.engine.scope import RuleFailed, Scope
from gluck.engine.state import BANK, NOBODY, Pile, State, purse
from gluck.model import limits
from gluck.model.ruleset import BETWEEN_TURNS, After, Ending, Hook, Ruleset
from gluck.model.source import Span
from gluck.model.values import Values


def bare_table(rules: Ruleset) -> State:
    piles = [*(Pile("room", room) for room in rules.rooms), *(Pile("pot", pot) for pot in rules.pots), BANK]
    return State(dict.fromkeys(piles, 0), dict(rules.counters))


class Referee(Interpreter):
    """`begin`, `turn` and `interrupt` each run from one gap between turns to the next, inside `to_next_gap`."""

    def to_next_gap(self, steps: Steps[None]) -> Steps[None]:
        try:
            yield from steps
        except EndGame as end:
            self.state.over = self.state.turn_ended = True
            self.tell(e.Ended(end.rule))
            self.return_bets(None, self.table_scope().at(self.no_rule))
            # Those who are safe are back at the table for the reckoning.
            self.state.still_in |= self.state.safe
            yield from self.hook("at end", self.table_scope())
            self.return_bets(None, self.table_scope().at(self.no_rule))
            self.state.still_in -= self.state.safe
            self.winners()

    def begin(self) -> Steps[None]:
        for name in self.table.names:
            self.seat_player(name)
        self.state.turn_ended = True
        yield from self.hook("setup", self.scope_of(1))
        self.open_round()
        self.pass_dice_from(1)

    def turn(self) -> Steps[None]:
        state = self.state
        seat = state.roller = state.next_roller
        rolls_before, missed = state.rolls, state.turns_to_miss[seat] > 0
        self.tell(e.TurnBegan(seat, state.round, opens_round=not state.had_turn, missed=missed))
        if not state.had_turn:
            self.clear_hands(state.seats)
        state.had_turn.add(seat)
        state.last_turns.discard(seat)
        state.door_open, state.throws = False, 0
        state.kept = state.loose = state.just_kept = ()
        if missed:
            state.turns_to_miss[seat] -= 1
        else:
            yield from self.play_turn(self.scope_of(seat))
        state.turns += 1
        self.test_ends()
        if state.rolls == rolls_before:
            self.count_idle_turn()
        yield from self.close_round()
        self.pass_dice_from(state.beside(seat, state.direction))

    def play_turn(self, scope: Scope) -> Steps[None]:
        state = self.state
        # Until the first throw there is no roll to follow, so `roll again` must find nothing to do.
        state.roll_again, state.turn_ended = True, False
        yield from self.hook("before turn", scope)
        kind: ThrowKind = "first"
        while state.roll_again and self.may_throw():
            yield from self.hook("before roll", scope)
            dice = self.dice_to_throw(scope, kept=len(state.kept)) if self.may_throw() else ()
            state.roll_again = False
            if thrown := (yield from self.throw(dice, kind, self.rules.rolls, scope)):
                self.note_main_throw(thrown)
                with suppress(StopScript):
                    yield from self.follow(self.rules.rolls, thrown)
                yield from self.hook("after roll", thrown)
            if thrown or state.time_is_up:
                self.test_ends()
            kind = "again"
        state.turn_ended = True
        scope = self.seeing_the_hand(scope) if self.rules.has_hands else scope
        if self.rules.ranks:
            self.rank_hand(scope)
        yield from self.hook("after turn", scope)

    def may_throw(self) -> bool:
        state = self.state
        return state.roller in state.still_in and not (state.turn_ended or state.all_dice_are_kept)

    def interrupt(self, move: Interruption) -> Steps[None]:
        if newcomer := self.let_happen(move):
            yield from self.hook("when joining", self.scope_of(newcomer))
        self.test_ends()
        yield from self.close_round()
        self.pass_dice_from(self.state.next_roller)

    def let_happen(self, move: Interruption) -> int:
        """What an interruption does before any rule runs. Gives the seat of whoever has sat down."""
        state = self.state
        match move:
            case Join(name):
                seat = self.seat_player(name)
                self.tell(e.Joined(seat, name))
                return seat
            case Leave(seat):
                self.put_out(seat, None)
                state.left.add(seat)
            case Return(seat):
                self.seat_again(seat)
                self.tell(e.Returned(seat))
                return seat
            case Correct(pile, _, difference):
                self.correct(pile, difference, self.table_scope().at(self.no_rule))
            case TimeUp():
                state.time_is_up = True
            case _:
                assert_never(move)
        return NOBODY

    def close_round(self) -> Steps[None]:
        state = self.state
        if state.had_turn >= state.still_in - state.sitting_out:
            self.tell(e.RoundEnded(state.round))
            yield from self.hook("after round", self.table_scope())
            state.round += 1
            state.had_turn.clear()
            self.open_round()

    def open_round(self) -> None:
        """If nobody would be left to play it, everyone does."""
        state = self.state
        state.sitting_out, state.to_sit_out = set() if state.to_sit_out >= state.still_in else state.to_sit_out, set()
        self.test_ends()

    def clear_hands(self, seats: Iterable[int]) -> None:
        self.state.player_counters |= {
            (seat, name): none for name, none in self.rules.no_hand.items() for seat in seats
        }

    def test_ends(self) -> None:
        state = self.state
        if len(state.still_in) <= (0 if len(self.table.names) == 1 else 1):
            raise EndGame(None)
        for ending in self.rules.ends:
            if self.is_met(ending, self.start(ending, ending.span, self.table_scope())):
                if ending.gives_last_turns:
                    self.give_last_turns(ending.span)
                    continue
                if not ending.finishes_round:
                    raise EndGame(ending.span)
                if state.had_turn and not state.last_round:
                    self.tell(e.LastRound(ending.span))
                state.last_round = state.last_round or ending.span
        if state.last_round and not state.had_turn:
            raise EndGame(state.last_round)

    def give_last_turns(self, ending: Span) -> None:
        state = self.state
        if not state.last_lap:
            state.last_lap, state.last_turns = ending, state.still_in - {state.roller}
            if state.last_turns:
                self.tell(e.LastTurns(state.roller, ending))

    def is_met(self, ending: Ending, scope: Scope) -> bool:
        if not isinstance(ending, After):
            return self.holds(ending.condition, scope)
        state, amount, pace = self.state, self.number(ending.amount, scope), self.table.pace
        if ending.unit == "minutes":
            return state.time_is_up or (pace is not None and state.rolls * pace >= amount * 60)
        return {"rounds": state.round - 1, "turns": state.turns, "rolls": state.rolls}[ending.unit] >= amount

    def hook(self, hook: Hook, scope: Scope) -> Steps[None]:
        return self.run(self.rules.hooks[hook], scope._replace(between_turns=True) if hook in BETWEEN_TURNS else scope)

    def scope_of(self, seat: int) -> Scope:
        return Scope(self.rules.span_of("rolls"), seat, seat)

    def table_scope(self) -> Scope:
        """For rules that belong to no turn: `you` is the last roller, or the next player if they are out."""
        state = self.state
        stand_in = state.roller if state.roller in state.still_in else state.beside(state.roller, state.direction)
        return self.scope_of(stand_in or state.roller)

    def seat_player(self, name: str) -> int:
        state = self.state
        state.add_name(name)
        seat = len(state.names)
        state.still_in.add(seat)
        state.piles[purse(seat)] = self.table.coins
        state.turns_to_miss[seat] = 0
        state.player_counters |= {(seat, counter): start for counter, start in self.rules.player_counters.items()}
        self.clear_hands([seat])
        return seat

    def seat_again(self, seat: int) -> None:
        """The dice come to them in the order of the seats. If they have gone by, that is in the next round."""
        state = self.state
        state.left.remove(seat)
        state.still_in.add(seat)
        to_come = state.circle(state.roller + state.direction if state.turns else 1, state.direction)
        state.next_roller = to_come[0]
        if state.had_turn.intersection(to_come[: to_come.index(seat)]):
            state.had_turn.add(seat)

    def pass_dice_from(self, seat: int) -> None:
        """Gives the dice to that seat, or to the next player who may have them."""
        state, players = self.state, self.state.still_in
        if state.last_lap and players.isdisjoint(state.last_turns):
            raise EndGame(state.last_lap)
        if self.rules.orders_rounds:
            seat, players = seat if state.had_turn else state.starter, players - state.sitting_out - state.had_turn
        state.next_roller = seat if seat in players else state.beside(seat, state.direction, players)

    def note_main_throw(self, thrown: Scope) -> None:
        self.state.throws += 1
        if self.rules.keeps_dice or self.rules.has_hands:
            self.state.loose, self.state.just_kept = tuple(sorted(map(int, thrown.dice), reverse=True)), ()
        if isinstance(joining := self.rules.joining, Values):
            outcomes = thrown.dice if self.rules.dice.has_words else (thrown.roll,)
            self.state.door_open |= any(outcome in joining for outcome in outcomes)

    def count_idle_turn(self) -> None:
        self.state.turns_since_throw += 1
        if self.state.turns_since_throw > limits.IDLE_TURNS:
            message = f"more than {limits.IDLE_TURNS:,} turns in a row went by with nobody throwing the dice"
            hint = 'let someone throw, or say under "ends" when the game is over'
            raise RuleFailed(self.table_scope().at(self.rules.span_of("before turn")), message, hint)
