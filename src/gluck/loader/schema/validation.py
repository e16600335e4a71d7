"""One file, read as far as it can be without the layers beneath it."""

from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import PurePath

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from gluck.loader.document import read_document
from gluck.loader.document.tree import Entries, Items, Node, Text, texts_in
from gluck.loader.report import Report
from gluck.loader.schema.keys import (
    FREE_TEXT,
    KEYS,
    advice,
    hint_for_key,
    in_full,
    is_roll,
    is_surely,
    key_meant,
    key_spelling,
)
from gluck.loader.schema.models import CountedDice, Example, RulesetFile
from gluck.loader.schema.numbers import thousands_commas
from gluck.loader.schema.shapes import comma_in_brackets, cut_entries, is_missing, is_null, written_twice
from gluck.model import limits
from gluck.model.errors import RulesetError
from gluck.model.findings import Finding, error
from gluck.model.messages import twofold
from gluck.model.ruleset import Credit
from gluck.model.source import Source, Span
from gluck.model.text import did_you_mean, listed, nearest, quoted

_LISTS_OF_NUMBERS = ("dice", "rooms")


@dataclass(frozen=True)
class Layer:
    """`keys` holds where each sound key was written. `unread` holds what stood under those that were not."""

    source: Source
    file: RulesetFile
    keys: dict[str, Span]
    unread: dict[str, Node]
    findings: list[Finding]

    def mentions(self, key: str) -> bool:
        return key in self.keys or key in self.unread

    @property
    def is_house_rule(self) -> bool:
        return self.mentions("for") or not (self.mentions("dice") or self.mentions("extends"))

    @property
    def name(self) -> str:
        stem = PurePath(self.source.path.removesuffix(".txt")).stem
        return " ".join(self.file.name.split()) or stem

    @property
    def credit(self) -> Credit:
        return Credit(self.name, self.file.source, self.file.about, self.source, self.is_house_rule)


@lru_cache(maxsize=2 * limits.LAYERS)
def read_layer(source: Source) -> Layer:
    """The keys that are sound, and what is wrong with the others. Raises RulesetError if none can be read."""
    (tree, findings), report = read_document(source), Report()
    report.add(*findings)
    written: dict[str, tuple[Text, Node]] = {}
    unread: dict[str, Node] = {}
    for key, value in tree.entries:
        name, node = in_full(key, value)
        if is_null(node):
            continue
        if name in written:
            report.add(written_twice(key, written[name][0]))
            unread[name] = node
        elif name not in FREE_TEXT and (cuts := [*cut_entries(node)]):
            report.add(*map(comma_in_brackets, cuts))
            unread[name] = node
        elif name in _LISTS_OF_NUMBERS and _has_cut_number(node, report):
            unread[name] = node
        else:
            written[name] = key, node
    if written and not any(_belongs(name, *entry) for name, entry in written.items()):
        least = 'a game has at least "dice:" and "rolls:"'
        hint = twofold(f'{least}; "gluck new" writes one to start from', least)
        first = next(iter(written.values()))[0]
        report.add(error("not-a-ruleset", first.span, "this has none of the keys of a ruleset", hint))
        raise RulesetError(report.findings)
    while True:
        try:
            file = RulesetFile.model_validate({name: node for name, (_, node) in written.items()})
            return Layer(source, file, {name: key.span for name, (key, _) in written.items()}, unread, report.findings)
        except ValidationError as invalid:
            faults = [(fault, _findings(fault, written)) for fault in invalid.errors(include_url=False)]
        if newer := [finding for _, findings in faults for finding in findings if finding.code == "newer-format"]:
            raise RulesetError([*report.findings, *newer])
        report.add(*(finding for _, findings in faults for finding in findings))
        for name in dict.fromkeys(str(fault["loc"][0]) for fault, _ in faults):
            key, node = written.pop(name)
            meant = None if name in KEYS else key_meant(key, node)
            if meant and meant not in written and meant not in unread and is_surely(name, meant):
                written[meant] = key, node
            else:
                unread[meant or ("rolls" if is_roll(key) else name)] = node


def _has_cut_number(node: Node, report: Report) -> bool:
    findings = [finding for text in texts_in(node) for finding in thousands_commas(text)]
    report.add(*findings)
    return any(finding.severity == "error" for finding in findings)


def _belongs(name: str, key: Text, node: Node) -> bool:
    """Whether it is a key of a ruleset, or an attempt at one."""
    return name in KEYS or bool(key_meant(key, node) or advice(key, node) or is_roll(key))


def _findings(fault: ErrorDetails, written: dict[str, tuple[Text, Node]]) -> list[Finding]:
    """One of pydantic's errors, in the author's words."""
    top, *inner = fault["loc"]
    key, node = written[str(top)]
    if fault["type"] == "value_error":
        findings: list[Finding] = fault["ctx"]["error"].args[0].findings
        return [replace(each, span=key.span) if is_missing(node) else each for each in findings]
    if not inner:
        message = f"{quoted(key.value)} is not a key of a ruleset"
        return [error("unknown-key", key.span, message, hint_for_key(key, node))]
    # What is left is a key too few or too many, in an example or in the dice.
    *place, name = map(str, inner)
    node = node.items[int(place[0])] if isinstance(node, Items) else node
    typed = [each for each, _ in node.entries] if isinstance(node, Entries) else []
    if fault["type"] == "missing":
        message = f'{"this example" if top == "examples" else quoted(str(top))} has no "{name}"'
        misspelt = any(nearest(each.value, [name]) for each in typed)
        return [] if misspelt else [error("missing-key", node.span, message, f'add a line "{name}: ..."')]
    key = next((each for each in typed if key_spelling(each.value) == name), key)
    known = (Example if top == "examples" else CountedDice).keys()
    hint = did_you_mean(name, known) or f"the keys here are {listed(known)}"
    return [error("unknown-key", key.span, f'{quoted(key.value)} is not a key of "{top}"', hint)]
