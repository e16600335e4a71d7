"""One try at solving a game within limits, and what to say if it is too large for them."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar

from gluck.analysis.compiler.survey import Survey
from gluck.analysis.exact.chain import Array
from gluck.analysis.exact.explorer import Explorer
from gluck.analysis.exact.insides import UnsuitedError
from gluck.analysis.exact.refining import UnsolvedError
from gluck.analysis.exact.sample import has_more_than
from gluck.analysis.exact.stepper import Stepper
from gluck.analysis.exact.strategy import Strategy
from gluck.analysis.exact.turnwise import Turnwise
from gluck.analysis.plan import Best, TooBigError, TooManyStatesError
from gluck.analysis.watch import Watch
from gluck.model.account import account_of
from gluck.model.errors import CancelledError
from gluck.model.expressions import Setting
from gluck.model.ruleset import After
from gluck.model.table import Table

T = TypeVar("T")

# A smaller table is offered only if it is found this quickly to fit.
_STATES_OF_A_TRIAL = 1_200_000
_SECONDS_OF_A_TRIAL = 1.5

# After a glance at so many states, a game is given up if a sample shows that share of the most that it may have.
# A sample mostly shows a quarter of them or less.
_GLANCE, _SURE, _HASTY = 10_000, 1.2, 0.3

_LOOKS = 4000, 100_000, 2_000_000
_THIN = 30
_SWEEPS_OF_A_LOOK = 100


def explore(
    explorer: Explorer, max_states: int, watch: Watch, seconds: float = math.inf, is_hasty: bool = False
) -> None:
    """Finds all the states. Raises TooBigError, CancelledError, or the PlayError of the nearest rule that fails."""
    watch.run(partial(_explore_unless_hopeless, explorer, max_states, watch, is_hasty), seconds)
    if explorer.failures():
        _raise_failure(explorer.stepper, max_states, watch, seconds)
    if watch.cancelled:
        raise CancelledError
    if explorer.states > max_states:
        raise TooManyStatesError(max_states)
    if not explorer.is_complete:
        raise TooBigError("the states of this game are too large, or can go too many ways, to solve exactly")


def _explore_unless_hopeless(explorer: Explorer, max_states: int, watch: Watch, is_hasty: bool) -> None:
    first = explorer.graph.explored
    explorer.explore(min(explorer.states + _GLANCE, max_states), watch)
    if not (explorer.is_complete or explorer.failures()):
        _refuse_if_hopeless(explorer, first, max_states, watch, _HASTY if is_hasty else _SURE)
    explorer.explore(max_states, watch)


def _refuse_if_hopeless(explorer: Explorer, start: int, max_states: int, watch: Watch, share: float) -> None:
    if has_more_than(share * max_states, explorer.stepper, explorer.graph.records[start], watch):
        raise TooManyStatesError(max_states)


def solve(task: Callable[[], T], states: int, watch: Watch, seconds: float = math.inf) -> T:
    """Raises TooBigError and CancelledError."""
    try:
        return watch.run(task, seconds)
    except (UnsolvedError, MemoryError):
        if watch.cancelled:
            raise CancelledError from None
        raise TooBigError(f"the {states:,} states of this game could not be solved closely enough") from None


def turn_by_turn(
    turnwise: Turnwise, records: Array, max_states: int, watch: Watch, seconds: float = math.inf
) -> range | None:
    """None if the game does not suit that way. Raises TooBigError and CancelledError."""
    with suppress(UnsuitedError):
        return solve(partial(turnwise.solve, records, max_states, watch), max_states, watch, seconds)
    return None


def solve_for_best(
    explorer: Explorer, strategy: Strategy, wanted: range, max_states: int, watch: Watch, max_work: int | None = None
) -> None:
    """Explores and solves. Raises as those do.

    A run of luck can have no end of states, each less likely than the last. So where few states are waiting beyond a
    great many, it sees now and then whether those matter.
    """
    graph, before = explorer.graph, explorer.states
    for more in (more for more in _LOOKS if before + more < max_states):
        watch.run(partial(explorer.explore, before + more, watch))
        if explorer.is_complete or explorer.failures():
            break
        if more == _LOOKS[1]:
            watch.run(partial(_refuse_if_hopeless, explorer, wanted[0], max_states, watch, _SURE))
        if (graph.found - graph.explored) * _THIN < graph.found:
            with suppress(UnsolvedError):
                return watch.run(partial(strategy.solve, wanted, watch, _SWEEPS_OF_A_LOOK * graph.found))
    explore(explorer, max_states, watch)
    return solve(partial(strategy.solve, wanted, watch, max_work), explorer.states, watch)


def what_fits(survey: Survey, max_rolls: int | None, best: Best | None, max_states: int, watch: Watch) -> Table | None:
    """A smaller table that has been tried. From the smallest, it takes back each thing asked for that still fits."""
    rules, asked = survey.rules, survey.table

    def fits(table: Table) -> bool:
        seated = best and replace(best, seats=tuple(sorted({min(seat, len(table.names)) for seat in best.seats})))
        explorer = Explorer(Stepper(Survey(rules, table), max_rolls, seated))
        with suppress(TooManyStatesError):
            trial = partial(_explore_unless_hopeless, explorer, min(max_states, _STATES_OF_A_TRIAL), watch, True)
            watch.run(trial, _SECONDS_OF_A_TRIAL)
        return explorer.is_complete

    coins = min(-(-asked.coins // 4), 3) if asked.coins_matter else asked.coins
    shortest = replace(asked, coins=coins, settings={**asked.settings, **dict(_shorter_settings(survey))})
    sizes = dict.fromkeys([max(rules.players[0], 2), rules.players[0]])
    smallest = (replace(shortest, names=asked.names[:players]) for players in sizes)
    if not (found := next((table for table in smallest if table != asked and fits(table)), None)):
        return None
    half = replace(asked, coins=max(-(-asked.coins // 2), coins))
    for term, wanted in ("names", asked), ("settings", asked), ("coins", half), ("coins", asked):
        if (nearer := replace(found, **{term: getattr(wanted, term)})) not in (found, asked) and fits(nearer):
            found = nearer
    return found


def _shorter_settings(survey: Survey) -> Iterator[tuple[str, int]]:
    """A count of rounds or the like becomes 1, and any other setting that an ending reads becomes a tenth."""
    for ending in survey.rules.ends:
        for held in account_of(ending).reads:
            if isinstance(held, Setting) and (value := survey.table.settings[held.name]) > 1:
                yield held.name, 1 if isinstance(ending, After) else -(-value // 10)


def _raise_failure(stepper: Stepper, max_states: int, watch: Watch, seconds: float) -> None:
    """A path among folded states is no list of moves, so it has to be found again."""
    if not stepper.survey.evening:
        explorer, states = Explorer(stepper, literally=True), 1000
        while states < 2 * max_states + 8000 and not watch.stopped:
            watch.run(partial(explorer.explore, states, watch), seconds)
            for state in explorer.failures():
                explorer.play_to(state)
                raise AssertionError("a rule failed in compiled code, and not in the interpreter")
            states *= 2
    if not watch.cancelled:
        raise TooBigError("a rule can fail further on in this game, so it cannot be solved", "run: gluck validate")
