"""Runs scripts. This is the definition of what each action means."""

from contextlib import suppress
from typing import assert_never

from gluck.engine import events as e
from gluck.engine.choices import Steps
from gluck.engine.hands import Hands
from gluck.engine.moves import Throw, ThrowDue, ThrowKind
from gluck.engine.scope import RuleFailed, Scope, within_limit
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model import limits
from gluck.model.dice import Faces
from gluck.model.source import Span
from gluck.model.values import Face

_FEWER_PASSES = "repeat it fewer times, or multiply an amount instead"
_NEVER_MET = "what it waits for may never come: see that each pass brings it nearer, and cannot jump past it"


class StopScript(Exception):  # noqa: N818
    """Leaves the running script."""


class EndGame(Exception):  # noqa: N818
    """Leaves everything, so that only `at end` is still to run."""

    def __init__(self, rule: Span | None) -> None:
        self.rule = rule


class Interpreter(Hands):
    # Blocks

    def run(self, script: a.Script, scope: Scope) -> Steps[None]:
        for action in script:
            match action:
                case a.Sentence(span=span):
                    yield from self.sentence(action, (yield from self.open(action, span, scope)))
                case a.If(branches):
                    for branch in branches:
                        if (yield from self.test(branch.condition, branch.span, scope)):
                            yield from self.run(branch.script, scope)
                            break
                case a.ForEach(group, body, span):
                    piles = yield from self.places(group, (yield from self.open(group, span, scope)))
                    for pile in list(filter(self.state.is_live, piles)):
                        yield from self.loop_pass(body, scope.at(span).within(pile))
                case a.Repeat(times, body, span):
                    for _ in range(self.number(times, (yield from self.open(times, span, scope)))):
                        yield from self.loop_pass(body, scope.at(span))
                case a.RepeatUntil(condition, body, span):
                    while not (yield from self.test(condition, span, scope)):
                        yield from self.loop_pass(body, scope.at(span), _NEVER_MET)
                case a.SecondRoll(table, span, own_dice):
                    dice = self.dice_to_throw(scope, exactly=own_dice)
                    if thrown := (yield from self.throw(dice, "second", table, scope.at(span))):
                        yield from self.follow(table, thrown)
                case a.FallBack(table):
                    yield from self.follow_one(table, scope.roll, scope)
                case a.Part(body):
                    with suppress(StopScript):
                        yield from self.run(body, scope)
                case a.AsUsual():
                    raise AssertionError('the loader fills in every "as usual"')
                case _:
                    assert_never(action)

    def open(self, rule: object, span: Span, scope: Scope) -> Steps[Scope]:
        """As `start`, in a script, where lots can be drawn."""
        scope = self.start(rule, span, scope)
        return (yield from self.draw_lots(self.rules.care(rule).lots, scope)) if scope.between_turns else scope

    def test(self, condition: x.Condition, span: Span, scope: Scope) -> Steps[bool]:
        return (yield from self.decide(condition, (yield from self.open(condition, span, scope))))

    def loop_pass(self, body: a.Script, scope: Scope, hint: str = _FEWER_PASSES) -> Steps[None]:
        self.state.passes_since_throw += 1
        if self.state.passes_since_throw > limits.LOOP_PASSES:
            message = f"loops may go round at most {limits.LOOP_PASSES:,} times between two throws"
            raise RuleFailed(scope, message, hint)
        yield from self.run(body, scope)

    # Throws

    def dice_to_throw(self, scope: Scope, exactly: int | None = None, kept: int = 0) -> tuple[Faces, ...]:
        """None at all, if `you` cannot throw."""
        dice = self.rules.dice
        if scope.you not in self.state.still_in:
            return ()
        if exactly:
            return dice.faces[:1] * exactly
        count = self.dice_in_all(self.start(dice.count, dice.span, scope))
        if count > limits.DICE:
            message = f"this comes to {count:,} dice, and a throw has at most {limits.DICE}"
            raise RuleFailed(scope.at(dice.span), message, f'write "the smaller of ... and {limits.DICE}"')
        return (dice.faces * count if dice.count else dice.faces)[kept:]

    def throw(self, dice: tuple[Faces, ...], kind: ThrowKind, table: a.RollTable, scope: Scope) -> Steps[Scope | None]:
        """Has `you` throw, and gives the scope that sees the dice. None, if nothing was thrown."""
        state = self.state
        if not dice:
            return None
        move = yield ThrowDue(scope.you, dice, kind, self.rules.sight)
        if not isinstance(move, Throw):
            state.time_is_up = True
            return None
        state.rolls += 1
        state.passes_since_throw = state.work_since_throw = state.turns_since_throw = 0
        roll = move.dice[0] if move.total is None else within_limit(move.total, scope.at(self.rules.dice.span))
        thrown = scope._replace(dice=move.dice, roll=roll, room=roll, visiting=None)
        row = self.row_for(table, roll, thrown)
        self.tell(e.Threw(scope.you, move.dice, move.total, kind == "second", row.span if row else scope.rule))
        return thrown

    def follow(self, table: a.RollTable, thrown: Scope) -> Steps[None]:
        """Runs the script of the total, or of each word die in turn."""
        for outcome in thrown.dice if self.rules.dice.has_words else (thrown.roll,):
            yield from self.follow_one(table, outcome, thrown)

    def follow_one(self, table: a.RollTable, outcome: Face, scope: Scope) -> Steps[None]:
        row = self.row_for(table, outcome, self.start(table, scope.rule, scope))
        if row is None:
            raise RuleFailed(scope, f"nothing says what a roll of {outcome} does", 'add an "otherwise"')
        yield from self.run(row.script, scope._replace(roll=outcome, room=outcome))

    def row_for(self, table: a.RollTable, outcome: Face, scope: Scope) -> a.Row | None:
        for row in table.patterns:
            if row.pattern and outcome in row.outcomes and self.holds(row.pattern, scope):
                return row
        return table.row_for(outcome)

    # Sentences

    def sentence(self, sentence: a.Sentence, scope: Scope) -> Steps[None]:
        seats = [pile.number for pile in (yield from self.places(sentence.subject, scope))]
        if sentence.deed is a.Control.WIN:
            self.win(seats, scope)
        if sentence.deed is a.Control.ONLY_PLAY:
            self.state.to_sit_out = self.state.still_in.difference(seats)
            if players := tuple(sorted(self.state.still_in.intersection(seats))):
                self.tell(e.WillPlay(players, scope.rule))
        rations = scope.between_turns and self.rules.care(sentence).rations
        if rations and isinstance(sentence.deed, a.Transfer):
            short = yield from self.transfer_at_once(sentence.deed, seats, scope)
        else:
            short = yield from self.one_by_one(sentence, seats, scope._replace(rations=True) if rations else scope)
        if short and not scope.in_when_short:
            yield from self.fall_short(list(dict.fromkeys(short)), scope)

    def one_by_one(self, sentence: a.Sentence, seats: list[int], scope: Scope) -> Steps[list[int]]:
        settled, short = self.state.copy() if self.rules.care(sentence).settles else None, list[int]()
        for seat in seats:
            doer = scope._replace(subject=seat, settled=settled)
            if sentence.in_turn:
                doer = yield from self.draw_lots(self.rules.care(sentence.deed).lots, doer)
            short += yield from self.do(sentence.deed, doer)
        return short

    def do(self, deed: a.Deed, scope: Scope) -> Steps[list[int]]:
        """Has the subject do one deed, and says whom that left short."""
        state, seat, rule = self.state, scope.subject, scope.rule
        match deed:
            case a.Transfer():
                return (yield from self.transfer(deed, scope))
            case a.Share():
                yield from self.share(deed, scope)
            case a.SwapPurses():
                yield from self.swap(deed, scope)
            case a.Bet():
                yield from self.bet(deed, scope)
            case a.Settle():
                return (yield from self.settle(deed, scope))
            case a.Become(title):
                if seat in state.still_in and state.titles.get(title) != seat:
                    state.titles[title] = seat
                    self.tell(e.TitleMoved(title, seat, rule))
            case a.Vacate(title):
                if state.titles.pop(title, None):
                    self.tell(e.TitleMoved(title, None, rule))
            case a.Keep() | a.KeepChosen():
                yield from self.keep(deed, scope)
            case a.FillBox():
                yield from self.fill_box(deed, scope)
            case a.SetCounter(counter, amount):
                if (value := (yield from self.amount(amount, scope._replace(changing=counter)))) is not None:
                    self.set_counter(counter, value, scope)
            case a.MissTurns(amount):
                if (turns := self.number(amount, scope)) > 0 and seat in state.still_in:
                    state.turns_to_miss[seat] = within_limit(state.turns_to_miss[seat] + turns, scope)
                    self.tell(e.WillMiss(seat, turns, rule))
            case a.Say(text):
                self.tell(e.Said(text, rule, seat))
            case a.Control():
                self.control(deed, scope)
            case _:
                assert_never(deed)
        return []

    def control(self, deed: a.Control, scope: Scope) -> None:
        state, seat, rule = self.state, scope.subject, scope.rule
        match deed:
            case a.Control.ROLL_AGAIN:
                if self.has_the_dice(seat) and not (state.roll_again or state.turn_ended):
                    state.roll_again = True
                    if not state.all_dice_are_kept:
                        self.tell(e.RollsAgain(seat, rule))
            case a.Control.PICK_UP:
                if self.has_the_dice(seat):
                    if state.kept:
                        self.tell(e.PickedUp(seat, rule))
                    state.kept = state.loose = ()
            case a.Control.END_TURN:
                state.turn_ended = True
                raise StopScript
            case a.Control.REVERSE:
                state.direction *= -1
                self.tell(e.Reversed(rule))
            case a.Control.LEAVE:
                self.put_out(seat, rule)
            case a.Control.END_GAME:
                raise self.ending(rule)
            case a.Control.START_ROUND:
                if seat in state.still_in:
                    state.starter = seat
                    self.tell(e.WillStart(seat, rule))
            case a.Control.END_ROUND:
                if not (scope.between_turns or state.had_turn.issuperset(state.seats)):
                    state.had_turn.update(state.seats)
                    self.tell(e.CutShort(rule))
            case a.Control.SAFE:
                self.put_out(seat, rule, is_safe=True)
            case a.Control.WIN | a.Control.ONLY_PLAY | a.Control.NOTHING:
                pass
            case _:
                assert_never(deed)

    def fall_short(self, seats: list[int], scope: Scope) -> Steps[None]:
        stopped = False
        for seat in seats:
            self.tell(e.FellShort(seat, scope.rule))
            try:
                own = Scope(scope.rule, seat, seat, in_when_short=True, between_turns=scope.between_turns)
                yield from self.run(self.rules.when_short, own)
            except StopScript:
                stopped = True
        if stopped:
            raise StopScript

    def win(self, seats: list[int], scope: Scope) -> None:
        if named := sorted(self.state.still_in.intersection(seats)):
            if self.state.winners is None:
                self.state.winners = tuple(named)
            raise self.ending(scope.rule)

    def ending(self, rule: Span) -> Exception:
        """In `at end` the game is over already, and there is only a script to stop."""
        return StopScript() if self.state.over else EndGame(rule)

    def put_out(self, seat: int, rule: Span | None, is_safe: bool = False) -> None:
        if seat in self.state.still_in:
            self.return_bets(x.YOU, Scope(rule or self.no_rule, seat, seat))
            self.state.still_in.remove(seat)
            self.state.safe |= {seat} if is_safe else set()
            self.state.left |= {seat} if rule in self.rules.exits_by_choice else set()
            self.tell(e.Safe(seat, rule) if rule and is_safe else e.WentOut(seat, rule))
