"""Ways through a tree of actions and phrases, for passes that care about a few kinds of node."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any, TypeVar, cast

from gluck.model.source import Span
from gluck.model.values import Values

T = TypeVar("T")


def _fields(node: object) -> Iterable[str]:
    return () if isinstance(node, Span | Values) else getattr(node, "__dataclass_fields__", ())


def children(node: object) -> tuple[object, ...]:
    return node if isinstance(node, tuple) else tuple(getattr(node, name) for name in _fields(node))


def walk(root: object) -> Iterator[object]:
    """The root and everything under it, in reading order."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        yield node
        waiting += children(node)[::-1]


def contains(root: object, kind: Any) -> bool:
    return any(isinstance(node, kind) for node in walk(root))


def rebuilt(node: T, change: Callable[[Any], Any]) -> T:
    """A copy of the node, with each of its children changed."""
    if isinstance(node, tuple):
        return cast(T, tuple(map(change, node)))
    changed = {name: change(getattr(node, name)) for name in _fields(node)}
    return cast(T, replace(cast(Any, node), **changed)) if changed else node
