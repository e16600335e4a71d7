"""The kernel that plays a run of games, one to a lane."""

import ctypes
import math
from collections.abc import Hashable
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from gluck.analysis.aims import scores_in
from gluck.analysis.compiler.coverage import Coverage
from gluck.analysis.compiler.position import Position, Status
from gluck.analysis.compiler.referee import Referee
from gluck.analysis.compiler.survey import Survey
from gluck.analysis.llvm.builder import Builder
from gluck.analysis.llvm.code import TooMuchCodeError
from gluck.analysis.llvm.lockstep import Lockstep
from gluck.analysis.llvm.numbers import Bool
from gluck.analysis.machine import Kernel
from gluck.analysis.plan import MOST_GAMES
from gluck.analysis.simulation.ledger import Ledger
from gluck.analysis.simulation.luck import CompiledLuck, Luck, stream_of
from gluck.analysis.simulation.tally import Sums, Tally
from gluck.analysis.watch import Watch
from gluck.engine.game import Game
from gluck.engine.moves import ThrowDue
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.tree import walk

SAMPLE = 100_000
"""The lengths of this many games are kept one by one."""

_MOST_STEPS = 120

# Beyond these, each lane would spend longer on other lanes' business than it saves.
_MOST_PLAYERS_IN_LANES = 14
_MOST_ROOMS_IN_LANES = 40
_MOST_LINES_IN_LANES = 100_000


@dataclass(frozen=True)
class Batch:
    """`failure` is the rolls and the number of the shortest game in which a rule failed."""

    games: int
    sums: dict[Hashable, Sums]
    failure: tuple[int, int] | None


class Simulator:
    """Plays as the computer does, unless it has `whims`. `lengths` holds the rolls of the first games.

    If it `forfeits`, a game that is unfinished leaves no purse. The `ledger` keeps that many `rows`.
    With an `allowance` of lines it is for a check's trial, which is over in a moment.
    """

    def __init__(
        self,
        survey: Survey,
        max_rolls: int,
        whims: bool = False,
        allowance: float = math.inf,
        forfeits: bool = False,
        rows: int = 0,
    ) -> None:
        self.survey, self.rules, self.table = survey, survey.rules, survey.table
        self.max_rolls, self.whims, self._forfeits = max_rolls, whims, forfeits
        # A win is counted in parts, which any tie among up to 40 splits exactly.
        self.parts_of_a_win = math.lcm(*range(1, min(self.survey.players, 40) + 1))
        self.ledger = Ledger(rows) if rows else None
        self.kernel = self._compile(Builder(1, allowance))
        self.lengths = (ctypes.c_int64 * SAMPLE)()

    def widen(self, lanes: int, most_lines: float) -> None:
        """From now on it plays in lanes, unless their code would be longer than that."""
        if (
            lanes > 1
            and self.survey.players <= _MOST_PLAYERS_IN_LANES
            and len(self.rules.rooms) <= _MOST_ROOMS_IN_LANES
        ):
            with suppress(TooMuchCodeError):
                wide = copy(self)
                wide.kernel = wide._compile(Builder(lanes, min(most_lines, _MOST_LINES_IN_LANES)))
                vars(self).update(vars(wide))

    @cached_property
    def largest_gain(self) -> int:
        """Roughly the most that one rule could give or take, going by the numbers that are written."""
        rules, table = self.rules, self.table
        throws = (abs(total) for run in rules.outcomes.runs for total in (run[0], run[-1]))
        usual = max(1, table.coins * len(table.names), *throws, *map(abs, rules.counters.values()))

        def size(node: object) -> int:
            match node:
                case x.Number() | x.Setting():
                    return abs(self.survey.constant(node) or 0)
                case x.Arithmetic(sign, left, right):
                    return size(left) * size(right) if sign == "*" else max(size(left), size(right))
                case a.Wins(coins):
                    return size(coins) * max(table.coins, 1)
            return usual

        deeds = (sentence.deed for sentence in self.survey.every(a.Sentence))
        return max(map(size, walk(tuple(deeds))), default=usual)

    def play(self, seed: int, games: range, watch: Watch, usual_rolls: float = 10) -> Batch | None:
        """None, if it was stopped. `usual_rolls` changes only the speed."""
        lanes, rows = self.kernel.lanes, self._tally.rows
        sums32, sums64 = (ctypes.c_int32 * (lanes * rows[32]))(), (ctypes.c_int64 * (lanes * rows[64]))()
        failures = (ctypes.c_int64 * (lanes * 2))()
        # A lane whose game is over waits for the next look round, and each look costs a few steps.
        steps = min(math.ceil(2 * math.sqrt(usual_rolls)), _MOST_STEPS)
        self.kernel(
            stream=stream_of(seed), first=games.start, last=games.stop, steps=max(steps, 1), stop=watch.stop,
            sums32=sums32, sums64=sums64, failures=failures, lengths=self.lengths, marks=self.coverage.marks,
            rows=self.ledger and self.ledger.cells, look=watch.look, **self.arguments(),
        )  # fmt: skip
        if watch.stopped:
            return None
        failed = [pair for pair in zip(failures[:lanes], failures[lanes:], strict=True) if pair[0] <= self.max_rolls]
        sums = self._tally.read({32: sums32[:], 64: sums64[:]}, len(games))
        return Batch(len(games), sums, min(failed, default=None))

    def replay(self, seed: int, number: int) -> Game:
        """Plays that game in the interpreter. Raises PlayError if a rule fails in it."""
        table, luck = self.table, Luck(self.rules, seed, number, self.whims)
        game = Game(self.rules, table.names, coins=table.coins, settings=table.settings, pace=table.pace)
        while game.due and not (isinstance(game.due, ThrowDue) and game.rolls >= self.max_rolls):
            game.make(luck.move(game.due))
        game.answers()
        return game

    # What a simulator that comes by its games in another way may change

    def arguments(self) -> dict[str, Any]:
        return {}

    def luck(self, b: Builder) -> CompiledLuck:
        return CompiledLuck(b, self.rules, self.whims)

    def begin(self, referee: Referee, luck: CompiledLuck) -> None:
        referee.begin()

    def step(self, referee: Referee, luck: CompiledLuck) -> None:
        luck.expect_main_throw(self._steps)
        referee.step()

    def counters(self) -> list[str]:
        """The player counters that it keeps to the end."""
        return list(self.rules.player_counters)

    def answer(self, referee: Referee) -> None:
        referee.answer()

    # The kernel

    def _compile(self, b: Builder) -> Kernel:
        """Each look round counts the games that are over, deals their lanes new ones, and plays some steps."""
        self._tally, self.coverage, self._steps = Tally(b), Coverage(b), Lockstep(b, "steps", _MOST_STEPS)
        position, luck = Position(b, self.survey, self.max_rolls), self.luck(b)
        self.position = position
        referee, status = Referee(self.survey, position, luck, self.coverage), position.status
        game = b.variable(-b.lanes, MOST_GAMES + b.lanes, b.argument("first", MOST_GAMES) + b.lane() - b.lanes)
        never = self.max_rolls + 1
        fewest_rolls, failed_game = b.variable(0, never, never), b.variable(0, MOST_GAMES)
        passes = b.variable(0, 2**40 if b.lanes == 1 else 0)
        with b.loop() as done:
            someone_is_out = position.someone_is_out
            with b.when(status.get() == Status.ENDING):
                referee.finish()
            position.settle_rolls()
            self.answer(referee)
            with b.when(status.get() >= Status.OVER):
                rolls = position.rolls.get()
                self._count_game(position, someone_is_out)
                self._tally.add("passes", passes.get().smaller(2**31))
                if self.ledger:
                    self.ledger.enter(position, self.rules, self.counters(), game.get())
                with b.when(game.get() < SAMPLE, rare=True):
                    b.ints("lengths", 64)[game.get()] = (status.get() == Status.OVER).choose(rolls, never)
                with b.when((status.get() >= Status.FAILED) & (rolls < fewest_rolls.get()), rare=True):
                    fewest_rolls.set(rolls)
                    failed_game.set(game.get())
            with b.when(status.get() != Status.PLAYING):
                game.add(b.lanes)
                with b.when(game.get() >= b.argument("last", MOST_GAMES)):
                    done()
                luck.start(b.word_argument("stream"), game.get())
                self.begin(referee, luck)
                passes.set(0)
            position.count_ahead()
            with self._steps.loop(), b.when(status.get() == Status.PLAYING):
                b.passes = passes
                self.step(referee, luck)
                b.passes = None
            with b.when(b.signal("stop")):
                done()
        b.ints("failures", 64).add_to_row(b.number(0), fewest_rolls.get())
        b.ints("failures", 64).add_to_row(b.number(1), failed_game.get())
        return Kernel(b.code, is_trial=b.code.allowance < math.inf)

    def _count_game(self, position: Position, someone_is_out: Bool) -> None:
        b, add = position.b, self._tally.add
        over, winners, rolls = position.status.get() == Status.OVER, position.winners.get(), position.rolls.get()
        shares = [0, *(self.parts_of_a_win // tied for tied in position.seats)]
        share = b.lookup(shares, winners.size().within(0, position.seats[-1]))
        self._tally.add_each("wins", position.seats, lambda seat: (over & winners.has(seat)).choose(share, 0))
        if self.survey.has_losers:
            self._tally.add_each("loses", position.seats, lambda seat: (over & ~winners.has(seat)).choose(1, 0))
        counts = over if self._forfeits else b.true
        self._tally.add_each("coins", position.seats, lambda seat: counts.choose(position.purses.get(seat), 0))
        if scores := scores_in(position, self.rules):
            self._tally.add_each("scores", position.seats, scores.get)
        for name, pot in position.pots.items():
            add(("pots", name), pot.get())
        for words, answer in position.answers.items():
            add(("asked", words), answer.get())
        add("bank", position.bank.get())
        add("rolls", rolls)
        add("no winner", (over & (winners == 0)).choose(1, 0))
        add("unfinished", over.choose(0, 1))
        add("someone out", someone_is_out.choose(1, 0))
        add("watching", position.watched.get())
