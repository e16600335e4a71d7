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
    settles: bool = False
    """Whether several do it at once, and one could change a purse or a counter that the next reads."""
    rations: bool = False
    """Whether coins may run out on their way to several. Between turns all are then paid at once, and in proportion."""


def care_for(rule: object) -> Care:
    # Those who go in turn each have lots of their own drawn for the deed.
    lots = tuple(dict.fromkeys(_leaders(rule.subject if isinstance(rule, a.Sentence) and rule.in_turn else rule)))
    if not isinstance(rule, a.Sentence) or rule.in_turn:
        return Care(lots)
    are_several = isinstance(rule.subject, x.Group)
    return Care(lots, are_several and _reads_others(rule.deed), _may_run_out(rule.deed, are_several))


def _may_run_out(deed: a.Deed, are_several: bool) -> bool:
    """Those who have to choose must do so one after another."""
    match deed:
        case a.Settle(_, a.Wins(), against):
            return against != x.Bank()
        case a.Transfer(_, source, target) if source != x.Bank() and _are_purses(target) and not account_of(deed).asks:
            return isinstance(target, x.Group) or (are_several and x.SUBJECT in walk(target))
    return False


def _leaders(node: object) -> Iterator[x.Ranked]:
    match node:
        case a.SetCounter(x.PlayerCounter(player), value):
            yield from _leaders((player, value))
        case x.Coins(x.Ranked(_, None)) | x.SamePlayer() | a.RollTable():
            # All who are level have as much, and "you are the richest" is true of each.
            pass
        case x.PlayerCounter(x.Ranked(_, counter), name) if counter == (x.HAND if name == x.HAND_WORTH else name):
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
