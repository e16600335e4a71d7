"""Reads what is asked of the end of a game, in the words of its rules."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from gluck.loader.assembly import names_in
from gluck.loader.document.tree import Text
from gluck.loader.files.references import Archive
from gluck.loader.report import Report
from gluck.loader.resolve.scopes import Scope
from gluck.loader.resolve.soundness import Soundness
from gluck.loader.sentences import fits, parse
from gluck.loader.sentences.vocabulary import Vocabulary
from gluck.model import expressions as x
from gluck.model.errors import RulesetError, TableError
from gluck.model.ruleset import Question, Ruleset
from gluck.model.source import Source, Span
from gluck.model.table import Table
from gluck.model.text import quoted
from gluck.model.tree import walk

Goal = Literal["amount", "condition"]


def asking(rules: Ruleset, table: Table, of: Sequence[str], chance: Sequence[str]) -> Ruleset:
    """The same game, with those amounts and conditions worked out at its end. Raises GluckError."""
    if not (of or chance):
        return rules
    origin, report = rules.origin, Report()
    vocabulary = names_in(origin.game, origin.house_rules, Archive(origin))
    asked = [_question(words, "amount", vocabulary) for words in dict.fromkeys(of)]
    asked += [_question(words, "condition", vocabulary) for words in dict.fromkeys(chance)]
    for place, question in enumerate(asked):
        with report.catching():
            asked[place] = Soundness(rules).fitted(question, Scope("at end", question.span, may_ask=False))
        if len(table.names) > 1 and x.YOU in walk(question):
            hint = 'name the player, as in "player 1\'s coins", or "the roller\'s coins" for the last to roll'
            raise TableError(f"{quoted(question.words)} does not say which player it means", hint)
    if report.errors:
        raise RulesetError(report.in_order())
    return replace(rules, asked=tuple(asked))


def _question(words: str, goal: Goal, vocabulary: Vocabulary) -> Question:
    line = " ".join(unicodedata.normalize("NFC", words).split())
    text = _text(line, goal)
    # Asking for "score" is asking for "your score".
    if not fits(text, goal, vocabulary) and fits(yours := _text(f"your {line}", goal), goal, vocabulary):
        text = yours
    other: Goal = "condition" if goal == "amount" else "amount"
    if not fits(text, goal, vocabulary) and fits(text, other, vocabulary):
        what = 'a condition, so ask for its "chance"' if goal == "amount" else 'an amount, so ask for it with "of"'
        raise TableError(f"{quoted(line)} is {what}")
    return Question(words, parse(text, goal, vocabulary), text.span)


def _text(line: str, goal: Goal) -> Text:
    source = Source("<of>" if goal == "amount" else "<chance>", f"{line}\n")
    return Text(line, lambda start, end: Span(source, 1, start + 1, max(end - start, 1), line[start:end]))
