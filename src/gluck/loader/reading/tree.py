"""YAML's events to the positioned tree."""

import unicodedata
from collections.abc import Iterator

import yaml

from gluck.loader.document import Entries, Items, Node, Text
from gluck.loader.report import Report, refusal
from gluck.model import limits
from gluck.model.source import Source, Span
from gluck.model.text import printable


def read_document(source: Source, report: Report) -> Entries:
    events = iter(yaml.parse(source.text))
    try:
        first = next((event for event in events if isinstance(event, yaml.NodeEvent)), None)
        root = first and _node(first, events, source, 1)
    except yaml.YAMLError as fault:
        mark = getattr(fault, "problem_mark", None)
        raise refusal("yaml-syntax", Span(source, mark.line + 1 if mark else 0), "this cannot be read") from None
    if not isinstance(root, Entries):
        raise refusal("not-a-ruleset", Span(source), "the file holds no rules")
    return root


def _node(event: yaml.Event, events: Iterator[yaml.Event], source: Source, depth: int) -> Node:
    assert event.start_mark
    line, column = event.start_mark.line + 1, event.start_mark.column + 1
    span = Span(source, line, column)
    if isinstance(event, yaml.ScalarEvent):
        value = "\n".join(map(printable, unicodedata.normalize("NFC", event.value).split("\n")))
        return Text(
            value,
            lambda start, end: Span(source, line, column + start, max(end - start, 1), value[start:end]),
            "plain" if not event.style else "block" if event.style in "|>" else "quoted",
        )
    if not isinstance(event, yaml.CollectionStartEvent):
        raise refusal("yaml-feature", span, "an alias has no meaning in a ruleset")
    if depth > limits.NESTING:
        raise refusal("too-deep", span, "this is nested too deep")
    nodes = []
    while not isinstance(inner := next(events), yaml.CollectionEndEvent):
        nodes.append(_node(inner, events, source, depth + 1))
    if isinstance(event, yaml.SequenceStartEvent):
        return Items(tuple(nodes), span, bool(event.flow_style))
    pairs = zip(nodes[::2], nodes[1::2], strict=True)
    return Entries(tuple((key, value) for key, value in pairs if isinstance(key, Text)), span, bool(event.flow_style))
