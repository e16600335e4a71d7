"""The tree of actions and phrases, and ways through it for passes that care about a few kinds of node."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, TypeVar, cast, dataclass_transform

from gluck.model.source import Span
from gluck.model.values import Values

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
class Frozen:
    """Makes a frozen dataclass whose `span` takes no part in equality: two rules are equal if they say the same."""

    def __init_subclass__(cls) -> None:
        if "span" in cls.__annotations__:
            cls.span = field(compare=False)  # type: ignore[attr-defined]
        dataclass(frozen=True)(cls)


@cache
def _fields(kind: type) -> tuple[str, ...]:
    return () if issubclass(kind, Span | Values) else tuple(getattr(kind, "__dataclass_fields__", ()))


def children(node: object) -> tuple[object, ...]:
    kind: type = type(node)
    return node if isinstance(node, tuple) else tuple([getattr(node, name) for name in _fields(kind)])


def walk(root: object) -> Iterator[object]:
    """The root and everything under it, in reading order."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        yield node
        waiting += children(node)[::-1]


def contains(root: object, kind: Any) -> bool:
    return any(isinstance(node, kind) for node in walk(root))


def remembered(work_out: Callable[[Any], T]) -> Callable[[object], T]:
    """A cache that goes by identity, since hashing a tree is slow. Holding each node keeps its identity its own."""
    known: dict[int, tuple[object, T]] = {}

    def recall(node: object) -> T:
        if id(node) not in known:
            known[id(node)] = node, work_out(node)
        return known[id(node)][1]

    return recall


def rebuilt(node: T, change: Callable[[Any], Any]) -> T:
    """A copy of the node, with each of its children changed."""
    if isinstance(node, tuple):
        return cast(T, tuple(map(change, node)))
    kind: type = type(node)
    parts = {name: change(getattr(node, name)) for name in _fields(kind)}
    return cast(T, replace(cast(Any, node), **parts)) if parts else node


def changed(node: T, change: Callable[[Any], Any]) -> T:
    """A copy of the node, with what `change` gives in place of each part for which it gives anything."""
    return change(node) or rebuilt(node, lambda child: changed(child, change))


def swapped(node: T, swaps: Mapping[Any, Any]) -> T:
    return changed(node, lambda part: None if isinstance(part, tuple) else swaps.get(part))
