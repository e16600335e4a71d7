"""What is bundled."""

from dataclasses import dataclass

from gluck.loader.bundled import bundled_files
from gluck.loader.layer import read_layer
from gluck.loader.report import Report
from gluck.loader.shelf import bundled
from gluck.model.ruleset import Credit


@dataclass(frozen=True)
class Entry:
    """`folder` is "" for the published games, and otherwise the folder under `rulesets/`."""

    name: str
    folder: str
    credit: Credit


def catalogue() -> list[Entry]:
    return [
        Entry(name, file.parent.name.removesuffix("rulesets"), read_layer(bundled(name), Report()).credit)
        for name, file in bundled_files().items()
    ]
