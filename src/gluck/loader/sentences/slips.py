"""Looks a refused sentence up in `grammar/slips.yaml`."""

import re
from functools import cache
from typing import NamedTuple

import yaml

from gluck.loader.bundled import DATA


class Slip(NamedTuple):
    pattern: str
    message: str
    hint: str


@cache
def _slips() -> list[Slip]:
    return [Slip(**entry) for entry in yaml.safe_load((DATA / "grammar" / "slips.yaml").read_bytes())]


def slip_at(words: list[str], index: int) -> Slip | None:
    """The first slip that touches this word of the sentence, or stops just before it."""
    sentence = " ".join(words)
    for slip in _slips():
        for match in re.finditer(slip.pattern, sentence):
            if sentence.count(" ", 0, match.start()) <= index <= sentence.count(" ", 0, match.end()) + 1:
                return slip
    return None
