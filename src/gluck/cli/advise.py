"""`gluck advise`."""

from pathlib import Path
from typing import Any

import click

from gluck.analysis.plan import MOST_GAMES
from gluck.api.weighing import advise
from gluck.cli import terminal
from gluck.cli.flags import TableFlags, aim_flag, json_flag, language_flag, seed_flag, table_flags, whole
from gluck.cli.progress import working
from gluck.cli.saving import refuse_with_a_saved_game
from gluck.engine.moves import ThrowDue
from gluck.engine.playlist import play_list, split_moves
from gluck.model.errors import MoveError
from gluck.render.odds.advice import advice_text
from gluck.render.odds.data import advice_data
from gluck.render.words.language import Language
from gluck.table import is_saved_game, load_game


@click.command("advise")
@click.argument("ruleset", metavar="RULESET|SAVED_GAME")
@click.option("--moves", default="", metavar="MOVES", help='The moves up to the choice, such as "5, no, 6".')
@aim_flag
@table_flags
@click.option("--games", type=whole(1, MOST_GAMES), metavar="N", help="Simulate this many games for each option.")
@seed_flag
@json_flag
@language_flag
def command(ruleset: str, moves: str, flags: TableFlags, as_json: bool, language: Language, **asked: Any) -> None:
    """What each option is worth to whoever must choose.

    It is exact where that is quick, and otherwise simulated. Try: gluck advise pig --players 2 --moves "5, no, 6"
    """
    listed = split_moves(moves)
    if is_saved_game(Path(ruleset)):
        refuse_with_a_saved_game("it", lambda name: name == "house_rules" or name in flags.terms)
        game = load_game(Path(ruleset))
    else:
        game = flags.game(ruleset, listed)
    play_list(game, listed, answers_last=False)
    if isinstance(game.due, ThrowDue):
        name = game.state.names[game.due.seat - 1]
        asks = game.rules.account.asks
        hint = "give the moves up to a choice, with --moves" if asks else "these rules have no choices"
        raise MoveError(f"there is nothing to choose here, as {name} is to throw", hint)
    if game.lot:
        raise MoveError("there is nothing to choose here, as a lot is to be drawn", 'add who is drawn, as "player 2"')
    with working() as (show, cancel):
        advice = advise(game, **asked, progress=show, cancel=cancel)
    terminal.answer(advice_data(advice) if as_json else advice_text(advice, terminal.width(), language))
