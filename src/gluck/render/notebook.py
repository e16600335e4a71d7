"""Rules, games and figures as a notebook shows them. Whatever a ruleset says stays text."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from html import escape

from gluck.analysis.figures import Advice, Comparison, Odds
from gluck.analysis.tuning.wish import Tuning
from gluck.engine.game import Game
from gluck.model.ruleset import Ruleset
from gluck.model.table import lay_table
from gluck.model.text import printable
from gluck.render.odds import advice, tuning, words
from gluck.render.odds.lines import side_by_side
from gluck.render.odds.tables import notes_on
from gluck.render.paper import board_svg, sheet_html
from gluck.render.words.language import ENGLISH
from gluck.render.words.standing import facts, heaps, holdings
from gluck.render.words.story import result
from gluck.render.words.table import due


def html_of(thing: object) -> str:
    """The classes keep a dollar sign from being set as mathematics."""
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(_parts(thing))}</div>'


def _parts(thing: object) -> Iterable[str]:
    match thing:
        case Ruleset():
            # In a frame, as the sheet's styles are for a whole page.
            sheet = escape(sheet_html(thing, lay_table(thing)) + "<style>.board { zoom: 0.3 }</style>")
            look = "width:100%;height:48em;border:0;background:#fff"
            return [f'<iframe sandbox title="{_text(thing.name)}" style="{look}" srcdoc="{sheet}"></iframe>']
        case Game():
            return _game(thing)
        case Odds():
            opening = [*words.skill(thing), *words.whims(thing), *words.answer(thing)]
            return _figures([f"{words.heading(thing)}.", *opening], [""], [thing])
        case Comparison():
            labels = [_label(odds, thing[0]) for odds in thing]
            return _figures(words.differences(labels, thing), labels, thing)
        case Advice():
            rows = [("", advice.heading(thing)), *advice.rows(thing)]
            return _said(advice.verdict(thing)), _table(rows), _said(*advice.method(thing))
        case Tuning():
            tables = (_table([("Played", tuning.terms(offer)), *tuning.facts(offer)]) for offer in thing.offers)
            return _said(tuning.verdict(thing)), *tables, _said(tuning.method(thing))
    raise TypeError(thing)


def _game(game: Game) -> Iterable[str]:
    if game.rooms or game.pots:
        drawing = board_svg(game.rules, heaps(game))
        source = f"data:image/svg+xml;base64,{b64encode(drawing.encode()).decode()}"
        yield f'<img alt="The board" style="max-height:26em;width:auto" src="{source}">'
    rows = [(name, str(coins), notes) for name, coins, notes in holdings(game, ENGLISH)]
    yield _table([row if game.rules.has_coins else row[::2] for row in [("", "coins", ""), *rows]])
    yield _said(*(f"{fact}." for fact in facts(game)), due(game) or result(game))


def _label(odds: Odds, first: Odds) -> str:
    """A game that differs from the first only by its house rules goes by those."""
    is_a_variant = odds is not first and odds.ruleset == first.ruleset and odds.house_rules
    return " + ".join(["" if is_a_variant else odds.ruleset, *odds.house_rules]).strip()


def _figures(opening: Sequence[str], labels: Sequence[str], results: Sequence[Odds]) -> Iterable[str]:
    rows = list(zip(*side_by_side(labels, results), strict=True))
    methods = dict.fromkeys(map(words.method, results))
    return _said(*opening), _table(rows), _said(*methods, *notes_on(results))


def _table(rows: Sequence[Sequence[str]]) -> str:
    head, *body = ([_text(cell) for cell in row] for row in rows)
    lines = (f"<tr><th>{name}</th><td>{'</td><td>'.join(cells)}</td></tr>" for name, *cells in body)
    return f"<table><thead><tr><th>{'</th><th>'.join(head)}</th></tr></thead><tbody>{''.join(lines)}</tbody></table>"


def _said(*sentences: str) -> str:
    return f"<p>{' '.join(map(_text, sentences))}</p>"


def _text(text: str) -> str:
    return escape(printable(ENGLISH.say(text)).strip())
