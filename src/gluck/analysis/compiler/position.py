"""The variables that hold a game."""

from collections.abc import Sequence
from enum import IntEnum

from gluck.analysis.compiler import counts
from gluck.analysis.compiler.survey import Survey
from gluck.analysis.llvm.builder import Builder
from gluck.analysis.llvm.cells import Cells, Record, cells
from gluck.analysis.llvm.numbers import Bool, Int
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model import limits
from gluck.model.account import Fact

ONE = (0,)
"""The keys of a row of one."""

_ENDLESS = 2**48


class Status(IntEnum):
    NOT_BEGUN = 0
    """What a blank record holds."""
    PLAYING = 1
    """A main throw is due."""
    ENDING = 2
    """An end has been met, and `at end` is still to run."""
    OVER = 3
    UNFINISHED = 4
    """It has had as many rolls as it may."""
    ABANDONED = 5
    """Whoever runs the code has called it off."""
    BARRED = 6
    """An option was taken on trial, and this position does not have it."""
    FAILED = 7
    """This and all above it: each rule that can fail has its own, as far as they go."""


class Position:
    """Seats count from 1, and a set of them is a number with those bits. What no rule needs is a constant.

    Given a `record`, all that a later step can read goes there. The `loose` rest starts afresh at each step, and
    a count that is only kept is not kept at all. If it `rewards`, the survey's reward is what this step has added.
    """

    def __init__(
        self, b: Builder, survey: Survey, max_rolls: int | None, record: Record | None = None, rewards: bool = False
    ) -> None:
        self.b, self.max_rolls, self.record = b, max_rolls, record
        self.reward = survey.reward if rewards else None
        self._puts_out = survey.puts_out
        self._starts: dict[Cells, int] = {}
        self.loose: list[Cells] = []
        rules, row, big = survey.rules, self._row, limits.NUMBER
        seats = self.seats = range(1, survey.players + 1)
        everyone = sum(1 << seat for seat in seats)
        coins = big if survey.all_coins is None else survey.all_coins
        rolls = max_rolls if max_rolls is not None else _ENDLESS
        turns = min((rolls + 1) * (survey.most_idle_turns + 1), _ENDLESS)
        bank = coins if any(x.Bank() in flow[:2] for flow in rules.account.flows) else 0
        caps, scratch = (counts.caps(rules, survey.table.settings), counts.scratch(rules)) if record else ({}, set())

        self.status = row(ONE, 0, 2**15 - 1 if record else 127, Status.PLAYING)
        self.purses = row(seats, 0, coins, survey.table.coins)
        self.rooms = row(rules.rooms, 0, coins)
        self.pots = {pot: row(ONE, 0, coins, read=survey.reads_pot(x.Pot(pot))) for pot in rules.pots}
        self.bank = row(ONE, -bank, bank, read=survey.reads_bank)

        def counter(name: str, keys: Sequence[int], start: int) -> Cells:
            if name == self.reward:
                return row(keys, -big, big, read=False)
            if record and name not in survey.read_counters:
                return row(keys, 0, 0)
            cap = min(caps.get(name, big), big)
            return row(keys, -big, cap, min(start, cap), read=name not in scratch)

        self.counters = {
            name: counter(name, keys, start)
            for keys, counters in ((ONE, rules.counters), (seats, {**rules.player_counters, **rules.no_hand}))
            for name, start in counters.items()
        }
        self.titles = {title: row(ONE, 0, seats[-1]) for title in rules.titles}
        stakes = [room * len(seats) + seat - 1 for room in rules.rooms for seat in seats] if survey.has_bets else []
        self.bets = row(stakes, 0, coins)
        # For each face, how many dice show it.
        faces = rules.dice.numbers if rules.keeps_dice or rules.has_hands else ()
        self.kept_dice = row(faces, 0, survey.most_dice if rules.keeps_dice else 0)
        self.loose_dice = row(faces, 0, survey.most_dice, read=False)
        self.just_kept = row(faces, 0, survey.most_dice if Fact.JUST_KEPT in survey.reads else 0, read=False)
        # Of a card, only which boxes are filled, and the total of each run of them that a rule reads.
        self.boxes = [box.name for box in rules.boxes]
        self.filled = row(seats, 0, 2 ** len(rules.boxes) - 1)
        runs = dict.fromkeys(boxes.names for boxes in survey.every(x.Boxes) if boxes.measure == "total")
        self.box_totals = {
            names: row(seats, 0, caps[names]) if names in caps else row(seats, -big * len(names), big * len(names))
            for names in runs
        }
        self.throws = row(ONE, 0, min(rolls, big) if survey.reads_throws else 0)
        self.last_round = row(ONE, 0, 1 if survey.finishes_round else 0)
        self.last_lap = row(ONE, 0, 1 if survey.gives_last_turns else 0)
        self.last_turns = row(ONE, 0, everyone if survey.gives_last_turns else 0)
        self.starter = row(ONE, 1, seats[-1] if rules.orders_rounds else 1, 1)
        sitters = everyone if a.Control.ONLY_PLAY in rules.nodes() else 0
        self.sitting_out, self.to_sit_out = row(ONE, 0, sitters), row(ONE, 0, sitters)
        self.safe = row(ONE, 0, everyone if Fact.SAFETY in survey.writes else 0)
        self.still_in = row(ONE, 0 if survey.puts_out else everyone, everyone, everyone)
        self.winners = row(ONE, 0, everyone)
        self.had_turn = row(ONE, 0, everyone if survey.has_rounds else 0)
        self.turns_to_miss = row(seats, 0, big if survey.misses_turns else 0)
        self.roller = row(ONE, 1, seats[-1], 1)
        self.direction = row(ONE, -1 if Fact.DIRECTION in survey.writes else 1, 1, 1)
        self.round = row(ONE, 1, turns + 1 if survey.reads_round else 1, 1)
        self.turns = row(ONE, 0, turns if survey.reads_turns else 0)
        self.rolls = row(ONE, 0, rolls, read=survey.reads_rolls or max_rolls is not None)
        self.rolls_ahead = row(ONE, 0, 127 if b.lanes > 1 and max_rolls and not survey.reads_rolls else 0, read=False)
        """Wide lanes are slow, so there the `rolls` are counted some at a time, and this many have not been thrown."""
        is_watched = survey.puts_out and not record
        self.watched = row(ONE, 0, rolls if is_watched else 0, read=False)
        """The rolls that were thrown while someone was out. Lanes count them in `lately_watched` first."""
        self.lately_watched = row(ONE, 0, self.rolls_ahead.high if is_watched else 0, read=False)
        self.answers = {
            asked.words: row(ONE, *((0, 1) if isinstance(asked.phrase, x.Condition) else (-big, big)))
            for asked in rules.asked
        }

        self.passes_since_throw = row(ONE, 0, limits.LOOP_PASSES + 1 if survey.counts_passes else 0, read=False)
        self.work_since_throw = row(ONE, 0, limits.WORK if survey.counts_work else 0, read=False)
        self.turns_since_throw = row(ONE, 0, survey.most_idle_turns, read=False)
        self.roll_again, self.turn_ended, self.threw = (b.flag(b.false) for _ in range(3))

        # All that changes when the table is turned, but for the bets.
        self.by_seat = [each for each in self._starts if each.keys is seats]
        self.seat_numbers = [self.roller, self.starter, *self.titles.values()]
        self.sets_of_seats = [self.still_in, self.had_turn, self.winners, self.safe]
        self.sets_of_seats += [self.sitting_out, self.to_sit_out, self.last_turns]

    @property
    def lasting(self) -> list[Cells]:
        return [row for row in self._starts if row not in self.loose]

    @property
    def someone_is_out(self) -> Bool:
        return self.still_in.get() != self.still_in.high

    @property
    def has_rolls_left(self) -> Bool:
        if self.max_rolls is None:
            return self.b.true
        return self.rolls_ahead.get() > 0 if self.rolls_ahead.high else self.rolls.get() < self.max_rolls

    def count_roll(self) -> None:
        self.rolls_ahead.add(-1)
        self.rolls.add(0 if self.rolls_ahead.high else 1)
        (self.lately_watched if self.rolls_ahead.high else self.watched).add(self.someone_is_out.choose(1, 0))

    def settle_rolls(self) -> None:
        self.rolls.add(-self.rolls_ahead.get())
        self.watched.add(self.lately_watched.get())
        self.reset([self.rolls_ahead, self.lately_watched])

    def count_ahead(self) -> None:
        """For rolls that are settled. It does for more steps than a lane plays at a time, but for second rolls."""
        if self.max_rolls and self.rolls_ahead.high:
            self.rolls_ahead.set((-self.rolls.get() + self.max_rolls).smaller(self.rolls_ahead.high))
            self.rolls.add(self.rolls_ahead.get())

    def stake(self, room: Int, seat: Int) -> Int:
        """The key of a bet."""
        return room * len(self.seats) + seat - 1

    def beside(self, seat: Int, step: Int, among: Int | None = None) -> Int:
        """The nearest player still in on that side, of whom there must be one."""
        if among is None and not self._puts_out:
            return self.round_the_table(seat, step)
        still_in, here = self.still_in.get() if among is None else among, seat.bit()
        above, below = still_in.without(here + here - 1), still_in & here - 1
        left = (above != 0).choose(above, still_in).lowest()
        right = (below != 0).choose(below, still_in).highest()
        return (step > 0).choose(left, right).within(1, len(self.seats))

    def round_the_table(self, seat: Int, places: Int) -> Int:
        """The seat that is that many further on, by no more than once round."""
        size, further = len(self.seats), seat + places
        return (further > size).choose(further - size, (further < 1).choose(further + size, further)).within(1, size)

    def reset(self, rows: Sequence[Cells] | None = None) -> None:
        for row in self._starts if rows is None else rows:
            row.fill(self._starts[row])

    def _row(self, keys: Sequence[int], low: int, high: int, start: int = 0, read: bool = True) -> Cells:
        row = self.record.cells(keys, low, high) if self.record and read else cells(self.b, keys, low, high)
        self._starts[row] = start
        if not read:
            self.loose.append(row)
        return row
