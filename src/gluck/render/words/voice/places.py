"""Words for players, rooms and the other piles, singly and in sets."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Literal, assert_never

from gluck.model import expressions as x
from gluck.model.messages import authored, msg, msg_in
from gluck.model.text import isolated, listed, units
from gluck.render.words import names
from gluck.render.words.voice.folding import fixed

if TYPE_CHECKING:
    from gluck.render.words.voice import Voice

HowMany = Literal["every", "some", "no", "one", "all"]

_NOUNS: dict[str, dict[HowMany, str]] = {
    "player": {
        "every": msg("everyone"), "some": msg("someone"), "no": msg("nobody"), "one": msg("a player"),
        "all": msg("players"),
    },
    "other player": {
        "every": msg("everyone else"), "some": msg("someone else"), "no": msg("nobody else"),
        "one": msg("another player"), "all": msg("other players"),
    },
    "room": {
        "every": msg("every room"), "some": msg("some room"), "no": msg("no room"), "one": msg("a room"),
        "all": msg("rooms"),
    },
    "empty room": {
        "every": msg("every empty room"), "some": msg("some empty room"), "no": msg("no empty room"),
        "one": msg("an empty room"), "all": msg("empty rooms"),
    },
    "listed room": {
        "every": msg("each of"), "some": msg("any of"), "no": msg("none of"), "one": msg("one of"),
        "all": msg("those of"),
    },
}  # fmt: skip
_IS_EMPTY = x.Compare("=", x.Coins(x.ThisRoom()), x.Number(0))


def place(voice: Voice, place: x.Place) -> str:
    match place:
        case x.Role():
            return voice.by_person(place, msg("you"), msg("them"), _role(voice, place))
        case x.Seat(x.Number(seat)):
            return msg("player {seat}", seat=str(seat))
        case x.Seat(number):
            return msg("the player whose seat is ({number})", number=voice.amount(number))
        case x.Neighbour():
            return _neighbour(voice, place)
        case x.Ranked(end, None):
            return msg("the richest player") if end == "most" else msg("the poorest player")
        case x.Ranked(end, counter):
            return msg("the player with {most}", most=extreme(end, counter))
        case x.Holder(title):
            return names.title(title)
        case x.PickedPlayer(by):
            return chosen(voice, _NOUNS["other player"]["one"], by)
        case x.PickedRoom(by, among):
            return chosen(voice, members(voice, among, "one"), by)
        case x.Rooms((), (), None, True):
            return msg("the board")
        case x.Players() | x.Winners() | x.Rooms():
            return members(voice, place, "every")
        case x.Room(x.Number(number)):
            return _room(voice, number)
        case x.Room(x.OfDice() as number):
            return msg("the room with {number}", number=voice.amount(number))
        case x.Room(number):
            return msg("the room whose number is ({number})", number=voice.amount(number))
        case x.ThisRoom():
            return msg("the room you threw") if voice.this_room == "thrown" else msg("that room")
        case x.Pot(name):
            return names.pot(name)
        case x.Bank():
            return names.bank()
        case _:
            assert_never(place)


def _room(voice: Voice, number: int) -> str:
    """With its name in brackets, where no language need decline it."""
    if not (name := voice.rules.names.get(number)):
        return names.room(number)
    in_passing = f"the {name[4:]}" if name.startswith("The ") else name
    return msg("{room} ({name})", room=names.room(number), name=authored(name, isolated(in_passing)))


def _role(voice: Voice, role: x.Role) -> str:
    if role == x.CANDIDATE:
        return msg("that player")
    return voice.you if voice.you and role != x.ROLLER else msg("the player whose turn it is")


def _neighbour(voice: Voice, neighbour: x.Neighbour) -> str:
    of, who = neighbour.of, voice.place(neighbour.of)
    match neighbour.side:
        case "left":
            another = msg("the player to the left of {who}", who=who)
            return voice.by_person(of, msg("the player on your left"), msg("the player on their left"), another)
        case "right":
            another = msg("the player to the right of {who}", who=who)
            return voice.by_person(of, msg("the player on your right"), msg("the player on their right"), another)
        case "next":
            another = msg("the player after {who}", who=who)
            return voice.by_person(of, msg("the player after you"), msg("the player after them"), another)
        case "previous":
            another = msg("the player before {who}", who=who)
            return voice.by_person(of, msg("the player before you"), msg("the player before them"), another)
        case _:
            assert_never(neighbour.side)


def extreme(end: Literal["most", "fewest"], counter: str | None) -> str:
    if counter is None:
        return msg("the most coins") if end == "most" else msg("the fewest coins")
    if counter == x.HAND:
        return msg("the best hand") if end == "most" else msg("the worst hand")
    name = units(counter)
    if counter.endswith("s"):
        return msg("the most {name}", name=name) if end == "most" else msg("the fewest {name}", name=name)
    return msg("the highest {name}", name=name) if end == "most" else msg("the lowest {name}", name=name)


def chosen(voice: Voice, thing: str, by: x.Player) -> str:
    yours, theirs = msg("{thing} of your choice", thing=thing), msg("{thing} of their choice", thing=thing)
    return voice.by_person(by, yours, theirs, msg("{thing} (chosen by {who})", thing=thing, who=voice.place(by)))


# Sets


def members(voice: Voice, group: x.Group, how_many: HowMany) -> str:
    match group:
        case x.Winners(lost=True):
            return msg("losers") if how_many == "all" else msg("each loser")
        case x.Winners():
            return msg("winners") if how_many == "all" else msg("each winner")
        case x.Players():
            return _players(voice, group, how_many)
        case x.Rooms():
            return _rooms(voice, group, how_many)
        case _:
            assert_never(group)


def _players(voice: Voice, players: x.Players, how_many: HowMany) -> str:
    left_out = players.other_than
    is_plain = left_out and voice.person(left_out) == ("they" if voice.another_acts else "you")
    is_plain = is_plain and not (voice.another_is_named and how_many in ("every", "all") and not players.where)
    noun = _NOUNS["other player" if is_plain else "player"][how_many]
    if players.where:
        noun = voice.such(noun, x.CANDIDATE, players.where)
    if left_out and not is_plain:
        return msg("{set} except {them}", set=noun, them=voice.place(left_out))
    return noun


def _rooms(voice: Voice, rooms: x.Rooms, how_many: HowMany) -> str:
    is_empty = rooms.where == _IS_EMPTY and not rooms.only
    noun = _NOUNS["listed room" if rooms.only else "empty room" if is_empty else "room"][how_many]
    if rooms.only:
        noun = msg("{some_of} {rooms}", some_of=noun, rooms=_room_list(voice, rooms.only))
    if rooms.where and not is_empty:
        noun = replace(voice, this_room="visited", topic=None).such(noun, x.ThisRoom(), rooms.where)
    return msg("{set} except {them}", set=noun, them=_room_list(voice, rooms.without)) if rooms.without else noun


def _room_list(voice: Voice, terms: tuple[x.Room | x.ThisRoom | range, ...]) -> str:
    if len(terms) == 1 and not isinstance(terms[0], range):
        return voice.place(terms[0])
    if (numbers := fixed(terms)) is not None:
        return names.rooms(numbers)
    return listed(_room_list(voice, (term,)) for term in terms)


# Where coins lie, come from and go


def lying_at(voice: Voice, place: x.Place) -> str:
    """Of a set, this is all its members together."""
    if isinstance(place, x.Rooms):
        is_whole = not (place.only or place.without or place.where)
        return lying_on(msg("the board") if is_whole else all_of(voice, place))
    if isinstance(place, x.OneRoom):
        return lying_on(voice.place(place))
    if isinstance(place, x.Pot | x.Bank):
        return msg("in {place}", place=voice.place(place))
    return msg("held by {who}", who=all_of(voice, place) if isinstance(place, x.Group) else voice.place(place))


def lying_on(rooms: str) -> str:
    return msg_in("lying", "on {place}", place=rooms)


def all_of(voice: Voice, group: x.Group) -> str:
    if isinstance(group, x.Rooms) and group.only and not (group.without or group.where):
        return _room_list(voice, group.only)
    if group == x.Players():
        return msg("all the players still in")
    return msg("all the {members}", members=members(voice, group, "all"))


def out_of(voice: Voice, place: x.Place) -> str:
    if place == voice.topic:
        return msg("from it")
    if isinstance(place, x.Pot | x.Bank):
        return msg_in("pot", "from {place}", place=voice.place(place))
    return msg("from {place}", place=voice.place(place))


def into(voice: Voice, place: x.Place) -> str:
    if place == voice.topic:
        return msg("on it")
    if isinstance(place, x.OneRoom | x.Rooms):
        return msg("on {place}", place=voice.place(place))
    if isinstance(place, x.Pot):
        return msg_in("pot", "to {place}", place=voice.place(place))
    return msg("to {place}", place=voice.place(place))
