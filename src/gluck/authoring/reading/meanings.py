"""What the reader holds on its way to the model: the pieces of a passage, and the blanks that its context fills."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal, NamedTuple, cast

from gluck.loader.resolve.rules import Rules
from gluck.loader.sentences.vocabulary import Kind, Vocabulary
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.source import Source, Span
from gluck.model.tree import Frozen, rebuilt
from gluck.model.values import Values

# A sentence that is SPELT_OUT begins with "you", where nobody has the turn and an order would be refused.
NOWHERE, SPELT_OUT = Span(Source("")), Span(Source("you"))
KINDS: dict[type, Kind] = {
    x.Pot: "POT", x.Holder: "TITLE", a.Become: "TITLE", x.Counter: "COUNTER", x.PlayerCounter: "PLAYER_COUNTER",
}  # fmt: skip


class Blank(Frozen):
    which: int


# "Has 3 coins" is about the HOLE, and "is empty" about the PILE. A STAKE is what is usually paid.
# LIKEWISE is the deed before, and the OWNER is whose "left" or "next player" is meant, where nobody is named.
HOLE, OWNER = cast(Any, Blank(-1)), x.Role(cast(Any, "owner"))
PILE, THEY, IT, THAT_ROOM, THOSE_COINS, THAT_MANY, STAKE, SOURCE, TARGET, LIKEWISE, STARTER, LATEST = map(
    Blank, range(12)
)
STANDINS = {STARTER: ("setup",), LATEST: ("after round", "at end", "ends", None)}
"""What `you` is called under these keys, where nobody has the turn."""


class Named(x.Room):
    """A room by its name, which may also be what its roller is called, or a title."""

    name: str


class Step(Frozen):
    """With no `subject`, it is an order or goes on from the step before. `marks` are words such as `also` and `may`."""

    subject: Any
    deed: Any
    marks: frozenset[str] = frozenset()


class Aside(Frozen):
    """What is no node of the model. The `lines` under a heading have been read too, and its `body` stays as it is."""

    kind: Literal["several", "pick", "like", "work", "goal", "lines", "body"]
    what: Any


BENEATH = Aside("lines", None)
"""Ends a heading, until the lines beneath it take its place."""


class Moment(Frozen):
    key: str


class Entry(Frozen):
    """What goes under a key of the file, and perhaps `under` a throw or a name there."""

    key: str
    value: Any
    under: Any = None
    marks: frozenset[str] = frozenset()


class Context(NamedTuple):
    """Where the words stand. A line of prose has no `key`, and only under `rolls` is there a `throw`.

    `beneath` is what the layers under the file say, and `rules` is that with the file laid on. The rest is what lines
    of the script were read as, or None: those above this one, those `before` it in its block, and all the `others`.
    """

    vocabulary: Vocabulary
    beneath: Rules
    rules: Rules
    key: str | None = None
    throw: Any = None
    headings: tuple[Any, ...] = ()
    before: tuple[Any, ...] = ()
    others: tuple[Any, ...] = ()


class NoSenseError(Exception):
    """The parts do not make a rule."""


def name_of(node: Any) -> str:
    """What must have been declared for it, if anything."""
    name = (getattr(node, "name", "") or node.title) if type(node) in KINDS else ""
    return "" if name in (x.HAND, x.HAND_WORTH, x.SCORE) else name


def changed(node: Any, change: Callable[[Any], Any]) -> Any:
    """With what `change` gives in place of each part for which it gives anything."""
    return change(node) or rebuilt(node, lambda child: changed(child, change))


def swapped(node: Any, swaps: dict[Any, Any]) -> Any:
    return changed(node, lambda part: None if isinstance(part, tuple) else swaps.get(part))


def plain(node: Any, subject: x.Role = x.YOU) -> Any:
    """One form for the nodes that can be built in several, so that those which mean the same are equal."""
    match node:
        case a.Sentence(doer, deed) if plain(doer) != x.YOU:
            return replace(node, subject=plain(doer), deed=plain(deed, x.SUBJECT))
        case x.Among(amount, values) if len(values) == 1 and values.runs:
            return x.Compare("=", plain(amount, subject), x.Number(values.runs[0].start))
        case x.Compare("!=", left, right):
            return x.Not(plain(x.Compare("=", left, right), subject))
        case x.Not(condition) if isinstance(inner := plain(condition, subject), x.Not):
            return inner.condition
        case x.Not(x.Compare("=", x.Coins(player) as coins, x.Number(0) as none)) if isinstance(player, x.Player):
            return x.Compare(">", plain(coins, subject), none)
        case x.DiceShowing(Values(runs=(), words=(face,))):
            return x.DiceShowing(face)
        case x.Boxes(player, (first, _, *_, last), measure):
            return x.Boxes(plain(player, subject), (first, last), measure)
    return subject if node in (x.SUBJECT, OWNER) else rebuilt(node, lambda child: plain(child, subject))
