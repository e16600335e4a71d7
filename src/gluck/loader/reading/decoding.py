"""Bytes to text."""

from gluck.loader.report import Report, refusal
from gluck.model import limits
from gluck.model.source import Source, Span


def decode(data: bytes, path: str, report: Report) -> Source:
    if len(data) > limits.FILE_BYTES:
        raise refusal("too-large", Span(Source(path)), "the file is larger than 1 MB, the limit for a ruleset")
    text = data.decode("utf-8-sig", errors="replace")
    return Source(path, text.replace("\r\n", "\n").replace("\r", "\n"))
