"""A game: its rules, its table, and the moves so far."""

import os
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any, Self

from gluck.engine.budget import UNLIMITED, Budget
from gluck.engine.chance import computer_move
from gluck.engine.choices import Steps
from gluck.engine.events import Event
from gluck.engine.interruptions import is_interruption, read_interruption
from gluck.engine.log import Log
from gluck.engine.moves import Due, Interruption, Join, Move, Return, ThrowDue, TimeUp
from gluck.engine.notation import cite, is_reply, read_move
from gluck.engine.referee import Referee, bare_table
from gluck.engine.scope import RuleFailed
from gluck.engine.standing import Standing
from gluck.engine.state import NOBODY, State
from gluck.model import expressions as x
from gluck.model import limits
from gluck.model.errors import MoveError, PlayError, TableError
from gluck.model.findings import Finding
from gluck.model.messages import msg
from gluck.model.ruleset import Ruleset, When
from gluck.model.source import Span
from gluck.model.table import USUAL_MAX_ROLLS, USUAL_PACE, lay_table
from gluck.model.work import STEPS_TO_MAKE_A_MOVE

_MOVES_BETWEEN_CHECKPOINTS = 50


def draw_seed() -> int:
    """A fresh seed, short enough to type."""
    return int.from_bytes(os.urandom(4)) % 1_000_000_000


def checked_seed(seed: int | None) -> int | None:
    if seed is not None and not 0 <= seed <= limits.SEED:
        raise TableError(f"a seed is a whole number from 0 to {limits.SEED}")
    return seed


@dataclass(frozen=True)
class _Gap:
    """The position between two turns, and how many moves and events had led to it."""

    state: State
    moves: int
    events: int


@dataclass(frozen=True)
class Turn:
    """The position at the latest gap between turns, which is None during `setup`, and the moves since.

    A `newcomer` has sat down there, and no rule has run for them yet.
    """

    state: State | None
    newcomer: int
    moves: tuple[tuple[Due, Move], ...]


class Game(Standing):
    """Always stands where the next move is due. A move that fails leaves it as it was.

    `players` is a number or a list of names. Without a `seed`, one is drawn when the computer first needs it.
    """

    def __init__(
        self,
        rules: Ruleset,
        players: int | Sequence[str] | None = None,
        *,
        seed: int | None = None,
        coins: int | None = None,
        settings: Mapping[str, int] | None = None,
        pace: float | None = USUAL_PACE,
        budget: Budget = UNLIMITED,
    ) -> None:
        self.rules, self._budget = rules, budget
        self.table = lay_table(rules, players, coins, settings, pace)
        self.seed = checked_seed(seed)
        self.due = None
        self._events, self._moves = Log[Event](), Log[Move]()
        self._checkpoints: list[_Gap] = []
        self._latest_gap: _Gap | None = None
        self._answered: list[Due] = []
        try:
            self._begin()
        except RuleFailed as failure:
            raise self._play_error(failure) from None

    # A copy has no running turn, which cannot be copied. It plays that turn again from the gap before it.

    def __getstate__(self) -> dict[str, Any]:
        kept = {name: value for name, value in vars(self).items() if name not in ("state", "_referee", "_steps")}
        return {**kept, "_checkpoints": [self._latest_gap] if self._latest_gap else []}

    def __setstate__(self, kept: dict[str, Any]) -> None:
        vars(self).update(kept)
        self.rewind(len(self._moves))

    def __deepcopy__(self, memo: object) -> Self:
        return copy(self)

    # Playing

    def play(self, move: str) -> list[Event]:
        """Makes one move, such as `3+4`, `yes` or `join Dora`, and returns its events."""
        return self.make(self.read(str(move)))

    def finish(self, max_rolls: int = USUAL_MAX_ROLLS) -> list[Event]:
        """Lets the computer play on for everyone, to the end or until there have been `max_rolls` rolls."""
        start = len(self._events)
        self.play_on(Game.computer_move, max_rolls)
        return self._events.since(start)

    def play_on(self, mover: Callable[["Game"], Move], max_rolls: int) -> None:
        while self.due and not (isinstance(self.due, ThrowDue) and self.rolls >= max_rolls):
            self.make(mover(self))

    def computer_move(self) -> Move:
        if self.due is None:
            raise MoveError(msg("the game is over"))
        if self.seed is None and not self.is_advised:
            self.seed = draw_seed()
        return computer_move(self.due, self.seed or 0, self.rolls, len(self._moves), self.rules.dice.has_words)

    def read(self, text: str) -> Move:
        """The move that this text spells, if it is legal now. Raises MoveError."""
        if self.is_interruption(text) and (self.due or self._gap):
            move = self.read_interruption(text)
            if not self.has_gap_for(type(move)):
                raise MoveError(msg("{move} has to wait until this turn is over", move=cite(move)))
            if not self.is_time_for(type(move)):
                rolls = str(self.rules.joining)
                raise MoveError(msg("newcomers may join only straight after a roll of {rolls}", rolls=rolls))
            return move
        if self.due is None:
            raise MoveError(msg("the game is over, so there is no place for {move}", move=cite(text)))
        return read_move(text, self.due, self.rules, self.state)

    def read_interruption(self, text: str) -> Interruption:
        """As `read`, but it may be too early for the move."""
        return read_interruption(text, self.rules, self._gap.state if self._gap else self.state, self.state)

    def is_interruption(self, text: str) -> bool:
        return is_interruption(text, self.due, self.rules, self.state)

    def is_reply(self, text: str) -> bool:
        """Whether the text is made of the faces that are due, or names an option. That wins over any other meaning."""
        return self.due is not None and is_reply(text, self.due, self.rules, self.state)

    def make(self, move: Move) -> list[Event]:
        """Makes a move from `read` or `computer_move`.

        The game runs ahead to the next throw, so an interruption first takes it back to the gap between the turns:
        the events since then are withdrawn, and told again among those returned.
        """
        start = self._gap.events if self._gap and isinstance(move, Interruption) else len(self._events)
        try:
            self._apply(move)
        except RuleFailed as failure:
            error = self._play_error(failure)
            self.rewind(len(self._moves) - 1)
            raise error from None
        return self._events.since(start)

    def rewind(self, moves: int) -> None:
        """Goes back to where the game stood after that many moves, by playing again from a checkpoint."""
        while self._checkpoints and self._checkpoints[-1].moves > moves:
            self._checkpoints.pop()
        start = self._checkpoints[-1] if self._checkpoints else None
        first = start.moves if start else 0
        again, self._moves = self._moves.since(first)[: moves - first], self._moves.until(first)
        if start:
            self._return_to(start)
            self._run(self._referee.turn())
        else:
            self._begin()
        for move in again:
            self._apply(move)

    # The position

    @property
    def turn(self) -> Turn:
        gap, newcomer = self._latest_gap, NOBODY
        state, moves = gap.state.copy() if gap else None, self._moves.since(gap.moves if gap else 0)
        if state and moves and isinstance(moves[0], Interruption):
            newcomer = Referee(self.rules, self.table, state, Log(), self._budget).let_happen(moves[0])
            del moves[0]
        return Turn(state, newcomer, tuple(zip(self._answered, moves, strict=True)))

    @property
    def events(self) -> list[Event]:
        return self._events.whole()

    @property
    def moves(self) -> list[str]:
        return [str(move) for move in self._moves.whole()]

    @property
    def move_count(self) -> int:
        return len(self._moves)

    @property
    def between_turns(self) -> bool:
        """Whether a turn has ended since the last move."""
        return self._gap is not None

    @property
    def door_open(self) -> bool:
        """Whether a newcomer could sit down at this moment."""
        return self._gap is not None and (self.rules.joining == "any time" or self._gap.state.door_open)

    def has_gap_for(self, kind: type[Interruption]) -> bool:
        rolling_again = isinstance(self.due, ThrowDue) and self.due.what == "again"
        cuts_short = kind is TimeUp and not all(end.finishes_round for end in self.rules.timed_endings)
        return self.between_turns or (rolling_again and cuts_short)

    def is_time_for(self, kind: type[Interruption]) -> bool:
        """One who returns waits as a newcomer does, unless there is no door to wait at."""
        needs_door = kind is Join or (kind is Return and self.rules.joining != "never")
        return self.door_open if needs_door else self.has_gap_for(kind)

    def holds(self, test: When) -> bool:
        return bool(self._value(test.condition, test.span))

    def answers(self) -> dict[str, int]:
        """To what the rules have been asked, as the game stands."""
        return {asked.words: self._value(asked.phrase, asked.span) for asked in self.rules.asked}

    def _value(self, phrase: x.Amount | x.Condition, span: Span) -> int:
        """Tried on a copy, where speaking of the winners does not pick them."""
        referee = Referee(self.rules, self.table, self.state.copy(), Log(), self._budget)
        referee.state.winners, referee.state.work_since_throw = tuple(self.winners), 0
        try:
            scope = referee.start(phrase, span, referee.table_scope())
            return referee.holds(phrase, scope) if isinstance(phrase, x.Condition) else referee.number(phrase, scope)
        except RuleFailed as failure:
            raise self._play_error(failure) from None

    @property
    def minutes(self) -> int | None:
        """How long the rules, as things stand, let the game last. None if it is not timed."""
        scope = self._referee.table_scope()
        timed = self.rules.timed_endings
        try:
            return min((self._referee.number(end.amount, scope.at(end.span)) for end in timed), default=None)
        except RuleFailed as failure:
            raise self._play_error(failure) from None

    # Driving the referee

    @property
    def _gap(self) -> _Gap | None:
        """The latest, unless a move has been made since."""
        return self._latest_gap if self._latest_gap and self._latest_gap.moves == len(self._moves) else None

    def _begin(self) -> None:
        self._budget.spend(len(self.rules.rooms) + len(self.table.names))
        self._return_to(_Gap(bare_table(self.rules), 0, 0))
        self._latest_gap = None
        self._run(self._referee.begin())

    def _return_to(self, gap: _Gap) -> None:
        self._events = self._events.until(gap.events)
        self.state = gap.state.copy()
        self._referee = Referee(self.rules, self.table, self.state, self._events, self._budget)
        self._latest_gap, self._answered = gap, []

    def _apply(self, move: Move) -> None:
        self._budget.spend(STEPS_TO_MAKE_A_MOVE)
        gap = self._gap
        self._moves.append(move)
        if gap and isinstance(move, Interruption):
            self._return_to(gap)
            self._run(self._referee.interrupt(move))
        else:
            if self.due:
                self._answered.append(self.due)
            self._run_on(move)

    def _run(self, steps: Steps[None]) -> None:
        self._steps = self._referee.to_next_gap(steps)
        self._run_on(None)

    def _run_on(self, move: Move | None) -> None:
        """Runs turn after turn, until a move is due or the game is over."""
        while True:
            try:
                self.due = next(self._steps) if move is None else self._steps.send(move)
                return
            except StopIteration:
                if self.state.over:
                    self.due = None
                    return
            self._note_gap()
            self._steps, move = self._referee.to_next_gap(self._referee.turn()), None

    def _note_gap(self) -> None:
        if self._gap is None:
            gap = self._latest_gap = _Gap(self.state.copy(), len(self._moves), len(self._events))
            self._answered = []
            if not self._checkpoints or gap.moves >= self._checkpoints[-1].moves + _MOVES_BETWEEN_CHECKPOINTS:
                self._checkpoints.append(gap)

    def _play_error(self, failure: RuleFailed) -> PlayError:
        moves, players = tuple(self.moves), len(self.table.names)
        return PlayError([Finding("error", "play-error", failure.rule, failure.message, failure.hint, moves, players)])
