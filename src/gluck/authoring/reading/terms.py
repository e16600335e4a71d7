"""What the terms of `grammar/lenient.txt` build with: first phrases, and then scripts."""

from dataclasses import replace
from typing import Any

from gluck.authoring.reading import meanings as m
from gluck.authoring.reading.meanings import HOLE, NOWHERE, THEY, Entry, Guess, Rule, Step, named
from gluck.loader.document.tree import unplaced
from gluck.loader.sentences.builders.conditions import ConditionBuilder, Holder
from gluck.loader.sentences.builders.phrases import ZERO, both
from gluck.loader.sentences.vocabulary import Vocabulary
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.ruleset import When
from gluck.model.tree import contains, swapped, walk
from gluck.model.values import Values

ONE, OTHERS, BOARD, USUAL = x.Number(1), x.Players(m.SPARED), x.Rooms(as_one=True), a.AsUsual(NOWHERE)
COINS, BROKE = x.Coins(HOLE), x.Compare("=", x.Coins(HOLE), ZERO)
# Until it is joined to its "if", an "else" stands behind a branch that never runs.
ELSE = a.Branch(x.NEVER, (), NOWHERE)


def is_player(place: Any) -> bool:
    one = place[0] if isinstance(place, tuple) else place
    return isinstance(one, x.Player | x.Players | x.Winners) or one in (THEY, m.STARTER, m.LATEST)


def about(place: Any, claim: Any, how_many: Any = "every") -> Any:
    """What is said of a set is built as the strict grammar builds it."""
    if isinstance(place, x.Group) and not getattr(place, "as_one", False):
        said, builder = getattr(claim, "condition", claim), ConditionBuilder(unplaced(""), Vocabulary())
        is_sound = (narrowed(place, claim) or isinstance(place, x.Winners)) and not contains(claim, x.Chooses)
        return is_sound and builder.claim(Holder(how_many, place), said is claim, lambda member: about(member, said))
    is_personal = any(HOLE in (getattr(each, "player", 0), getattr(each, "one", 0)) for each in walk(claim))
    is_unfit = m.PILE in walk(claim) if is_player(place) else is_personal or m.SOMEONE in walk(claim)
    is_vague = isinstance(place, tuple | x.PickedPlayer | x.PickedRoom)
    return not (is_vague or is_unfit) and swapped(claim, dict.fromkeys((HOLE, m.PILE, m.SOMEONE), place))


def narrowed(group: Any, claim: Any) -> Any:
    if not (claim and isinstance(group, x.Players | x.Rooms)):
        return claim is None and group
    said = about(x.ThisRoom() if isinstance(group, x.Rooms) else x.CANDIDATE, claim)
    return said and replace(group, where=both(group.where, said))


def compared(some: tuple[Any, int], amount: Any) -> x.Compare:
    return x.Compare(some[0], amount, x.Number(some[1]))


def parity(word: str, amount: Any) -> x.Condition:
    is_even = compared(("multiple of", 2), amount)
    return is_even if word == "even" else x.Not(is_even)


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


def branched(condition: Any, script: Any, otherwise: Any = ()) -> Any:
    last = [a.Branch(x.ALWAYS, otherwise, NOWHERE)] * bool(otherwise)
    return (a.If((a.Branch(condition, script, NOWHERE), *last)),)


def headed(heading: Any, script: Any) -> Any:
    match heading, script:
        case a.Branch(), [a.If([first, *_] as branches)] if first != ELSE:
            return (a.If((ELSE, *branches)),)
        case a.Branch(), _:
            return branched(x.NEVER, (), script)
        case a.SecondRoll(), _:
            table = a.RollTable(otherwise=a.Row(Values(), script, NOWHERE))
            return m.BODY not in script and (replace(heading, table=table),)
        case a.ForEach() | a.Repeat() | a.RepeatUntil(), _:
            return (replace(heading, script=script),)
    return after(heading, branched(heading, script))


def after(told: Any, script: Any) -> Guess:
    """The one pile that was just spoken of is "it", and "everyone else" may spare a player who was just named."""
    told = told.branches[0].condition if isinstance(told, a.If) else told
    piles = named(told, m.PILES) if isinstance(told, x.Condition) and m.IT not in walk(told) else []
    if len(piles) == 1 == sum(isinstance(each, Step) for each in walk(script)) and not isinstance(piles[0], x.Rooms):
        script = swapped(script, {m.IT: piles[0]})
    return Guess(script, bool(named(told, m.ANOTHER | x.Count)) and OTHERS in walk(script))


def joined(first: Any, then: Any) -> Any:
    """One line after another."""
    match first[-1], then[0]:
        case a.If([*_, last] as branches), a.If([a.Branch(x.NEVER), *_]) if last.condition != x.ALWAYS:
            otherwise, doubt = after(first[-1], then[0])
            return Guess((*first[:-1], a.If((*branches, *otherwise.branches[1:])), *then[1:]), doubt)
        case _, a.If([a.Branch(x.NEVER), *_]):
            return None
        case Step(), a.If([a.Branch(condition, [Step(marks=marks), *_] as script)]) if "instead" in marks:
            return Guess(first[:-1] + branched(condition, script, first[-1:]) + then[1:])
    return Guess(first + then, isinstance(first[-1], Step) and after(first[-1], then[:1]).doubt)


def followed(first: Any, then: Any) -> Any:
    """One step after another within a line, which is sure only if all are plain orders."""
    match first[-1], then[0]:
        case Step(_, deed), Step() if deed == a.Control.NOTHING or first[-1] == then[0]:
            return Guess(first[:-1] + then)
        case Step(), Step(_, a.Control.NOTHING | a.AsUsual() as deed):
            return [deed != a.Control.NOTHING and first + then, first + then[1:]]
        case Step(_, a.Transfer(_, _, x.SUBJECT) as taken), Step(_, a.Transfer("all", m.IT, target)):
            # As in "take a coin from the bank and put it on the King".
            return Guess((*first[:-1], replace(first[-1], deed=replace(taken, target=target)), *then[1:]))
        case a.If([branch]), a.If([other]) if named(branch.condition, x.Amount) == named(other.condition, x.Amount):
            return [(*first[:-1], a.If((branch, other)), *then[1:]), joined(first, then)]
    if (others := named(first, m.ANOTHER | x.Players)) and THEY in walk(then):
        return [bound(others[0], first + then), joined(first, then)]
    is_thrown_again = a.Control.ROLL_AGAIN in walk(first) and contains(then, m.OF_THE_DICE)
    is_plain = all(isinstance(it, Step) and it.subject in (x.YOU, THEY) and it.deed != USUAL for it in first + then)
    return Guess(joined(first, then), is_thrown_again or not is_plain or "instead" in then[0].marks)


def bound(one: Any, script: Any) -> Any:
    """With its pronouns for `one`. Whoever is picked, or is the richest, must be the same in each deed."""
    is_room = isinstance(one, x.PickedRoom)
    said = swapped(script, dict.fromkeys((m.IT, m.THAT_ROOM) if is_room else (THEY,), one))
    if (times := list(walk(said)).count(one)) < 2 or isinstance(one, x.Neighbour | x.Holder | x.Seat):
        return times > 0 and said
    return (a.ForEach(one, swapped(said, {one: x.ThisRoom()} if is_room else {one: x.YOU, x.YOU: x.ROLLER}), NOWHERE),)


def asked(script: Any, otherwise: Any = ()) -> Any:
    name = ("pay" if deed.owed else "take") if isinstance(deed := script[0].deed, a.Transfer) else "dare"
    return script[0].subject == x.YOU and branched(x.Chooses(x.YOU, name), script, otherwise)


def nth(time: int, script: Any) -> list[Any]:
    """The rules have no memory but their counters, which may be each player's own or the table's."""
    tallies, relation = (x.PlayerCounter(x.YOU, "tally"), x.Counter("tally")), "=" if time == 1 else ">="
    return [(Step(x.YOU, counted(n, "+", ONE)), *branched(compared((relation, time), n), script)) for n in tallies]


def timed(key: str, script: Any) -> Any:
    """A round has no script for its start, which is the setup and then the end of the round before."""
    ways = [(Rule("setup", script), Rule("after round", script)), (Rule("after round", script),)]
    # "The game ends at the end of the round" speaks of some round that was named before.
    is_vague = any(getattr(each, "deed", None) == a.Control.END_GAME for each in script) and key != "when joining"
    return ways if key == "before round" else Guess((Rule(key, script),), is_vague)


def doubt_between(rules: Any, link: str, rule: Any) -> int:
    """A further rule may only go on with the one before, unless it is plainly for a throw of its own."""
    if isinstance(rule, Entry):
        return (contains(rules, Rule) and contains(rule, When)) or rule.key == rules[-1].key == "dice"
    is_thrown = contains(rule, x.Roll | x.Pattern)
    is_apart = is_thrown and link != "link" and a.Control.ROLL_AGAIN not in walk(rules)
    return 2 if not (rule.key or is_thrown) else contains(rules, Rule) and not is_apart


def guarded(script: Any, condition: Any) -> Any:
    """A condition that comes last may speak of whoever was named."""
    if THEY in walk(condition) and (others := named(script, m.ANOTHER | x.Players)):
        return [bound(each, branched(condition, script)) for each in others[::-1]]
    return Guess(headed(condition, script), may_be_theirs(script))


def may_be_theirs(script: Any) -> bool:
    """In "the richest pays on a 4", only their own throw may be meant. After two steps, it may go with either."""
    return len(script) > 1 or any(isinstance(each, Step) and each.subject not in (x.YOU, THEY) for each in walk(script))
