"""Words for conditions. Each reads on from `if`, `when` or `until`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, assert_never

from gluck.model import expressions as x
from gluck.model.messages import msg, msg_in, plural
from gluck.model.scoring import NO_HAND
from gluck.model.text import listed, tally, units
from gluck.model.tree import contains
from gluck.render.words import names
from gluck.render.words.voice.amounts import boxes, coins, dice, enclosed, pattern_words, spelt
from gluck.render.words.voice.places import HowMany, extreme, members
from gluck.render.words.voice.relations import bounded, compared, measured, ranked

if TYPE_CHECKING:
    from gluck.render.words.voice import Voice

_OPPOSITES: dict[x.Relation, x.Relation] = {"=": "!=", "!=": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_ZERO = x.Number(0)
_BEST_AND_WORST = x.Ranked("most", x.HAND), x.Ranked("fewest", x.HAND)
_SOME, _NONE = ((">", 0), (">=", 1), ("!=", 0)), (("=", 0), ("<", 1), ("<=", 0))


def negated(condition: x.Condition) -> x.Condition:
    """The opposite, with its `not` as far inside as it will go."""
    match condition:
        case x.Not(inner):
            return inner
        case x.Compare(relation) if relation in _OPPOSITES:
            return replace(condition, relation=_OPPOSITES[relation])
        case x.And((x.Compare(_, x.Count(x.Winners())), x.Compare(_, x.Count(x.Players(_, x.And((_, _))))))):
            # These two counts are one claim, about the winners.
            pass
        case x.And(conditions):
            return x.Or(tuple(map(negated, conditions)))
        case x.Or(conditions):
            return x.And(tuple(map(negated, conditions)))
    return x.Not(condition)


def topic_of(condition: x.Condition) -> x.Place | None:
    """The player or pile that the condition's words begin with, if there is one."""
    match condition:
        case x.Not(x.Compare("multiple of")) | x.Compare("multiple of"):
            return None
        case x.Not(inner):
            return topic_of(inner)
        case x.Compare(_, x.Coins(place)):
            return None if isinstance(place, x.Group) and place != x.Rooms(as_one=True) else place
        case x.Compare(_, x.PlayerCounter(player)) | x.Status(player) | x.SamePlayer(player) | x.Chooses(player):
            return player
    return None


def _is_a_denial(claim: x.Condition) -> bool:
    """Whether its words hold a `no` or a `not`, which would read badly after `nobody` or `everyone`."""
    if not isinstance(claim, x.Compare) or claim.right not in (_ZERO, x.Number(NO_HAND)):
        return False
    return claim.relation == ("=" if isinstance(topic_of(claim), x.Player) else "!=")


def condition(voice: Voice, condition: x.Condition, who: str | None = None, holds: bool = True) -> str:
    """`who` stands in for the condition's topic."""
    match condition:
        case x.Not(inner):
            return voice.condition(inner, who, not holds)
        case x.And(
            (x.Compare(_, x.Count(x.Winners() as those)), x.Compare(_, x.Count(x.Players(_, x.And((_, claim))))))
        ):
            # The loader makes two counts of `the winner has 3 coins`.
            told = voice.condition(negated(claim), members(voice, those, "every"))
            return told if holds else msg("not {what}", what=msg("({text})", text=told))
        case x.And(conditions) | x.Or(conditions):
            return _joined(voice, condition, conditions) if holds else voice.condition(negated(condition))
        case x.Compare("multiple of", left, right):
            return _is(voice, left, _multiple(voice, right, holds))
        case x.Compare(relation):
            return _comparison(voice, condition if holds else replace(condition, relation=_OPPOSITES[relation]), who)
        case x.Among(amount, values):
            faces = names.faces(values, "or")
            return _is(voice, amount, faces if holds else msg("not {what}", what=faces))
        case x.AllDice() | x.Alike(2) if len(voice.rules.dice.faces) == 2 and not voice.rules.dice_vary:
            holds = holds != (condition == x.AllDice("differ"))
            return msg("the throw is doubles") if holds else msg("the throw is not doubles")
        case x.AllDice("match"):
            return msg("all the dice match") if holds else msg("the dice do not all match")
        case x.AllDice():
            return msg("no two dice match") if holds else msg("at least {count} dice match", count=spelt(2))
        case x.Alike(count) if not voice.sees_the_hand:
            if holds:
                return msg("at least {count} dice match", count=spelt(count))
            return msg("no {count} dice match", count=spelt(count))
        case x.Shows() | x.Alike() | x.Groups() | x.Straight():
            shown = pattern_words(condition)
            denied = msg("the dice do not show {faces}", faces=shown)
            return msg("the dice show {faces}", faces=shown) if holds else denied
        case x.KeptShow(pattern):
            denied = msg("the kept dice do not show {faces}", faces=pattern_words(pattern))
            return msg("the kept dice show {faces}", faces=pattern_words(pattern)) if holds else denied
        case x.NothingScores():
            return msg("nothing scores") if holds else msg("something scores")
        case x.SamePlayer(one, other):
            return _player_is(voice, one, who, _same(voice, other, holds))
        case x.Chooses(player, question):
            return _chooses(voice, player, who, names.saying(question), holds)
        case x.Status(player, "is out"):
            return _out(voice, player, who, holds)
        case x.Status(player, "is safe"):
            return _player_is(voice, player, who, msg("safe") if holds else msg("not {what}", what=msg("safe")))
        case x.Status(player, "has won"):
            return _player_is(voice, player, who, msg("a winner") if holds else msg("not a winner"))
        case x.Status(player, _):
            return _has(voice, player, who, msg_in("owned", "all the coins") if holds else msg("not got all the coins"))
        case x.GameOver():
            return msg("the game has ended") if holds else msg("the game is still going on")
        case _:
            assert_never(condition)


def such(voice: Voice, noun: str, member: x.Place, condition: x.Condition) -> str:
    match condition:
        case x.And(conditions) if conditions:
            for each in conditions:
                noun = voice.such(noun, member, each)
            return noun
        case x.Not(x.Compare(relation) as inner) if relation in _OPPOSITES:
            return voice.such(noun, member, negated(inner))
        case x.Compare("=", x.Coins(), x.Number(0)) if topic_of(condition) == member:
            return msg("{set} with no coins", set=noun)
        case x.Compare() if topic_of(condition) == member:
            return msg("{set} with {holding}", set=noun, holding=_holding(voice, condition))
        case x.Compare("!=", x.SeatOf(x.CANDIDATE), x.SeatOf(other)) | x.Not(x.SamePlayer(x.CANDIDATE, other)):
            return msg("{set} except {them}", set=noun, them=voice.place(other))
    return msg("{set} (only if {condition})", set=noun, condition=voice.condition(condition))


def _unnested(whole: x.And | x.Or) -> Iterator[x.Condition]:
    """What is said of the winners has two parts, and one wording."""
    for each in whole.conditions:
        if isinstance(each, type(whole)) and each.conditions and not contains(each, x.Winners):
            yield from _unnested(each)
        else:
            yield each


def _joined(voice: Voice, whole: x.And | x.Or, conditions: tuple[x.Condition, ...]) -> str:
    if not conditions:
        return msg("anything happens") if isinstance(whole, x.And) else msg("the impossible happens")
    parts = []
    for each in _unnested(whole):
        inner = each.condition if isinstance(each, x.Not) else each
        is_mixed = isinstance(inner, x.And | x.Or) and (type(inner) is type(whole)) != (inner is each)
        parts.append(msg("({text})", text=voice.condition(each)) if is_mixed else voice.condition(each))
    return listed(parts, "and" if isinstance(whole, x.And) else "or")


# Comparisons


def _comparison(voice: Voice, test: x.Compare, who: str | None) -> str:
    place = topic_of(test)
    match test:
        case x.Compare("=" | "!=", x.SeatOf(one), x.SeatOf(other)):
            return _player_is(voice, one, None, _same(voice, other, test.relation == "="))
        case x.Compare("=" | "<=" | ">" | "!=", x.Count(group), x.Number(0)) if told := _of_a_set(voice, test, group):
            return told
        case x.Compare(_, x.Count(x.Players(None, x.Compare() as holding, False)), x.Number(count)) if (
            count > 0 and topic_of(holding) == x.CANDIDATE
        ):
            players = bounded(test.relation, plural("one player", "{count} players", count, count=spelt(count)))
            holds = _holding(voice, holding)
            return plural("{players} has {holding}", "{players} have {holding}", count, players=players, holding=holds)
        case x.Compare(_, x.Count(x.Rooms((), (), x.Compare("=", x.Coins(x.ThisRoom()), x.Number(0)))), x.Number(n)):
            rooms = bounded(test.relation, plural("one room", "{count} rooms", n, count=spelt(n)))
            return plural("{rooms} is empty", "{rooms} are empty", n, rooms=rooms)
        case x.Compare("=", x.KeptDice("number", None), x.Number(0)):
            return msg("no die is kept")
        case x.Compare(relation, x.KeptDice("number", None), x.Number(count)):
            return plural("{dice} is kept", "{dice} are kept", count, dice=bounded(relation, dice(count)))
        case x.Compare(relation, x.KeptDice("number", face), x.Number(count)) if face is not None and count >= 0:
            return _kept_dice_show(voice, relation, count, voice.showing(face))
        case x.Compare("=", x.DiceLeft("number"), x.Number(0)):
            return msg("no die is left")
        case x.Compare(relation, x.DiceLeft("number"), x.Number(count)):
            return plural("{dice} is left", "{dice} are left", count, dice=bounded(relation, dice(count)))
        case x.Compare("=", x.Boxes(_, named, "empty") as some, x.Number(count)) if count == len(named):
            return plural("{rooms} is empty", "{rooms} are empty", count, rooms=boxes(voice, some))
        case x.Compare("!=", x.Boxes(_, (_,), "empty"), x.Number(0 | 1 as count)):
            return voice.condition(x.Compare("=", test.left, x.Number(1 - count)))
        case x.Compare("=", x.Boxes(_, named, "empty") as some, x.Number(0)):
            return plural("{boxes} is filled", "{boxes} are filled", len(named), boxes=boxes(voice, some))
        case x.Compare("=", x.Throws(), x.Number(0)):
            return msg("this turn has had no throw yet")
        case x.Compare("=", x.Throws(), x.Number(1)) if voice.known.rolls and not voice.extra_throw:
            return msg("this is the first throw of the turn")
        case x.Compare(relation, x.Throws(), x.Number(count)):
            throws = bounded(relation, plural("one throw", "{count} throws", count, count=spelt(count)))
            return msg("this turn has had {throws}", throws=throws)
        case x.Compare("=", x.Round(), x.Number(number)):
            return msg("it is round {number}", number=number)
        case x.Compare(">", x.Round(), x.Number(number)):
            return msg("round {number} is over", number=number)
        case x.Compare(_, x.DiceShowing(face), x.Number(count)) if count >= 0:
            return _dice_show(voice, test.relation, count, voice.showing(face))
        case x.Compare(relation, x.Arithmetic() as left, right):
            what = voice.amount(right) if relation == "=" else compared(relation, voice.amount(right))
            return msg("{sum} comes to {what}", sum=voice.amount(left), what=what)
        case x.Compare("=", left, x.Number() as right) if place is None:
            return _is(voice, left, voice.amount(right))
        case x.Compare(relation, left, right) if place is None:
            return _is(voice, left, compared(relation, voice.amount(right)))
        case x.Compare(relation, x.PlayerCounter(_, x.HAND_WORTH) as left, right) if not who:
            is_plain = relation == "=" and isinstance(right, x.Number)
            return _is(voice, left, voice.amount(right) if is_plain else compared(relation, voice.amount(right)))
        case x.Compare(_, x.PlayerCounter(_, x.HAND | x.HAND_WORTH)):
            pass
        case x.Compare(relation, x.PlayerCounter(_, name) as left, right) if not (who or name.endswith("s")):
            what = compared(relation, voice.amount(right))
            return msg_in("counter", "{amount} is {what}", amount=voice.amount(left), what=what)
    assert place is not None
    if isinstance(place, x.Player):
        return _has(voice, place, who, _holding(voice, test))
    pile = who or voice.place(place)
    if test.right == _ZERO and test.relation in ("=", "!=", ">") and not isinstance(place, x.Bank):
        return msg("{pile} is empty", pile=pile) if test.relation == "=" else msg("{pile} is not empty", pile=pile)
    return msg("{pile} holds {holding}", pile=pile, holding=_holding(voice, test))


def _of_a_set(voice: Voice, test: x.Compare, group: x.Group) -> str | None:
    """The loader makes a count of `anyone has no coins`, and this makes a claim of it again."""
    if isinstance(group, x.Winners) or group.where is None:
        return None
    *others, claim = (
        group.where.conditions if isinstance(group.where, x.And) and group.where.conditions else [group.where]
    )
    if topic_of(claim) != (x.ThisRoom() if isinstance(group, x.Rooms) else x.CANDIDATE):
        return None
    how_many: HowMany = "no" if test.relation in ("=", "<=") else "some"
    if how_many == "no" and isinstance(claim, x.Not):
        how_many, claim = "every", claim.condition
    if how_many != "some" and _is_a_denial(claim):
        how_many, claim = "no" if how_many == "every" else "every", negated(claim)
    narrowed = replace(group, where=others[0] if len(others) == 1 else x.And(tuple(others)) if others else None)
    voice = replace(voice, this_room="visited") if isinstance(group, x.Rooms) else voice
    return voice.condition(claim, members(voice, narrowed, how_many))


def _holding(voice: Voice, test: x.Compare) -> str:
    """How many coins, or how much of a counter, the topic has."""
    relation, left, right = test.relation, test.left, test.right
    counter = left.name if isinstance(left, x.PlayerCounter) else None
    if counter == x.HAND_WORTH:
        return msg("a hand worth {what}", what=compared(relation, voice.term(right)))
    if counter == x.HAND and right == x.Number(NO_HAND):
        return msg("no hand") if relation in ("=", "<=") else msg("a hand")
    if counter == x.HAND and isinstance(right, x.PlayerCounter):
        is_extreme = relation == "=" and right.player in _BEST_AND_WORST
        return voice.amount(right) if is_extreme else ranked(relation, voice.place(right.player))
    things = units(counter) if counter else msg("coins")
    if isinstance(right, x.Number):
        if right == _ZERO and relation == "=":
            return msg("no {things}", things=things)
        if right == _ZERO and (relation == ">" or (relation == "!=" and not counter)):
            return things
        return bounded(relation, tally(right.value, counter) if counter else coins(right.value))
    rival = topic_of(replace(test, left=right))
    is_alike = rival is not None and (right.name if isinstance(right, x.PlayerCounter) else None) == counter
    is_a_tie = is_alike and relation == "=" and isinstance(topic_of(test), x.Player)
    if is_a_tie and isinstance(rival, x.Ranked) and rival.counter == counter:
        return extreme(rival.end, counter)
    return measured(relation, things, voice.place(rival) if rival and is_alike else voice.term(right))


def _dice_show(voice: Voice, relation: x.Relation, count: int, face: str) -> str:
    if (relation, count) in _SOME:
        return msg("any die shows {face}", face=face)
    if (relation, count) in _NONE:
        return msg("no die shows {face}", face=face)
    some = bounded(relation, dice(count))
    return plural("{dice} shows {face}", "{dice} show {face}", count, dice=some, face=face)


def _kept_dice_show(voice: Voice, relation: x.Relation, count: int, face: str) -> str:
    if (relation, count) in _SOME:
        return msg("a kept die shows {face}", face=face)
    if (relation, count) in _NONE:
        return msg("no kept die shows {face}", face=face)
    some = bounded(relation, plural("one kept die", "{count} kept dice", count, count=spelt(count)))
    return plural("{dice} shows {face}", "{dice} show {face}", count, dice=some, face=face)


def _multiple(voice: Voice, factor: x.Amount, holds: bool) -> str:
    if factor == x.Number(2):
        return msg("even") if holds else msg("odd")
    multiple = msg("a multiple of {factor}", factor=voice.term(factor))
    return multiple if holds else msg("not {what}", what=multiple)


def _is(voice: Voice, amount: x.Amount, what: str) -> str:
    return msg("{amount} is {what}", amount=enclosed(voice, amount), what=what)


# Of players


def _is_you(voice: Voice, player: x.Player, who: str | None) -> bool:
    return who is None and voice.person(player) == "you"


def _has(voice: Voice, player: x.Player, who: str | None, holding: str) -> str:
    if _is_you(voice, player, who):
        return msg("you have {holding}", holding=holding)
    return msg("{who} has {holding}", who=who or voice.place(player), holding=holding)


def _player_is(voice: Voice, player: x.Player, who: str | None, what: str) -> str:
    if _is_you(voice, player, who):
        return msg("you are {what}", what=what)
    return msg("{who} is {what}", who=who or voice.place(player), what=what)


def _same(voice: Voice, other: x.Player, holds: bool) -> str:
    return voice.place(other) if holds else msg("not {what}", what=voice.place(other))


def _out(voice: Voice, player: x.Player, who: str | None, holds: bool) -> str:
    if isinstance(player, x.Holder):
        return _player_is(voice, player, msg("nobody") if holds else msg("someone"), voice.place(player))
    return _player_is(voice, player, who, msg("out") if holds else msg("still in"))


def _chooses(voice: Voice, player: x.Player, who: str | None, question: str, holds: bool) -> str:
    if _is_you(voice, player, who):
        return msg("you choose {it}", it=question) if holds else msg("you do not choose {it}", it=question)
    who = who or voice.place(player)
    if holds:
        return msg("{who} chooses {it}", who=who, it=question)
    return msg("{who} does not choose {it}", who=who, it=question)
