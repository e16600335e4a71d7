"""The interpreter's inputs: what it can be waiting for, and the moves that answer. `str(move)` is a move's spelling."""

from dataclasses import dataclass
from typing import Literal

from gluck.engine.state import Pile
from gluck.model.dice import Faces
from gluck.model.source import Span
from gluck.model.values import Face


@dataclass(frozen=True)
class ThrowDue:
    seat: int
    dice: tuple[Faces, ...]
    kind: Literal["first", "again", "second"]


@dataclass(frozen=True)
class AnswerDue:
    """`advice` is what a computer player would say."""

    seat: int
    question: str
    advice: bool


@dataclass(frozen=True)
class PickDue:
    """The `candidates` are all rooms or all players. `rule` is the sentence that asks."""

    seat: int
    candidates: tuple[Pile, ...]
    rule: Span


Due = ThrowDue | AnswerDue | PickDue


@dataclass(frozen=True)
class Throw:
    """`dice` is empty where only the total was given, and `total` is None for word dice."""

    dice: tuple[Face, ...]
    total: int | None

    def __str__(self) -> str:
        return "+".join(map(str, self.dice)) or str(self.total)


@dataclass(frozen=True)
class Answer:
    yes: bool

    def __str__(self) -> str:
        return "yes" if self.yes else "no"


@dataclass(frozen=True)
class Pick:
    pile: Pile

    def __str__(self) -> str:
        return f"{self.pile.kind} {self.pile.key}"


@dataclass(frozen=True)
class Join:
    name: str

    def __str__(self) -> str:
        return f"join {self.name}"


@dataclass(frozen=True)
class Leave:
    seat: int

    def __str__(self) -> str:
        return f"leave player {self.seat}"


@dataclass(frozen=True)
class TimeUp:
    def __str__(self) -> str:
        return "time up"


# These come between turns, and nothing asks for them.
Interruption = Join | Leave | TimeUp
Move = Throw | Answer | Pick | Interruption


def throw_of(dice: tuple[Face, ...], has_words: bool) -> Throw:
    return Throw(dice, None if has_words else sum(map(int, dice)))
