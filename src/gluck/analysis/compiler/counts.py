"""How much of each count the rules can tell, so that a solver's positions need hold no more than that."""

from collections import Counter
from collections.abc import Iterable, Mapping

from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.account import account_of, own_account
from gluck.model.arithmetic import constant
from gluck.model.ruleset import Ruleset
from gluck.model.tree import walk

Count = str | tuple[str, ...]
"""A counter, or the total of a run of boxes."""


def readings(nodes: Iterable[object]) -> Counter[Count]:
    """How often each is read. To add to a counter is not to read it."""
    times = Counter[Count]()
    for node in nodes:
        times.update(read.name for read in own_account(node).reads if isinstance(read, x.Counter))
        match node:
            case a.SetCounter(counter):
                times[counter.name] -= 2 if added_by(node) else 1
            case a.FillBox(_, score):
                times[score.name] -= 1
            case x.Boxes(_, names, "total"):
                times[names] += 1
    return +times


def added_by(deed: a.SetCounter) -> x.Arithmetic | None:
    value = deed.value
    adds = isinstance(value, x.Arithmetic) and value.operator in ("+", "-") and value.left == deed.counter
    return value if adds and isinstance(value, x.Arithmetic) else None


def caps(rules: Ruleset, settings: Mapping[str, int]) -> dict[Count, int]:
    """Where a count stops, if nothing is taken from it and it is only compared with constants."""
    others, found = readings(rules.nodes()), dict[Count, int]()
    others.update(test.counter for test in rules.winner.tests if test.counter)

    def may_be_negative(amount: x.Amount) -> bool:
        match amount:
            case x.Arithmetic(sign, left, right):
                return sign == "-" or may_be_negative(left) or may_be_negative(right)
            case x.Roll() | x.Die() | x.OfDice() | x.TotalOf() | x.KeptDice() | x.DiceLeft():
                return min(rules.dice.numbers, default=0) < 0
            case x.DiceShowing() | x.Count() | x.Round() | x.Throws():
                return False
        return (number := constant(amount, settings)) is None or number < 0

    for node in rules.nodes():
        if isinstance(node, x.Compare) and node.relation != "multiple of":
            for one, other, at_once in (node.left, node.right, (">=", "<")), (node.right, node.left, ("<=", ">")):
                if (count := _count_in(one)) and (number := constant(other, settings)) is not None:
                    others[count] -= 1
                    found[count] = max(found.get(count, 0), number + (node.relation not in at_once))
    falls = {box.name for box in rules.boxes if may_be_negative(box.worth)}
    others.update(count for count in found if isinstance(count, tuple) and falls.intersection(count))
    for node in rules.nodes():
        if isinstance(node, a.SetCounter) and (added := added_by(node)):
            others[node.counter.name] += added.operator == "-" or may_be_negative(added.right)
    return {count: cap for count, cap in found.items() if not others[count] and count not in rules.no_hand}


def scratch(rules: Ruleset) -> set[str]:
    """The counters that only `rolls` speaks of, and sets before all else. No throw hands them on to the next."""
    scripts = *rules.hooks.values(), rules.when_short, *rules.ways.values()
    others = rules.with_questions(scripts, rules.ends, rules.dice, rules.ranks, rules.boxes, rules.asked)
    stale = {node.name for node in walk(others) if isinstance(node, x.Counter)}
    for _, row in rules.rolls.cases(rules.outcomes):
        fresh: set[str] = set()
        for action in row.script:
            match action:
                case a.Sentence(x.YOU, a.SetCounter(x.Counter(name), value)) if not account_of(value).asks:
                    read, fresh_after = walk(value), fresh | {name}
                case _:
                    read, fresh_after = walk(rules.with_questions(action)), fresh
            stale |= {node.name for node in read if isinstance(node, x.Counter)} - fresh
            fresh = fresh_after
    return set(rules.counters) - stale


def _count_in(amount: x.Amount) -> Count | None:
    if isinstance(amount, x.Boxes):
        return amount.names if amount.measure == "total" else None
    return amount.name if isinstance(amount, x.Counter | x.PlayerCounter) else None
