"""States and the steps between them, in arrays that grow, and the code that files a state's successors there."""

from collections.abc import Iterable
from enum import IntEnum
from itertools import chain
from typing import Any

import numpy as np

from gluck.analysis.exact.chain import Array, Chain, turn_bits
from gluck.analysis.exact.room import grow
from gluck.analysis.exact.stepper import Shape, Stepper
from gluck.analysis.llvm.builder import Builder
from gluck.analysis.llvm.numbers import Bool, Int
from gluck.analysis.llvm.raw import Word
from gluck.analysis.llvm.storage import Holder, Ints

MOST_EDGES = 2**31 - 2**20

_RECENT = 4096
_AHEAD = 16


class Count(IntEnum):
    """The places of the numbers that the kernel and Python both keep up."""

    EXPLORED = 0
    FOUND = 1
    HASHED = 2
    EDGES = 3
    CHANCES = 4
    WANTED = 5
    """How many ways are waiting for room."""


class Graph:
    """States are numbered as they are found, breadth first. Their edges are kept as a `Chain` has them.

    `choosers` holds the seat that decides among a state's edges, or 0 where chance does. If it is `traced`, state `t`
    was first found as the successor number `ways[t]` of `parents[t]`.
    """

    def __init__(self, stepper: Stepper, traced: bool) -> None:
        self.turns, self.traced = stepper.turns, traced
        self.counts = np.zeros(len(Count), np.int64)
        self.records, self.choosers = np.zeros((1, stepper.words), np.int64), np.zeros(1, np.int8)
        self.starts, self.chances_at, self.links, self.slots = (np.zeros(1, np.int32) for _ in range(4))
        self.parents, self.ways = np.zeros(1, np.int32), np.zeros(1, np.int32)
        self.chances, self.gains = np.zeros(1), np.zeros((1, len(stepper.flowing)), np.int32)
        self.recent_edges, self.recent_chances = np.zeros(_RECENT, np.int32), np.zeros(_RECENT, np.int32)

    @property
    def explored(self) -> int:
        return int(self.counts[Count.EXPLORED])

    @property
    def found(self) -> int:
        return int(self.counts[Count.FOUND])

    @property
    def bytes(self) -> int:
        return sum(array.nbytes for array in (self.records, self.links, self.chances, self.gains))

    @property
    def chain(self) -> Chain:
        """A state that was not explored has no edges. It is good only until the graph next grows."""
        starts, chances = self.starts[: self.found + 1], slice(self.counts[Count.CHANCES])
        starts[self.explored :] = self.counts[Count.EDGES]
        chances_at = self.chances_at[: self.found]
        return Chain(
            starts[:-1], starts[1:], self.links, chances_at, self.chances[chances], self.gains[chances], self.turns
        )

    @property
    def arguments(self) -> dict[str, Any]:
        rooms = {"state_room": len(self.starts) - 1, "edge_room": len(self.links), "chance_room": len(self.chances)}
        tag_bits = 2**31 - 2 ** len(self.slots).bit_length() // 2
        return {**vars(self), **rooms, "slot_count": len(self.slots), "tag_bits": tag_bits}

    def add(self, records: Array) -> range:
        """Numbers those as new states, even any that it has."""
        states = range(self.found, self.found + len(records))
        self.counts[Count.FOUND] = states.stop
        self.make_room()
        self.records[states.start : states.stop] = records
        return states

    def make_room(self) -> None:
        spare = max(int(self.counts[Count.WANTED]), 1000)
        by_state: list[Array] = [self.records, self.starts, self.chances_at, self.choosers]
        for array in [*by_state, self.parents, self.ways] if self.traced else by_state:
            grow(array, self.found + spare + 1)
        grow(self.links, int(self.counts[Count.EDGES]) + spare)
        grow(self.chances, int(self.counts[Count.CHANCES]) + spare)
        grow(self.gains, int(self.counts[Count.CHANCES]) + spare)
        if len(self.slots) < 2 * len(self.starts):
            self.slots = np.zeros(4 * len(self.starts), np.int32)
            self.counts[Count.HASHED] = 0


class Filer:
    """Writes the code that keeps a `Graph`, from the row of successors that the stepper leaves.

    A slot of the hash table holds a state's number plus 1, and in the bits that are left some of its hash, as a tag.
    So the record of another state is seldom fetched only to be found different.
    """

    def __init__(self, b: Builder, shape: Shape, traced: bool) -> None:
        self.b, self._traced = b, traced
        self._words, self._flows, self._turn_bits = shape.words, shape.flows, turn_bits(shape.turns)
        self.counts, self._records, self._row = b.ints("counts", 64), b.ints("records", 64), b.ints("row_records", 64)
        self._slots, self._slot_count = b.ints("slots", 32), b.argument("slot_count", 2**31)
        self._gains, self._tag_bits = b.ints("gains", 32, signed=True), b.argument("tag_bits", 2**31 - 1)
        self._known = b.variable(0, 2**31)

    def rehash(self) -> None:
        """Puts in the hash table the states that it lacks."""
        b, counts = self.b, self.counts
        for state in b.count(counts[Count.HASHED], found := counts[Count.FOUND]):
            ahead, own = (_key(b, self._records, at, self._words) for at in (self._ahead(state, 1, found), state))
            self._slots.prefetch(self._home(ahead))
            self._slots[self._probe(own, None)] = (own & self._tag_bits) + state + 1
        counts[Count.HASHED] = counts[Count.FOUND]

    def has_room_for(self, ways: Int) -> Bool:
        b, counts = self.b, self.counts
        return (
            (counts[Count.FOUND] + ways <= b.argument("state_room"))
            & (counts[Count.EDGES] + ways <= b.argument("edge_room"))
            & (counts[Count.CHANCES] + ways <= b.argument("chance_room"))
        )

    def look_up(self, ways: Int) -> None:
        """Turns the row's keys into the numbers of their states. A new state takes the next one free.

        It asks for a slot, and then for its record, well before they are needed.
        """
        b, counts, keys = self.b, self.counts, self.b.ints("row_keys", 32)
        self._known.set(counts[Count.FOUND])
        for way in b.count(0, ways.smaller(2 * _AHEAD)):
            self._slots.prefetch(self._home(keys[way]))
        for way in b.count(0, ways):
            self._slots.prefetch(self._home(keys[self._ahead(way, 2, ways)]))
            likely = self._slots[self._home(keys[self._ahead(way, 1, ways)])].without(self._tag_bits) - 1
            for word in {0, self._words - 1}:
                self._records.prefetch(likely * self._words + word)
            slot = self._probe(key := keys[way], way)
            with b.when(self._slots[slot] == 0):
                state = counts[Count.FOUND]
                start, copy = self._row.address_of(way * self._words), self._records.address_of(state * self._words)
                b.code.copy(start, copy, 8 * self._words)
                counts[Count.FOUND], self._slots[slot] = state + 1, (key & self._tag_bits) + state + 1
            keys[way] = self._slots[slot].without(self._tag_bits) - 1
        counts[Count.HASHED] = counts[Count.FOUND]

    def file(self, state: Int, first_way: Int, last_way: Int, chooser: Int) -> None:
        """Where chance decides, ways that come to the same are one edge."""
        b, counts, row_gains = self.b, self.counts, self.b.ints("row_gains", 32, signed=True)
        numbers, links, recent = b.ints("row_keys", 32), b.ints("links", 32), b.ints("recent_edges", 32)
        chances, first_edge, first_chance = b.reals("chances"), counts[Count.EDGES], counts[Count.CHANCES]
        edges = b.variable(0, MOST_EDGES)
        for way in b.count(first_way, last_way):
            link = numbers[way] * (1 << self._turn_bits) + b.ints("row_turns", 8)[way]
            if self._traced:
                with b.when(numbers[way] == self._known.get()):
                    b.ints("parents", 32)[numbers[way]], b.ints("ways", 32)[numbers[way]] = state, way - first_way
                    self._known.add(1)
            chance, edge, twin = b.reals("row_chances")[way], edges.get(), recent[link & _RECENT - 1]
            with b.block() as merged:
                with (
                    b.when((chooser == 0) & (twin < edge)),
                    b.when(links[first_edge + twin] == link),
                    b.when(self._same(self._gains, first_chance + twin, row_gains, way, self._flows)),
                ):
                    chances[first_chance + twin] += chance
                    merged()
                recent[link & _RECENT - 1], links[first_edge + edge], chances[first_chance + edge] = edge, link, chance
                for flow in _each(self.b, self._flows):
                    self._gains[(first_chance + edge) * self._flows + flow] = row_gains[way * self._flows + flow]
                edges.add(1)
        counts[Count.EDGES] = b.ints("starts", 32)[state + 1] = first_edge + edges.get()
        counts[Count.EXPLORED] = state + 1
        b.ints("choosers", 8)[state] = chooser
        self._keep_chances(state, first_chance, edges.get())

    def _keep_chances(self, state: Int, first: Int, size: Int) -> None:
        """Most games have only a few lists of chances and gains, so states share one that was seen of late."""
        b, chances, recent, bits = self.b, self.b.ints("chances", 64), self.b.ints("recent_chances", 32), _hash(self.b)
        for at in b.count(first, first + size):
            gains = (self._gains.word(at * self._flows + flow).resized(64) for flow in _each(self.b, self._flows))
            for word in chain([chances.word(at)], gains):
                bits.set(bits.get().rotated(5) + word)
        home = _place(bits.get(), b.number(_RECENT))
        seen = recent[home]
        is_shared = b.flag(seen + size <= first)
        for at in b.count(0, size):
            is_same = self._same(chances, seen + at, chances, first + at, 1)
            is_shared.set(
                is_shared.get() & is_same & self._same(self._gains, seen + at, self._gains, first + at, self._flows)
            )
        b.ints("chances_at", 32)[state] = recent[home] = is_shared.get().choose(seen, first)
        self.counts[Count.CHANCES] = is_shared.get().choose(first, first + size)

    def _probe(self, key: Int, way: Int | None) -> Int:
        """The first slot from the key's home that is empty, or that holds that successor."""
        b, slot = self.b, self.b.variable(0, 2**31, self._home(key))
        with b.loop() as done:
            held = self._slots[slot.get()]
            with b.when(held == 0):
                done()
            if way is not None:
                with (
                    b.when(held & self._tag_bits == key & self._tag_bits),
                    b.when(self._same(self._records, held.without(self._tag_bits) - 1, self._row, way, self._words)),
                ):
                    done()
            slot.set((slot.get() + 1 < self._slot_count).choose(slot.get() + 1, 0))
        return slot.get()

    def _home(self, key: Int) -> Int:
        return (Word.of(key, 32) * 0x9E3779B9).below(self._slot_count)

    def _ahead(self, index: Int, steps: int, stop: Int) -> Int:
        return (index + steps * _AHEAD).smaller(stop - 1)

    def _same(self, one: Ints, index: Int, other: Ints, other_index: Int, width: int) -> Bool:
        """Whether a row of that many numbers is the same in both."""
        same = self.b.flag(self.b.true)
        for at in _each(self.b, width):
            same.set(same.get() & (one[index * width + at] == other[other_index * width + at]))
        return same.get()


def put_keys(b: Builder, ways: Int, words: int) -> None:
    """What a `Filer` looks a row up by."""
    for way in b.count(0, ways):
        b.ints("row_keys", 32)[way] = _key(b, b.ints("row_records", 64), way, words)


def _key(b: Builder, records: Ints, index: Int, words: int) -> Int:
    return _place(hash_of(b, records, index, words), b.number(2**31 - 1))


def hash_of(b: Builder, records: Ints, index: Int, words: int) -> Word:
    bits = _hash(b)
    for word in _each(b, words):
        mixed = (bits.get() ^ records.word(index * words + word)) * 0x9E3779B97F4A7C15
        bits.set(mixed ^ mixed >> 32)
    return bits.get()


def _each(b: Builder, count: int) -> Iterable[Int]:
    return map(b.number, range(count)) if count <= 12 else b.count(0, count)


def _hash(b: Builder) -> Holder[Word]:
    bits = b.word_variable(64)
    bits.set(Word.of(b.number(0), 64))
    return bits


def _place(bits: Word, places: Int) -> Int:
    return (bits * 0xBF58476D1CE4E5B9 >> 32).resized(32).below(places)
