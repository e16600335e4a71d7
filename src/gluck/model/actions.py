"""The few things that a script can do. Every wording of every sentence comes down to these."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from enum import Enum
from functools import cached_property
from typing import Literal

from gluck.model import expressions as x
from gluck.model.source import Span
from gluck.model.tree import Frozen
from gluck.model.values import Face, Values

Portion = Literal["all", "half rounded down", "half rounded up"]


class Transfer(Frozen):
    """That many coins from each source to each target. Where they are `owed`, a payer who lacks them is short."""

    coins: x.Amount | Portion
    source: x.Place
    target: x.Place
    owed: bool = False

    def goes_nowhere(self, subject: x.Place) -> bool:
        """Whether its two ends are sure to be one place."""
        source, target = (subject if end == x.SUBJECT else end for end in (self.source, self.target))
        return source == target and not isinstance(source, x.Group | x.PickedPlayer | x.PickedRoom)


class Share(Frozen):
    source: x.Place
    among: x.Group


class SwapPurses(Frozen):
    other: x.Player


class Bet(Frozen):
    """From the subject's purse to each room, as far as it goes."""

    coins: x.Amount | Portion
    on: x.OneRoom | x.Rooms


class Wins(Frozen):
    """A stake wins `coins` for every `to` of it."""

    coins: x.Amount
    to: x.Amount


class Settle(Frozen):
    """Its subject is always `you`. The loader fills in `against` from `bets against`, once the layers are merged."""

    bets: x.Bets
    verdict: Wins | Literal["lose", "are returned"]
    against: x.Player | x.Pot | x.Bank = x.Bank()


class Become(Frozen):
    title: str


class Vacate(Frozen):
    title: str


class Keep(Frozen):
    """Of the dice not yet kept that show such a face. `keep a 6` is the highest of those that show 6."""

    which: Literal["highest", "lowest", "each"]
    showing: x.Showing | None = None


class KeepChosen(Frozen):
    """Where fewer are left than `at_least`, all of them. Of `the hand`, all that are not chosen are thrown again."""

    by: x.Player
    at_least: x.Amount
    among: Literal["the dice left", "scoring dice", "the hand"] = "the dice left"


class FillBox(Frozen):
    """What the box gives is added to the `score`."""

    by: x.Player
    score: x.PlayerCounter


class SetCounter(Frozen):
    counter: x.Counter | x.PlayerCounter
    value: x.Amount


class MissTurns(Frozen):
    turns: x.Amount


class Say(Frozen):
    text: str


class Control(Enum):
    ROLL_AGAIN = "roll again"
    PICK_UP = "pick up the kept dice"
    END_TURN = "end the turn"
    REVERSE = "reverse direction"
    LEAVE = "leave the game"
    WIN = "win"
    END_GAME = "end the game"
    NOTHING = "do nothing"
    START_ROUND = "start the next round"
    END_ROUND = "end the round"
    ONLY_PLAY = "play the next round"
    SAFE = "is safe"


Deed = (
    Transfer | Share | SwapPurses | Bet | Settle | Become | Vacate | Keep | KeepChosen | SetCounter | MissTurns | Say
    | FillBox | Control
)  # fmt: skip


class Sentence(Frozen):
    """Several doers all read the purses and player counters as they stood before it, unless they go `in_turn`."""

    subject: x.Player | x.Players | x.Winners
    deed: Deed
    span: Span
    in_turn: bool = False


class Branch(Frozen):
    """`span` is the heading, such as `if this room is empty`. The condition of an `else` is `ALWAYS`."""

    condition: x.Condition
    script: Script
    span: Span


class If(Frozen):
    branches: tuple[Branch, ...]


class ForEach(Frozen):
    """Once for each of a set, or for one room, or for one player who is still in."""

    group: x.Group | x.Player | x.OneRoom
    script: Script
    span: Span


class Repeat(Frozen):
    times: x.Amount
    script: Script
    span: Span


class RepeatUntil(Frozen):
    condition: x.Condition
    script: Script
    span: Span


class Row(Frozen):
    """With a `pattern`, it catches only the throws that have it and make one of these totals."""

    outcomes: Values
    script: Script
    span: Span
    pattern: x.Pattern | None = None


class RollTable(Frozen):
    """No two rows share an outcome. The row for `otherwise` names none.

    The `patterns` are tried first, in their order, and may overlap one another and the rows.
    """

    rows: tuple[Row, ...] = ()
    otherwise: Row | None = None
    patterns: tuple[Row, ...] = ()

    @cached_property
    def named(self) -> Values:
        return Values.union(row.outcomes for row in self.rows)

    @cached_property
    def _by_number(self) -> list[tuple[range, int]]:
        runs = ((run, place) for place, row in enumerate(self.rows) for run in row.outcomes.runs)
        return sorted(runs, key=lambda pair: pair[0].start)

    @cached_property
    def _by_word(self) -> dict[str, int]:
        return {word: place for place, row in enumerate(self.rows) for word in row.outcomes.words}

    def rows_naming(self, outcomes: Values) -> list[Row]:
        """The rows that name any of these outcomes."""
        places = {self._by_word[word] for word in outcomes.words if word in self._by_word}
        for run in outcomes.runs:
            first = bisect_right(self._by_number, run.start, key=lambda pair: pair[0].stop)
            last = bisect_left(self._by_number, run.stop, key=lambda pair: pair[0].start)
            places.update(place for _, place in self._by_number[first:last])
        return [self.rows[place] for place in sorted(places)]

    def row_for(self, outcome: Face) -> Row | None:
        if isinstance(outcome, str):
            return self.rows[self._by_word[outcome]] if outcome in self._by_word else self.otherwise
        after = bisect_right(self._by_number, outcome, key=lambda pair: pair[0].start)
        run, place = self._by_number[after - 1] if after else (range(0), 0)
        return self.rows[place] if outcome in run else self.otherwise

    def cases(self, possible: Values) -> list[tuple[Values, Row]]:
        """Each row, with those of the possible outcomes that it can catch, which may be none."""
        rest = [(possible - self.named, self.otherwise)] if self.otherwise else []
        return [(row.outcomes & possible, row) for row in (*self.patterns, *self.rows)] + rest


class SecondRoll(Frozen):
    """With `dice`, that many of the game's first die are thrown."""

    table: RollTable
    span: Span
    dice: int | None = None


class FallBack(Frozen):
    """Looks the same throw up in another table. `as usual` becomes this where a pattern decides what it stands for."""

    table: RollTable


class Part(Frozen):
    """One layer's share of a script such as `setup`. Whatever stops it leaves the other parts to run."""

    script: Script


class AsUsual(Frozen):
    """Stands for what the layers beneath say. The loader fills it in, so no `Ruleset` holds one."""

    span: Span


Action = Sentence | If | ForEach | Repeat | RepeatUntil | SecondRoll | FallBack | Part | AsUsual
Script = tuple[Action, ...]
