"""What the terms of `grammar/lenient.txt` build phrases with."""

from dataclasses import replace
from typing import Any

from gluck.authoring.reading import meanings as m
from gluck.authoring.reading.meanings import HOLE, NOWHERE, Entry, Guess
from gluck.loader.document.tree import unplaced
from gluck.loader.sentences.builders.conditions import ConditionBuilder, Holder
from gluck.loader.sentences.builders.phrases import ZERO, both
from gluck.loader.sentences.vocabulary import Vocabulary
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.ruleset import When
from gluck.model.tree import contains, swapped, walk

ONE, OTHERS, BOARD, USUAL = x.Number(1), x.Players(m.SPARED), x.Rooms(as_one=True), a.AsUsual(NOWHERE)
COINS, BROKE = x.Coins(HOLE), x.Compare("=", x.Coins(HOLE), ZERO)
EVEN = x.Compare("multiple of", x.Roll(), x.Number(2))


def is_player(place: Any) -> bool:
    one = place[0] if isinstance(place, tuple) else place
    return isinstance(one, x.Player | x.Players | x.Winners) or one in (m.THEY, m.STARTER, m.LATEST)


def about(place: Any, claim: Any, how_many: Any = "every") -> Any:
    """What is said of a set is built as the strict grammar builds it."""
    if isinstance(place, x.Group) and not getattr(place, "as_one", False):
        said, builder = getattr(claim, "condition", claim), ConditionBuilder(unplaced(""), Vocabulary())
        is_sound = (narrowed(place, claim) or isinstance(place, x.Winners)) and not contains(claim, x.Chooses)
        return is_sound and builder.claim(Holder(how_many, place), said is claim, lambda member: about(member, said))
    is_personal = any(HOLE in (getattr(each, "player", 0), getattr(each, "one", 0)) for each in walk(claim))
    is_unfit = m.PILE in walk(claim) if is_player(place) else is_personal
    is_vague = isinstance(place, tuple | x.PickedPlayer | x.PickedRoom)
    return not (is_vague or is_unfit) and swapped(claim, {HOLE: place, m.PILE: place})


def narrowed(group: Any, claim: Any) -> Any:
    if not (claim and isinstance(group, x.Players | x.Rooms)):
        return claim is None and group
    said = about(x.ThisRoom() if isinstance(group, x.Rooms) else x.CANDIDATE, claim)
    return said and replace(group, where=both(group.where, said))


def compared(some: tuple[Any, int], amount: Any) -> x.Compare:
    return x.Compare(some[0], amount, x.Number(some[1]))


def counting(some: tuple[Any, int], group: Any, claim: Any) -> Any:
    return (any_ := about(group, claim, "some")) and compared(some, any_.left)


def rivals(relation: Any, unit: Any, rival: Any) -> Any:
    size = rival if isinstance(rival, x.Amount) else not isinstance(rival, x.Players) and about(rival, unit)
    return size and x.Compare(relation, unit, size)


def race(claim: Any) -> Any:
    """Whoever is first to so many has the most. Whoever is first to have just so many need not."""
    if not isinstance(claim, x.Compare) or HOLE not in walk(claim.left) or contains(claim, x.Ranked):
        return None
    end: Any = "fewest" if claim.relation[0] == "<" or (claim.right == ZERO and claim.relation[0] != ">") else "most"
    ends = Entry("ends", When(counting((">", 0), x.Players(), claim), NOWHERE))
    is_race = claim.relation != "=" or end == "fewest"
    return is_race and (ends, Entry("winner", (x.Ranked(end, getattr(claim.left, "name", None)),)))


def moved(coins: Any, source: Any, target: Any) -> Any:
    """What you pay into your own purse comes from somewhere else."""
    if source == target == x.SUBJECT:
        return Guess(a.Transfer(coins, m.SOURCE, target))
    return a.Transfer(coins, source, target, source == x.SUBJECT)


def counted(counter: Any, sign: Any, size: Any) -> Any:
    counter = x.PlayerCounter(x.SUBJECT, counter) if isinstance(counter, str) else counter
    return not isinstance(size, str) and a.SetCounter(counter, x.Arithmetic(sign, counter, size))
