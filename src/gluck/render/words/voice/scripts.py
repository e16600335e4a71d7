"""Words for scripts and their blocks."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING, assert_never

from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.messages import msg
from gluck.model.text import listed
from gluck.model.tree import contains, swapped, walk
from gluck.model.values import Values
from gluck.render.words import names
from gluck.render.words.voice.amounts import spelt
from gluck.render.words.voice.conditions import negated, topic_of
from gluck.render.words.voice.deeds import clause_of
from gluck.render.words.voice.points import Clause

if TYPE_CHECKING:
    from gluck.render.words.voice import Voice

NOTHING = (Clause(msg("nothing happens"), is_deed=True),)
_STOPS = (a.Control.END_TURN, a.Control.END_GAME, a.Control.WIN)
_ONESELF = {x.SUBJECT, x.YOU, x.ROLLER}
_AS_THEIRS = {x.YOU: x.SUBJECT}
_PICKS = x.PickedPlayer | x.PickedRoom
_HALVES: dict[str, a.Portion] = {"/ rounded down": "half rounded down", "/ rounded up": "half rounded up"}
_MOST_TABLE_SIZES = 4


def script(voice: Voice, script: a.Script) -> tuple[Clause, ...]:
    """Another throw comes only when all else is done, so that is where it is told."""
    steps = _steps(voice, script)
    deeds = [step for step in steps if not _is_another_throw(voice, step)]
    again = [] if deeds and _stops(deeds[-1]) else [step for step in steps if _is_another_throw(voice, step)][:1]
    clauses: list[Clause] = []
    for place, step in enumerate(deeds, 1):
        here = voice.after(tuple(deeds[max(place - 2, 0) : place - 1]))
        clauses += _action(replace(here, more_follows=voice.more_follows or place < len(deeds)), step)
    if again:
        text = msg("then throw again") if clauses else msg("throw again")
        if clauses and isinstance(deeds[-1], a.If) and not any(node in _STOPS for node in walk(deeds[-1])):
            text = msg("then, in any case, throw again")
        text = msg("throw again once the rest is done") if voice.more_follows else text
        clauses.append(Clause(text, about=a.Control.ROLL_AGAIN, is_deed=True))
    return tuple(clauses)


def _is_another_throw(voice: Voice, step: a.Action) -> bool:
    return isinstance(step, a.Sentence) and step.deed is a.Control.ROLL_AGAIN and voice.person(step.subject) == "you"


def _steps(voice: Voice, script: a.Script) -> list[a.Action]:
    """The actions that can be reached, with each `if` opened up whose answer is known."""
    steps: list[a.Action] = []
    for action in script:
        if isinstance(action, a.Part):
            steps += _steps(voice, action.script)
            continue
        if isinstance(action, a.ForEach) and isinstance(action.group, x.Role) and voice.person(action.group) == "you":
            action = a.If((a.Branch(x.Not(x.Status(action.group, "is out")), action.script, action.span),))
        if isinstance(action, a.FallBack) and (sure := voice.sure_script(action.table)) is not None:
            steps += _steps(voice, sure)
        elif not isinstance(action, a.If):
            steps.append(action)
        elif branches := _open_branches(voice, action):
            steps += _steps(voice, branches[0].script) if branches[0].condition == x.ALWAYS else [a.If(branches)]
        if steps and _stops(steps[-1]):
            break
    return steps


def _open_branches(voice: Voice, block: a.If) -> tuple[a.Branch, ...]:
    branches = []
    for branch in block.branches:
        if (condition := voice.known.folded(branch.condition)) != x.NEVER:
            branches.append(replace(branch, condition=condition))
        if condition == x.ALWAYS:
            break
    return tuple(branches)


def _action(voice: Voice, action: a.Action) -> tuple[Clause, ...]:
    match action:
        case a.Sentence():
            return _sentence(voice, voice.known.folded(action))
        case a.If(branches):
            return tuple(_branches(voice, branches))
        case a.ForEach(group, body):
            return _for_each(voice, voice.known.folded(group), body)
        case a.Repeat(times, body):
            return _repeat(voice, voice.known.folded(times), body)
        case a.RepeatUntil(condition, body):
            condition = voice.known.folded(condition)
            heading = msg("until {condition}, do this again and again", condition=voice.condition(condition))
            return _block(heading, _looping(voice).script(body), condition)
        case a.SecondRoll():
            return voice.second_roll(action)
        case a.FallBack(table):
            return voice.fall_back(table)
        case a.Part(body):
            return voice.script(body)
        case a.AsUsual():
            raise AssertionError('the loader fills in every "as usual"')
        case _:
            assert_never(action)


# Sentences


def _sentence(voice: Voice, sentence: a.Sentence) -> tuple[Clause, ...]:
    sentence = _as_a_portion(sentence)
    if voice.you and sentence.subject == x.YOU and contains(sentence, _PICKS | x.PickedNumber):
        sentence = replace(sentence, deed=swapped(sentence.deed, _AS_THEIRS))
    deed = sentence.deed
    coins = deed.coins if isinstance(deed, a.Transfer | a.Bet) else None
    amount = deed.turns if isinstance(deed, a.MissTurns) else coins
    is_yours = voice.person(sentence.subject) == "you"
    oneself = {
        each for each in _ONESELF if each in (x.SUBJECT, sentence.subject) or (is_yours and voice.person(each) == "you")
    }
    goes_nowhere = isinstance(deed, a.Transfer) and (
        {deed.source, deed.target} <= oneself or deed.goes_nowhere(sentence.subject)
    )
    # A pick is still asked for, even if nothing comes of it.
    is_for_naught = isinstance(amount, x.Number) and amount.value <= 0 and not contains(sentence, _PICKS)
    if deed is a.Control.NOTHING or goes_nowhere or is_for_naught:
        return (Clause(msg("nothing happens"), about=sentence, is_deed=True),) if voice.tells_idle_deeds else ()
    if isinstance(deed, a.Transfer | a.Bet) and (for_this_table := _for_this_table(voice, sentence, deed)):
        return for_this_table
    if isinstance(coins, x.Arithmetic) and coins.operator.startswith("/") and not contains(coins, x.Role):
        return *_division(voice, coins), Clause(clause_of(voice, sentence, that_many=True), about=sentence)
    return (Clause(clause_of(voice, sentence), about=sentence, is_deed=True),)


def _as_a_portion(sentence: a.Sentence) -> a.Sentence:
    """`as many as the number of your coins`, paid to one place, is all of them."""
    purses = {x.Coins(x.SUBJECT), *([x.Coins(x.YOU)] if sentence.subject == x.YOU else ())}
    match deed := sentence.deed:
        case a.Transfer(coins, x.SUBJECT, place) | a.Bet(coins, place):
            if coins in purses and not isinstance(place, x.Group):
                return replace(sentence, deed=replace(deed, coins="all"))
            if isinstance(coins, x.Arithmetic) and coins.left in purses and coins.right == x.Number(2):
                half = _HALVES.get(coins.operator)
                return replace(sentence, deed=replace(deed, coins=half)) if half else sentence
    return sentence


def _division(voice: Voice, division: x.Arithmetic) -> tuple[Clause, ...]:
    left, right = voice.term(division.left), voice.term(division.right)
    task = msg("divide {left} by {right}, and round down", left=left, right=right)
    if division.operator == "/ rounded up":
        task = msg("divide {left} by {right}, and round up", left=left, right=right)
    if results := _by_table_size(voice, division, voice.rules.players[:_MOST_TABLE_SIZES]):
        task = msg("{task} (that is {amounts})", task=task, amounts=_sizes(results))
    return (Clause(task),)


def _for_this_table(voice: Voice, sentence: a.Sentence, deed: a.Transfer | a.Bet) -> tuple[Clause, ...]:
    """The plain number, and what it becomes as the table changes."""
    if isinstance(deed.coins, x.Number | str) or not voice.seated:
        return ()
    if not (results := _by_table_size(voice, deed.coins, range(voice.seated, 1, -1))):
        return ()
    (coins, _), *fewer = results
    told = Clause(clause_of(voice, replace(sentence, deed=replace(deed, coins=x.Number(coins)))), about=sentence)
    if voice.rules.joining != "never" or len(fewer) > _MOST_TABLE_SIZES:
        formula = voice.amount(deed.coins)
        return told, Clause(msg("if players come or go, the number of coins is {amount}", amount=formula))
    shrunk = Clause(msg("as players drop out, that becomes {amounts}", amounts=_sizes(fewer)))
    return (told, shrunk) if fewer else (told,)


def _by_table_size(voice: Voice, amount: x.Amount, sizes: range) -> list[tuple[int, Values]]:
    """Each value, with the sizes that give it. Empty, unless the size is all that the amount hangs on."""
    folded = {size: replace(voice.known, players=size).folded(amount) for size in sizes}
    values = {size: each.value for size, each in folded.items() if isinstance(each, x.Number) and each.value > 0}
    runs = groupby(values, values.__getitem__)
    return [(value, Values.of(run)) for value, run in runs] if len(values) == len(sizes) else []


# Blocks


def _branches(voice: Voice, branches: tuple[a.Branch, ...]) -> Iterator[Clause]:
    topic = topic_of(branches[0].condition)
    is_either_or = len(branches) == 1 or branches[1].condition == x.ALWAYS
    piles = {node for node in walk(branches[0].condition) if isinstance(node, x.OneRoom | x.Rooms | x.Pot)}
    told = []
    for branch in branches:
        voice = voice.after(branch.condition)
        # A room is "it" for as long as nothing else has been spoken of.
        is_brief = len(branch.script) == 1 and isinstance(branch.script[0], a.Sentence)
        topic = topic if is_brief and is_either_or and isinstance(topic, x.OneRoom) and piles == {topic} else None
        told.append((branch.condition, replace(voice, topic=topic).script(branch.script)))
    while told and not told[-1][1]:
        told.pop()
    if len(told) == 2 and is_either_or and not told[0][1]:
        told = [(negated(told[0][0]), told[1][1])]
    for place, (condition, clauses) in enumerate(told):
        yield _branch(voice, condition, clauses or NOTHING, is_first=place == 0)


def _branch(voice: Voice, condition: x.Condition, clauses: tuple[Clause, ...], is_first: bool) -> Clause:
    deed, test = clauses[0].text, voice.condition(condition)
    if condition == x.ALWAYS:
        heading, line = msg("otherwise"), msg("otherwise, {deed}", deed=deed)
    elif is_first and isinstance(condition, x.Not) and isinstance(condition.condition, x.And):
        test = voice.condition(condition.condition)
        heading, line = msg("unless {test}", test=test), msg("unless {test}, {deed}", test=test, deed=deed)
    elif is_first:
        heading, line = msg("if {test}", test=test), msg("if {test}, {deed}", test=test, deed=deed)
    else:
        heading = msg("otherwise, if {test}", test=test)
        line = msg("otherwise, if {test}, {deed}", test=test, deed=deed)
    return one_line_or_block(heading, line, clauses, condition)


def _looping(voice: Voice) -> Voice:
    return replace(voice, more_follows=True)


def _for_each(voice: Voice, group: x.Group | x.Player | x.OneRoom, body: a.Script) -> tuple[Clause, ...]:
    each = voice.place(group)
    if isinstance(group, x.Rooms | x.OneRoom):
        voice = replace(_looping(voice), this_room="visited", known=replace(voice.known, room=None))
        heading = msg("do this for {room}", room=each)
        if isinstance(group, x.Rooms):
            heading = msg("do this for {rooms}, from the lowest up", rooms=each)
        return _block(heading, voice.script(body), group)
    clauses = replace(_looping(voice), you=None, you_are_the_roller=False).script(body)
    sentence = _done_by(group, body) or _done_by(group, tuple(each.about for each in clauses))
    if sentence and group != x.YOU:
        return _action(voice, sentence)
    if isinstance(group, x.Group) and not _is_private(body):
        return _block(
            msg("in turn, starting with {first}, {who} does this", first=voice.place(x.YOU), who=each),
            clauses,
            group,
        )
    return _block(msg("{who} does this", who=each), clauses, group)


def _is_private(body: a.Script) -> bool:
    """Whether it touches nothing but the doer's own counters, so that who goes first cannot matter."""
    nodes = list(walk(body))
    deeds = [node.deed for node in nodes if isinstance(node, a.Sentence)]
    is_own = all(isinstance(deed, a.SetCounter) and isinstance(deed.counter, x.PlayerCounter) for deed in deeds)
    players = {node for node in nodes if isinstance(node, x.Player | x.Group)}
    return is_own and players <= {x.YOU} and not contains(body, x.Chooses | x.PickedNumber | a.SecondRoll)


def _repeat(voice: Voice, times: x.Amount, body: a.Script) -> tuple[Clause, ...]:
    if isinstance(times, x.Number) and times.value <= 1:
        return voice.script(body) if times.value == 1 else ()
    if isinstance(times, x.Number):
        heading = msg("do this {count} times", count=spelt(times.value))
    elif isinstance(times, x.DiceShowing):
        heading = msg("for each die that shows {face}", face=voice.showing(times.face))
    else:
        heading = msg("do this as many times as {amount}", amount=voice.amount(times))
    return _block(heading, _looping(voice).script(body), times)


def one_line_or_block(heading: str, line: str, clauses: tuple[Clause, ...], about: object = None) -> Clause:
    """`line` is the heading and the first clause as one sentence, which reads better if that is all there is."""
    if len(clauses) == 1 and clauses[0].is_deed:
        return Clause(line, about=(about, clauses[0]))
    return Clause(heading, clauses, about)


def _done_by(who: x.Player | x.Players | x.Winners, told: tuple[object, ...]) -> a.Sentence | None:
    """A block for a player or a set, as one sentence with them as its subject, where that means the same."""
    match told:
        case (a.Sentence(x.YOU, deed) as sentence,) if not isinstance(deed, a.Settle | a.Vacate | a.Control):
            # Ties and sets go round from `you`, who would then be somebody else.
            if not contains(deed, x.Ranked | x.Players | x.Winners):
                return replace(sentence, subject=who, deed=swapped(deed, _AS_THEIRS), in_turn=True)
    return None


def _sizes(results: list[tuple[int, Values]]) -> str:
    return listed(
        msg("{amount} with {players} players", amount=value, players=names.faces(sizes, "or"))
        for value, sizes in results
    )


def _block(heading: str, clauses: tuple[Clause, ...], about: object) -> tuple[Clause, ...]:
    return (Clause(heading, clauses, about),) if clauses else ()


def _stops(action: a.Action) -> bool:
    return isinstance(action, a.Sentence) and action.subject == x.YOU and action.deed in _STOPS
