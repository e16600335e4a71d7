"""The keys of a ruleset file, their other spellings in `grammar/keys.yaml`, and what an unknown one may mean."""

import re
from dataclasses import replace

from gluck.loader.data import word_table
from gluck.loader.document.lexemes import spelt_as_one_of
from gluck.loader.document.tree import Items, Node, Text
from gluck.loader.schema.models import RuleKeys, RulesetFile
from gluck.loader.schema.numbers import is_number, tidy
from gluck.model.text import NUMBER_WORDS, fold, nearest

KEYS = RulesetFile.keys()
RULE_KEYS = RuleKeys.keys()
FREE_TEXT = tuple(name for name, field in RulesetFile.model_fields.items() if field.annotation is str)

_SPELLINGS = {other: key for key, others in word_table("keys", "spellings").items() for other in others.split(", ")}
_SHORT_FORMS = word_table("keys", "short forms")


def key_spelling(typed: str) -> str:
    name = spelt_as_one_of(typed, KEYS)
    return _SPELLINGS.get(name, name)


def in_full(key: Text, value: Node) -> tuple[str, Node]:
    """The key in its standard spelling, and its value. `rounds: 10` is a line of `ends`."""
    name = key_spelling(key.value)
    if name not in _SHORT_FORMS or not (isinstance(value, Text) and is_number(tidy(value))):
        return name, value
    name, line = _SHORT_FORMS[name].format(tidy(value)).split(": ")
    return name, Items((Text(line, lambda start, end: replace(value.span, text=line[start:end])),), value.span)


def is_roll(key: Text) -> bool:
    return bool(re.match(r"\d|otherwise$", key.value.lower()))


def key_meant(key: Text, value: Node) -> str | None:
    name = key_spelling(key.value)
    if advice(key, value) or name in NUMBER_WORDS:
        return None
    other_words = word_table("keys", "other words")
    return next((each for each, words in other_words.items() if name in words.split(", ")), nearest(name, KEYS))


def is_surely(name: str, meant: str) -> bool:
    """Whether what stands under the name can be checked as that key's, with no fear of findings that only mislead."""
    return nearest(name, KEYS) == meant or set(meant.split()) <= set(name.split())


def advice(key: Text, value: Node) -> str | None:
    line = f"{key_spelling(key.value)}: {fold(value.value) if isinstance(value, Text) else ''}"[:200]
    matches = ((re.match(pattern, line), hint) for pattern, hint in word_table("keys", "advice").items())
    return next((match.expand(hint) for match, hint in matches if match), None)


def hint_for_key(key: Text, value: Node) -> str:
    if meant := key_meant(key, value):
        return f'did you mean "{meant}"?'
    if is_roll(key):
        return 'what a roll does goes under "rolls:", indented by two spaces'
    return advice(key, value) or (
        'a rule goes under "rolls", "setup", "after roll" or "ends", a number of your own under "settings", and a '
        'remark under "about"; the reference lists every key'
    )
