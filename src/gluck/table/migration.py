"""Brings a saved game of format 1 up to date, by writing what its rules meant then in today's words."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from typing import Literal

from gluck.engine.game import Game
from gluck.engine.moves import ChoiceDue
from gluck.loader import Assembly
from gluck.loader.assembly import assemble_again
from gluck.loader.document import tree_of
from gluck.loader.document.lexemes import phrase
from gluck.loader.document.repair.patterns import TALK
from gluck.loader.document.tree import Entries, entries_in, nodes_in, texts_in, unplaced
from gluck.loader.resolve.names import read_as_in
from gluck.loader.resolve.scopes import scoped_rules
from gluck.loader.schema.keys import key_spelling
from gluck.loader.schema.numbers import tidy
from gluck.loader.sentences import fits, parse
from gluck.loader.sentences.vocabulary import Vocabulary
from gluck.model import actions as a
from gluck.model.errors import RulesetError
from gluck.model.fixes import Edit, edited
from gluck.model.ruleset import BETWEEN_TURNS, Ending, Origin, When
from gluck.model.source import Source, Span
from gluck.table.format import SavedGame


def in_todays_words(origin: Origin, players: int) -> Origin:
    sources = (origin.game, *origin.house_rules, *origin.links.values())
    assembly = assemble_again(origin := _exchanged(origin, {each: _with_talk(_ungarbled(each)) for each in sources}))
    for step in (_idle_keys, _in_turn, _exactly):
        edits = {source: set(step(source, assembly)) for source in assembly.laid if assembly.draft}
        if new := {old: Source(old.path, edited(old.text, each)) for old, each in edits.items() if each}:
            assembly = assemble_again(origin := _exchanged(origin, new))
    if not assembly.draft or not (keys := _endings(assembly) | _winner(assembly, players)):
        return origin
    text = json.dumps({"name": "as first saved", **keys}, ensure_ascii=False, indent=2)
    return replace(origin, house_rules=(*origin.house_rules, Source("as-first-saved.json", text)))


def with_lots(saved: SavedGame, game: Game) -> SavedGame:
    """A tie went to the first in order, which is now a lot that fell on them. Plays the moves in a new `game`."""
    places = []
    for move in (*saved.moves, None):
        while isinstance(game.due, ChoiceDue) and game.due.what == "lot":
            game.make(game.due.options[0])
        places.append(game.move_count)
        if move is not None:
            game.play(move)
    live = saved.live
    if live and all(mark.moves < len(places) for mark in live.undo):
        marks = [mark.model_copy(update={"moves": places[mark.moves]}) for mark in live.undo]
        live = live.model_copy(update={"undo": marks})
    return saved.model_copy(update={"moves": game.moves, "live": live})


def _ungarbled(source: Source) -> Source:
    """`GlÃ¼ck` was read as `Glück`, and so are the moves spelt."""
    with suppress(UnicodeError):
        if re.search("[ÂÃÄÅÐÑâïð][^\0-\x7f]", source.text):
            data = b"".join(letter.encode("latin-1" if letter <= "\xff" else "cp1252") for letter in source.text)
            return replace(source, text=data.decode())
    return source


def _with_talk(source: Source) -> Source:
    """`scoring: see below` was passed over outside a code fence, as it now is only with a capital."""
    with suppress(RulesetError):
        tree_of(source)
        return source
    talk = rf"(?m)^[> ]*(?:{'|'.join(TALK)})(?= *:)"
    return replace(source, text=re.sub(talk, lambda key: key[0].title(), source.text))


def _idle_keys(source: Source, assembly: Assembly) -> Iterator[Edit]:
    """With word dice, `any` and `6+6` were faces that never came up."""

    if assembly.draft and assembly.draft.dice.has_words:
        entries = (entry for node in nodes_in(tree_of(source)) if isinstance(node, Entries) for entry in node.entries)
        tables = (rows for key, rows in entries if re.match("rolls$|second roll", key_spelling(key.value)))
        for key, _ in chain(*map(entries_in, tables)):
            is_roll = tidy(key) in ("any", "any roll", "any throw") or fits(key, "pattern", Vocabulary())
            if is_roll and phrase(key.value) not in assembly.vocabulary.faces:
                yield _after(key.part(len(key.value) - 1, len(key.value)).span, " never")


def _in_turn(source: Source, assembly: Assembly) -> Iterator[Edit]:
    """Each of several doers read the purses anew, and the first to take from a pile had the most."""
    rules = assembly.draft
    assert rules
    changed = set()
    for node, scope in scoped_rules(rules):
        if isinstance(node, a.Sentence) and node.span.source is source:
            care, between_turns = rules.care(node), scope.key in (*BETWEEN_TURNS, "when short")
            if care.settles or (care.rations and between_turns) or isinstance(node.deed, a.Share):
                changed.add(node.span)
    return _with_word("in turn", changed, "sentence", source, assembly)


def _exactly(source: Source, assembly: Assembly) -> Iterator[Edit]:
    """`when anyone has 20 coins` was not met by 21."""
    ends = assembly.laid[source][1].ends or ()
    own = (each for each in ends if isinstance(each, When) and each.span.source is source)
    return _with_word("exactly", {each.span for each in own}, "ending", source, assembly)


def _with_word(
    word: str, said: set[Span], goal: Literal["sentence", "ending"], source: Source, assembly: Assembly
) -> Iterator[Edit]:
    """Puts it into each of those lines, at the first place where the grammar takes it."""
    read_as_in(next(each for each in assembly.layers if each.source is source), vocabulary := assembly.vocabulary)
    texts = texts_in(tree_of(source)) if said else []

    def is_sound(line: str) -> bool:
        with suppress(RulesetError):
            return bool(parse(unplaced(line), goal, vocabulary, they_are_you=True))
        return False

    starts = {(span.line, span.column) for span in said}
    for words in {span.text for span in said}:
        # "has a coin" is not "has exactly a coin".
        gaps = (gap.start() for gap in re.finditer(r"\s(?!a )|$", words))
        if gap := next((gap for gap in gaps if is_sound(f"{words[:gap]} {word}{words[gap:]}")), None):
            found = ((text, at.start()) for text in texts for at in re.finditer(re.escape(words), text.value))
            for text, start in found:
                whole, last = text.locate(start, start + gap), text.locate(start + gap - 1, start + gap)
                if (whole.line, whole.column) in starts:
                    yield _after(last, f" {word}")


def _endings(assembly: Assembly) -> dict[str, object]:
    """A later ending did not replace an earlier."""
    replaced: list[str] = []
    for layer, (before, after) in zip(assembly.layers, assembly.laid.values(), strict=True):
        earlier = (each for each in before.ends or () if isinstance(each, Ending))
        gone = [each.span.text for each in earlier if each not in (after.ends or ())]
        replaced = [] if "ends" in layer.file.drop else replaced + gone
    return {"ends": ["as usual", *replaced]} if replaced else {}


def _winner(assembly: Assembly, players: int) -> dict[str, object]:
    """Nobody who was out could win, and whoever played alone and stayed in did."""
    rules = assembly.draft
    assert rules
    words = f"{rules.winner.end} {rules.winner.counter or 'coins'} among the players still in"
    return {"winner": words} if rules.is_won_by_running_out or (players == 1 and rules.names_winners) else {}


def _after(span: Span, words: str) -> Edit:
    return Edit(span.line, span.column + span.length, span.line, span.column + span.length, words)


def _exchanged(origin: Origin, sources: dict[Source, Source]) -> Origin:
    def new(source: Source) -> Source:
        return sources.get(source, source)

    links = {(new(home), words): new(target) for (home, words), target in origin.links.items()}
    return Origin(new(origin.game), tuple(map(new, origin.house_rules)), links)
