"""The tables of what scores, of how hands rank, and of the boxes, with what a newcomer must know to read them."""

from collections.abc import Iterator
from dataclasses import replace

from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.messages import msg, plural
from gluck.model.scoring import Box, Rank, Scoring
from gluck.model.text import listed
from gluck.render.words import names
from gluck.render.words.voice import Clause, Voice
from gluck.render.words.voice.amounts import pattern_words
from gluck.render.words.voice.tables import whole_throws


def table_line(voice: Voice, line: Scoring | Box | Rank) -> Clause:
    """What the line is called, and beneath that what it gives."""
    voice, line = replace(voice, sees_the_hand=True), voice.known.folded(line)
    match line:
        case Scoring(x.Shows((face,))):
            return Clause(msg("each {face}", face=names.face(face)), (Clause(_worth(voice, line.worth)),), line)
        case Scoring(x.Shows(faces)):
            return Clause(names.thrown(sorted(faces, key=int)), (Clause(_worth(voice, line.worth)),), line)
        case Scoring(pattern, worth):
            return Clause(pattern_words(pattern), (Clause(_worth(voice, worth)),), line)
        case Box(name, worth, condition):
            gives = _worth(voice, worth)
            if condition != x.ALWAYS:
                gives = msg("{worth} if {test}", worth=gives, test=voice.condition(condition))
            return Clause(names.named(name), (Clause(gives),), line)
    told = _hands(voice, line.condition)
    if isinstance(line.by, x.Number):
        told = msg("{hands}, all equally good", hands=told)
    elif line.by:
        told = msg("{hands}, by {amount}", hands=told, amount=voice.amount(line.by))
    if any(isinstance(node, x.PlayerCounter) and node.name == x.HAND_WORTH for node in voice.rules.nodes()):
        told = msg("{hands}: worth {amount}", hands=told, amount=voice.amount(line.worth))
    return Clause(told, about=line)


def _worth(voice: Voice, worth: x.Amount) -> str:
    match worth:
        case x.DiceShowing():
            return _worth(voice, x.Arithmetic("*", x.Number(1), worth))
        case x.Arithmetic("*", x.Number(each), x.DiceShowing(face)) | x.Arithmetic(
            "*", x.DiceShowing(face), x.Number(each)
        ):
            return msg("{worth} for each die that shows {face}", worth=each, face=voice.showing(face))
    return voice.amount(worth)


def _hands(voice: Voice, condition: x.Condition) -> str:
    match condition:
        case x.ALWAYS:
            return msg("any other hand") if len(voice.rules.ranks) > 1 else msg("any hand")
        case x.Or(kinds) if kinds:
            return listed((_hands(voice, kind) for kind in kinds), "or")
        case x.Shows():
            return whole_throws([condition])
        case x.Alike(2) if len(voice.rules.dice.faces) == 2:
            return msg("doubles")
        case x.Alike() | x.Groups() | x.Straight():
            return pattern_words(condition)
        case x.Among(x.Roll(), totals):
            return msg("a total of {totals}", totals=names.faces(totals, "or"))
    return msg("a hand where {test}", test=voice.condition(condition))


def notes(voice: Voice, shown: list[object]) -> Iterator[str]:
    rules = voice.rules
    if any(isinstance(node, a.KeepChosen) and node.among == "the hand" for node in shown):
        yield msg("to throw again, keep the dice you like and throw the rest, even any that you kept before")
        yield msg("you need not throw again; keep them all, and you throw no more this turn")
    if rules.scoring:
        yield msg("only dice of one throw score together, and each die counts once, in the way that scores most")
    if any(isinstance(line.pattern, x.Alike) for line in rules.scoring):
        yield msg("a line is for just so many dice; one more of the same number needs a line of its own")
    if any(isinstance(node, a.KeepChosen) and node.among == "scoring dice" for node in shown):
        yield msg("you need not set aside all that scores, but at least one die, and none that does not score")
    if rules.ranks:
        yield msg("your hand is all the dice as they lie at the end of your turn; when a round begins, nobody has one")
        yield from _on_ranks(voice)
    if rules.boxes:
        yield msg(
            "a box is filled once, by all the dice as they lie, and adds to your score; if they do not fit it, write 0"
        )
    if any(isinstance(node, x.TotalOf) for node in shown):
        yield msg("for the total of a pair or the like, count just those dice, and the highest that fit")
    patterns = [node for node in shown if isinstance(node, x.Groups | x.Straight)]
    if x.Groups((3, 2)) in patterns:
        yield msg("a full house is three of one number and two of another")
    if any(isinstance(each, x.Groups) and each.sizes != (3, 2) for each in patterns):
        yield msg("where several pairs or sets are needed, each is of a different number")
    if any(isinstance(each, x.Straight) for each in patterns):
        yield msg("a straight is that many numbers in a row")


def _on_ranks(voice: Voice) -> Iterator[str]:
    ranks, dice = voice.rules.ranks, len(voice.rules.dice.faces)
    within = plural(
        "of two hands on one line, the higher wins",
        "of two hands on one line, the highest die wins, then the next highest, and so on",
        dice,
    )
    if any(line.by and not isinstance(line.by, x.Number) for line in ranks):
        yield msg('where a line says "by", the more of that wins')
    if not all(line.by or (isinstance(line.condition, x.Shows) and line.condition.whole) for line in ranks):
        yield within
    if not any(line.condition == x.ALWAYS for line in ranks):
        yield msg("a hand that no line names is below them all")
