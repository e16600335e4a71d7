"""Lists, opens, checks, saves and prints rulesets."""

import re
from dataclasses import fields, replace
from pathlib import PurePosixPath

from pydantic import Base64Bytes

from gluck.authoring.editing import links, manual
from gluck.authoring.starter import bare_start
from gluck.loader.files.bundled import bundled, is_bundled
from gluck.loader.files.decoding import decode, doubtful_letters
from gluck.loader.layers.stack import USUAL_GAME
from gluck.model.ruleset import Ruleset
from gluck.model.source import Source
from gluck.render.paper import board_svg, sheet_html
from gluck.web.tasks import editing, sharing
from gluck.web.tasks.checking import checked
from gluck.web.tasks.folder import version_of
from gluck.web.tasks.importing import handout_model, handout_request
from gluck.web.tasks.listing import shelf
from gluck.web.tasks.request import Context, Data, Draft, Seating

_NOT_DRAWN = {"credits", "origin", "spans", "rolls", "hooks", "when_short", "ends", "choices"}
_last_board: dict[str, str] = {}


def prepare(context: Context) -> None:
    check(replace(context, tell_progress=lambda _: None), Draft(file=USUAL_GAME))
    editing.complete(context, Draft(file=USUAL_GAME, text="setup: "), 1, 8)


def read(context: Context, file: str) -> Data:
    """A bundled or published file has no `version`, as it is never saved over."""
    if is_bundled(file):
        return {"text": bundled(file).text, "version": None, "notes": []}
    source = decode(content := context.folder.content(file), file)
    version = None if context.folder.is_published(file) else version_of(content)
    return {"text": source.text, "version": version, "notes": [each.message for each in doubtful_letters(source)]}


def check(context: Context, draft: Draft) -> Data:
    """Drawing can cost more than checking. So it is done only if the board differs, and the findings go ahead of it."""
    found, rules = checked(context, draft, quick=True)
    if not rules:
        return {**found, "board": None}
    looks = repr([getattr(rules, field.name) for field in fields(Ruleset) if field.name not in _NOT_DRAWN])
    if looks not in _last_board:
        context.tell_progress(found)
        _last_board.clear()
        _last_board[looks] = board_svg(rules)
    return {**found, "board": _last_board[looks]}


def save(context: Context, file: str, text: str, version: str | None, copy_of: str | None = None) -> Data:
    """A copy in another folder still names the files that its original did."""
    text = links.moved(Source(copy_of, text), file) if copy_of else text
    return {"version": context.folder.save(file, text, version)}


def upload(context: Context, file: str, content: Base64Bytes) -> Data:
    return save(context, file, decode(content, file).text, None)


def remove(context: Context, file: str, version: str) -> Data:
    context.folder.remove(file, version)
    return {}


def save_mix(context: Context, file: str, game: str, house_rules: list[str]) -> Data:
    """A new file that extends the game with those house rules. The host's own game gives it its title."""
    context.folder.locate(file)
    rules = context.layers(Draft(file=game, house_rules=house_rules)).rules()
    title = re.sub("[-_]", " ", PurePosixPath(file).stem).capitalize() if is_bundled(game) else rules.name
    first, *others = (links.reference(each, file) for each in (game, *house_rules))
    return save(context, file, bare_start(title, first, others), None)


def begin(
    context: Context, file: str, title: str, game: str | None, is_house_rule: bool, recipe: str | None = None
) -> Data:
    """A new game, or a new house rule for one, which may be a recipe to begin with."""
    context.folder.locate(file)
    rules = ""
    if recipe:
        rules = re.sub(r"(?m)^(name|for|extends):.*\n", "", manual.recipe(recipe).text)
        # Its examples are true only of the game that it was written for.
        rules = rules if game in (None, USUAL_GAME) else rules.partition("\nexamples:")[0]
    base = game and links.reference(game, file)
    text = bare_start(" ".join(title.split()), base, is_house_rule=is_house_rule, rules=rules)
    return save(context, file, text, None)


def paper(context: Context, draft: Draft, seating: Seating) -> Data:
    rules = context.layers(draft).rules()
    language = context.language.of(rules)
    return {"board": board_svg(rules, language=language), "sheet": sheet_html(rules, seating.table(rules), language)}


TASKS = (
    shelf, read, check, save, upload, remove, save_mix, begin, paper, handout_request, handout_model,
    *editing.TASKS, *sharing.TASKS,
)  # fmt: skip
