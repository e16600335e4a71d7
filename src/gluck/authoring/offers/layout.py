"""The changes that might put a fault of YAML right. They go by the lines of the file, as it may have no tree."""

import re
from collections.abc import Iterator
from itertools import takewhile

from gluck.loader.schema.keys import KEYS, key_spelling
from gluck.model.findings import Finding
from gluck.model.fixes import Edit, Fix
from gluck.model.source import Span


def shows_its_cure(finding: Finding) -> bool:
    """Whether its own hint says more than the title of its fix."""
    codes = ("missing-dash", "missing-colon", "block-on-one-line", "stray-colon")
    return finding.code in codes and not _indented_key(finding.span)


def _indented_key(span: Span) -> str | None:
    """The key of the whole file that is here, though not at the margin."""
    line = span.source.lines[span.line - 1]
    name = key_spelling(line.partition(":")[0])
    return name if ":" in line and name in KEYS and span.column == _margin(line) + 1 > 1 else None


def layout_fixes(finding: Finding) -> Iterator[Fix]:
    span = finding.span
    number, at, line = span.line, span.column - 1, span.source.lines[span.line - 1]
    margin, (key, colon, value) = _margin(line), line.partition(": ")

    def fix(title: str, start: int, end: int, text: str) -> Fix:
        return Fix(title, (Edit(number, start + 1, number, end + 1, text),))

    if name := _indented_key(span):
        below = takewhile(lambda each: _margin(each) > margin, span.source.lines[number:])
        edits = (Edit(each, 1, each, margin + 1, "") for each in range(number, number + 1 + len(list(below))))
        yield Fix(f'move "{name}" to the left margin: it is a key of the whole file', tuple(edits))
    elif finding.code == "missing-dash" and at == margin:
        beside = [it for it in _neighbours(span.source.lines, number, at) if span.source.lines[it - 1][at] != "-"]
        yield Fix("begin each line with a dash", tuple(Edit(each, at + 1, each, at + 1, "- ") for each in beside))
    elif finding.code == "missing-colon" and re.fullmatch(r"[\s=>;.)→–—-]*", span.text):
        yield fix("write a colon", at, at + len(span.text), ": " if line[at + 1 :].strip() else ":")
    elif finding.code == "block-on-one-line" and colon:
        indent = " " * (len(key) - len(key.lstrip(" -")) + 2)
        yield fix("give the block a line of its own", len(key) + 1, len(line) - len(value.lstrip()), f"\n{indent}- ")
    elif finding.code == "stray-colon" and line[at:].startswith(": "):
        yield fix("write a comma for the second colon", at, at + 1, ",")


def _margin(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _neighbours(lines: list[str], number: int, margin: int) -> list[int]:
    """The lines that are indented like this one, and stand together with it."""
    is_alike = {at for at, line in enumerate(lines, 1) if re.match(rf" {{{margin}}}[^ #]", line)}.__contains__
    return sorted((*takewhile(is_alike, range(number, 0, -1)), *takewhile(is_alike, range(number + 1, len(lines) + 1))))
