"""A change to a ruleset's text that would put a finding right."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import accumulate, takewhile


@dataclass(frozen=True, order=True)
class Edit:
    """`text` takes the place of a stretch of the file as it was saved.

    Lines and columns count from 1, in characters, and the end is the first place after the stretch.
    """

    line: int
    column: int
    end_line: int
    end_column: int
    text: str


@dataclass(frozen=True)
class Fix:
    """Its edits belong together, and do not overlap. A guess is offered, but never made unasked.

    `means` says back the rule that it makes, if the ruleset can then be played.
    """

    title: str
    edits: tuple[Edit, ...]
    is_guess: bool = False
    means: str | None = None


def edited(text: str, edits: Iterable[Edit]) -> str:
    """The text of a `Source`, with those edits made."""
    starts = list(accumulate((len(line) + 1 for line in text.split("\n")), initial=0))
    pieces, done = [], 0
    for edit in sorted(edits):
        pieces += [text[done : starts[edit.line - 1] + edit.column - 1], edit.text]
        done = starts[edit.end_line - 1] + edit.end_column - 1
    return "".join(pieces) + text[done:]


def differences(old: str, new: str) -> tuple[Edit, ...]:
    """The edits that make one text of the other."""
    before, after = ([f"{line}\n" for line in text.split("\n")] for text in (old, new))
    before[-1], after[-1] = before[-1][:-1], after[-1][:-1]
    starts = list(accumulate(map(len, before), initial=0))

    def place(offset: int) -> tuple[int, int]:
        return old.count("\n", 0, offset) + 1, offset - old.rfind("\n", 0, offset)

    edits = []
    for kind, first, last, new_first, new_last in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        if kind != "equal":
            gone, come = "".join(before[first:last]), "".join(after[new_first:new_last])
            head = _alike(gone, come)
            tail = _alike(gone[head:][::-1], come[head:][::-1])
            edits.append(Edit(*place(starts[first] + head), *place(starts[last] - tail), come[head : len(come) - tail]))
    return tuple(edits)


def _alike(one: str, other: str) -> int:
    """For how many characters they begin the same."""
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))
