"""Tries each proposal on the file, so that a fix is known to cure its error and to bring no other."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from gluck.authoring.offers import prose
from gluck.authoring.offers.layout import shows_its_cure
from gluck.authoring.offers.proposals import OF_WORDS, Proposal, Proposals
from gluck.loader.assembly import Assembly, assemble
from gluck.loader.document.repair.patterns import FREE_TEXT, KEY_LINE
from gluck.loader.examples import read_examples
from gluck.loader.files.references import Shelf
from gluck.loader.schema.keys import key_spelling
from gluck.model.findings import Finding
from gluck.model.fixes import Fix, differences, edited
from gluck.model.messages import twofold
from gluck.model.ruleset import HOOKS
from gluck.model.source import Source, Span
from gluck.model.text import listed
from gluck.render.words.read_back import points_on
from gluck.render.words.voice import in_one_line

_MOST_FIXES, _LONGEST_FILE = 3, 50_000
# Work is counted in characters of the files that are tried. A trial, and each of its errors, counts for these more.
_PER_TRIAL, _PER_ERROR = 2_000, 200
_WORK_OF_A_CHECK, _WORK_OF_ALL_FIXES = 500_000, 3_000_000
_REMARK = 'if it is a remark, begin it with "#"'


@dataclass(frozen=True)
class _Swapped:
    """A shelf on which one file has another text."""

    shelf: Shelf
    old: Source
    new: Source

    def follow(self, reference: str, at: Span) -> Source:
        found = self.shelf.follow(reference, replace(at, source=self.old) if at.source is self.new else at)
        return self.new if found is self.old else found


@dataclass(frozen=True)
class Files:
    """What is put together, as `assemble` takes it."""

    main: Source
    house_rules: Sequence[Source]
    shelf: Shelf
    over_its_game: bool
    assembled: Assembly | None = None

    def with_text(self, old: Source, text: str) -> tuple["Files", Source]:
        new = Source(old.path, text)
        main, *house_rules = (new if source is old else source for source in (self.main, *self.house_rules))
        return Files(main, house_rules, _Swapped(self.shelf, old, new), self.over_its_game), new

    @cached_property
    def assembly(self) -> Assembly:
        if self.assembled:
            return self.assembled
        assembly = assemble(self.main, self.house_rules, self.shelf, self.over_its_game)
        if self.over_its_game and not self.house_rules:
            list(read_examples(assembly, assembly.report))
        return assembly

    @cached_property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.assembly.report.in_order() if finding.severity == "error"]


class Trial:
    """Finds the fixes for the errors in one of the files. It reads the file with any prose set aside."""

    def __init__(self, files: Files, saved: Source, errors: Sequence[Finding]) -> None:
        self.saved, self.source, self.files, self.errors, self.work, self._shift = saved, saved, files, errors, 0, 0
        lines = prose.prose_in(saved, errors) if len(saved.text) < _LONGEST_FILE else []
        if lines or errors[0].code == "not-a-ruleset":
            # Without a key at its top, the prose that is left would be taken for a title.
            self._shift = not KEY_LINE.search(saved.text)
            text = "gluck: 1\n" * self._shift + prose.set_aside(saved.text, lines)
            self.files, self.source = replace(files, over_its_game=True).with_text(saved, text)
            own = (_at(each, saved, -self._shift) for each in self.files.errors if each.span.source is self.source)
            self.errors = sorted([*lines, *own], key=lambda each: each.span.line)
        spans = [_at(each, self.source, self._shift).span for each in lines]
        self.proposals = Proposals(self.source, self.files.assembly, spans, self._spend)

    def _spend(self, work: int) -> bool:
        self.work += work
        return self.work < _WORK_OF_A_CHECK and len(self.source.text) < _LONGEST_FILE

    def offered(self, finding: Finding) -> Finding:
        if finding.fixes or not finding.line:
            return finding
        if fixes := self.fixes(finding, surely=True) or self.fixes(finding, surely=False):
            return replace(finding, fixes=fixes, hint=finding.hint if shows_its_cure(finding) else _as_hint(fixes))
        trouble = self.proposals.trouble or _REMARK * (finding.code == "prose")
        return replace(finding, hint=finding.hint or _to_import(trouble))

    def fixes(self, finding: Finding, surely: bool) -> tuple[Fix, ...]:
        """The one that is sure, or else the likeliest few."""
        for proposals in self.proposals.for_(_at(finding, self.source, self._shift), surely) if finding.line else ():
            fixes: dict[object, Fix] = {}
            for each in proposals:
                # What is ambiguous has been understood, so each of its words counts.
                is_loose = each.is_guess if surely else each.passed and finding.code == "ambiguous"
                if each.text != self.source.text and not is_loose and (fix := self._tried(finding, each)):
                    # A new pot and a new title are read back in the same words.
                    fixes.setdefault((fix.means or each.text, "titles: " in fix.title), fix)
                if len(fixes) == (1 if surely else _MOST_FIXES):
                    break
            if fixes:
                return tuple(fixes.values())
        return ()

    def _tried(self, finding: Finding, proposal: Proposal) -> Fix | None:
        """It may uncover an error in words that were there, and are now read for the first time."""
        old, text = self.source.text, proposal.text
        is_in_time = self._spend(len(text) + _PER_TRIAL + _PER_ERROR * len(self.files.errors))
        if not is_in_time or _comments(old) - _comments(text):
            return None
        files, source = self.files.with_text(self.source, text)
        others = Counter(map(_identity, self.files.errors)) - Counter([_identity(finding)])
        new = Counter(map(_identity, files.errors)) - others
        for each in (each for each in files.errors if _identity(each) in new):
            line = source.lines[each.line - 1].strip(" -") if each.line and each.span.source is source else ""
            is_uncured = _identity(each) == _identity(finding) and line in self.saved.lines[finding.span.line - 1]
            was_there = line and line.rpartition(": ")[2].replace(",", ":") in old.replace(",", ":")
            is_its_heading = each.code == "exact-ending" and each.span.text in old
            is_another_row = each.code == "bad-indentation" and line in self.saved.lines
            is_known = is_its_heading or is_another_row or (was_there and each.code in (*OF_WORDS, "hidden-roll"))
            if is_uncured or not is_known:
                return None
        rules, edits = files.assembly.rules, differences(self.saved.text, text.replace(prose.MARK, ""))
        lines = {number for number, line in enumerate(source.lines, 1) if line not in self.source.lines}
        means = in_one_line(points_on(rules, source.path, lines)) if rules and proposal.passed is not None else None
        return Fix(proposal.title, edits, proposal.is_guess or finding.code == "ambiguous", means or None)


def _at(finding: Finding, source: Source, shift: int) -> Finding:
    return replace(finding, span=replace(finding.span, source=source, line=finding.span.line + shift))


def _identity(finding: Finding) -> object:
    """What stays the same about an error when the lines round it move."""
    return finding.path, finding.code, finding.span.text


def _comments(text: str) -> Counter[str]:
    return Counter(map(str.rstrip, re.findall(r"(?<!\S)#[^\d\n].*", text.replace(prose.MARK, ""))))


def offered(findings: Sequence[Finding], files: Files) -> list[Finding]:
    """The findings, each error with its fixes. One with the very fixes of another is its echo, and is left out."""
    kept = [each for each in findings if each.severity != "error"]
    for source in dict.fromkeys(each.span.source for each in findings if each.severity == "error"):
        errors = [each for each in findings if each.severity == "error" and each.span.source is source]
        trial, is_prose = Trial(files, source, errors), errors[0].code == "not-a-ruleset"
        found = list(map(trial.offered, trial.errors))
        # Lines that were set aside as prose are taken for that only if something was made of them.
        is_read = any(each.fixes or _REMARK not in (each.hint or "") for each in found if each.code == "prose")
        if trial.errors is not errors and not is_read and not (is_prose and any(each.fixes for each in found)):
            found = [replace(errors[0], hint=_to_import(errors[0].hint))] if is_prose else errors
        fixes = [each.fixes for each in found]
        kept += [each for at, each in enumerate(found) if not each.fixes or each.fixes not in fixes[:at]]
    return kept


def _to_import(hint: str | None) -> str:
    lead = f"{hint}. " if hint else ""
    return twofold(*(f'{lead}"{way}" takes rules in any words' for way in ("gluck import", "From a handout")))


def _as_hint(fixes: Sequence[Fix]) -> str:
    if all(re.fullmatch(r"""write ("[^"]*"|'[^']*')""", fix.title) for fix in fixes):
        return f"did you mean {listed((fix.title.removeprefix('write ') for fix in fixes), 'or')}?"
    return "; or ".join(fix.title for fix in fixes)


def with_sure_fixes(given: Files) -> Files:
    """Makes in the main file each fix that is sure, until none is left. What is no ruleset becomes one, or stays."""
    files, work = given, 0
    while work < _WORK_OF_ALL_FIXES and (errors := [each for each in files.errors if each.span.source is files.main]):
        trial = Trial(files, files.main, errors)
        offers = (each.fixes or trial.fixes(each, surely=True) for each in trial.errors)
        if not (fix := next((fixes[0] for fixes in offers if len(fixes) == 1 and not fixes[0].is_guess), None)):
            break
        files, work = files.with_text(files.main, edited(files.main.text, fix.edits))[0], work + trial.work
    is_whole = not files.errors and all(each.code != "ignored-text" for each in files.assembly.report.findings)
    return files if _has_rules(given.main) or (_has_rules(files.main) and is_whole) else given


def _has_rules(source: Source) -> bool:
    """Files of other programs have some of a ruleset's keys."""
    common = (*FREE_TEXT, "gluck", "with", "names", "settings", "examples", "layout", "setup")
    moments = (key_spelling(line.partition(":")[0]) for line in source.lines if ":" in line)
    keys = (*(key[2].lower() for key in KEY_LINE.finditer(source.text)), *(each for each in moments if each in HOOKS))
    return any(key not in common for key in keys)
