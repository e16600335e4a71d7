"""The rows of `grammar/lenient.txt`."""

import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from gluck.loader.data import DATA

_RULE = re.compile(r"(?P<makes>\S*) +(?P<rows>.*?)(?: (?P<arrow><->|<-|->|~+>) (?P<term>.*))?")


class Symbol(NamedTuple):
    names: tuple[str, ...]
    is_optional: bool
    is_handed: bool


class Row(NamedTuple):
    makes: str
    symbols: tuple[Symbol, ...]
    term: str
    doubt: int


@cache
def rows(direction: str) -> dict[str, list[Row]]:
    """By what they make: those that read, for ">", or those that print, for "<"."""
    found, makes = defaultdict[str, list[Row]](list), ""
    for line in (DATA / "grammar" / "lenient.txt").read_text(encoding="utf-8").splitlines():
        if line[:1] != "#" and (rule := _RULE.fullmatch(line)):
            makes, arrow, ways = rule["makes"] or makes, rule["arrow"] or "->", rule["rows"].split(" ; ")
            for way in (ways if direction == ">" else ways[:1]) if direction in arrow else ():
                symbols = tuple(_symbol(word) for word in way.split() if word != "the" or direction == "<")
                found[makes].append(Row(makes, symbols, (rule["term"] or "$1").replace("$", "_"), arrow.count("~")))
    return found


def _symbol(word: str) -> Symbol:
    names = word.removeprefix("=").removesuffix("?").replace("_", " ").split("|")
    return Symbol(tuple(names), word[-1] == "?", word[0] == "=" or word[0].isupper())
