"""The best play in the states that an explorer has found, and what it is worth."""

from dataclasses import dataclass, field

import numpy as np

from gluck.analysis.aims import sign_of
from gluck.analysis.compiler.position import Status
from gluck.analysis.exact.ceilings import Scale, lower_ceilings
from gluck.analysis.exact.chain import Array, Chain
from gluck.analysis.exact.explorer import Explorer
from gluck.analysis.exact.parts import parts_of
from gluck.analysis.exact.picks import FAR, pick
from gluck.analysis.exact.refining import UnsolvedError
from gluck.analysis.exact.room import grow
from gluck.analysis.exact.solver import Course, aimed_at, course_of
from gluck.analysis.exact.visits import ROUNDING
from gluck.analysis.figures import Figure
from gluck.analysis.plan import Best
from gluck.analysis.watch import Watch
from gluck.model import limits

# As shares of the largest figure at an end, and of the worth itself where some states were not explored.
_WIDEST_GAP = 1e-6
_WIDEST_GAP_SO_FAR = 1e-9


@dataclass
class _Worths:
    """The ceilings of a figure, which is never below `low` or above `high`, and at an end is no larger than `most`."""

    ceilings: Array = field(default_factory=lambda: np.zeros((1, 2)))
    low: float = np.inf
    high: float = -np.inf
    most: float = 1

    def add(self, new: slice, last: Array, figures: Array, others: Array) -> None:
        """Starts off the new states. The `last` of them have those `figures`, and any can come to the `others` too."""
        possible = np.append(figures, others)
        self.low, self.high = possible.min(initial=self.low), possible.max(initial=self.high)
        self.most = np.abs(figures).max(initial=self.most)
        grow(self.ceilings, new.stop)
        self.ceilings[new] = self.high, -self.low
        self.ceilings[last] = np.stack([figures, -figures], axis=1)

    def __getitem__(self, state: int) -> Figure:
        top, bottom = self.ceilings[state, 0], -self.ceilings[state, 1]
        return Figure((top + bottom) / 2, abs(top - bottom) / 2 + ROUNDING * self.most)


class Strategy:
    """The first of the best seats plays for the most `lead`: its figure, less that of the second if there is one.

    A figure is turned so that more is better, and counted from the worst end, since play that never ends is worth 0.

    What is proved of a state stays true. So an explorer may be given more, and only those are solved.
    """

    def __init__(self, explorer: Explorer, best: Best) -> None:
        self.explorer, self._best = explorer, best
        self._sign, self._floor = sign_of(explorer.stepper.survey.rules, best.aim), 0.0
        self._distances, self._picks, self._sides = np.zeros(1, np.int32), np.zeros(1, np.int32), np.zeros(1, np.int8)
        self._forget()

    @property
    def states(self) -> int:
        return self.explorer.states

    def solve(self, wanted: range, watch: Watch, max_work: int | None = None) -> None:
        """Raises UnsolvedError unless the `wanted` states come to be known closely, in that many looks at a state.

        A state that has not been explored may be worth anything. That does no harm if play can hardly get there.
        """
        self._solve_the_new(max_work or 2**48, watch)
        if watch.stopped or not all(map(self._is_known, wanted)) or self._leaves_the_explored():
            self._forget()
            raise UnsolvedError

    def lead(self, state: int, seat: int) -> Figure:
        """What that seat plays for."""
        lead = self._lead[state]
        return lead if seat == self._best.seats[0] else Figure(0 - lead, lead.error)

    def worth(self, state: int, seat: int) -> Figure:
        """That seat's own figure, in a game that is under way."""
        lead = self.lead(state, seat)
        both = self._sum[state] if self._best.seats[1:] else lead
        worth = (both + lead) / 2
        return Figure(self._sign * (max(worth, 0) + self._floor) + 0, (both.error + lead.error) / 2)

    def figure(self, state: int) -> Figure:
        """The figure of the first of the best seats, less that of the second."""
        lead = self._lead[state]
        return Figure(self._sign * (lead + (0 if self._best.seats[1:] else self._floor)), lead.error)

    def distance(self, state: int) -> int:
        return int(self._distances[state])

    def course(self, watch: Watch) -> Course:
        """The game as it goes under this play, with its states in an order that suits the sweeps."""
        chain = self._chosen()
        states = parts_of(chain, range(1)).order[::-1]
        return course_of(self.explorer, chain.only(states), self.explorer.records[states], watch)

    def _forget(self) -> None:
        self._solved, self._lead, self._sum = 0, _Worths(), _Worths()

    def _solve_the_new(self, max_work: int, watch: Watch) -> None:
        explorer, seats, graph = self.explorer, self._best.seats, self.explorer.graph
        chain, new, self._solved = graph.chain, slice(self._solved, graph.found), graph.found
        for array in self._distances, self._picks, self._sides:
            grow(array, graph.found)
        self._sides[new] = np.where(graph.choosers[new] == seats[0], 1, 2 * (graph.choosers[new] > 0))
        last = new.start + np.flatnonzero(explorer.records[new].status >= Status.OVER)
        ends = explorer.records[last]
        self._distances[new] = FAR
        self._distances[last[ends.status == Status.OVER]] = 0

        figures = self._sign * aimed_at(ends, explorer.stepper)[:, np.subtract(seats, 1)]
        if not new.start:
            self._floor = float(figures.min(initial=0))
        figures -= self._floor
        leads, slack = figures[:, 0] - figures[:, 1:].sum(axis=1), 3 * explorer.most_draws * ROUNDING
        most = {"wins": 1, "coins": ends.position.purses.high, "score": limits.NUMBER}
        anything = 0 if explorer.is_complete else most[self._best.aim]
        # Play that never ends is worth 0, and with two seats any lead can be the other's.
        others = np.append(
            [0, anything], [-anything, *-leads] if seats[1:] else [-anything * (self._best.aim == "score")]
        )
        self._lead.add(new, last, leads, others)
        parts, scale = parts_of(chain, range(new.start, new.stop)), Scale(self._lead.most, slack, max_work)
        lower_ceilings(chain, parts, self._sides, self._lead.ceilings, scale, watch, swaps=True)
        pick(chain, parts, self._sides, self._lead.ceilings, self._distances, self._picks, watch)

        if explorer.stepper.survey.evening and seats[1:]:
            # A seat's own figure follows from the lead and the sum of the two, which is often the same at every end.
            may_not_end = (self._distances[new] == FAR).any()
            self._sum.add(new, last, figures.sum(axis=1), np.array([0, 2 * anything] if may_not_end else []))
            scale = scale._replace(most=self._sum.most)
            lower_ceilings(self._chosen(), parts, self._sides, self._sum.ceilings, scale, watch, swaps=False)

    def _is_known(self, state: int) -> bool:
        lead = self._lead[state]
        if self.explorer.is_complete:
            return lead.error <= _WIDEST_GAP * self._lead.most
        return lead.error <= _WIDEST_GAP_SO_FAR * max(abs(lead), 1)

    def _leaves_the_explored(self) -> bool:
        """If so there is no course, whose every state must be known."""
        explorer = self.explorer
        if explorer.is_complete or explorer.stepper.survey.evening:
            return False
        beyond = (states := parts_of(self._chosen(), range(1)).order)[states >= explorer.graph.explored]
        return bool((explorer.records[beyond].status < Status.OVER).any())

    def _chosen(self) -> Chain:
        chain = self.explorer.graph.chain
        return chain.narrowed(self._sides[: chain.size] > 0, self._picks[: chain.size])
