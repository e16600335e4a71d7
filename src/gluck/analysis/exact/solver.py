"""From a game with no choices left in it to its exact odds."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gluck.analysis.aims import scores_in
from gluck.analysis.compiler.position import Status
from gluck.analysis.exact.chain import Array, Chain
from gluck.analysis.exact.explorer import Explorer
from gluck.analysis.exact.records import Records
from gluck.analysis.exact.room import give_back_room
from gluck.analysis.exact.stepper import Stepper
from gluck.analysis.exact.sweeps import Sweeps
from gluck.analysis.exact.visits import ROUNDING, solve
from gluck.analysis.figures import Figure, Odds, house_rules_of
from gluck.analysis.llvm.cells import Cells
from gluck.analysis.plan import TooBigError
from gluck.analysis.watch import Watch


@dataclass
class Course:
    """All the ways that play can go from the first state, which chance alone decides among.

    A state from which it can never end has no edges, so such a game is counted as it stands when that becomes so.
    """

    stepper: Stepper
    chain: Chain
    records: Records
    states: int
    """How many were explored, which may be more than play comes to."""
    most_draws: int


class Arrivals(NamedTuple):
    """The `chances` of coming to each of the `ends`, and the mean `totals` of all that flows on the way.

    The chances are out by at most `left_out` in all, and then each by a share, `rounding`.
    """

    ends: Records
    chances: Array
    left_out: float
    rounding: float
    totals: list[Figure]
    states: int


def course_of(explorer: Explorer, chain: Chain, records: Records, watch: Watch) -> Course:
    doomed = ~chain.can_reach(records.status >= Status.OVER, watch)
    doomed[0] = False
    if doomed.any() and explorer.stepper.survey.rules.asked:
        hint = "give --max-rolls, to ask of the game as it stands after that many"
        raise TooBigError("this game may never end, so what is asked of its end has no exact figure", hint)
    chain = chain.cut_off(doomed) if doomed.any() else chain
    return Course(explorer.stepper, chain, records, explorer.states, explorer.most_draws)


def aimed_at(ends: Records, stepper: Stepper) -> Array:
    """For each seat, the figure that the best ones play for. A reward has been had by then."""
    assert stepper.best
    if stepper.best.aim == "score" and stepper.position.reward:
        return np.zeros((len(ends.words), 1))
    rows = {"coins": ends.position.purses, "score": scores_in(ends.position, stepper.survey.rules)}
    return ends.by_seat(row).astype(float) if (row := rows.get(stepper.best.aim)) else ends.wins


def arrivals_of(course: Course, watch: Watch) -> Arrivals:
    """Uses up the course, to make room."""
    sweeps, chain = _put_in_stages(course), course.chain
    visits = solve(sweeps, course.most_draws * 2 * ROUNDING, watch)
    rounding, times = (64 + course.most_draws) * ROUNDING + visits.share, visits.times

    def total(gains: Array) -> Figure:
        means = chain.means(gains)
        sizes = chain.means(np.abs(gains)) if gains.min() < 0 else means
        error = visits.left_out * float(sizes.max()) * visits.most_steps + rounding * float(np.abs(times * sizes).sum())
        return Figure(float((times * means).sum()), error)

    totals = list(map(total, chain.gains.T))
    return Arrivals(course.records, visits.arrivals, visits.left_out, rounding, totals, course.states)


def exact_odds(stepper: Stepper, arrivals: Arrivals, forfeits: bool) -> Odds:
    """If it `forfeits`, a game that never ends leaves no purse."""
    ends, chances, position, rules = arrivals.ends, arrivals.chances, stepper.position, stepper.survey.rules

    def at_the_end(values: Array) -> Figure:
        """There is a column of values for each turn of the table, or one for all."""
        terms, low, high = chances * values.reshape(len(chances), -1), float(values.min()), float(values.max())
        error = arrivals.left_out * max(high, -low) + arrivals.rounding * float(np.abs(terms).sum())
        return Figure(min(max(float(terms.sum()), low), high), error)

    def by_seat(values: Array) -> tuple[Figure, ...]:
        return tuple(at_the_end(values[:, seat - np.arange(stepper.turns)]) for seat in range(values.shape[1]))

    def final(row: Cells, start: int = 0) -> Figure:
        if row not in stepper.flowing:
            return at_the_end(ends.numbers(row))
        total = arrivals.totals[stepper.flowing.index(row)]
        return Figure(total + start, total.error + ROUNDING * abs(start))

    def scores(row: Cells) -> tuple[Figure, ...]:
        return (final(row, rules.player_counters[position.reward]),) if position.reward else by_seat(ends.by_seat(row))

    over, wins = ends.status == Status.OVER, ends.wins
    return Odds(
        rules.name,
        house_rules_of(rules),
        stepper.survey.table,
        "exact",
        wins=by_seat(wins),
        no_winner=at_the_end(over & ~wins.any(axis=1)),
        unfinished=at_the_end(~over),
        rolls=final(position.rolls) if over.all() else None,
        coins=by_seat(ends.purses * over[:, None] if forfeits else ends.purses),
        pots={name: final(pot) for name, pot in position.pots.items()},
        bank=final(position.bank),
        scores=scores(row) if (row := scores_in(position, rules)) else (),
        loses=by_seat(over[:, None] & (wins == 0)) if stepper.survey.has_losers else (),
        asked={words: at_the_end(ends.numbers(row)) for words, row in position.answers.items()},
        states=arrivals.states,
        max_rolls=position.max_rolls,
    )


def _put_in_stages(course: Course) -> Sweeps:
    """Nobody who is out comes back, so the states go by how many are out. Only the last states keep their records."""
    position, is_last = course.stepper.position, course.chain.starts == course.chain.ends
    players, levels = len(position.seats), np.zeros(course.chain.size, np.uint8)
    if course.stepper.survey.puts_out and players > 2:
        levels[1:] = players - np.einsum("ij->i", course.records.members(position.still_in))[1:]
    course.records = course.records[is_last]
    sweeps = Sweeps.of(course.chain, levels)
    course.chain = sweeps.chain
    give_back_room()
    return sweeps
