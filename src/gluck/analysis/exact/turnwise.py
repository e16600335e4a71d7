"""Solves a game that cannot come back to a position, and stores only the positions that lie between `insides`."""

import math
from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np

from gluck.analysis.aims import sign_of
from gluck.analysis.compiler.position import Status
from gluck.analysis.compiler.survey import Survey
from gluck.analysis.exact import batches
from gluck.analysis.exact.chain import Array
from gluck.analysis.exact.graph import Count, Filer, Graph, put_keys
from gluck.analysis.exact.insides import EDGES, FIRST_GATE, GATES, SIZE, Insides, UnsuitedError
from gluck.analysis.exact.parts import measure_heights
from gluck.analysis.exact.records import Records
from gluck.analysis.exact.refining import UnsolvedError
from gluck.analysis.exact.room import grow, vector
from gluck.analysis.exact.solver import Arrivals, aimed_at
from gluck.analysis.exact.stepper import PARAMETERS, WIDEST_ROW, Report, Shape, Stepper
from gluck.analysis.exact.visits import ROUNDING
from gluck.analysis.figures import Figure
from gluck.analysis.llvm.builder import Builder
from gluck.analysis.llvm.jit import Kernel
from gluck.analysis.plan import TooManyStatesError
from gluck.analysis.watch import Progress, Watch
from gluck.model.ruleset import After

# What a game may have for each of the states that it is allowed.
_POSITIONS, _INNER_STATES, _GATES, _INNER_EDGES = 0.25, 0.1, 25, 8000

# A large game gains nothing unless its insides have this many edges for each gate.
_LARGE, _LEAST_GAIN = 50_000, 4

# Options that differ by less than this share of the largest worth are level.
_LEVEL = 1e-13


def may_suit(survey: Survey) -> bool:
    """Whether turns are long, and counted."""
    counted = any(ending.unit in ("rounds", "turns") for ending in survey.every(After))
    return survey.rolls_again and (counted or bool(survey.rules.boxes))


class Turnwise:
    """It answers as a `Strategy` does, but leaves out the reward so far. Given more, it solves only what is new."""

    def __init__(self, stepper: Stepper) -> None:
        self.stepper, self.graph, self.insides = stepper, Graph(stepper, traced=False), Insides(stepper)
        best, position = stepper.best, stepper.position
        is_rewarded = best and best.aim == "score" and position.reward
        reward = stepper.flowing.index(position.counters[position.reward or ""]) if is_rewarded else None
        sign = sign_of(stepper.survey.rules, best.aim) if best else 1
        self.stakes = batches.Stakes(best.seats[0] if best else 0, len(stepper.flowing), reward, sign)
        self._inside_of, self._heights, self._worths = np.zeros(1, np.int32), np.zeros(1, np.int32), np.zeros(1)
        self._sums_at_ends: set[float] = set()
        self._most = 1.0

    @property
    def states(self) -> int:
        return self.graph.found - 1 + self.insides.states

    @property
    def records(self) -> Records:
        return self.stepper.read(self.graph.records[: self.graph.found])

    @property
    def arguments(self) -> dict[str, Any]:
        insides = self.insides
        inner = {batches.INNER + name: array for name, array in vars(insides.chain).items()}
        own = {"inside_of": self._inside_of, "worths": self._worths, "level": np.array([_LEVEL * self._most])}
        return {**self.graph.chain.arguments, **inner, **own, "layouts": insides.layouts, "choosers": insides.choosers}

    def solve(self, records: Array, max_states: int, watch: Watch) -> range:
        """Gives the numbers of those positions. Raises UnsuitedError, TooManyStatesError and UnsolvedError."""
        graph, best = self.graph, self.stepper.best
        added = graph.add(records)
        self._explore(max_states, watch)
        for array in self._heights, self._worths:
            grow(array, graph.found)
        new = self.records[added.start :]
        if (new.status >= Status.FAILED).any() or not measure_heights(graph.chain, added.start, self._heights):
            raise UnsuitedError
        if best:
            ends = np.flatnonzero(new.status >= Status.OVER)
            figures = self.stakes.sign * aimed_at(new[ends], self.stepper)[:, np.subtract(best.seats, 1)]
            self._worths[added.start + ends] = figures[:, 0] - figures[:, 1:].sum(axis=1)
            self._sums_at_ends.update(np.unique(figures.sum(axis=1)).tolist() if best.seats[1:] else ())
            for width, group in self._groups(np.arange(added.start, graph.found, dtype=np.int32), "choosing", watch):
                batches.backwards(self.stakes, width)(**group)
            rewards = 0 if self.stakes.reward is None else self._most_in_a_turn(self.stakes.reward)
            self._most = max(self._most, float(np.abs(self._worths[added.start :]).max()) + rewards)
        if len(self._sums_at_ends) > 1 and self.stepper.survey.evening:
            raise UnsuitedError  # A seat's own figure would not follow from its lead.
        return added

    def lead(self, state: int, seat: int) -> Figure:
        """Each mean on the way may be out by a share of the largest worth, and no choice makes that worse."""
        steps = (int(self._heights[state]) + 1) * (self.insides.height + 1)
        error = steps * (3 * self.insides.most_draws + 4) * ROUNDING * self._most
        return Figure(self._worths[state] * (1 if seat == self.stakes.seat else -1) + 0, error)

    def figure(self, state: int) -> Figure:
        lead, position = self.lead(state, self.stakes.seat), self.stepper.position
        start = 0 if self.stakes.reward is None else self.stepper.survey.rules.player_counters[position.reward or ""]
        return Figure(self.stakes.sign * lead + start, lead.error)

    def worth(self, state: int, seat: int) -> Figure:
        lead = self.lead(state, seat)
        own = (min(self._sums_at_ends) + lead) / 2 if self._sums_at_ends else lead
        return Figure(self.stakes.sign * own + 0, lead.error)

    def distance(self, state: int) -> int:
        return int(self._heights[state])

    def arrivals(self, watch: Watch) -> Arrivals:
        """Of play from the first position. What was rounded is counted as play that is left out."""
        insides, flows, height = self.insides, self.stakes.flows, int(self._heights[0])
        visits, sums = np.zeros(self.graph.found), []
        visits[0] = 1
        for width, group in self._groups(np.arange(self.graph.found, dtype=np.int32), "solving", watch, visits):
            rows = np.zeros((-(-group["count"] // width), flows + 1, width))
            inner_visits = vector(len(group["values"]))
            batches.forwards(self.stakes, width)(**group, visits=visits, inner_visits=inner_visits, sums=rows)
            sums.append(np.ascontiguousarray(rows.swapaxes(0, 1)).reshape(flows + 1, -1).sum(axis=1))
        *gained, rounded = map(math.fsum, zip(*sums, strict=True))
        in_a_turn = 2 * int(insides.layouts[:, EDGES].max()) + 64 + insides.height * 3 * insides.most_draws
        left_out = ROUNDING * (rounded + height * in_a_turn)
        totals = [Figure(total, left_out * height * self._most_in_a_turn(flow)) for flow, total in enumerate(gained)]
        is_last = self._heights[: self.graph.found] == 0
        return Arrivals(self.records[is_last], visits[is_last, None], left_out, 64 * ROUNDING, totals, self.states)

    def _most_in_a_turn(self, flow: int) -> int:
        inner, outer = (int(np.abs(each.gains[:, flow]).max(initial=0)) for each in (self.insides, self.graph.chain))
        return self.insides.height * inner + outer

    def _groups(
        self, positions: Array, stage: Any, watch: Watch, visits: Array | None = None
    ) -> Iterator[tuple[int, dict[str, Any]]]:
        """A width and a kernel's arguments for positions that can go together: from the end, or else with `visits`."""
        positions = positions[self._heights[positions] > 0]
        keys = self._heights[positions].astype(np.int64) << 32 | self._inside_of[positions]
        order = np.argsort(keys if visits is None else -keys, kind="stable")
        arguments, done = self.arguments, 0
        for group in np.split(positions[order], np.flatnonzero(np.diff(keys[order])) + 1) if len(order) else ():
            watch.progress, done = Progress(stage, done, len(order)), done + len(group)
            inside = int(self._inside_of[group[0]])
            group, size = group if visits is None else group[visits[group] > 0], self.insides.layouts[inside, SIZE]
            width = 1 if len(group) < 3 else 32 if size < 50_000 else 4
            own = {"inside": inside, "positions": group, "count": len(group), "values": vector(size * width)}
            yield width, {**arguments, **own, "stop": watch.stop}
            if watch.stopped:
                raise UnsolvedError

    def _explore(self, max_states: int, watch: Watch) -> None:
        graph, stepper, insides = self.graph, self.stepper, self.insides
        insides.room, work, gates = int(max(max_states * _INNER_STATES, 100_000)), 0, 0
        space, survey = stepper.workspace(stepper.widest_row), stepper.survey
        # A gate is slow where the computer looks through its card behind it.
        toll = 8 if survey.rules.boxes and survey.players > len(stepper.best.seats if stepper.best else ()) else 1
        while (first := graph.explored) < (last := graph.found):
            grow(self._inside_of, last)
            playing = first + np.flatnonzero(self.records[first:].status < Status.OVER)
            self._inside_of[first:last] = -1
            if len(playing):
                self._inside_of[playing] = numbers = insides.of(graph.records[playing], watch)
                layouts = insides.layouts[numbers]
                work, gates = work + layouts[:, EDGES].sum(), gates + layouts[:, GATES].sum()
                if layouts[:, GATES].max() > stepper.widest_row or (last > _LARGE and work < _LEAST_GAIN * gates):
                    raise UnsuitedError
            rollers = self.records[first:].numbers(stepper.position.roller).astype(np.int8)
            while graph.explored < last:
                if max(graph.found / _POSITIONS, toll * gates / _GATES, work / _INNER_EDGES) > max_states:
                    raise TooManyStatesError(max_states)
                graph.make_room()
                _kernel(stepper.shape)(
                    **graph.arguments, **space, stepper=stepper.kernel.address, first=first, last=last, stop=watch.stop,
                    inside_of=self._inside_of, layouts=insides.layouts, gate_records=insides.gate_records,
                    masks=insides.masks, rollers=rollers, whole=stepper.blank(),
                )  # fmt: skip
                watch.progress = Progress("exploring", self.states)
                if watch.stopped:
                    raise UnsolvedError
                if not space["report"][Report.IS_WHOLE]:
                    raise UnsuitedError  # A gate stood before a throw.


@cache
def _kernel(shape: Shape) -> Kernel:
    """Joins each gate of a position's inside to its outside, and lets the stepper go through."""
    b = Builder()
    filer, report, words = Filer(b, shape, traced=False), b.ints("report", 64), shape.words
    counts, records, whole = filer.counts, b.ints("records", 64), b.ints("whole", 64)
    filer.rehash()
    report[Report.IS_WHOLE] = 1
    with b.block() as done:
        for position in b.count(counts[Count.EXPLORED], b.argument("last")):
            inside, ways = b.ints("inside_of", 32, signed=True)[position], b.variable(0, WIDEST_ROW)
            layout, mask = inside.larger(0) * 5, b.ints("rollers", 8)[position - b.argument("first")] * words
            gates, first_gate = (inside < 0).choose(0, b.ints("layouts", 64)[layout + GATES]), layout + FIRST_GATE
            with b.when(~filer.has_room_for(gates) | b.signal("stop")):
                counts[Count.WANTED] = gates
                done()
            for gate in b.count(0, gates):
                at, way = (b.ints("layouts", 64)[first_gate] + gate) * words, ways.get()
                for word in range(words) if words <= 16 else b.count(0, words):
                    own = records[position * words + word]
                    whole[word] = own.without(b.ints("masks", 64)[mask + word]) | b.ints("gate_records", 64)[at + word]
                b.call(
                    "stepper",
                    PARAMETERS,
                    records=whole,
                    state=0,
                    first_way=way,
                    most_ways=way + 1,
                    literally=0,
                    blind=0,
                )
                with b.when(report[Report.IS_WHOLE] == 0):
                    done()
                b.reals("row_chances")[way] = b.real(gate)
                ways.add(report[Report.WAYS])
            put_keys(b, ways.get(), words)
            filer.look_up(ways.get())
            filer.file(position, b.number(0), ways.get(), b.number(1))
    return Kernel(b.code)
