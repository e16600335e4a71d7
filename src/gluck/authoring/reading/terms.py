"""What the terms of `grammar/lenient.txt` build phrases with. To give None or False is to have no meaning."""

from dataclasses import replace
from typing import Any, cast

from gluck.authoring.reading import meanings as m
from gluck.authoring.reading.guessing import Guess
from gluck.authoring.reading.meanings import HOLE, NOWHERE, STANDINS, THEY, Aside, Entry, Moment, Step, swapped
from gluck.loader.document.tree import unplaced
from gluck.loader.sentences.builders.conditions import ConditionBuilder, Holder
from gluck.loader.sentences.builders.phrases import ZERO, both, score_of
from gluck.loader.sentences.vocabulary import Vocabulary
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.ruleset import When
from gluck.model.tree import contains, walk
from gluck.model.values import Values
from gluck.render.words.voice.conditions import negated

ONE, OTHERS, BOARD, USUAL = x.Number(1), x.Players(x.SUBJECT), x.Rooms(as_one=True), a.AsUsual(NOWHERE)
COINS, SCORED = x.Coins(HOLE), x.PlayerCounter(HOLE, x.SCORE)
BROKE, EVEN = x.Compare("=", COINS, ZERO), x.Compare("multiple of", x.Roll(), x.Number(2))
_OF_A_PLAYER = ("before turn", "before roll", "after roll", "after turn", "when joining", "when short")
_STATES = (a.Control.LEAVE, a.Control.SAFE, a.Control.WIN)
_ENDS_OF_A_RACE: dict[str, Any] = {"<": "fewest", ">": "most"}
# Of several words between two pieces, the strongest counts.
LINKS = ("and", "stop", "end", "or", "else", "rest", "line")


def is_player(place: Any) -> bool:
    one = place.what[0] if isinstance(place, Aside) and place.kind == "several" else place
    return isinstance(one, x.Player | x.Players | x.Winners) or one in (THEY, *STANDINS)


def several(*places: Any) -> Any:
    """Or a set that is spoken of in the plural. A sum for them may be for each, or for all together."""
    return not any(isinstance(each, Aside) for each in places) and Aside("several", places)


def plural(name: str) -> str:
    return name.lower().replace("life", "live").replace("score", "point").removesuffix("s") + "s"


def rolled(*values: Any) -> x.Among:
    return x.Among(x.Roll(), Values.of(values))


def about(place: Any, claim: Any) -> Any:
    if isinstance(place, x.Group) and not getattr(place, "as_one", False):
        return _of_a_set("every", place, claim)
    is_personal = any(HOLE in (getattr(each, "player", 0), getattr(each, "one", 0)) for each in walk(claim))
    is_vague = isinstance(place, Aside | x.PickedPlayer | x.PickedRoom)
    is_unfit = m.PILE in walk(claim) if is_player(place) else is_personal
    return not (is_vague or is_unfit) and swapped(claim, {HOLE: place, m.PILE: place})


def _of_a_set(how_many: Any, group: Any, claim: Any) -> Any:
    """As the strict grammar builds it."""
    said, builder = getattr(claim, "condition", claim), ConditionBuilder(unplaced(""), Vocabulary())
    is_sound = narrowed(group, claim) or isinstance(group, x.Winners)
    is_sound = is_sound and not contains(claim, x.Chooses)
    return is_sound and builder.claim(Holder(how_many, group), said is claim, lambda member: about(member, said))


def narrowed(group: Any, claim: Any) -> Any:
    if not (claim and isinstance(group, x.Players | x.Rooms)):
        return claim is None and group
    said = about(x.ThisRoom() if isinstance(group, x.Rooms) else x.CANDIDATE, claim)
    return said and replace(group, where=both(group.where, said))


def without(group: Any, spared: Any) -> Any:
    """A set but for some rooms, one player, or those who bear a claim out."""
    if isinstance(group, x.Rooms):
        return isinstance(spared, tuple) and not group.without and replace(group, without=spared)
    if isinstance(spared, x.Condition):
        return narrowed(group, negated(spared))
    is_one = isinstance(spared, x.Player) or spared in (THEY, *STANDINS)
    return is_one and isinstance(group, x.Players) and not group.other_than and replace(group, other_than=spared)


def counting(some: tuple[Any, int], group: Any, claim: Any) -> Any:
    return (any_ := _of_a_set("some", group, claim)) and compared(some, any_.left)


def compared(some: tuple[Any, int], amount: Any) -> x.Compare:
    return x.Compare(some[0], amount, x.Number(some[1]))


def holds(unit: Any, size: Any) -> Any:
    """To have 5 coins may be to have at least that many, or just that many."""
    return x.Compare("=", unit, size) if size == ZERO else [x.Compare(">=", unit, size), x.Compare("=", unit, size)]


def reached(unit: Any, size: Any) -> x.Compare:
    """From which side depends on what there is at the start."""
    return x.Compare("=", unit, size) if size == ZERO else x.Compare(">=", unit, cast(x.Amount, Aside("goal", size)))


def rivals(relation: Any, unit: Any, rival: Any) -> Any:
    size = rival if isinstance(rival, x.Amount) else not isinstance(rival, x.Players) and about(rival, unit)
    return size and x.Compare(relation, unit, size)


def leads(leader: x.Ranked) -> Any:
    return x.Compare("=", score_of(HOLE, leader), score_of(leader, leader))


def moved(coins: Any, source: Any, target: Any) -> Any:
    """What you pay into your own purse comes from somewhere else."""
    if source == target == x.SUBJECT:
        return Guess(a.Transfer(coins, cast(x.Place, m.SOURCE), target))
    return a.Transfer(coins, source, target, source == x.SUBJECT)


def excess(size: Any, target: Any = None) -> Any:
    return not isinstance(size, str) and moved(
        x.Arithmetic("-", x.Coins(x.SUBJECT), size), x.SUBJECT, target or x.Bank()
    )


def counted(counter: Any, sign: Any, size: Any) -> Any:
    counter = x.PlayerCounter(x.SUBJECT, counter) if isinstance(counter, str) else counter
    return not isinstance(size, str) and a.SetCounter(counter, x.Arithmetic(sign, counter, size))


def otherwise(step: Step, *either: Any) -> Any:
    """The same payment with another sum on a condition, as in "pay 1, or 2 if you are the richest"."""
    given, condition = either if isinstance(either[0], frozenset) else either[::-1]
    if dict(given).keys() - {"Sum", "unitless"}:
        return None
    other = replace(step, deed=replace(step.deed, coins=dict(given)["Sum"]))
    return [(condition, other, "else", step), (condition, step, "else", other)][:: 1 if given is either[0] else -1]


def if_it_is_you(step: Step) -> Any:
    """In "the richest pays double", the subject only says which roller is meant."""
    who, deed = step.subject, step.deed
    claim = leads(who) if isinstance(who, x.Ranked) else isinstance(who, x.Players) and who.where
    claim = x.SamePlayer(HOLE, who) if isinstance(who, x.Holder) else claim
    is_usual = {USUAL, a.Control.NOTHING, m.STAKE, m.TARGET} & set(walk(deed)) or "instead" in step.marks
    return claim and is_usual and (swapped(claim, {HOLE: x.YOU, x.CANDIDATE: x.YOU}), replace(step, subject=None))


def may_be_theirs(steps: Any, occasion: Any) -> bool:
    """In "the richest pays on a 4" or "everyone pays before throwing", only their own throw may be meant."""
    is_of_a_turn = contains(occasion, x.Roll | x.Pattern) or any(Moment(key) in walk(occasion) for key in _OF_A_PLAYER)
    return is_of_a_turn and any(getattr(each, "subject", None) not in (None, x.YOU, x.ROLLER) for each in steps)


def followed(piece: tuple[Any, ...], rest: tuple[Any, ...]) -> Any:
    """A condition needs a deed after it, and two deeds had better have a word or a mark between them."""
    last, later = piece[-1], [each for each in rest if each not in LINKS]
    is_deed, deed = isinstance(last, Step | Entry), getattr(last, "deed", None)
    if is_deed and later[:1] == [m.BENEATH] and not isinstance(deed, a.SecondRoll):
        return None
    if not (is_deed or later or last in ("and", "stop", "end") or isinstance(last, Moment)):
        return None
    is_run_on = bool(is_deed and rest and rest[0] not in LINKS)
    if is_run_on and isinstance(later[0], Step) and (deed == a.Control.NOTHING or "bare" in later[0].marks):
        return None
    if rest and last in LINKS and rest[0] in LINKS:
        return *piece[:-1], max(last, rest[0], key=LINKS.index), *rest[1:]
    # The throws in "if your coins are 1, 2 or 4:" are no heading of their own.
    is_cut_short = isinstance(last, x.Condition) and later[1:] == [m.BENEATH] and contains(later[0], x.Roll)
    # In "if the pot is empty and you are out, ...", the condition goes on.
    is_cut_short |= isinstance(last, x.Condition) and len(later) > 1 and getattr(later[0], "deed", None) in _STATES
    # In "pay 1 if you can, then go again", the condition may go with either deed.
    goes_on = is_deed and bool(later) and rest[0] not in LINKS[1:]
    is_between = goes_on and isinstance(later[0], x.Condition)
    is_theirs = goes_on and isinstance(later[0], Moment) and may_be_theirs(piece, later[0])
    return Guess(
        piece + rest, is_cut_short or is_between or is_theirs or 3 * (is_run_on and isinstance(rest[0], Step | Entry))
    )


def race(claim: Any) -> Any:
    """Whoever is first to so many has the most. Whoever is first to have just so many need not."""
    if not isinstance(claim, x.Compare) or HOLE not in walk(claim.left) or contains(claim, x.Ranked):
        return None
    end = _ENDS_OF_A_RACE.get("<" if (claim.relation, claim.right) == ("=", ZERO) else claim.relation[0])
    ending = Entry("ends", When(counting((">", 0), x.Players(), claim), NOWHERE))
    return end and (ending, Entry("winner", (x.Ranked(end, getattr(claim.left, "name", None)),)))


# The rules have no memory but their counters, which may be each player's own or the table's.


def nth(time: int) -> list[Any]:
    tallies = x.PlayerCounter(x.YOU, "tally"), x.Counter("tally")
    return [(Step(x.YOU, counted(n, "+", ONE)), compared(("=" if time == 1 else ">=", time), n)) for n in tallies]


def in_a_row(throw: Any, times: int) -> list[Any]:
    def remembered(streak: Any) -> Any:
        deeds = (throw, counted(streak, "+", ONE)), (x.ALWAYS, a.SetCounter(streak, ZERO))
        upkeep = a.If(tuple(a.Branch(test, (a.Sentence(x.YOU, deed, NOWHERE),), NOWHERE) for test, deed in deeds))
        return x.And((throw, compared((">=", times - 1), streak))), Entry("after roll", (upkeep,))

    return [remembered(x.PlayerCounter(x.YOU, "streak")), remembered(x.Counter("streak"))]
