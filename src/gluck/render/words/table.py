"""What a live table says besides the story, at a terminal or on a page. Each sentence is a message to translate."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, assert_never

from gluck.engine.game import Game
from gluck.engine.interruptions import kind_of, pile_called, rest_of, way_back
from gluck.engine.moves import ChoiceDue, Correct, Join, Leave, Numbers, Return
from gluck.engine.notation import cite, read_number, read_seat, who_is_level
from gluck.model.messages import msg, plural
from gluck.model.text import capitalised, listed, person, printable, quoted
from gluck.model.values import Values
from gluck.render.words import names
from gluck.render.words.language import Language
from gluck.render.words.movements import Movements
from gluck.render.words.reasons import rule_words

if TYPE_CHECKING:
    from gluck.table import LiveTable, News


def due(game: Game) -> str:
    """Who is to do what. Empty once the game is over."""
    if not (due := game.due):
        return ""
    name = person(game.state.names[due.seat - 1])
    if isinstance(due, ChoiceDue):
        return _choice(due, name, game)
    is_usual = len(due.dice) == len(game.rules.dice.faces) and not game.rules.dice.count
    dice = "" if is_usual else plural(" ({n} die)", " ({n} dice)", len(due.dice))
    return {
        "first": msg("{name}, your throw{dice}.", name=name, dice=dice),
        "again": msg("{name}, throw again{dice}.", name=name, dice=dice),
        "second": msg("{name}, throw your second roll{dice}.", name=name, dice=dice),
    }[due.what]


def _choice(choice: ChoiceDue, name: str, game: Game) -> str:
    where = "" if choice.room is None else msg(" for {room}", room=names.room(choice.room))
    match choice.what:
        case "answer":
            question = quoted(names.named(choice.question))
            return msg("{name}, do you choose {question}{where}?", name=name, question=question, where=where)
        case "room":
            return msg("{name}, pick a room{where}.", name=name, where=where)
        case "lot":
            return msg("{players} are level. Who wins the throw-off?", players=who_is_level(choice, game.state))
        case "player":
            return msg("{name}, pick a player{where}.", name=name, where=where)
        case "number":
            assert isinstance(choice.options, Numbers)
            low, high = (str(choice.options.values[end]) for end in (0, -1))
            return msg(
                "{name}, choose a number from {low} to {high}{where}.", name=name, low=low, high=high, where=where
            )
        case "box":
            return msg("{name}, you have {dice}. Which box do you fill?", name=name, dice=listed(game.state.hand))
        case "dice":
            return msg("{name}, you have {dice}. Which do you keep?", name=name, dice=listed(game.state.loose))
        case _:
            assert_never(choice.what)


def rule_due(game: Game, language: Language) -> str:
    """What a choice is for, translated. A question says so itself, and so do the figures beside boxes and dice."""
    choice = game.due
    if not isinstance(choice, ChoiceDue) or choice.what in ("answer", "box") or choice.worths:
        return ""
    words = rule_words(game.rules, game.table, choice.rule) or printable(choice.rule.text)
    return f"{capitalised(language.say(words))}."


def absence(seat: int, game: Game) -> str:
    """Why this player has no turn. Empty if they have."""
    state = game.state
    if seat in state.safe:
        return msg("safe")
    if seat not in state.still_in:
        return msg("left") if seat in state.left else msg("out")
    return msg("sits this round out") if seat in state.sitting_out else ""


def waiting(table: "LiveTable") -> list[str]:
    """A sentence for each move whose time has not come. At the end, one for each player who never got a seat."""
    game = table.game
    if game.over:
        unseated = (who_waits(move, game) for move in table.waiting if kind_of(move) in (Join, Return))
        return [msg("The game ended while {name} was waiting for a seat.", name=person(name)) for name in unseated]
    return [_waiting(move, game) for move in table.waiting]


def who_waits(move: str, game: Game) -> str:
    """The name of the player whom a waiting move is about, or else the words for its room or pot."""
    state, kind, rest = game.state, kind_of(move), rest_of(move)
    who = rest.rpartition(" by ")[0] if kind is Correct else rest
    seat = read_seat(who, state, ())
    return state.names[seat - 1] if kind is not Join and seat in state.seats else who


def _waiting(move: str, game: Game) -> str:
    kind, name, rules = kind_of(move), person(who_waits(move, game)), game.rules
    when = msg("after this turn")
    if isinstance(rules.joining, Values):
        when = msg("after a roll of {rolls}", rolls=str(rules.joining))
    if kind is Join:
        return msg("{name} is waiting to join {when}.", name=name, when=when)
    if kind is Return:
        return msg("{name} is waiting to return {when}.", name=name, when=when)
    if kind is Leave:
        return msg("{name} will leave after this turn.", name=name)
    if kind is Correct:
        where, _, number = rest_of(move).rpartition(" by ")
        pile, difference = pile_called(where, rules, game.state), read_number(number) or 0
        place = Movements([*map(person, game.state.names)]).piles([pile]) if pile else where
        if difference < 0:
            return msg("After this turn the count for {place} goes down by {n}.", place=place, n=-difference)
        return msg("After this turn the count for {place} goes up by {n}.", place=place, n=difference)
    return msg("Time will be called after this roll.")


def notes(news: "News", game: Game) -> list[str]:
    """What an act did that the story does not tell."""
    said = [_took_back(news.undone, game)] if news.undone else []
    if news.withdrawn:
        said.append(msg("{move} is no longer waiting.", move=cite(_by_name(news.withdrawn, game))))
    if news.newcomer and (advice := way_back(news.newcomer, game.state)):
        said.append(msg("To join is to start afresh. If you undo that, {advice}.", advice=advice))
    return said


def _by_name(move: str, game: Game) -> str:
    """Moves are recorded by seat, and people know each other by name."""
    if kind_of(move) is Join:
        return move
    names = {f"player {seat}": name for seat, name in enumerate(game.state.names, 1)}
    return re.sub(r"\bplayer \d+", lambda seat: names.get(seat[0], seat[0]), move)


def _took_back(moves: Sequence[str], game: Game) -> str:
    move, more = cite(_by_name(moves[0], game)), len(moves) - 1
    if not more:
        return msg("Took back {move}.", move=move)
    return plural(
        "Took back {move} and the move after it.", "Took back {move} and the {n} moves after it.", more, move=move
    )
