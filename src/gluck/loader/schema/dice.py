"""Reads `dice`."""

import re
from dataclasses import dataclass

from gluck.loader.document.lexemes import phrase
from gluck.loader.document.tree import Items, Node, Text
from gluck.loader.report import refusal
from gluck.loader.schema.numbers import NUMBER, digits, fraction_refused, number_range, pieces, tidy
from gluck.loader.schema.shapes import as_texts, wrong_shape
from gluck.model import limits
from gluck.model.dice import Faces
from gluck.model.text import NUMBER_WORDS, quoted
from gluck.model.values import Face

REFUSED_FACES = ("yes", "no", "else", "otherwise", "the", "and", "or", "not")

_EXAMPLE = '"2d6", or the faces in brackets, as in "[sun, moon, star]"'
_NOTATIONS = (
    re.compile(rf"(?P<count>{NUMBER})? ?[x×*]? ?[dw] ?(?P<sides>\d+)s?"),
    re.compile(rf"(?P<count>{NUMBER}|an?) (?:(?P<sides>{NUMBER})[- ]sided )?(?:dice|die)"),
)

# Without brackets, a list that has one of these words is a description of the dice, not their faces.
_PROSE = re.compile(r"\b(?:dice|die|sided|sides|faces|with|marked)\b", re.IGNORECASE)


@dataclass(frozen=True)
class WrittenDice:
    faces: tuple[Faces, ...]
    count: Text | None = None


def read_dice(node: Node) -> tuple[Faces, ...]:
    """`2d6`, `d6 + d4`, a list of faces, or a list of such lists or lines."""
    items = (
        node.items if isinstance(node, Items) else tuple(pieces(node, r"[+,]| and ")) if isinstance(node, Text) else ()
    )
    if not items:
        raise wrong_shape(node, "the dice", _EXAMPLE)
    found: list[Faces] = []
    if all(isinstance(item, Items) or _notation(item) or _is_a_line_of_faces(item) for item in items):
        for item in items:
            found += _notation(item) or [read_die(item)]
            _refuse_too_many(len(found), node)
        return tuple(found)
    if isinstance(node, Text) and ("," not in node.value or any(map(_notation, items)) or _PROSE.search(node.value)):
        hint = f'write {_EXAMPLE}; for several such dice, "{{faces: [sun, moon, star], count: 3}}"'
        if added := re.search(r"d\d+ ?[-+−] ?(\d{1,9})$", node.value):
            hint = f"nothing can be added to a throw or taken off it: leave out the {added[1]}, and renumber the rolls"
        raise refusal("bad-value", node.span, f"{quoted(node.value)} does not say what dice there are", hint)
    return (read_die(node),)


def _is_a_line_of_faces(item: Node) -> bool:
    if not isinstance(item, Text) or ", " not in item.value:
        return False
    return not (_PROSE.search(item.value) or any(map(_notation, pieces(item, ","))))


def read_die(node: Node) -> Faces:
    if (written := _notation(node)) and len(written) == 1:
        return written[0]
    faces: list[Face] = []
    for text in as_texts(node, "a face of a die", _EXAMPLE):
        run = None if tidy(text) in NUMBER_WORDS else number_range(text)
        if len(faces) + len(run or [text]) > limits.FACES:
            raise refusal("too-large", text.span, f"a die has at most {limits.FACES:,} faces", "use a smaller die")
        faces += run or [_word(text)]
    if not faces:
        raise refusal("empty", node.span, "this die has no faces", f"write {_EXAMPLE}")
    return tuple(faces)


def _word(text: Text) -> str:
    if re.fullmatch(r"-?\d*\.\d+", text.value):
        raise fraction_refused(text)
    if " ".join(phrase(text.value) or ["the"]) in REFUSED_FACES:
        message = f"a face cannot be called {quoted(text.value)}, which means something else in a move or a rule"
        raise refusal("reserved-name", text.span, message, "give it another name")
    if re.search("[+,]", text.value) or len(text.value) > 100:
        message = 'a face is at most 100 characters, with no "+" or comma, as those separate dice and moves'
        raise refusal("bad-value", text.span, message, "give it another name")
    return " ".join(text.value.split())


def _notation(node: Node) -> list[Faces]:
    words = tidy(node) if isinstance(node, Text) else ""
    match = next(filter(None, (notation.fullmatch(words) for notation in _NOTATIONS)), None)
    if not match or not isinstance(node, Text):
        return []
    count = 1 if match["count"] in (None, "a", "an") else digits(node, match["count"])
    sides = digits(node, match["sides"] or "6")
    _refuse_too_many(count, node)
    if sides > limits.FACES:
        raise refusal("too-large", node.span, f"a die has at most {limits.FACES:,} faces", "use a smaller die")
    if count < 1 or sides < 1:
        raise refusal("bad-value", node.span, "a game needs at least one die, with at least one face", 'write "2d6"')
    return [tuple(range(1, sides + 1))] * count


def _refuse_too_many(count: int, node: Node) -> None:
    if count > limits.DICE:
        raise refusal("too-large", node.span, f"a throw has at most {limits.DICE} dice", "use fewer")
