"""Why each thing in a story happened."""

import re
from functools import lru_cache

from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.messages import msg
from gluck.model.ruleset import After, Ruleset, When
from gluck.model.source import Span
from gluck.model.table import Table
from gluck.model.tree import contains, walk
from gluck.render.words.language import ENGLISH, Language

_Rule = a.Sentence | a.Branch | a.ForEach | After | When


def reason_for(rules: Ruleset, table: Table, language: Language, rule: Span) -> str:
    """Rules are written in English, so there the host's own words serve. Other languages have the voice's."""
    reason, node = _reasons(rules).get(rule, rule), _by_span(rules).get(rule)
    if reason is None:
        return ""
    needs_its_number = isinstance(node, After | When) and contains(node, x.Setting)
    if language == ENGLISH and not needs_its_number:
        return rule.text if reason is rule else re.sub(r"(?i)^(?:\w+ )?if ", "", reason.text)
    return language.say(rule_words(rules, table, reason) or "")


def rule_words(rules: Ruleset, table: Table, rule: Span) -> str | None:
    """A message for the sentence, heading or ending at `rule`, by itself."""
    # Most English stories never come here, and start sooner without the voice.
    from gluck.render.words.rulebook.ending import ending_words
    from gluck.render.words.voice import Voice
    from gluck.render.words.voice.deeds import clause_of
    from gluck.render.words.voice.folding import Known

    voice = Voice(Known(rules, table), this_room="visited")
    match voice.known.folded(_by_span(rules).get(rule)):
        case a.Sentence() as sentence:
            return clause_of(voice, sentence)
        case a.Branch(condition):
            return msg("if {test}", test=voice.condition(condition))
        case a.ForEach(group):
            return voice.place(group)
        case After() | When() as ending:
            return ending_words(voice, ending)
    return None


@lru_cache(maxsize=8)
def _by_span(rules: Ruleset) -> dict[Span, _Rule]:
    return {node.span: node for node in rules.nodes() if isinstance(node, _Rule)}


@lru_cache(maxsize=8)
def _reasons(rules: Ruleset) -> dict[Span, Span | None]:
    """Where something says why better than the sentence does: the `if` above it, or else the throw alone."""
    plain = {node.span: None for node in walk(rules.rolls) if isinstance(node, a.Sentence) and _says_itself(node)}
    sentences = (node for node in rules.nodes() if isinstance(node, a.Sentence))
    plain |= {each.span: None for each in sentences if isinstance(each.deed, a.FillBox)}
    return plain | {
        action.span: node.span
        for node in rules.nodes()
        if isinstance(node, a.Branch) and not contains(node.condition, x.Chooses)
        if re.match(r"(?i)(?:\w+ )?if ", node.span.text)
        for action in node.script
        if isinstance(action, a.Sentence)
    }


def _says_itself(sentence: a.Sentence) -> bool:
    """`pay 1 to room 3` would only repeat what is told."""
    match sentence.deed:
        case a.Transfer(x.Number(), source, target):
            return all(isinstance(end, x.Role | x.Room | x.Pot | x.Bank) for end in (source, target))
        case deed:
            return deed is a.Control.ROLL_AGAIN
