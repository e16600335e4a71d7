"""Where the order of the seats would decide what a rule does, unless the interpreter takes care."""

from collections.abc import Iterator

from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.account import account_of
from gluck.model.tree import Frozen, children, walk


class Care(Frozen):
    """What one sentence, heading or condition needs."""

    lots: tuple[x.Ranked, ...]
    """Each leader who must be one player, so that between turns a tie goes by lot."""
    lots_of_each_doer: tuple[x.Ranked, ...] = ()
    settles: bool = False
    """Whether several do it at once, and one could change a purse or a counter that the next reads."""
    rations: bool = False
    """Whether coins may run out on their way to several. Between turns all are then paid at once, and in proportion."""


def care_for(rule: object) -> Care:
    if not isinstance(rule, a.Sentence):
        return Care(_once_each(_leaders(rule)))
    if rule.in_turn:
        return Care(_once_each(_leaders(rule.subject)), _once_each(_leaders(rule.deed)))
    are_several = isinstance(rule.subject, x.Group)
    settles = are_several and _reads_others(rule.deed)
    return Care(_once_each(_leaders(rule)), settles=settles, rations=_may_run_out(rule.deed, are_several))


def _may_run_out(deed: a.Deed, are_several: bool) -> bool:
    """Those who have to choose must do so one after another."""
    match deed:
        case a.Settle(_, a.Wins(), against):
            return against != x.Bank()
        case a.Transfer(_, source, target) if source != x.Bank() and _are_purses(target) and not account_of(deed).asks:
            return isinstance(target, x.Group) or (are_several and x.SUBJECT in walk(target))
    return False


def _once_each(leaders: Iterator[x.Ranked]) -> tuple[x.Ranked, ...]:
    return tuple(dict.fromkeys(leaders))


def _leaders(node: object) -> Iterator[x.Ranked]:
    match node:
        case a.SetCounter(x.PlayerCounter(player), value):
            yield from _leaders((player, value))
        case x.Coins(x.Ranked(_, None)) | x.SamePlayer() | a.RollTable():
            # All who are level have as much, and "you are the richest" is true of each.
            pass
        case x.PlayerCounter(x.Ranked(_, counter), name) if counter == name or (counter, name) == (
            x.HAND,
            x.HAND_WORTH,
        ):
            pass
        case x.Ranked():
            yield node
        case _:
            yield from (leader for child in children(node) for leader in _leaders(child))


def _reads_others(deed: a.Deed) -> bool:
    if isinstance(deed, a.SetCounter):
        return any(isinstance(node, x.Ranked | x.PlayerCounter) and node != deed.counter for node in walk(deed))
    account = account_of(deed)
    piles = [read.place for read in account.reads if isinstance(read, x.Coins)]
    match deed:
        case a.Transfer(str(), source, target) if source != x.SUBJECT or _are_purses(target):
            piles.append(source)
    return bool(account.flows) and any(map(_are_purses, piles))


def _are_purses(place: x.Place) -> bool:
    return isinstance(place, x.Player | x.Players | x.Winners)
