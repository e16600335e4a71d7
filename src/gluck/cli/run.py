"""`gluck run`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import click

from gluck.cli import terminal
from gluck.cli.flags import TableFlags, aim_flag, best_flag, json_flag, language_flag, seed_flag, table_flags, whole
from gluck.cli.saving import replay_command, resume_command, save_flag
from gluck.cli.telling import tell, tell_story
from gluck.engine.game import Game
from gluck.engine.moves import Move
from gluck.engine.playlist import play_list, split_moves
from gluck.model import limits
from gluck.model.errors import PlayError
from gluck.model.messages import msg
from gluck.model.table import USUAL_MAX_ROLLS, Aim
from gluck.model.text import quoted
from gluck.render.words.language import Language


@click.command("run")
@click.argument("ruleset")
@table_flags
@seed_flag
@click.option("--moves", metavar="MOVES", help='Play just these moves, such as "7, 3+4, yes".')
@best_flag
@aim_flag
@click.option(
    "--max-rolls", type=whole(1, limits.NUMBER), default=USUAL_MAX_ROLLS, show_default=True, metavar="N",
    help="Stop a game that will not end.",
)  # fmt: skip
@save_flag
@click.option("--quiet", "-q", is_flag=True, help="Print only the result.")
@json_flag
@language_flag
def command(
    ruleset: str,
    flags: TableFlags,
    seed: int | None,
    moves: str | None,
    best: str | None,
    aim: Aim | None,
    max_rolls: int,
    save: Path | None,
    quiet: bool,
    as_json: bool,
    language: Language,
) -> None:
    """Watch computer players play one game."""
    listed = split_moves(moves or "")
    game = flags.game(ruleset, listed, seed)
    computer, unmade = _playing_their_best(game, best, aim) if best is not None or aim else Game.computer_move, []
    try:
        if moves is None:
            game.play_on(computer, max_rolls)
        else:
            unmade = play_list(game, listed, computer)
    except PlayError:
        if not (quiet or as_json):
            tell_story(game, language)
        raise
    if save:
        from gluck.table import save_game

        save_game(game, save)
    tell(game, quiet, as_json, language)
    notes = [
        msg("{move} was not made: it comes between turns, and the moves ran out in mid-turn.", move=quoted(move))
        for move in unmade
    ]
    if save and game.over:
        notes.append(msg("Saved. To see it again: {command}", command=replay_command(save, language)))
    elif save:
        notes.append(msg("Saved. To play on from here: {command}", command=resume_command(save, language)))
    if moves is None and not game.over:
        notes.append(
            msg("Stopped after {n} rolls with no end in sight. To go on for longer, raise --max-rolls.", n=game.rolls)
        )
    if quiet and seed is None and game.seed is not None:
        notes.append(msg("To see this game again, add --seed {seed}", seed=str(game.seed)))
    for note in notes:
        terminal.err(language.say(note))


def _playing_their_best(game: Game, seats: str | None, aim: Aim | None) -> Callable[[Game], Move]:
    from gluck.analysis.plan import best_at
    from gluck.analysis.watch import Watch
    from gluck.cli.progress import working

    best = best_at(game.table.names, seats, aim)
    assert best
    with working() as (show, cancel):
        from gluck.analysis.adviser import Adviser

        adviser = Adviser(aim)
        adviser.prepare(game, best.seats, Watch(show, cancel))
    return partial(adviser.best_move, seats=best.seats)
