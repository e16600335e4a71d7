"""Tabs, which YAML forbids and editors show at different widths."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, zip_longest

from gluck.loader.document.draft import Draft
from gluck.loader.document.repair.outline import mend
from gluck.loader.document.repair.patterns import BULLETS, CONTENT
from gluck.loader.document.tree import Entries, Items, Node, Text
from gluck.loader.document.yaml_events import build_tree
from gluck.loader.report import Report, refusal
from gluck.model.errors import RulesetError
from gluck.model.findings import warning
from gluck.model.source import Span

_WIDTHS = (4, 8, 2)
_TAB = re.compile("\t")
_MARGIN = re.compile(rf"^[ \t]*(?:[-*+{BULLETS}][ \t]+)?", re.MULTILINE)
_WORD_BULLET = re.compile(r"^[ \t]*[o§]\t", re.MULTILINE)
_HINT = "indent with spaces only"


@dataclass
class _Attempt:
    width: int
    report: Report
    tree: Entries | RulesetError

    @cached_property
    def faults(self) -> tuple[int, int]:
        """The least for the width that makes most sense of the file."""
        if isinstance(self.tree, RulesetError):
            return 1 + len(self.tree.findings), -max(finding.span.line for finding in self.tree.findings)
        return 0, self.report.errors + sum(not words for _, _, words in _words(self.tree))


def read_with_tabs(draft: Draft, report: Report) -> Entries:
    """Tries each usual width of a tab, and refuses a file whose meaning depends on which it is."""
    if "\t" not in draft.text:
        return build_tree(mend(draft, report))
    draft = draft.replaced(_WORD_BULLET, lambda bullet: f"{bullet[:-2]}-\t")
    indents = list(CONTENT.finditer(draft.text))
    is_mixed = any(not (a[0].startswith(b[0]) or b[0].startswith(a[0])) for a, b in pairwise(indents))
    attempts = []
    for width in _WIDTHS:
        attempts.append(_attempt(draft, width))
        if attempts[-1].faults == (0, 0) and not is_mixed:
            break
    best = min(attempts, key=lambda attempt: attempt.faults)
    tabs = [draft.span(*indent.span()) for indent in indents if "\t" in indent[0]] if is_mixed else []
    if isinstance(best.tree, RulesetError):
        report.add(*best.report.findings)
        raise best.tree
    if tabs:
        rivals = [attempt for attempt in attempts if attempt is not best and attempt.faults == best.faults]
        for rival in rivals:
            _check_agreement(best, rival, tabs)
        if len(rivals) + 1 < len(_WIDTHS):
            message = f"the file is indented with both tabs and spaces; a tab was read as {best.width} spaces"
            report.add(warning("mixed-tabs", tabs[0], message, _HINT))
    report.add(*best.report.findings)
    return best.tree


def _attempt(draft: Draft, width: int) -> _Attempt:
    margins = (margin for margin in _MARGIN.finditer(draft.text) if "\t" in margin[0])
    spaced = draft.edited((*margin.span(), margin[0].expandtabs(width)) for margin in margins).replaced(_TAB, " ")
    report = Report()
    try:
        return _Attempt(width, report, build_tree(mend(spaced, report)))
    except RulesetError as refused:
        if refused.findings[-1].code == "too-deep":
            raise
        return _Attempt(width, report, refused)


def _check_agreement(one: _Attempt, other: _Attempt, tabs: list[Span]) -> None:
    assert isinstance(one.tree, Entries) and isinstance(other.tree, Entries)
    for ours, theirs in zip_longest(_words(one.tree), _words(other.tree)):
        if ours != theirs:
            line = max(each[0] for each in (ours, theirs) if each)
            narrow, wide = sorted((one.width, other.width))
            message = f"this tab could mean two things: the rules differ if it is {narrow} spaces wide or {wide}"
            raise refusal("mixed-tabs", min(tabs, key=lambda tab: abs(tab.line - line)), message, _HINT)


def _words(node: Node, depth: int = 0) -> Iterator[tuple[int, int, list[str]]]:
    """Each scalar's line, depth and words."""
    match node:
        case Text():
            yield node.span.line, depth, node.value.split()
        case Items():
            for item in node.items:
                yield from _words(item, depth + 1)
        case Entries():
            for key, value in node.entries:
                yield from _words(key, depth + 1)
                yield from _words(value, depth + 2)
