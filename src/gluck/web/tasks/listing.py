"""Lists the rulesets that can be opened or ticked."""

import hashlib
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from gluck.loader.files.bundled import bundled, bundled_files
from gluck.loader.layers.stack import USUAL_GAME
from gluck.loader.schema.keys import FREE_TEXT
from gluck.loader.schema.validation import read_layer
from gluck.model.errors import GluckError
from gluck.model.source import Source
from gluck.table.format import TYPE as SAVED_GAME
from gluck.web.tasks.request import Context, Data, Labels

_MOST_FILES = 1_000
# Beyond these, a file is listed by its path alone.
_SECONDS_FOR_TITLES, _LONGEST_FOR_TITLE = 2.0, 50_000
_NO_LABEL = {"title": "", "about": "", "is_house_rule": False}


def shelf(context: Context) -> Data:
    """`changed` lets the page notice an edit in another program."""
    files = dict(islice(context.folder.rulesets(), _MOST_FILES))
    entries = [*_in_the_folder(context, [*files]), *_bundled(context.labels)]
    return {"folder": str(context.folder.root), "usual": USUAL_GAME, "entries": entries, "changed": files}


def _bundled(labels: Labels) -> Iterator[Data]:
    for name, file in bundled_files().items():
        group = "published" if file.parent.name == "rulesets" else "relative"
        yield {"file": name, "group": group, **label_of(bundled(name), labels)}


def _in_the_folder(context: Context, paths: list[str]) -> Iterator[Data]:
    """A file with faults is listed too, so that it can be mended."""
    deadline = time.monotonic() + _SECONDS_FOR_TITLES
    for path in paths:
        label = _NO_LABEL
        with suppress(GluckError):
            if time.monotonic() < deadline:
                source = context.folder.open(path)
                if f'"{SAVED_GAME}"' in source.text[:100]:
                    continue
                label = label_of(source, context.labels) if len(source.text) < _LONGEST_FOR_TITLE else label
        yield {"file": path, "group": "collection" if context.folder.is_published(path) else "own", **label}


def label_of(source: Source, labels: Labels) -> Data:
    """What the list says of a file, which is noted in `labels`. Raises GluckError."""
    key = hashlib.sha256(f"{source.path}\n{source.text}".encode()).hexdigest()[:16]
    if key not in labels:
        layer = read_layer(source)
        # The page has fields for what a command line does with flags.
        about = " ".join(each for each in re.split(r"(?<=\.)\s+", layer.credit.about.strip()) if " --" not in each)
        label = {"title": layer.credit.name, "about": about, "is_house_rule": layer.credit.is_house_rule}
        labels[key] = label if {*layer.keys} - {*FREE_TEXT} else _NO_LABEL
    return labels[key]
