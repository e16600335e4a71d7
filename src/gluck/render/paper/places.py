"""What stands where inside a room, a pot or a die."""

import math
from dataclasses import dataclass, replace

from gluck.model.messages import authored, msg
from gluck.model.ruleset import Emblem, Ruleset
from gluck.model.text import capitalised
from gluck.model.values import Face
from gluck.render.paper.box import Box
from gluck.render.paper.lettering import Lettering, ems, lettered
from gluck.render.paper.numerals import Numeral, breadth, numeral
from gluck.render.words.language import Language


@dataclass(frozen=True)
class Place:
    """`label` says in full what the place is, however little of that its lettering has room for."""

    key: Face
    label: str
    box: Box
    numeral: Numeral | None = None
    name: Lettering | None = None
    emblem: tuple[Emblem, Box] | None = None


def room(number: int, box: Box, cell: Box, rules: Ruleset, language: Language) -> Place:
    """`cell` is a room that spans nothing. It sets the size of the lettering, so that all rooms match."""
    name, emblem = language.say(authored(rules.names.get(number, ""))), rules.emblems.get(number)
    inside, figure = box.inset(min(3, cell.side * 0.09)), min(cell.side * 0.44, 24)
    letter = min(max(cell.side * 0.15, 4), 7)
    if box.height > 2 * box.width:
        emblem_box, numeral_box, name_box = _tall(inside, figure, letter)
    elif box.width > 3.5 * box.height and (name or emblem):
        letter *= 1.4
        emblem_box, numeral_box, name_box = _long(inside, figure, number, ems(name) * letter, bool(emblem))
    else:
        lines = min(3, math.ceil(ems(name) * letter * 0.8 / inside.width))
        emblem_box, numeral_box, name_box = _squarish(inside, figure, number, letter * 1.2 * lines, bool(emblem))
    label = language.say(msg("Room {number}", number=str(number)))
    return Place(
        number,
        f"{label}: {name}" if name else label,
        box,
        numeral(number, numeral_box),
        lettered(name, name_box, letter) if name else None,
        (emblem, emblem_box) if emblem else None,
    )


def _tall(inside: Box, figure: float, letter: float) -> list[Box]:
    """The numeral is always in the middle, so that a row of such rooms lines up."""
    wing = (inside.height - figure) / 2 - 3
    emblem, _, number, _, name = inside.stack(wing, 3, figure, 3, wing)
    return [emblem, number, replace(name, height=min(wing, letter * 4))]


def _long(inside: Box, figure: float, number: int, name_width: float, has_emblem: bool) -> list[Box]:
    size, gap = inside.height * 1.1 if has_emblem else 0, inside.height / 5
    figures = min(figure * breadth(number), inside.width / 4)
    words = min(name_width, inside.width - figures - size - 2 * gap)
    left, _, emblem, _, name = inside.row(figures, gap if has_emblem else 0, size, gap if words else 0, words)
    return [emblem, left.centred(figures, figure), name]


def _squarish(inside: Box, figure: float, number: int, name_height: float, has_emblem: bool) -> list[Box]:
    name_height = min(name_height, inside.height * 0.45)
    free = inside.height - name_height
    if not has_emblem:
        figures, gap, name = inside.stack(min(figure, free * 0.8), free * 0.1 if name_height else 0, name_height)
        return [gap, figures, name]
    if inside.width > free * 1.1:
        size = min(free, inside.width * 0.5, figure * 2.2)
        top, name = inside.stack(size, name_height)
        left, _, emblem = top.row(min(figure * breadth(number), inside.width * 0.42), size * 0.1, size)
        return [emblem, left.centred(left.width, min(figure, size * 0.8)), name]
    size, space = min(free * 0.55, inside.width, figure * 2.2), min(free * 0.05, 2.5)
    emblem, _, figures, _, name = inside.stack(size, space, min(figure, free * 0.35), space, name_height)
    return [emblem, figures, name]


def dish(pot: str, box: Box, rules: Ruleset, language: Language) -> Place:
    """A round place, or a long one with round ends where the box is far from square."""
    name, emblem = language.say(authored(pot)), rules.emblems.get(pot)
    if max(box.width, box.height) < 1.4 * box.side:
        box = box.centred(box.side, box.side)
    inside = box.centred(box.width - box.side * 0.36, box.side * 0.56)
    for_emblem, for_name = (0.7, 0.3) if emblem else (0, 0.5)
    emblem_box, name_box = inside.stack(inside.height * for_emblem, inside.height * for_name)
    lettering = lettered(capitalised(name), name_box, min(box.side * 0.17, 15))
    return Place(pot, name, box, None, lettering, (emblem, emblem_box) if emblem else None)


def die_face(face: Face, box: Box, rules: Ruleset, language: Language) -> Place:
    """A face from 1 to 6 has no lettering, and is drawn with pips."""
    inside = box.inset(box.side * 0.1)
    if isinstance(face, str):
        word = language.say(authored(face))
        return Place(face, word, box, name=lettered(word, inside, box.side * (0.5 if len(word) == 1 else 0.27)))
    pipped = all(each in range(1, 7) for die in set(rules.dice.faces) for each in die)
    return Place(face, str(face), box, None if pipped else numeral(face, inside.centred(inside.width, box.side / 2)))
