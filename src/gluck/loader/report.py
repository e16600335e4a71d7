"""Gathers findings, so that one fault does not hide the next."""

from collections.abc import Iterator
from contextlib import contextmanager

from gluck.model.errors import RulesetError
from gluck.model.findings import Finding, error
from gluck.model.source import Span


def refusal(code: str, span: Span, message: str, hint: str | None = None) -> RulesetError:
    """An error to raise where reading cannot go on. The nearest `Report.catching` takes it."""
    return RulesetError([error(code, span, message, hint)])


class Report:
    def __init__(self) -> None:
        self.findings: list[Finding] = []

    def add(self, *findings: Finding) -> None:
        self.findings += findings

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Notes a refusal from the block, and goes on after it."""
        try:
            yield
        except RulesetError as refused:
            self.add(*refused.findings)

    @property
    def errors(self) -> int:
        return sum(finding.severity == "error" for finding in self.findings)
