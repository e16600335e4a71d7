"""What stands where inside a room, a pot or a die."""

from dataclasses import dataclass

from gluck.model.ruleset import Emblem, Ruleset
from gluck.model.values import Face
from gluck.render.paper.box import Box
from gluck.render.paper.lettering import Lettering, ems, lettered
from gluck.render.paper.numerals import Numeral, breadth, numeral


@dataclass(frozen=True)
class Place:
    """`label` says in full what the place is, however little of that its lettering has room for."""

    key: Face
    label: str
    box: Box
    numeral: Numeral | None = None
    name: Lettering | None = None
    emblem: tuple[Emblem, Box] | None = None


def room(number: int, box: Box, cell: Box, rules: Ruleset) -> Place:
    """`cell` is a room that spans nothing. It sets the size of the lettering, so that all rooms match."""
    name, emblem = rules.names.get(number, ""), rules.emblems.get(number)
    inside = box.inset(min(3.2, cell.side * 0.1))
    figure, letter = min(cell.side * 0.44, 24), min(cell.side * 0.15, 6.5)
    lines = min(3, 1 + int(ems(name) * letter * 0.8 / inside.width))
    name_height = min(letter * 1.2 * lines, inside.height * 0.42) if name else 0
    free = inside.height - name_height
    if not emblem:
        numeral_box, _, name_box = inside.stack(min(figure, free * 0.82), free * 0.08 * bool(name), name_height)
        emblem_box = inside
    elif box.width > 3.5 * box.height and name:
        size = inside.height
        wing = min((inside.width - size) / 2 - 12, max(ems(name) * letter * 1.3, figure * breadth(number)))
        left, _, emblem_box, _, name_box = inside.row(wing, 4, size * 1.1, 4, wing)
        numeral_box, letter = left.centred(wing, figure), letter * 1.3
    elif inside.width > free * 1.25:
        size = min(free, inside.width * 0.5, figure * 2.2)
        top, name_box = inside.stack(size, name_height)
        left, _, emblem_box = top.row(min(figure * breadth(number), inside.width * 0.42), size * 0.1, size)
        numeral_box = left.centred(left.width, min(figure, size * 0.8))
    else:
        size = min(free * 0.55, inside.width, figure * 2.2)
        gap = min(free * 0.05, 2.5)
        emblem_box, _, numeral_box, _, name_box = inside.stack(size, gap, min(figure, free * 0.33), gap, name_height)
    return Place(
        number,
        f"Room {number}: {name}" if name else f"Room {number}",
        box,
        numeral(number, numeral_box),
        lettered(name, name_box, letter) if name else None,
        (emblem, emblem_box) if emblem else None,
    )


def dish(name: str, box: Box, emblem: Emblem | None) -> Place:
    """A round place, as large as the box allows."""
    box = box.centred(box.side, box.side)
    inside = box.centred(box.side * 0.58, box.side * 0.56)
    emblem_box, name_box = inside.stack(inside.height * 0.64 * bool(emblem), inside.height * (0.36 if emblem else 0.8))
    lettering = lettered(name[:1].upper() + name[1:], name_box, min(box.side * 0.14, 13))
    return Place(name, name, box, None, lettering, (emblem, emblem_box) if emblem else None)


def die_face(face: Face, box: Box, rules: Ruleset) -> Place:
    """A face from 1 to 6 has no lettering, and is drawn with pips."""
    inside = box.inset(box.side * 0.1)
    if isinstance(face, str):
        return Place(face, face, box, name=lettered(face, inside, box.side * (0.5 if len(face) == 1 else 0.27)))
    pipped = all(each in range(1, 7) for die in set(rules.dice.faces) for each in die)
    return Place(face, str(face), box, None if pipped else numeral(face, inside.centred(inside.width, box.side / 2)))
