"""Words for amounts."""

from __future__ import annotations

from typing import TYPE_CHECKING, assert_never

from gluck.model import expressions as x
from gluck.model.messages import authored, msg, msg_in, plural
from gluck.model.text import listed, units
from gluck.model.tree import walk
from gluck.model.values import Values
from gluck.render.words import names
from gluck.render.words.voice.places import chosen, extreme, lying_at, lying_on, members

if TYPE_CHECKING:
    from gluck.render.words.voice import Voice

_SMALL_NUMBERS = (
    msg("two"), msg("three"), msg("four"), msg("five"), msg("six"), msg("seven"), msg("eight"), msg("nine"), msg("ten"),
    msg("eleven"), msg("twelve"),
)  # fmt: skip
_OF_DICE = {
    "highest": msg("the number on the highest die"),
    "lowest": msg("the number on the lowest die"),
    "matching": msg("the number on the matching dice"),
    "unmatched": msg("the number on the odd die out"),
}
_SUMS = ("+", "-")


def spelt(count: int) -> str | int:
    """For a count of things, of which there is not just one."""
    return _SMALL_NUMBERS[count - 2] if 2 <= count <= 12 else count


def coins(count: int) -> str:
    return plural("one coin", "{count} coins", count, count=spelt(count))


def dice(count: int) -> str:
    return plural("one die", "{count} dice", count, count=spelt(count))


def pattern_words(pattern: x.Pattern) -> str:
    match pattern:
        case x.Alike(2):
            return msg("a pair")
        case x.Alike(count):
            return msg("{count} of a kind", count=spelt(count))
        case x.Groups((3, 2)):
            return msg("a full house")
        case x.Groups(sizes) if set(sizes) == {2}:
            return msg("{count} pairs", count=spelt(len(sizes)))
        case x.Groups(sizes):
            return listed(pattern_words(x.Alike(size)) for size in sizes)
        case x.Straight(length):
            return msg("a straight of {count}", count=length)
        case x.Shows(faces):
            return listed(map(names.face, faces))
        case _:
            assert_never(pattern)


def counter(name: str) -> str:
    one, many = msg('the "{name}"', name=names.named(name)), msg('the count of "{name}"', name=names.named(name))
    return authored(name, many if name.endswith("s") else one, "the {} (counter)")


def amount(voice: Voice, amount: x.Amount) -> str:
    match amount:
        case x.Number(value):
            return msg("{number}", number=value)
        case x.Setting():
            return voice.amount(voice.known.folded(amount))
        case x.Counter(name):
            return counter(name)
        case x.PlayerCounter(player, x.HAND):
            return _hand(voice, player)
        case x.PlayerCounter(player, x.HAND_WORTH):
            return msg("the worth of {hand}", hand=_hand(voice, player))
        case x.PlayerCounter(player, name):
            what, who = units(name), voice.place(player)
            another = msg("the {name} of {who}", name=what, who=who)
            return voice.by_person(player, msg("your {name}", name=what), msg("their {name}", name=what), another)
        case x.Coins(x.Role() as player) if voice.person(player) != "another":
            return voice.by_person(player, msg("the number of your coins"), msg("the number of their coins"), "")
        case x.Coins(place):
            return msg("the number of coins {where}", where=lying_at(voice, place))
        case x.Staked(bets):
            return msg("the number of coins in {bets}", bets=bets_named(voice, bets))
        case x.SeatOf(player):
            another = msg("the seat number of {who}", who=voice.place(player))
            return voice.by_person(player, msg("your seat number"), msg("their seat number"), another)
        case x.Roll() if voice.rules.dice.has_words:
            return msg("the face thrown")
        case x.Roll() if voice.sees_the_hand:
            return msg("the total of the dice")
        case x.Roll():
            is_one_die = len(voice.rules.dice.faces) == 1 and not voice.rules.dice.count
            return msg("the number thrown") if is_one_die else msg("the total thrown")
        case x.Die(position):
            return msg("the result of die {position}", position=position)
        case x.RoomNumber():
            return voice.amount(x.Roll()) if voice.this_room == "thrown" else msg("the number of that room")
        case x.Round():
            return msg("the number of the round")
        case x.Count(x.Players(None, None, False)):
            return msg("the number of players in the game")
        case x.Count(group):
            return msg("the number of {members}", members=members(voice, group, "all"))
        case x.DiceShowing(face):
            return msg("the number of dice that show {face}", face=voice.showing(face))
        case x.OfDice(which):
            return _OF_DICE[which]
        case x.TotalOf(pattern):
            return msg("the total of {pattern}", pattern=pattern_words(pattern))
        case x.Worth(of):
            return msg("the worth of the throw") if of == "the roll" else msg("the worth of the dice just kept")
        case x.Boxes(_, named, "total"):
            return plural("{boxes}", "the total of {boxes}", len(named), boxes=boxes(voice, amount))
        case x.Boxes(player, named) if voice.person(player) == "you" and len(named) == len(voice.rules.boxes):
            return msg("the number of your empty boxes")
        case x.Boxes():
            return msg("the number of {boxes} that are empty", boxes=boxes(voice, amount))
        case x.Option(of):
            return msg("that number") if of == "number" else msg("the worth of that box")
        case x.KeptDice(measure, None):
            return msg("the number of kept dice") if measure == "number" else msg("the total of the kept dice")
        case x.KeptDice(measure, showing):
            face = voice.showing(showing) if showing is not None else ""
            number = msg("the number of kept dice that show {face}", face=face)
            return number if measure == "number" else msg("the total of the kept dice that show {face}", face=face)
        case x.DiceLeft(measure):
            return msg("the number of dice left") if measure == "number" else msg("the total of the dice left")
        case x.Throws():
            return msg("the number of throws so far this turn")
        case x.PickedNumber(by, low, high):
            picked, most = chosen(voice, msg("a number"), by), enclosed(voice, high)
            return msg("{number} from {low} to {high}", number=picked, low=voice.term(low), high=most)
        case x.Arithmetic():
            return _arithmetic(voice, amount)
        case _:
            assert_never(amount)


def _hand(voice: Voice, player: x.Player) -> str:
    if isinstance(player, x.Ranked) and player.counter == x.HAND:
        return extreme(player.end, x.HAND)
    another = msg("the hand of {who}", who=voice.place(player))
    return voice.by_person(player, msg("your hand"), msg("their hand"), another)


def boxes(voice: Voice, some: x.Boxes) -> str:
    card, count = [box.name for box in voice.rules.boxes], len(some.names)
    first, which = card.index(some.names[0]), listed(map(names.saying, some.names))
    if count > 1 and list(some.names) == card[first : first + count]:
        which = msg("{low} to {high}", low=names.saying(some.names[0]), high=names.saying(some.names[-1]))
    another = plural("the box of {who}", "the boxes of {who}", count, who=voice.place(some.player))
    whose = voice.by_person(
        some.player, plural("your box", "your boxes", count), plural("their box", "their boxes", count), another
    )
    return whose if count == len(card) and some.measure == "empty" else msg("{boxes} {names}", boxes=whose, names=which)


def as_many(voice: Voice, amount: x.Amount) -> str:
    match amount:
        case x.Roll() | x.RoomNumber() if amount == x.Roll() or voice.this_room == "thrown":
            return msg("as many as the dice show")
        case x.Coins(x.Role() as player) if voice.person(player) == "you":
            return msg("as many as you have coins")
        case x.Arithmetic("smaller", x.Coins() | x.Roll() as left, x.Number(most)):
            return msg("{left}, but at most {right}", left=as_many(voice, left), right=most)
    return msg("as many as {amount}", amount=voice.amount(amount))


def term(voice: Voice, amount: x.Amount) -> str:
    """The amount as part of another. One that ends in an amount of its own could run on into the rest."""
    words, tests = voice.amount(amount), (node for node in walk(amount) if isinstance(node, x.Compare))
    is_open = isinstance(amount, x.Arithmetic) or any(not isinstance(test.right, x.Number) for test in tests)
    return msg("({text})", text=words) if is_open else words


def enclosed(voice: Voice, amount: x.Amount) -> str:
    """In brackets where its "but at least" might be taken to go with the words round it."""
    is_bounded = isinstance(amount, x.Arithmetic) and amount.operator in ("smaller", "larger")
    return voice.term(amount) if is_bounded else voice.amount(amount)


def _arithmetic(voice: Voice, sum_: x.Arithmetic) -> str:
    sign, first = sum_.operator, sum_.left
    reads_on = isinstance(first, x.Arithmetic) and sign in _SUMS and first.operator in _SUMS
    left, right = voice.amount(first) if reads_on else voice.term(first), voice.term(sum_.right)
    if sign in ("smaller", "larger") and isinstance(first, x.Number):
        left, right = right, left
    match sign:
        case "+":
            return msg("{left} plus {right}", left=left, right=right)
        case "-":
            return msg("{left} minus {right}", left=left, right=right)
        case "*" if x.Number(2) in (first, sum_.right):
            return msg("twice {amount}", amount=right if first == x.Number(2) else left)
        case "*":
            return msg("{left} times {right}", left=left, right=right)
        case "/ rounded down":
            return msg("{left} divided by {right}, rounded down", left=left, right=right)
        case "/ rounded up":
            return msg("{left} divided by {right}, rounded up", left=left, right=right)
        case "smaller":
            return msg("{left}, but at most {right}", left=left, right=right)
        case "larger":
            return msg("{left}, but at least {right}", left=left, right=right)
        case _:
            assert_never(sign)


def showing(voice: Voice, face: x.Showing) -> str:
    if isinstance(face, str):
        return names.named(face)
    if isinstance(face, Values) and face.words:
        return names.faces(face, "or")
    if isinstance(face, Values | x.Number):
        return msg_in("face", "{number}", number=names.faces(face, "or") if isinstance(face, Values) else face.value)
    if isinstance(face, x.ThisRoom | x.Room):
        return msg("the sign of {room}", room=voice.place(face)) if voice.rules.dice.has_words else _number(voice, face)
    return voice.term(face)


def _number(voice: Voice, room: x.ThisRoom | x.Room) -> str:
    return voice.term(room.number if isinstance(room, x.Room) else x.RoomNumber())


def bets_named(voice: Voice, bets: x.Bets) -> str:
    whose: str = msg("all bets")
    if bets.owner:
        another = msg("the bets of {who}", who=voice.place(bets.owner))
        whose = voice.by_person(bets.owner, msg("your bets"), msg("their bets"), another)
    if isinstance(bets.on, x.Rooms) and not (bets.on.only or bets.on.without or bets.on.where):
        return whose if bets.owner else msg("all bets still on the board")
    is_listed = isinstance(bets.on, x.Rooms) and not (bets.on.without or bets.on.where)
    return msg(
        "{bets} {where}", bets=whose, where=lying_at(voice, bets.on) if is_listed else lying_on(voice.place(bets.on))
    )
