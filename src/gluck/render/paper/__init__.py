"""The board as a drawing, and the board and rules as a page to print."""

from collections.abc import Mapping

from gluck.model.ruleset import Ruleset
from gluck.model.table import Table
from gluck.render.paper.board import draw_up
from gluck.render.paper.sheet import set_out
from gluck.render.paper.templating import TEMPLATES, qr_code
from gluck.render.words.language import ENGLISH, Language

__all__ = ["board_svg", "sheet_html"]


def board_svg(
    rules: Ruleset,
    coins: Mapping[int | str, int] | None = None,
    highlight: int | str | None = None,
    language: Language = ENGLISH,
) -> str:
    """The board at its true size. `coins` and `highlight` go by a room's number or a pot's name.

    It holds no style sheet and no `style` attribute, so it can stand inline under a strict content security policy.
    """
    return _drawn("board.svg", rules, language, coins=coins or {}, highlight=highlight)


def sheet_html(
    rules: Ruleset, table: Table, language: Language = ENGLISH, seated: bool = False, link: str | None = None
) -> str:
    """A page for the board and a page for the rules, in one file that needs no other.

    If `seated`, the rules are for just as many players as the table has. A `link` is printed as a QR code.
    """
    sheet, code = set_out(rules, table, language, seated, has_code=bool(link)), link and qr_code(link)
    return _drawn("sheet.html", rules, language, sheet=sheet, code=code, link=link, coins={}, highlight=None)


def _drawn(template: str, rules: Ruleset, language: Language, **values: object) -> str:
    return TEMPLATES.get_template(template).render(values, board=draw_up(rules, language), language=language) + "\n"
