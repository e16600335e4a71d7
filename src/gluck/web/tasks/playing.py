"""Live games, and the moves of a finding."""

import hashlib
import json
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Base64Bytes, Field

from gluck.analysis.plan import best_at
from gluck.engine.game import Game
from gluck.engine.interruptions import kind_of, rest_of
from gluck.engine.moves import Join, Return
from gluck.engine.playlist import pace_for, play_list
from gluck.loader.layers.stack import USUAL_GAME
from gluck.model.errors import MoveError, PlayError, TableError
from gluck.model.messages import RULESET, authored, msg, plural
from gluck.model.ruleset import Ruleset
from gluck.model.table import lay_table
from gluck.model.text import person
from gluck.render.words.language import ENGLISH, language_codes
from gluck.render.words.rulebook import rulebook
from gluck.render.words.table import notes, waiting
from gluck.render.words.translator import forms_of, locale_of, translator
from gluck.render.words.typed import in_english
from gluck.render.words.voice import Point
from gluck.table import InUseError, LiveTable, News, SaveError, remove_game, saved_games
from gluck.table.file import SaveFile, read
from gluck.table.folder import fresh_paths
from gluck.table.format import decode, encode
from gluck.web.tasks.findings import digest, trouble
from gluck.web.tasks.moves import advice_data, corrections, seat_moves
from gluck.web.tasks.open_table import OpenTable, adviser, free_path_in, name_of, path_of
from gluck.web.tasks.request import Context, Data, Draft, Seating
from gluck.web.tasks.scene import scene

Lines = Annotated[int, Field(ge=1, le=100_000)]
Action = Literal["throw", "play", "go on", "undo", "pause", "withdraw"]

_COMMANDS = {"throw": LiveTable.throw, "undo": LiveTable.undo, "pause": LiveTable.pause}
_open = OpenTable()


def prepare(context: Context) -> None:
    scene(Game(context.layers(Draft(file=USUAL_GAME)).rules()), 1, context.language)


def words(context: Context) -> Data:
    """The catalogue, for the words that the page itself holds. Each language is named in itself."""
    entries = {} if context.language == ENGLISH else translator(context.language.code).entries

    def within(wanted: str | None) -> dict[str, str]:
        return {english: forms_of(texts[0])[""] for (kind, english), texts in entries.items() if kind == wanted}

    return {
        "language": context.language.code,
        "languages": [{"code": code, "name": locale_of(code).display_name} for code in language_codes()],
        "messages": within(None),
        "authored": within(RULESET),
    }


def games(context: Context) -> Data:
    kept = [
        {
            **vars(game),
            "path": name,
            "name": authored(game.name),
            "players": [*map(person, game.players)],
            "last_played": game.last_played.timestamp(),
            "progress": plural("1 move", "{n} moves", game.moves),
        }
        for game in saved_games(context.folder.root)
        if (name := name_of(game.path, context.folder)) and not game.path.is_symlink()
    ]
    return {"games": kept}


def start(
    context: Context,
    draft: Draft,
    seating: Seating,
    computers: list[str],
    shuffle: bool,
    lines: Lines,
    own_dice: bool = False,
    best: tuple[int, ...] = (),
    elsewhere: bool = False,
) -> Data:
    """The `best` seats play their best. It is saved in the user's folder if it is to be `elsewhere`."""
    rules, terms = context.layers(draft).rules(), dict(seating)
    if len(names := lay_table(rules, **terms).names) > 2 and len(best) > 1:
        raise TableError(msg("at a table of more than two, only one seat can play its best"))
    best = found.seats if (found := best_at(names, best or None)) else ()
    terms |= {"computers": computers, "shuffle": shuffle, "own_dice": own_dice, "best": best}
    return _begun(context, rules, elsewhere, lines, **terms)


def again(context: Context, game: str, lines: Lines) -> Data:
    """A new game on the same terms, for those who are still at the table if the rules can seat them."""
    with _open.opened(game, context) as old:
        rules, terms = old.game.rules, old.game.table
        players = old.game.players[: len(terms.names)]
        with suppress(TableError):
            present = [player for player in old.game.players if player.seat not in old.game.state.left]
            lay_table(rules, [player.name for player in present])
            players = present
    best = [seat for seat, player in enumerate(players, 1) if player.seat in old.computer.best]
    return _begun(
        context,
        rules,
        game.startswith("./"),
        lines,
        players=[player.name for player in players],
        coins=terms.coins,
        settings=terms.settings,
        computers=[player.name for player in players if player.seat in old.computer.seats],
        own_dice=old.own_dice,
        best=best if len(players) == 2 else best[:1],
        aim=old.computer.aim,
    )


def look(context: Context, game: str, lines: Lines) -> Data:
    """Also calls time, if it has run out."""
    return _at_table(context, game, lines, lambda table: table.advance() if table.seconds_left == 0 else None)


def get_up(context: Context, game: str) -> Data:
    """Saves the clock, and stops it until someone looks again."""
    with _open.opened(game, context) as table:
        path = table.path
    _open.forget(path)
    return {}


def remove(context: Context, game: str) -> Data:
    remove_game(path := path_of(game, context.folder))
    _open.forget(path)
    return {}


def download(context: Context, game: str) -> Data:
    path = path_of(game, context.folder)
    return {"name": path.name, "text": encode(decode(read(path), path)).decode()}


def upload(context: Context, name: str, content: Base64Bytes) -> Data:
    """It is kept under a new name, so that it replaces no game."""
    saved = decode(content, Path(name))
    path = next(path for path in fresh_paths(saved.name) if not path.exists())
    with closing(SaveFile(path, makes_folder=True)) as file:
        file.write(encode(saved))
    return {"game": path.name}


def act(context: Context, game: str, seen: str, action: Action, lines: Lines, move: str = "") -> Data:
    """Nothing is done unless the game still stands as the page has `seen` it."""

    def attempt(table: LiveTable) -> News:
        try:
            if seen != _position(table):
                message = msg("the game has moved on in another window, so that was not played")
                raise MoveError(message, msg("this is how it stands"))
            if action == "play":
                return _play(table, in_english(move, table.game, context.language.of(table.game.rules)))
            if action == "go on":
                return table.go_on(move)
            return table.withdraw(move) if action == "withdraw" else _COMMANDS[action](table)
        except (MoveError, PlayError) as refusal:
            return News(0, (), (refusal,))

    return _at_table(context, game, lines, attempt)


def hint(context: Context, game: str, lines: Lines) -> Data:
    """The table as it stands, with `advice` on the choice that is due."""
    with _open.opened(game, context) as table:
        advice = adviser(context, table.computer.aim).advise(table.game)
        return _view(context, table, None, lines, advice=advice_data(advice, table.game))


def read_rules(context: Context, game: str) -> Data:
    """Those that the game began with, whatever has become of their files."""
    with _open.opened(game, context) as table:
        language = context.language.of(table.game.rules)
        sections = rulebook(table.game.rules, table.game.table, language)
        return {"name": language.say(authored(table.game.rules.name)), "sections": [*map(_point, sections)]}


def _point(point: Point) -> Data:
    return {"text": point.text, "points": [*map(_point, point.points)]}


def save_elsewhere(context: Context, game: str, lines: Lines) -> Data:
    """The game goes on in a new file in the user's folder."""
    with _open.held(path_of(game, context.folder)) or _open.opened(game, context) as table:
        table.save_as(free_path_in(context.folder, table.game.rules.name))
        return _view(context, table, None, lines)


def show(context: Context, draft: Draft, players: int, moves: list[str], count: int, lines: Lines) -> Data:
    """The game after the first `count` of a finding's moves. It is not saved."""
    game = Game(context.layers(draft).rules(), players, pace=pace_for(moves))
    language, problems = context.language.of(game.rules), []
    try:
        play_list(game, moves[:count])
    except (MoveError, PlayError) as failure:
        problems.append(trouble(failure))
    return language.throughout({**scene(game, lines, language), "problems": problems})


def _begun(context: Context, rules: Ruleset, elsewhere: bool, lines: int, **terms: Any) -> Data:
    path = free_path_in(context.folder, rules.name) if elsewhere else None
    with LiveTable.start(rules, **terms, hire=partial(adviser, context), path=path) as table:
        if table.save_error:
            raise table.save_error
        return _view(context, _open.keep(table), table.advance(), lines)


def _at_table(context: Context, game: str, lines: int, do: Callable[[LiveTable], News | None]) -> Data:
    """A table whose file has gone is shown as it stood, so that it can be saved elsewhere."""
    try:
        with _open.opened(game, context) as table:
            return _view(context, table, do(table), lines)
    except SaveError as error:
        if isinstance(error, InUseError) or not (held := _open.held(path_of(game, context.folder))):
            raise
        held.save_error = SaveError(error.message, msg("save the game elsewhere to play on"))
        return _view(context, held, None, lines)


def _play(table: LiveTable, typed: str) -> News:
    """Whoever has left, and joins under the same name, is coming back."""
    game = table.game
    if typed in _COMMANDS and not game.is_reply(typed):
        return _COMMANDS[typed](table)
    is_joining = kind_of(typed) is Join and game.is_interruption(typed)
    seat = game.state.seat_called(rest_of(typed), game.state.left) if is_joining else 0
    return table.play(str(Return(seat)) if seat else typed)


def _position(table: LiveTable) -> str:
    return hashlib.sha256(json.dumps([table.game.moves, table.waiting, table.paused]).encode()).hexdigest()


def _view(context: Context, table: LiveTable, news: News | None, lines: int, **more: object) -> Data:
    game, language = table.game, context.language.of(table.game.rules)
    view = {
        **scene(game, lines, language, table.computer.seats),
        "game": name_of(table.path, context.folder),
        "path": str(table.path),
        "digest": digest(game.rules),
        "position": _position(table),
        "computers": sorted(table.computer.seats),
        "best": table.computer.best,
        "computer_is_due": table.computer_is_due,
        "own_dice": table.own_dice,
        "can_undo": table.can_undo,
        "can_join": game.rules.joining != "never" and not game.over,
        "seat_moves": seat_moves(game, table.waiting),
        "corrections": corrections(game),
        "waiting": waiting(table),
        "notes": notes(news, game) if news else [],
        "waiting_moves": [] if game.over else table.waiting,
        "seconds_left": table.seconds_left,
        "is_paused": table.paused,
        "is_saved": table.save_error is None,
        "problems": [trouble(each) for each in (*(news.problems if news else ()), table.save_error) if each],
    }
    return language.throughout(view | more)


TASKS = games, words, start, again, look, get_up, remove, download, upload, act, hint, read_rules, save_elsewhere, show
