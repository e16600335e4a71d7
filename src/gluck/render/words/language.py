"""Puts messages into a guest's language, from the gettext catalogues in `languages/`."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeVar, cast

from gluck.model.ruleset import Ruleset
from gluck.model.text import first_sentence
from gluck.render.words.translator import folders, translator

T = TypeVar("T")


def language_codes() -> list[str]:
    return ["en", *folders()]


@dataclass(frozen=True)
class Language:
    """`code` is one of `language_codes()`."""

    code: str
    bundled: frozenset[str] | None = None
    """Which of a ruleset's words may be translated. Where no one game is in question, all may."""

    def of(self, rules: Ruleset) -> "Language":
        """For speaking of this game, in which the host's own names stay as they are."""
        return self if self.code == "en" else replace(self, bundled=_bundled_words(rules))

    def say(self, text: str) -> str:
        """A message in this language. Any other string is left as it is."""
        return str(text) if self.code == "en" else translator(self.code).say(text, bundled=self.bundled)

    def throughout(self, data: T) -> T:
        """Data for JSON, with every message in it said."""
        return data if self.code == "en" else cast(T, self._throughout(data))

    def _throughout(self, data: object) -> object:
        match data:
            case str():
                return self.say(data)
            case dict():
                return {key: self._throughout(value) for key, value in data.items()}
            case list() | tuple():
                return [*map(self._throughout, data)]
        return data


ENGLISH = Language("en")


@lru_cache(maxsize=8)
def _bundled_words(rules: Ruleset) -> frozenset[str]:
    """By their paths, since a saved game holds its own copies of the files. The workbench's goes by its name."""
    # Here, so that a command can set Python up for a quick start before the loader is imported.
    from gluck.loader.data import DATA
    from gluck.loader.document import tree_of
    from gluck.loader.document.tree import texts_in
    from gluck.loader.files.bundled import bundled_files

    paths = {path for name, file in bundled_files().items() for path in (name, file.relative_to(DATA).as_posix())}
    texts = (text for each in rules.credits if each.file.path in paths for text in texts_in(tree_of(each.file)))
    return frozenset(name for text in texts for name in _names_in(" ".join(text.value.split())))


def _names_in(words: str) -> tuple[str, ...]:
    """A key or value, and the parts of it that can be a name or a saying."""
    return words, first_sentence(words), *words.split(", "), *re.findall('"(.*?)"', words)
