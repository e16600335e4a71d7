"""Games in the interpreter that do what compiled ones never do: people come and go, and the dice have runs."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import cycle
from random import Random

from gluck.engine.budget import Budget, BudgetSpent
from gluck.engine.game import Game
from gluck.engine.moves import Due, Move, ThrowDue, throw_of
from gluck.model.errors import MoveError, PlayError
from gluck.model.ruleset import Ruleset
from gluck.model.table import Table

_STEPS_FOR_ALL = 1_000_000
_STEPS_TO_SIT_DOWN = 200
_MOST_MOVES = 400


def erratic_games(
    rules: Ruleset, tables: Sequence[Table], opening: Sequence[str] = (), leaving: bool = True
) -> Iterator[Game]:
    """Games at each table in turn, as each stood when it ended or was put away, until the budget is spent."""
    budget, luck = Budget(math.inf), Random(0)
    trial = partial(Game, rules, budget=budget)
    with suppress(BudgetSpent, PlayError):
        games = [trial(each.names, coins=each.coins, settings=each.settings, pace=each.pace) for each in tables]
        for game in games:
            for move in opening:
                game.play(move)
        budget.steps = _STEPS_FOR_ALL
        while True:
            for game in games:
                budget.spend(_STEPS_TO_SIT_DOWN)
                # A rule that fails ends only this game.
                with suppress(PlayError):
                    _play_on(game, luck, leaving)
                yield game
                game.rewind(len(opening))


def _play_on(game: Game, luck: Random, leaving: bool) -> None:
    """Each game has its own habits, so that what is rare among them all is common in one."""
    restlessness, runs = luck.choice((0, 0.03, 0.2, 0.5)), luck.choice((0, 0.7, 1))
    # How far along its faces each die likes to land: all on the first, all on the last, or each in its own place.
    leanings = luck.choice(([0.0], [0.999999], [luck.random() for _ in range(6)]))
    for _ in range(_MOST_MOVES):
        if game.due is None:
            return
        if game.between_turns and luck.random() < restlessness and _come_or_go(game, luck, leaving):
            continue
        landings = cycle(leanings) if luck.random() < runs else iter(luck.random, None)
        game.make(_move(game.due, landings, luck, game.rules.dice.has_words))


def _come_or_go(game: Game, luck: Random, leaving: bool) -> bool:
    """Says whether the rules allowed it."""
    seats = len(game.state.names)
    try:
        game.play(f"leave player {luck.randint(1, seats)}" if leaving and luck.random() < 0.5 else "join")
    except MoveError:
        return False
    return True


def _move(due: Due, landings: Iterator[float], luck: Random, has_words: bool) -> Move:
    if isinstance(due, ThrowDue):
        return throw_of(tuple(die[int(next(landings) * len(die))] for die in due.dice), has_words)
    return luck.choice(due.options)
