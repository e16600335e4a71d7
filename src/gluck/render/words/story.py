"""Tells a game's events in sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import pairwise
from typing import Literal, assert_never

from gluck.engine import events as e
from gluck.engine.game import Game
from gluck.engine.in_view import hands_thrown, is_bust
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.messages import msg, plural
from gluck.model.ruleset import Ruleset
from gluck.model.source import Span
from gluck.model.text import listed, person, tally
from gluck.model.tree import contains
from gluck.render.words import names
from gluck.render.words.language import ENGLISH, Language
from gluck.render.words.movements import Movements, moves_with
from gluck.render.words.reasons import reason_for

Kind = Literal["heading", "throw", "effect", "aside", "exit", "speech"]
_BOUNDARY = e.TurnBegan | e.RoundEnded | e.LastRound | e.LastTurns | e.Ended | e.Joined | e.Returned | e.Corrected


@dataclass(frozen=True)
class Line:
    """An `effect` follows from the throw above it, and an `aside` from no throw. `why` gives the `rule`."""

    kind: Kind
    text: str
    rule: Span | None = None
    why: str = ""


def story(game: Game, events: Sequence[e.Event] | None = None, language: Language = ENGLISH) -> Iterator[Line]:
    """The whole game so far, or just these events of it."""
    if events is not None:
        yield from _Narrator(game, "effect", language).tell(events)
        return
    if game.events and not isinstance(game.events[0], e.TurnBegan | e.Ended):
        yield Line("heading", language.say(msg("Before the first throw")))
    lines = list(_Narrator(game, "aside", language).tell(game.events))
    # A round in which nothing has happened yet needs no heading.
    yield from lines[:-1] if lines and lines[-1].kind == "heading" else lines


def result(game: Game, language: Language = ENGLISH) -> str:
    """Who won, or else whose move it is."""
    return language.say(_result(game))


def _result(game: Game) -> str:
    players, rolls = game.state.names, plural("{n} roll", "{n} rolls", game.rolls)
    if game.lot:
        return msg("After {rolls} the game is not over: a lot is to be drawn.", rolls=rolls)
    if not game.over:
        who = person(players[(game.next or 1) - 1])
        return msg("After {rolls} the game is not over: {who} is to move.", rolls=rolls, who=who)
    if game.losers and len(players) > 1:
        return _losers(game, rolls)
    winners = game.winners
    if not winners and game.state.still_in:
        return msg("Nobody wins, after {rolls}.", rolls=rolls)
    if not winners:
        return msg("Nobody wins: after {rolls} no player is left.", rolls=rolls)
    who, scores = listed(person(players[seat - 1]) for seat in winners), [_score(game, seat) for seat in winners]
    is_scored = _is_scored(game.rules)
    if len(winners) == 1 and is_scored:
        return msg("{who} wins with {score}, after {rolls}.", who=who, score=scores[0], rolls=rolls)
    if len(winners) == 1:
        return msg("{who} wins, after {rolls}.", who=who, rolls=rolls)
    if len(set(scores)) == 1 and is_scored:
        return msg("{who} share the win with {score} each, after {rolls}.", who=who, score=scores[0], rolls=rolls)
    return msg("{who} share the win, after {rolls}.", who=who, rolls=rolls)


def _losers(game: Game, rolls: str) -> str:
    who, first = listed(person(game.state.names[seat - 1]) for seat in game.losers), game.losers[0]
    if len(game.losers) == 1 and _is_scored(game.rules) and not game.state.safe:
        return msg("{who} loses with {score}, after {rolls}.", who=who, score=_score(game, first), rolls=rolls)
    return plural("{who} loses, after {rolls}.", "{who} lose, after {rolls}.", len(game.losers), who=who, rolls=rolls)


def _score(game: Game, seat: int) -> str:
    player, counter = game.players[seat - 1], names.played_for(game.rules)
    return tally(player.counters[counter], counter) if counter else names.coins(player.coins)


def _is_scored(rules: Ruleset) -> bool:
    """To be the last one in, with no coin at stake, is no score, and nor is a hand."""
    if rules.winner.counter:
        return rules.winner.counter != x.HAND
    return rules.has_coins or bool(rules.player_counters and rules.names_winners)


class _Narrator:
    def __init__(self, game: Game, kind: Kind, language: Language) -> None:
        self.rules, self.table, self.kind, self.language = game.rules, game.table, kind, language
        self.players, self.roll_names = [person(name) for name in game.state.names], names.of_rolls(game.rules)
        self.hands = {id(throw): hand for throw, hand in hands_thrown(game.events if game.rules.has_hands else ())}
        self.some_are_safe = bool(game.state.safe)
        self.movements = Movements(self.players)
        self.reason_for = cache(partial(reason_for, game.rules, game.table, language))
        sentences = [node for node in game.rules.nodes() if isinstance(node, a.Sentence)]
        self.takings = {it.span for it in sentences if isinstance(it.deed, a.Transfer) and it.deed.target == x.SUBJECT}
        self.speeches = {it.span for it in sentences if isinstance(it.deed, a.Say) and it.subject != x.YOU}

    def tell(self, events: Sequence[e.Event]) -> Iterator[Line]:
        for batch, following in pairwise([*_batches(events), []]):
            event = batch[0]
            if isinstance(event, _BOUNDARY):
                self.kind = "aside"
            elif isinstance(event, e.Threw):
                self.kind = "effect"
            yield from self.lines(batch)
            is_last = following and isinstance(following[0], _BOUNDARY)
            if isinstance(event, e.Threw) and is_last and not self.rules.ranks:
                is_lost = is_bust(event, self.rules, self.table)
                yield self.line(msg("Nothing scores") if is_lost else msg("Nothing happens"), event.rule)

    def lines(self, batch: list[e.Event]) -> Iterator[Line]:
        event, moves = batch[0], [each for each in batch if isinstance(each, e.Moved)]
        who = self.players[seat - 1] if (seat := getattr(event, "seat", None)) else ""
        match event:
            case e.TurnBegan(_, number, opens_round, missed):
                if opens_round:
                    yield self.line(msg("Round {number}", number=str(number)), kind="heading")
                if missed:
                    yield self.line(msg("{who} misses this turn", who=who))
            case e.Threw(second=False, rule=rule):
                text, hand = msg("{who} throws {dice}", who=who, dice=self.throw(event)), self.hands.get(id(event), ())
                if len(hand) > len(event.dice):
                    text = msg("{throw}, and has {hand}", throw=text, hand=names.thrown(hand))
                yield self.line(text, rule, "throw")
            case e.Threw(rule=rule):
                text = msg("{who} throws a second roll of {dice}", who=who, dice=self.throw(event))
                yield self.line(text, rule, "throw")
            case e.Moved(rule=rule):
                yield self.because(self.movements.moved(moves, rule in self.takings), rule)
            case e.Settled(rule=rule):
                yield self.because(self.movements.settled(event, moves), rule)
            case e.Swapped(rule=rule):
                yield self.because(self.movements.swapped(event, moves), rule)
            case e.Counted(None, counter, value, rule):
                yield self.because(msg("{counter} is now {value}", counter=names.named(counter), value=value), rule)
            case e.Counted(_, counter, value, rule):
                yield self.because(msg("{who} has {tally}", who=who, tally=tally(value, counter)), rule)
            case e.TitleMoved(title, _, rule):
                title = names.title(title)
                text = msg("{who} becomes {title}", who=who, title=title)
                yield self.because(text if who else msg("Nobody is {title} any more", title=title), rule)
            case e.Answered():
                yield self.line(_answer(who, event), event.rule)
            case e.Picked(_, pick, rule):
                yield self.line(msg("{who} picks {pick}", who=who, pick=self.movements.piles([pick])), rule)
            case e.Drawn(_, level, rule):
                players = listed(self.players[each - 1] for each in level)
                yield self.line(msg("{players} are level, and the lot falls on {who}", players=players, who=who), rule)
            case e.ChoseNumber(_, number, rule):
                yield self.line(msg("{who} chooses {number}", who=who, number=number), rule)
            case e.KeptDice():
                yield self.line(_kept(who, event), event.rule)
            case e.Filled(_, box, score, rule):
                yield self.line(msg("{who} writes {score} in {box}", who=who, score=score, box=names.saying(box)), rule)
            case e.Safe(_, rule):
                yield self.because(msg("{who} is safe", who=who), rule)
            case e.WillStart(_, rule):
                yield self.line(msg("{who} starts the next round", who=who), rule)
            case e.WillPlay(seats, rule):
                text = plural(
                    "Only {who} plays the next round", "Only {who} play the next round",
                    len(seats), who=listed(self.players[each - 1] for each in seats),
                )  # fmt: skip
                yield self.line(text, rule)
            case e.CutShort(rule):
                yield self.because(msg("The round ends with this turn"), rule)
            case e.LastTurns(_, rule):
                yield self.because(msg("Everyone but {who} has one more turn", who=who), rule)
            case e.PickedUp(_, rule):
                yield self.because(msg("{who} picks up the kept dice", who=who), rule)
            case e.FellShort(_, rule):
                yield self.because(msg("{who} cannot pay in full", who=who), rule)
            case e.WentOut(_, rule):
                text = msg("{who} is out", who=who) if rule else msg("{who} leaves the table", who=who)
                yield self.line(text, rule, "exit")
            case e.Joined():
                yield self.line(msg("{who} joins the game", who=who))
            case e.Returned():
                yield self.line(msg("{who} comes back to the table", who=who))
            case e.Corrected():
                yield self.line(self.movements.corrected(event))
            case e.RollsAgain(_, rule):
                yield self.because(msg("{who} earns another throw", who=who), rule)
            case e.WillMiss(_, turns, rule):
                yield self.because(plural("{who} will miss a turn", "{who} will miss {n} turns", turns, who=who), rule)
            case e.Reversed(rule):
                yield self.because(msg("Play now goes the other way"), rule)
            case e.LastRound(rule):
                timed = msg("Time is up, and this round is the last")
                yield self.because(timed if self.is_timed(rule) else msg("This round is the last"), rule)
            case e.Ended(rule):
                yield self.line(msg("The end"), kind="heading")
                over = msg("Time is up, and the game is over") if self.is_timed(rule) else msg("The game is over")
                yield self.because(over if rule or self.some_are_safe else msg("Too few are left to play on"), rule)
            case e.Said():
                yield self.said([each for each in batch if isinstance(each, e.Said)])
            case e.RoundEnded():
                pass
            case _:
                assert_never(event)

    def line(self, text: str, rule: Span | None = None, kind: Kind | None = None) -> Line:
        return Line(kind or self.kind, self.language.say(text), rule)

    def because(self, text: str, rule: Span | None) -> Line:
        rule = rule if rule and rule.line else None
        return Line(self.kind, self.language.say(text), rule, self.reason_for(rule) if rule else "")

    def is_timed(self, rule: Span | None) -> bool:
        return any(ending.span == rule for ending in self.rules.timed_endings)

    def said(self, chorus: list[e.Said]) -> Line:
        """A plain `say` is the game's own word to the table, and has no speaker."""
        words, rule = names.saying(chorus[0].text), chorus[0].rule
        if len(chorus) > 1 or rule in self.speeches:
            who = listed(self.players[said.seat - 1] for said in chorus)
            words = plural("{who} says {words}", "{who} say {words}", len(chorus), who=who, words=words)
        return self.line(words, rule, "speech")

    def throw(self, event: e.Threw) -> str:
        known = self.roll_names
        if event.total is None:
            return listed(
                msg("{face} ({name})", face=names.face(face), name=names.named(known[face]))
                if face in known
                else names.face(face)
                for face in event.dice
            )
        if (self.rules.has_hands or self.rules.scoring) and not _reads_totals(self.rules):
            return names.thrown(event.dice)
        total = f"{names.thrown(event.dice)} = {event.total}" if len(event.dice) > 1 else str(event.total)
        if event.total in known:
            return msg("{total}, {name}", total=total, name=names.named(known[event.total]))
        return total


def _answer(who: str, event: e.Answered) -> str:
    question = names.saying(event.question)
    if event.room is not None:
        question = msg("{question} for {room}", question=question, room=names.room(event.room))
    if event.yes:
        return msg("{who} says yes to {question}", who=who, question=question)
    return msg("{who} says no to {question}", who=who, question=question)


def _kept(who: str, event: e.KeptDice) -> str:
    if not event.dice:
        return msg("{who} keeps none of these dice", who=who)
    dice, kept = names.thrown(event.dice), names.thrown(event.kept)
    if dice == kept:
        return msg("{who} keeps {dice}", who=who, dice=dice)
    return msg("{who} keeps {dice}, and has {kept}", who=who, dice=dice, kept=kept)


def _batches(events: Sequence[e.Event]) -> list[list[e.Event]]:
    """Each is told in one sentence: coins that move together, or the same words from one player after another."""
    batches: list[list[e.Event]] = []
    for event in events:
        if batches and (moves_with(event, batches[-1]) or _echoes(event, batches[-1])):
            batches[-1].append(event)
        else:
            batches.append([event])
    return batches


def _echoes(said: e.Event, batch: list[e.Event]) -> bool:
    return isinstance(said, e.Said) and all(
        isinstance(each, e.Said) and each.rule == said.rule and each.seat != said.seat for each in batch
    )


@lru_cache(maxsize=8)
def _reads_totals(rules: Ruleset) -> bool:
    """Whether the total of a single throw can matter."""
    return bool(rules.rolls.named or rules.names) or contains((rules.rolls, rules.hooks["after roll"]), x.Roll)
