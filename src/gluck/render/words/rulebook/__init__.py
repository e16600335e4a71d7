"""The merged rules in plain words, as an outline that a terminal or a page can set out."""

from collections.abc import Iterable
from dataclasses import replace

from gluck.model import actions as a
from gluck.model.account import account_of
from gluck.model.messages import msg
from gluck.model.ruleset import BETWEEN_TURNS, HOOKS, Ruleset
from gluck.model.table import Table
from gluck.model.tree import walk
from gluck.model.wording import Question
from gluck.render.words.language import ENGLISH, Language
from gluck.render.words.rulebook import ending, equipment, hands, notes, turn
from gluck.render.words.rulebook.moments import (
    MOMENTS,
    at_moment,
    computer_choice,
    computer_way,
    falling_short,
    joining,
    voice_of,
)
from gluck.render.words.rulebook.wording import own_line
from gluck.render.words.voice import Clause, Point, finished
from gluck.render.words.voice.scripts import NOTHING


def rulebook(rules: Ruleset, table: Table, language: Language = ENGLISH, seated: bool = False) -> list[Point]:
    """The sections, leaving out those with nothing to say. If `seated`, the rules are for just so many players."""
    voice = voice_of(rules, table, seated)
    lines = voice.lines(rules.rolls, rules.outcomes)
    hooks = {hook: at_moment(voice, hook).script(rules.hooks[hook]) for hook in HOOKS}
    throw = turn.heading(rules, lines)
    if len(lines) == 1 and lines[0].clauses == NOTHING and hooks["after roll"]:
        # No throw has a script of its own, so what follows each is all there is to tell.
        lines, hooks["after roll"] = [replace(lines[0], clauses=hooks["after roll"])], ()
    elif len(lines) == 1 and lines[0].clauses == NOTHING and rules.has_hands:
        lines = [replace(lines[0], clauses=(Clause(msg("that is your hand")),))]
    elif a.Control.ROLL_AGAIN in walk(tuple(lines)) and not (hooks["after roll"] or rules.dice.has_words):
        over = (Clause(msg("nothing happens, and your turn is over")),)
        lines = [replace(line, clauses=over) if line.clauses == NOTHING else line for line in lines]
    welcome = joining(voice, hooks.pop("when joining"))
    last_steps = hooks.pop("at end")
    in_play = (*(line.clauses for line in lines), *hooks.values(), welcome)
    can_owe = any(flow.owed for flow in account_of((in_play, last_steps)).flows)
    short = falling_short(voice) if can_owe else ()
    end = ending.Ending(voice, (*in_play, short), last_steps)
    ends = end.clauses()
    own_lines = turn.worded(lines, rules, table)
    scoring, ranks, boxes = (
        tuple(hands.table_line(voice, line) for line in each) for each in (rules.scoring, rules.ranks, rules.boxes)
    )
    told = list(walk((in_play, short, ends, ranks, boxes, rules.dice.count)))
    shown = list(walk((*own_lines, *hooks.values(), welcome, short, ends, boxes, rules.dice.count)))
    within_turns = (*lines, short, *(clauses for hook, clauses in hooks.items() if hook not in BETWEEN_TURNS))
    good_to_know = (
        *hands.notes(voice, [*shown, *walk((scoring, ranks))]),
        *notes.on_turns(rules, lines, told, shown),
        *notes.on_coins(voice, told),
        *notes.on_players(rules, told, within_turns, (hooks["setup"], hooks["after round"], welcome, last_steps)),
    )

    def section(heading: str, said: Iterable[Clause | str]) -> Point:
        clauses = (Clause(each) if isinstance(each, str) else each for each in said)
        return Point(language.say(heading), finished(clauses, language))

    def tabulated(heading: str, clauses: tuple[Clause, ...]) -> Point:
        rows = (turn.Row(each.text, each.points, label=each.text) for each in finished(clauses, language))
        return Point(language.say(heading), tuple(rows))

    sections = [
        section(msg("The aim"), end.aim()),
        section(msg("Who starts"), notes.who_starts(rules, told)),
        section(msg("What you need"), equipment.equipment(voice, shown, turn.named_in(own_lines, rules), seated)),
        *(section(MOMENTS[hook], hooks[hook]) for hook in ("setup", "before turn", "before roll")),
        Point(language.say(throw), turn.rolls(own_lines, rules, language)),
        *(section(MOMENTS[hook], hooks[hook]) for hook in ("after roll", "after turn", "after round")),
        tabulated(msg("What scores"), scoring),
        section(msg("The hands, from the best"), ranks),
        tabulated(msg("The boxes"), boxes),
        section(msg("Bets"), notes.bets(voice, told)),
        section(msg("If you cannot pay in full"), (*short, *notes.on_falling_short(short, told))),
        section(msg("Good to know"), good_to_know),
        section(msg("Joining late"), welcome),
        section(msg("The end"), ends),
    ]
    return [each for each in sections if each.points]


def computer_choices(rules: Ruleset, table: Table, language: Language = ENGLISH) -> Point:
    voice = voice_of(rules, table)
    own = {question: own_line(Question(question), rules, table) for question in rules.choices}
    clauses = [Clause(line) if line else computer_choice(voice, question) for question, line in own.items()]
    clauses += [computer_way(voice, kind) for kind in rules.ways]
    return Point(language.say(msg("How the computer plays")), finished(clauses, language))
