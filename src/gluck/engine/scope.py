"""What the small words mean in the rule that is running, and how that rule fails."""

from collections.abc import Mapping
from typing import NamedTuple

from gluck.engine.state import NOBODY, Pile, State
from gluck.model import expressions as x
from gluck.model import limits
from gluck.model.source import Span
from gluck.model.values import Face


class Scope(NamedTuple):
    rule: Span
    you: int
    subject: int
    candidate: int = NOBODY
    dice: tuple[Face, ...] = ()
    roll: Face = 0
    room: Face = 0
    visiting: int | None = None
    """The room that a loop over rooms has got to."""
    in_when_short: bool = False
    between_turns: bool = False
    lots: Mapping[x.Ranked, int] = {}
    """Who was drawn, for the sentence that is running."""
    settled: State | None = None
    """Where several do a sentence at once, how things stood before it."""
    rations: bool = False
    """Whether all whom this sentence pays are paid at once."""
    option: int = 0
    """The number or the room that a computer player is weighing, or what the box would give."""
    changing: x.Amount | None = None
    """The counter that is being set, which is read as it stands even so."""

    def at(self, rule: Span) -> "Scope":
        return Scope(rule, *self[1:])

    def as_player(self, seat: int) -> "Scope":
        return self._replace(you=seat, subject=seat)

    def within(self, pile: Pile) -> "Scope":
        """In a block that runs for that player or room."""
        key = pile.number
        return self.as_player(key) if pile.kind == "player" else self._replace(room=key, visiting=key)


class RuleFailed(Exception):  # noqa: N818
    """A rule asked for the impossible. The game adds the moves, and raises it as a PlayError."""

    def __init__(self, scope: Scope, message: str, hint: str) -> None:
        self.rule, self.message, self.hint = scope.rule, message, hint


def within_limit(number: int, scope: Scope) -> int:
    if abs(number) > limits.NUMBER:
        message = f"this comes to {number:,}, and the limit for any number is ±{limits.NUMBER:,}"
        raise RuleFailed(scope, message, 'put a cap on it with "the smaller of ... and ..."')
    return number
