"""Lays a game's board out on paper, in millimetres."""

import math
from dataclasses import dataclass, replace

from gluck.model.actions import SetCounter
from gluck.model.messages import authored, msg
from gluck.model.ruleset import Ruleset
from gluck.model.text import capitalised
from gluck.render.paper.box import Box
from gluck.render.paper.lettering import Lettering, ems, lettered
from gluck.render.paper.places import Place, die_face, dish, room
from gluck.render.tiles import Tile, tiles
from gluck.render.words.language import ENGLISH, Language
from gluck.render.words.names import played_for

# What A4 and Letter both leave inside a margin of 8 mm.
PAGE = Box(0, 0, 194, 263)

_FRAME = 11
_TITLE = 27
_NARROWEST_CELL, _WIDEST_CELL = 24.1, 84
_SMALLEST_DISH, _LARGEST_DISH = 36, 160
_DIE, _MOST_FACES = 26, 12
_SCORE_ROW, _MOST_SCORERS = 10, 6
_SCORE_HEADING, _LOWEST_BOX = 12, 6


@dataclass(frozen=True)
class Scores:
    """A ruled table, with a column for each player. On a score card the rows have `labels`, in a `margin`."""

    box: Box
    heading: Lettering
    columns: int
    rows: int
    labels: tuple[Lettering, ...] = ()
    margin: float = 0


@dataclass(frozen=True)
class Board:
    name: str
    page: Box
    banner: Box
    title: Lettering
    rooms: list[Place]
    dishes: list[Place]
    faces: list[Place]
    scores: Scores | None = None

    @property
    def is_wide(self) -> bool:
        """Whether it is best turned on its side to print."""
        return self.page.width > max(self.page.height, PAGE.width + 0.1)

    @property
    def shrinkage(self) -> float:
        """The scale at which it fits one page: 1, unless it is larger."""
        short, long = sorted((self.page.width, self.page.height))
        return min(1, round(min(PAGE.width / short, PAGE.height / long), 4))


@dataclass(frozen=True)
class _Grid:
    """One way to arrange the tiles, on a page that leaves them `width` by `height`."""

    tiles: tuple[Tile, ...]
    columns: int
    rows: int
    width: float
    height: float

    @property
    def cell(self) -> Box:
        """Never too small for a coin, even if the board then outgrows the page."""
        width, height = (
            min(max(share, _NARROWEST_CELL), _WIDEST_CELL)
            for share in (self.width / self.columns, self.height / self.rows)
        )
        return Box(0, 0, min(width, height * 1.9), min(height, width * (2.6 if self.rows == 1 else 1.3)))


def draw_up(rules: Ruleset, language: Language = ENGLISH) -> Board:
    return _with_rooms(rules, language) if tiles(rules, 1) else _without_rooms(rules, language)


def _with_rooms(rules: Ruleset, language: Language) -> Board:
    placed = {tile.pile for tile in tiles(rules, 1)}
    pots = [pot for pot in rules.pots if pot not in placed]
    grid = _best_grid(rules, len(pots))
    cell = grid.cell
    width = max(cell.width * grid.columns, PAGE.width - 2 * _FRAME)
    heights = cell.height * grid.rows, _shelf_height(len(pots), width), _card_height(rules)
    board, (floor, shelf, card) = _framed(language.say(authored(rules.name)), width, *heights)
    gap = min(max((cell.side - _NARROWEST_CELL) / 4, 0.4), 1.3)
    laid_out = {pile for row in rules.layout for pile in row}
    last_row = [tile for tile in grid.tiles if tile.row == grid.rows - 1 and tile.pile not in laid_out]
    for tile in grid.tiles:
        columns = len(last_row) if tile in last_row else grid.columns
        x, y = floor.centre + (tile.column - columns / 2) * cell.width, floor.y + tile.row * cell.height
        box = Box(x, y, cell.width * tile.columns, cell.height * tile.rows).inset(gap)
        if isinstance(tile.pile, int):
            board.rooms.append(room(tile.pile, box, cell, rules, language))
        else:
            board.dishes.append(dish(tile.pile, box, rules, language))
    board.dishes.extend(_dishes(pots, shelf, rules, language))
    return replace(board, scores=_card(card.inset(3), rules, language)) if rules.boxes else board


def _best_grid(rules: Ruleset, loose_pots: int) -> _Grid:
    """One that fits the page; upright and with full rows, unless the rooms lose much by that."""
    grids = []
    # A layout gives the same tiles for every length of row.
    for laid in dict.fromkeys(tuple(tiles(rules, n)) for n in range(1, 2 * math.isqrt(len(rules.rooms)) + 2)):
        top, left = min(tile.row for tile in laid), min(tile.column for tile in laid)
        laid = tuple(Tile(t.pile, t.row - top, t.column - left, t.rows, t.columns) for t in laid)
        columns, rows = max(t.column + t.columns for t in laid), max(t.row + t.rows for t in laid)
        for width, height in ((PAGE.width, PAGE.height), (PAGE.height, PAGE.width)):
            width, height = width - 2 * _FRAME, height - 2 * _FRAME - _TITLE
            grids.append(_Grid(laid, columns, rows, width, max(height - _shelf_height(loose_pots, width), 1)))

    def merit(grid: _Grid) -> tuple[bool, float]:
        upright, full = grid.width < PAGE.width, len(grid.tiles) == grid.columns * grid.rows
        width, height = grid.width / grid.columns, grid.height / grid.rows
        return min(width, height) >= _NARROWEST_CELL, min(width / 1.1, height) * (1 + 0.1 * upright + 0.2 * full)

    return max(grids, key=merit)


def _without_rooms(rules: Ruleset, language: Language) -> Board:
    """The pots, a table for the scores, or failing both a ring to throw in; and beneath, the faces of the dice."""
    width = PAGE.width - 2 * _FRAME
    faces = list(dict.fromkeys(face for die in dict.fromkeys(rules.dice.faces) for face in die))
    faces = faces if len(faces) <= _MOST_FACES and not rules.boxes else []
    strip = _DIE * math.ceil(len(faces) / 6)
    free = PAGE.height - 2 * _FRAME - _TITLE - strip
    counter = played_for(rules)
    scored = ", ".join(language.say(authored(name)) for name in ([counter] if counter else rules.player_counters))
    table = 0 if not scored else free * 0.55 if rules.pots else free
    table = max(table, _card_height(rules))
    pots: list[str] = list(rules.pots) if rules.pots or scored else [msg("throw here")]
    shelf = max(min(free - table, (_LARGEST_DISH + 8) * len(pots)), _shelf_height(len(pots), width))
    board, (shelf_box, table_box, strip_box) = _framed(language.say(authored(rules.name)), width, shelf, table, strip)
    board.dishes.extend(_dishes(pots, shelf_box, rules, language))
    for face, box in zip(faces, _squares(len(faces), strip_box, _DIE), strict=True):
        board.faces.append(die_face(face, box.inset(3), rules, language))
    if rules.boxes:
        return replace(board, scores=_card(table_box.inset(3), rules, language))
    return replace(board, scores=_scores(scored, table_box.inset(3), rules)) if scored else board


def _scores(counter: str, box: Box, rules: Ruleset) -> Scores:
    heading = lettered(capitalised(counter), Box(box.x + 6, box.y + 2, box.width - 12, 10), 7)
    return Scores(box, heading, min(rules.players[-1], _MOST_SCORERS), int(box.height / _SCORE_ROW) - 2)


def _card_height(rules: Ruleset) -> float:
    return _SCORE_HEADING + _LOWEST_BOX * (len(rules.boxes) + 4) if rules.boxes else 0


def _card(box: Box, rules: Ruleset, language: Language) -> Scores:
    """Beneath the boxes is a row for whatever else the rules add, such as a bonus, and one for the total."""
    adds_more = any(isinstance(node, SetCounter) and node.counter.name == played_for(rules) for node in rules.nodes())
    rows = [*(authored(each.name) for each in rules.boxes), *([msg("bonus")] if adds_more else []), msg("total")]
    table, margin = box.inset(1.2), box.width * 0.28
    height = (table.height - _SCORE_HEADING) / (len(rows) + 1)
    cells = Box(table.x + 1, table.y + _SCORE_HEADING, margin - 2, table.height - _SCORE_HEADING)
    labels = tuple(
        lettered(capitalised(language.say(row)), cell.inset(0.5), 5)
        for row, cell in zip((msg("name"), *rows), cells.stack(*[height] * (len(rows) + 1)), strict=True)
    )
    ruled = _scores(language.say(msg("score card")), box, rules)
    return replace(ruled, columns=_MOST_SCORERS, rows=len(rows), labels=labels, margin=margin)


def _framed(name: str, width: float, *heights: float) -> tuple[Board, list[Box]]:
    """A bare board, and beneath its title a band of each height."""
    scale = max(1, min(width, sum(heights)) / 240)
    page = Box(0, 0, width + 2 * _FRAME, sum(heights) + _TITLE * scale + 2 * _FRAME)
    head, *bands = page.inset(_FRAME).stack(_TITLE * scale, *heights)
    length = min(max(ems(name[:100]) * 10 + 10, 70) * scale, width - 36 * scale)
    banner = Box(head.centre - length / 2, head.y + 2.5 * scale, length, 17 * scale)
    title = lettered(name, banner.centred(length - 5 * scale, 12.7 * scale), 11 * scale)
    return Board(name, page, banner, title, [], [], []), bands


def _shelf_height(pots: int, width: float) -> float:
    return _SMALLEST_DISH * math.ceil(pots / (width // _SMALLEST_DISH))


def _dishes(pots: list[str], shelf: Box, rules: Ruleset, language: Language) -> list[Place]:
    boxes = _squares(len(pots), shelf, _LARGEST_DISH)
    return [dish(pot, box.inset(box.side / 40), rules, language) for pot, box in zip(pots, boxes, strict=True)]


def _squares(count: int, box: Box, largest: float) -> list[Box]:
    """That many, as large as fit, in centred rows."""
    if not count:
        return []

    def side(per_row: int) -> float:
        return min(box.width / per_row, box.height / math.ceil(count / per_row), largest)

    per_row = max(range(1, count + 1), key=side)
    lengths = [min(per_row, count - first) for first in range(0, count, per_row)]
    rows = box.stack(*[side(per_row)] * len(lengths))
    return [square for row, length in zip(rows, lengths, strict=True) for square in row.row(*[row.height] * length)]
