"""The rules of one file, or of several merged, before any default is filled in."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from gluck.loader.resolve.dice_counts import counts_of
from gluck.loader.resolve.throws import Throws
from gluck.model import limits
from gluck.model.actions import AsUsual, RollTable, Script, Settle
from gluck.model.dice import Dice
from gluck.model.expressions import SCORE, Bank, Boxes, Pattern, Player, PlayerCounter, Pot
from gluck.model.ruleset import HOOKS, Emblem, Ending, Hook, Layout, Ranking, When
from gluck.model.scoring import Box, Rank, Scoring, Way
from gluck.model.source import Span
from gluck.model.tree import Frozen, rebuilt
from gluck.model.values import Face, Values
from gluck.model.wording import OwnLine, Topic

Joining = Literal["never", "any time"] | Values
Opponent = Player | Pot | Bank


class NotEnding(Frozen):
    """`not when anyone has no coins` takes that ending away from the layers beneath, if they have it."""

    ending: Ending


Endings = tuple[Ending | NotEnding | AsUsual, ...]


@dataclass(frozen=True)
class Rules:
    """A field for each key. It is None, or empty, where nothing is said."""

    players: range | None = None
    coins: int | None = None
    dice: Dice | None = None
    rooms: tuple[int, ...] | None = None
    names: Mapping[Face, str] = field(default_factory=dict)
    emblems: Mapping[Face, Emblem] = field(default_factory=dict)
    wording: Mapping[Topic, OwnLine] = field(default_factory=dict)
    layout: Layout | None = None
    pots: Mapping[str, int] = field(default_factory=dict)
    settings: Mapping[str, int] = field(default_factory=dict)
    counters: Mapping[str, int] = field(default_factory=dict)
    player_counters: Mapping[str, int] = field(default_factory=dict)
    titles: Mapping[str, int] = field(default_factory=dict)
    choices: Mapping[str, When | Way] = field(default_factory=dict)
    ranks: tuple[Rank, ...] | None = None
    scoring: Mapping[Pattern, Scoring] = field(default_factory=dict)
    boxes: Mapping[str, Box] = field(default_factory=dict)
    rolls: RollTable | None = None
    hooks: Mapping[Hook, Script] = field(default_factory=dict)
    when_short: Script | None = None
    bets_against: Opponent | None = None
    joining: Joining | None = None
    ends: Endings | None = None
    winner: Ranking | None = None
    spans: Mapping[tuple[Face, ...], Span] = field(default_factory=dict)
    """Where each key and entry stands."""

    def table_sizes(self) -> range:
        return self.players or range(2, limits.PLAYERS + 1)

    def throws(self) -> Throws:
        if self.dice is None:
            return Throws(None)
        return Throws.of(self.dice, counts_of(self.dice, self.settings, self.table_sizes(), self.rooms or ()))

    def under(self, key: str) -> Any:
        return self.hooks.get(key) if key in HOOKS else getattr(self, field_of(key))

    def without(self, key: str) -> Self:
        if key in HOOKS:
            return replace(self, hooks={hook: script for hook, script in self.hooks.items() if hook != key})
        return replace(self, **{field_of(key): getattr(Rules(), field_of(key))})


def completed(node: Any, winner: Ranking | None, card: Collection[str], against: Opponent | None = None) -> Any:
    """With what a sentence leaves to another key: which counter is the score, the card, and whom bets are against."""
    score = winner and winner.score

    def complete(node: object) -> object:
        if isinstance(node, Settle) and against:
            node = replace(node, against=against)
        elif isinstance(node, PlayerCounter) and node.name == SCORE and score and score.counter:
            node = replace(node, name=score.counter)
        elif isinstance(node, Boxes) and not node.names:
            node = replace(node, names=tuple(card))
        return rebuilt(node, complete)

    return complete(node) if score or card or against else node


def field_of(key: str) -> str:
    return "winner" if key == "loser" else key.replace(" ", "_")
