"""The one way in for all text: bytes to a `Source`, and a `Source` to a tree that knows its places.

    decoding      bytes to text, and the files that are not text
    characters    odd spaces, invisible marks, control codes
    surroundings  mail quoting, code fences, document markers, a title, a greeting
    tabs          how deep a tab is
    outline       dashes, keys and indentation, with `scalars` and `brackets` for the values
    tree          YAML's events to nodes, with `positions` for the places inside a scalar

Each repair makes a new `Draft`, which can trace any of its characters back to the saved file.
"""

from gluck.loader.document import Entries
from gluck.loader.reading.characters import clean_characters
from gluck.loader.reading.decoding import check_size, decode
from gluck.loader.reading.draft import Draft
from gluck.loader.reading.outline import mend
from gluck.loader.reading.surroundings import unwrap
from gluck.loader.reading.tabs import read_with_tabs
from gluck.loader.reading.tree import build_tree
from gluck.loader.report import Report
from gluck.model.source import Source

__all__ = ["decode", "read_document"]


def read_document(source: Source, report: Report) -> Entries:
    """The file's tree. Faults that leave a tree go to the report; the others are raised as a `RulesetError`."""
    check_size(len(source.text), source.path)
    draft = unwrap(clean_characters(Draft(source, source.text), report), report)
    return read_with_tabs(draft, report, lambda spaced, notes: build_tree(mend(spaced, notes)))
