"""Findings, errors and places in the rules, as the page shows them."""

import hashlib
import json
from dataclasses import asdict

from gluck.loader.files.bundled import bundled_name
from gluck.loader.schema.validation import read_layer
from gluck.model.errors import GluckError, RulesetError
from gluck.model.findings import Finding
from gluck.model.messages import on_page
from gluck.model.ruleset import Ruleset
from gluck.model.source import Source, Span
from gluck.model.text import printable, quoted
from gluck.table import InUseError, SaveError
from gluck.web.tasks.folder import ClashError
from gluck.web.tasks.request import Data


class Citations:
    """A place names its file by a number in `files`, which holds the very text that was read."""

    def __init__(self) -> None:
        self._numbers: dict[Source, int] = {}

    def place(self, span: Span) -> Data:
        number = self._numbers.setdefault(span.source, len(self._numbers))
        return {"file": number, "line": span.line, "column": span.column, "length": span.length, "words": span.text}

    def finding(self, finding: Finding, is_ticked: bool = False) -> Data:
        """It has a `title` if it is in a bundled file, which may be a house rule that `is_ticked`."""
        source = finding.span.source
        title = bundled_name(source) and read_layer(source).name
        return {
            **{name: value for name, value in vars(finding).items() if not isinstance(value, Span)},
            "message": on_page(finding.message),
            "hint": _finding_hint(finding, title, is_ticked),
            "title": title,
            "path": finding.path,
            "fixes": [*map(asdict, finding.fixes)],
            "place": self.place(finding.span),
        }

    @property
    def files(self) -> list[Data]:
        return [{"path": printable(source.path), "text": source.text} for source in self._numbers]


def digest(rules: Ruleset) -> str:
    """Tells one set of rules from another, by the text of every file in them."""
    return hashlib.sha256(json.dumps([credit.file.text for credit in rules.credits]).encode()).hexdigest()


def trouble(error: GluckError) -> Data:
    """Of a ruleset's findings, the first error stands for all."""
    if isinstance(error, RulesetError) and error.findings:
        citations = Citations()
        first = min(error.findings, key=lambda finding: finding.severity != "error")
        return {**citations.finding(first), "files": citations.files}
    return {
        "message": _shown(error.message),
        "hint": _shown(error.hint or "") or None,
        "clash": isinstance(error, ClashError),
        "is_about_saving": isinstance(error, SaveError) and not isinstance(error, InUseError),
    }


def _finding_hint(finding: Finding, title: str | None, is_ticked: bool) -> str | None:
    """A hint is about the finding's own line, which nobody can change in a bundled file."""
    if is_ticked and finding.code == "conflict":
        return "untick one of the two"
    if title and is_ticked:
        return f"{quoted(title)} does not suit these rules: untick it, or change your own text to suit it"
    if title and finding.moves is None:
        return f"{quoted(title)} comes with gluck and stays as it is: change your own text to suit it"
    return finding.hint and on_page(finding.hint)


def _shown(message: str) -> str:
    """A message that needs no change is kept, as only it can be translated."""
    shown = printable(words := on_page(message))
    return words if shown == words else shown
