"""From text to a tree that knows its places.

    repair.characters    odd spaces, invisible marks, control codes
    repair.surroundings  mail quoting, code fences, document markers, a title, a greeting
    repair.tabs          how deep a tab is
    repair.outline       dashes, keys and indentation, with `scalars` and `brackets` for the values
    yaml_events          YAML's events to the nodes of `tree`, with `positions` for the places inside a scalar

Each repair makes a new `Draft`, which can trace any of its characters back to the saved file.
"""

from functools import lru_cache

from gluck.loader.document.draft import Draft
from gluck.loader.document.repair.characters import clean_characters
from gluck.loader.document.repair.surroundings import unwrap
from gluck.loader.document.repair.tabs import read_with_tabs
from gluck.loader.document.tree import Entries
from gluck.loader.files.decoding import check_size, doubtful_letters
from gluck.loader.report import Report
from gluck.model import limits
from gluck.model.errors import RulesetError
from gluck.model.findings import Finding
from gluck.model.source import Source


@lru_cache(maxsize=2 * limits.LAYERS)
def read_document(source: Source) -> tuple[Entries, list[Finding]]:
    """The file's tree, and the faults that were worked round. Raises RulesetError if one of them leaves no tree."""
    check_size(len(source.text), source.path)
    report = Report()
    report.add(*doubtful_letters(source))
    with report.catching():
        return read_with_tabs(unwrap(clean_characters(Draft(source, source.text)), report), report), report.findings
    raise RulesetError(report.findings)


def tree_of(source: Source) -> Entries:
    """For a file whose faults are told elsewhere. Raises RulesetError if it has no tree."""
    return read_document(source)[0]
