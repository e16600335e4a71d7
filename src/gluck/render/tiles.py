"""Where each room lies on the board, for everything that draws it."""

from dataclasses import dataclass

from gluck.model.ruleset import Ruleset
from gluck.model.values import Face


@dataclass(frozen=True)
class Tile:
    """A rectangle of the grid. `pile` is a room's number or a pot's name."""

    pile: Face
    row: int
    column: int
    rows: int = 1
    columns: int = 1


def tiles(rules: Ruleset, per_row: int) -> list[Tile]:
    """The layout, less what it invents. Rooms that it leaves out follow beneath, `per_row` at a time."""
    grid, found = rules.layout, dict[Face, Tile]()
    for row, line in enumerate(grid):
        for column, cell in enumerate(line):
            if cell is not None and cell not in found and (cell in rules.rooms or cell in rules.pots):
                wide = next((step for step, other in enumerate(line[column:]) if other != cell), len(line) - column)
                beneath = (below[column : column + wide] for below in grid[row:])
                high = next((step for step, cells in enumerate(beneath) if set(cells) != {cell}), len(grid) - row)
                found[cell] = Tile(cell, row, column, high, wide)
    first_free = max((tile.row + tile.rows for tile in found.values()), default=0)
    per_row = len(grid[0]) if found else per_row
    rest = (room for room in rules.rooms if room not in found)
    return [
        *found.values(),
        *(Tile(room, first_free + place // per_row, place % per_row) for place, room in enumerate(rest)),
    ]
