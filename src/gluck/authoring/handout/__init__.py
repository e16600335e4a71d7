"""A language model turns a handout into a ruleset, and gluck checks what it wrote.

request.md   what the model is asked
asking       the conversation with a model that is named
comparing    the handout's sentences beside what became of them
"""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from textwrap import dedent

from gluck.authoring.editing import manual
from gluck.authoring.editing.manuscript import Manuscript
from gluck.authoring.editing.writing import scalar
from gluck.authoring.examining import examine
from gluck.checks import Verdict
from gluck.loader import Disk
from gluck.loader.files.bundled import is_bundled
from gluck.loader.files.references import Shelf
from gluck.loader.report import refusal
from gluck.loader.schema.keys import RULE_KEYS
from gluck.model.errors import GluckError
from gluck.model.findings import Finding, error
from gluck.model.ruleset import Ruleset
from gluck.model.source import Source, Span

_WHOLE_GAME = "Write a whole game, with its own `dice` and `rolls`."
_HOUSE_RULE = """\
The handout changes this game:

{files}

Write a house rule with `for: {reference}`, and say only what changes.
A roll's script replaces what the roll did, unless it says `as usual`."""
_FENCED = re.compile(r"^[ \t]*```+[^`\n]*\n(.*?)(^[ \t]*```|\Z)", re.DOTALL | re.MULTILINE)
_MOST_FINDINGS = 20
_LONGEST_LINE = 300


@dataclass(frozen=True)
class Answer:
    source: Source
    verdict: Verdict

    @property
    def rules(self) -> Ruleset | None:
        """They are there if nothing is wrong, not even an example."""
        return self.verdict.rules if self.verdict.is_ok() else None

    @property
    def reply(self) -> str:
        """What to tell the model, if something is wrong."""
        worst = sorted(self.verdict.findings, key=lambda finding: finding.severity != "error")[:_MOST_FINDINGS]
        return "\n\n".join([
            "gluck checked that file, and found this:",
            *map(_told, worst),
            "Mend it, keeping to the handout and the reference. If an example fails, work out from the handout whether "
            "the rule or the example is wrong. Answer with the whole file again, in one ```yaml block.",
        ])  # fmt: skip


@dataclass(frozen=True)
class Handout:
    """It is to become the file at `path`. If it changes a `game`, that file names the game by `reference`."""

    text: str
    path: str
    game: Ruleset | None = None
    reference: str = ""
    shelf: Shelf = field(default_factory=Disk)

    def __post_init__(self) -> None:
        if not re.search(r"\w", self.text):
            raise GluckError("the handout is empty", "give the rules as they were written, as plain text")

    @property
    def request(self) -> str:
        reference = manual.page("language")
        files = (
            "\n\n".join(f"```yaml\n{each.file.text.strip()}\n```" for each in self.game.credits) if self.game else ""
        )
        return Path(__file__).with_name("request.md").read_text(encoding="utf-8").format(
            reference=reference[reference.index("```") :].strip(),
            task=_HOUSE_RULE.format(files=files, reference=self.reference) if self.game else _WHOLE_GAME,
            handout=self.text.strip(),
        )  # fmt: skip

    def check(self, said: str, is_cut_off: bool = False) -> Answer:
        """All that a model said, of which the longest block of code is the file."""
        said = said.rpartition("</think>")[2]
        text, closing = max(_FENCED.findall(said), key=lambda block: len(block[0]), default=(said, "```"))
        file = Manuscript(Source(self.path, dedent(text).strip("\n") + "\n"))
        if is_cut_off or not closing:
            # What is there may well be a sound game, but not the one that was meant.
            return _refused(file.source, "unclosed", "the answer is cut off", "the whole file is needed")
        with suppress(GluckError):
            if self.game and file.document.entries:
                file = file.put(["extends" if file.find("extends") else "for"], [f"- {scalar(self.reference)}"], True)
            elif any(map(file.find, RULE_KEYS)) and not any(map(file.find, ("dice", "extends", "for"))):
                return _refused(file.source, "missing-key", 'this is no whole game: it has no "dice"', None)
        return Answer(file.source, examine(file.source, (), self, quick=False, terms={}))

    def follow(self, reference: str, at: Span) -> Source:
        """As a shelf, on which the answer finds only what is bundled, and the game that the user named."""
        # By its path, since a fix is tried on a copy.
        if at.source.path == self.path and reference != self.reference and not is_bundled(reference):
            raise refusal("bad-reference", at, "a model's answer cannot name a file", "write its rules out here")
        return self.shelf.follow(reference, at)


def _refused(source: Source, code: str, message: str, hint: str | None) -> Answer:
    return Answer(source, Verdict([error(code, Span(source), message, hint)]))


def _told(finding: Finding) -> str:
    """Without the file's path, which is no business of the model's."""
    lines = finding.span.source.lines[finding.span.line - 1 : finding.span.line] if finding.line else []
    said = [*(f"At: {line.strip()[:_LONGEST_LINE]}" for line in lines), f"{finding.severity}: {finding.message}"]
    said += [f"hint: {finding.hint}"] if finding.hint else []
    said += [f"moves that show it: {', '.join(finding.moves)}"] if finding.moves else []
    return "\n".join(said).replace(f"{finding.path}:", "line ")
