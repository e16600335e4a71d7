"""What the reader holds on its way to the model: guesses at steps and rules, with blanks for their context to fill."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from enum import Enum
from functools import partial
from typing import Any, NamedTuple, cast

from gluck.loader.resolve.rules import Rules
from gluck.loader.sentences.vocabulary import Vocabulary
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.source import Source, Span
from gluck.model.tree import Frozen, children, contains, rebuilt
from gluck.model.values import Values


class Blank(Frozen):
    which: int


# "Has 3 coins" is about the HOLE, "is empty" about a PILE and "has the most" about SOMEONE. The STARTER and the LATEST
# are what `you` is called between turns. The OWNER of "the left" and who is SPARED by "else" are mostly the subject.
HOLE, PILE, SOMEONE, STARTER, LATEST = cast(Any, map(Blank, range(5)))
THEY, IT, THAT_ROOM, THAT_MANY, STAKE, SOURCE, TARGET = cast(Any, map(Blank, range(5, 12)))
OWNER, SPARED, BODY = x.Role(cast(Any, "owner")), x.Role(cast(Any, "spared")), "..."
# A sentence that is SPELT_OUT begins with "you", where nobody has the turn and an order would be refused.
NOWHERE, SPELT_OUT = Span(Source("")), Span(Source("you"))
PILES, ANOTHER = x.OneRoom | x.Pot | x.Rooms, x.Ranked | x.Neighbour | x.Seat | x.Holder | x.PickedPlayer
_MOST_WAYS = 6
OF_THE_DICE = x.Roll | x.Pattern | x.Die | x.OfDice | x.DiceShowing


Opening = Enum("Opening", "A_THROW IN_A_TURN BETWEEN_TURNS THE_GAME")


class Guess(NamedTuple):
    """Its `doubt` is 0 only if nothing was guessed, respelt or passed over."""

    meaning: Any
    doubt: int = 1


class Step(Frozen):
    """`marks` are words such as `also` and `may`."""

    subject: Any
    deed: Any
    marks: frozenset[str] = frozenset()


class Rule(Frozen):
    """It has no `key` unless its words name a moment."""

    key: str | None
    script: Any


class Entry(Frozen):
    """What goes under a key of the file, and perhaps `under` a throw or a name there."""

    key: str
    value: Any
    under: Any = None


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


def guesses_in(built: Any, doubt: int = 0) -> Iterator[Guess]:
    """None and False are no meaning. A list is several guesses, the likeliest first, unless they say otherwise."""
    if isinstance(built, list):
        for place, each in enumerate(built, 1):
            yield from guesses_in(each, doubt if isinstance(each, Guess) else doubt + place)
    elif isinstance(built, Guess):
        yield from guesses_in(built.meaning, doubt + built.doubt)
    elif built is not None and built is not False:
        yield Guess(built, doubt)


def together(parts: Iterable[list[Guess]]) -> list[Guess]:
    """The likeliest ways to take one meaning of each part."""
    ways = [Guess((), 0)]
    for part in parts:
        longer = (Guess((*way, each), doubt + more) for way, doubt in ways for each, more in part)
        ways = sorted(longer, key=lambda way: way.doubt)[:_MOST_WAYS]
    return ways


def every_way(node: Any, meant: Callable[[Any], Any]) -> list[Guess]:
    """From the leaves up. `meant` gives what a node can be, or None if it stays as it is."""
    found: list[Guess] = []
    for parts, doubt in together(every_way(child, meant) for child in children(node)):
        whole = rebuilt(node, partial(next, iter(parts)))
        found += [Guess(whole, doubt)] if (ways := meant(whole)) is None else guesses_in(ways, doubt)
    return found


def named(node: Any, kinds: Any) -> list[Any]:
    """The latest first. What only narrows a set, as in `every empty room`, is not named."""
    if isinstance(node, kinds | x.Group):
        return [node] * (isinstance(node, kinds) and not contains(node, Blank))
    return list(dict.fromkeys(each for child in children(node)[::-1] for each in named(child, kinds)))


def plain(node: Any, subject: x.Role = x.YOU) -> Any:
    """One form for the nodes that can be built in several, so that those which mean the same are equal."""
    match node:
        case a.Sentence(doer, deed) if plain(doer) != x.YOU:
            return replace(node, subject=plain(doer), deed=plain(deed, x.SUBJECT))
        case x.Among(amount, values) if len(values) == 1 and values.runs:
            return x.Compare("=", plain(amount, subject), x.Number(values.runs[0].start))
        case x.Compare("!=", left, right):
            return x.Not(plain(x.Compare("=", left, right), subject))
        case x.Not(x.Compare("=", x.Coins(player) as coins, x.Number(0) as none)) if isinstance(player, x.Player):
            return x.Compare(">", plain(coins, subject), none)
        case x.Not(condition):
            return inner.condition if isinstance(inner := plain(condition, subject), x.Not) else x.Not(inner)
        case x.DiceShowing(Values(runs=(), words=(face,))):
            return x.DiceShowing(face)
        case x.Boxes(player, (first, _, *_, last), measure):
            return x.Boxes(plain(player, subject), (first, last), measure)
    return subject if node in (x.SUBJECT, OWNER, SPARED) else rebuilt(node, lambda child: plain(child, subject))
