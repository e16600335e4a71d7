"""Plays a file's examples."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from gluck.checks.outdated import update
from gluck.engine.budget import Budget, BudgetSpent
from gluck.engine.game import Game
from gluck.engine.playlist import ListedMoveError, pace_for, play_list
from gluck.loader.examples import Example
from gluck.model import limits
from gluck.model.errors import GluckError, PlayError
from gluck.model.findings import Finding, error
from gluck.model.fixes import Fix
from gluck.model.messages import on_page, twofold
from gluck.model.ruleset import Ruleset
from gluck.model.source import Span
from gluck.model.text import counted, listed, quoted, tally


def check_examples(examples: Iterable[Example], rules: Ruleset) -> Iterator[Finding]:
    # Twice, so that a rule that is past its own limit is blamed for that.
    budget = Budget(2 * limits.WORK)
    for example in examples:
        try:
            yield from _check(example, rules, budget)
        except BudgetSpent:
            message = f"the examples are too much work: together they may take at most {2 * limits.WORK:,} steps"
            yield error("example-failed", example.span, message, "keep fewer examples, or shorter ones")
            return


def _check(example: Example, rules: Ruleset, budget: Budget) -> Iterator[Finding]:
    def failed(span: Span, what: str, hint: str | None, fixes: Iterable[Fix] = ()) -> Finding:
        name = f"the example {quoted(example.name)}" if example.name else "this example"
        message = twofold(f"{name} {what}", f"{name} {on_page(what)}")
        return replace(error("example-failed", span, message, hint), fixes=tuple(fixes))

    def played(moves: list[str]) -> Game:
        pace = pace_for(moves)
        game = Game(rules, example.players, coins=example.coins, settings=example.settings, pace=pace, budget=budget)
        play_list(game, moves)
        return game

    def plays(moves: list[str]) -> bool:
        with suppress(GluckError):
            return bool(played(moves))
        return False

    moves = [move.text for move in example.moves]
    refused_last = example.expect is None
    try:
        game = played(moves)
        unmet = [expected for expected in example.expect or () if not game.holds(expected)]
    except ListedMoveError as illegal:
        if not (refused_last and illegal.position == len(moves)):
            yield failed(example.moves[illegal.position - 1], f"stops at {illegal}", illegal.hint)
    except PlayError as failure:
        (finding,) = failure.findings
        if not (refused_last and plays(moves[:-1])):
            file = next(credit.name for credit in rules.credits if credit.file is finding.span.source)
            places = finding.span, f"line {finding.line} of {quoted(file)}" if finding.line else quoted(file)
            stop = twofold(*(f"stops at {place}, where {finding.message}" for place in places))
            yield failed(example.span, stop, finding.hint)
    except GluckError as unsuitable:
        yield failed(example.span, f"cannot start: {unsuitable}", unsuitable.hint)
    else:
        if refused_last:
            yield failed(example.span, f"expects {quoted(moves[-1])} to be refused, but it is a legal move", None)
        updating = [*update(unmet, game)]
        for expected in unmet:
            what = f"expects {quoted(expected.span.text)}, but after its moves {_position(game)}"
            yield failed(expected.span, what, "change the rule, or else the example", updating)


def _position(game: Game) -> str:
    facts = []
    for player in game.players[:8]:
        held = [counted(player.coins, "coin"), *(tally(value, name) for name, value in player.counters.items())]
        status = " and has won" if player.seat in game.winners else "" if player.is_in else " and is out"
        facts.append(f"player {player.seat} has {listed(held)}{status}")
    filled = [f"room {room} has {coins}" for room, coins in game.rooms.items() if coins]
    facts += filled[:12] or (["the board is empty"] if game.rooms else [])
    facts += [f"the {pot} has {coins}" for pot, coins in game.pots.items()]
    facts += [f"{counter} is {value}" for counter, value in game.counters.items()]
    return ", ".join([*facts, "and the game is over" if game.over else f"and player {game.next} is to move"])
