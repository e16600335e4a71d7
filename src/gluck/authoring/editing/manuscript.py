"""The one editor of a ruleset's text. It goes by the document's tree, and keeps every comment and all other lines."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from gluck.authoring.editing.writing import STEP, block, dashed, flow, is_note, scalar, script
from gluck.loader.document import tree_of
from gluck.loader.document.tree import Entries, Entry, Items, Node, Text, entries_in, texts_in
from gluck.loader.schema.keys import RULE_KEYS, in_full
from gluck.loader.schema.models import FileKeys
from gluck.loader.schema.shapes import as_texts, is_missing
from gluck.model.errors import GluckError, RulesetError
from gluck.model.fixes import Edit, edited
from gluck.model.source import Source, Span
from gluck.model.text import fold

_USUAL_ORDER = (*FileKeys.keys(), *RULE_KEYS, "examples")
_LISTS_OF_NAMES = ("with", "pots", "titles")


@dataclass(frozen=True)
class Manuscript:
    """Each change gives a new one. A node may come from any reading of the same text.

    A path is a key of the file and then keys beneath it. Lines are YAML from the left margin, as `writing` makes it.
    """

    source: Source

    @cached_property
    def document(self) -> Entries:
        """Raises RulesetError if the text has no tree, unless it is empty."""
        try:
            return tree_of(self.source)
        except RulesetError as refused:
            if refused.findings[-1].code != "empty-file":
                raise
            return Entries((), Span(self.source))

    def find(self, top: str, *below: str) -> Entry | None:
        found = next((entry for entry in self.document.entries if in_full(*entry)[0] == top), None)
        for name in below:
            found = found and next((each for each in entries_in(found[1]) if fold(each[0].value) == fold(name)), None)
        return found

    def under(self, entry: Entry) -> list[str]:
        """What stands under a key, as the lines of a list or a mapping, with the comments below the key's own line."""
        key, value = entry
        name, full = in_full(key, value)
        if _is_block(entry):
            margin = re.compile(rf"^[\s>]{{,{len(_margin(value.span))}}}")
            return [margin.sub("", line) for line in self.source.lines[key.span.line : last_line(entry)]]
        if isinstance(full, Entries):
            lines = [f"{flow(inner)}: {flow(said)}" for inner, said in full.entries]
        elif isinstance(full, Items):
            lines = [f"- {flow(item)}" for item in full.items]
        else:
            separator = r"[,;\n]" if name in _LISTS_OF_NAMES else "\n"
            texts = [] if is_missing(full) else as_texts(full, "", "", separator)
            lines = [f"- {scalar(text.value.removeprefix('- '))}" for text in texts]
        return [*notes_in(entry, 1), *lines]

    def notes_on_lines(self) -> dict[int, list[str]]:
        """For each line that is no comment, the comments above it and beside it."""
        beside, found, notes = notes_by_line(self.document), {}, list[str]()
        for number, line in enumerate(self.source.lines, 1):
            notes += filter(str.strip, [line if is_note(line) else beside.get(number, "")])
            if not is_note(line):
                found[number], notes = notes, []
        return found

    def put(self, path: Sequence[str], lines: Sequence[str], instead: bool = False) -> Manuscript:
        """Adds the lines under a key, or puts them `instead` of what is there. Keys that are missing are made."""
        if self.document.bracketed:
            raise cannot_place()
        *above, name = path
        entry = self.find(*path)
        if entry is None:
            new = block(scalar(name), lines)
            return self.put(above, new) if above else self._begun(name, new)
        if above and (outer := self.find(*above)) and not _is_block(outer):
            return self.put(above, []).put(path, lines, instead)
        key, value = entry
        if instead:
            old = notes_in(entry, 1)
        elif _is_block(entry) and (isinstance(value, Items) or dashed(lines) != list(lines)):
            return self._after(last_line(entry), value.span, dashed(lines) if isinstance(value, Items) else lines)
        else:
            old = self.under(entry)
        whole = [*dashed(old), *lines] if dashed(lines) == list(lines) != [] else [*old, *lines]
        if name in _LISTS_OF_NAMES and len(whole) > 1 and all(re.fullmatch(r"- [\w .'/-]+", line) for line in whole):
            whole = [f"- [{', '.join(line[2:] for line in whole)}]"]
        said = in_full(key, value)
        first, *rest = block(scalar(key.value) if said[1] is value else said[0], whole)
        return self.replaced(entry, [first + notes_by_line(entry)[key.span.line], *rest])

    def replaced(self, entry: Entry, lines: Sequence[str]) -> Manuscript:
        """Other lines, or none, in place of an entry and its comments."""
        start, last = entry[0].span, last_line(entry)
        if all(map(is_note, lines)):
            return self._spliced(start.line - 1, last, _lined_up(start, lines))
        new = "\n".join(_lined_up(start, lines))[start.column - 1 :]
        return self._edited(Edit(start.line, start.column, last, len(self.source.lines[last - 1]) + 1, new))

    def without(self, entry: Entry) -> Manuscript:
        """Its comments stay."""
        whole = self._with_its_table(entry)
        return self.replaced(whole, notes_in(whole))

    def moved(self, entry: Entry, path: Sequence[str]) -> Manuscript:
        """With what stands under the entry added under another key, comments and all."""
        whole = self._with_its_table(entry)
        notes = notes_in(whole, 0, entry[0].span.line - whole[0].span.line + 1)
        return self.replaced(whole, []).put(path, [*notes, *self.under(entry)])

    def rewritten(self, first: Text, last: Text, outline: Sequence[str]) -> Manuscript:
        """A script's outline, in place of the sentence, heading or key `first` and all up to `last`."""
        (line, column), (end_line, end_column) = start_of(first), end_of(last)
        before, after = self.source.lines[line - 1][: column - 1], self.source.lines[end_line - 1][end_column - 1 :]
        is_quoted = first.style == "quoted" and before[-1:] == after[:1] != ""
        if is_quoted and len(outline) == 1 and not {before[-1], "\\"}.intersection(outline[0]):
            return self._edited(Edit(line, column, end_line, end_column, outline[0].removesuffix(":")))
        if is_quoted:
            before, column, end_column = before[:-1], column - 1, end_column + 1
        if first.style == "block":
            text = "\n".join(_lined_up(first.span, outline))[column - 1 :]
        elif len(outline) == 1:
            text = scalar(outline[0].removesuffix(":"), in_brackets=bool(re.search(r"[\[{]", before)))
        elif before.rstrip().endswith(":"):
            margin = before[: len(before) - len(before.lstrip(" \t>-"))].replace("-", " ") + STEP
            column, text = len(before.rstrip()) + 1, "".join(f"\n{margin}{each}" for each in script(outline))
        else:
            margin = before[: len(before) - len(before.lstrip(" \t>"))]
            column, text = len(margin) + 1, f"\n{margin}".join(script(outline))
        return self._edited(Edit(line, column, end_line, end_column, text.removesuffix(":")))

    def _with_its_table(self, entry: Entry) -> Entry:
        """An only row takes the key that it stands under with it. One in brackets has no lines to take out."""
        for top in self.document.entries:
            rows = [start_of(key) for key, _ in entries_in(top[1])]
            if rows == [start_of(entry[0])]:
                return top
            if self.document.bracketed or (start_of(entry[0]) in rows and not _is_block(top)):
                raise cannot_place()
        return entry

    def _begun(self, name: str, lines: Sequence[str]) -> Manuscript:
        """A declaration goes before the rules, and a rule after them."""
        entries, earlier = self.document.entries, set(_USUAL_ORDER[: _USUAL_ORDER.index(name)]) - {"examples"}
        if before := [entry for entry in entries if in_full(*entry)[0] in earlier]:
            gap = [""] if name in RULE_KEYS else []
            return self._after(last_line(before[-1]), before[-1][0].span, [*gap, *lines])
        if entries:
            return self._after(entries[0][0].span.line - 1, entries[0][0].span, lines)
        return Manuscript(Source(self.source.path, "\n".join([self.source.text.rstrip(), *lines, ""]).lstrip("\n")))

    def _after(self, line: int, like: Span, lines: Sequence[str]) -> Manuscript:
        return self._spliced(line, line, _lined_up(like, lines))

    def _spliced(self, start: int, stop: int, lines: Sequence[str]) -> Manuscript:
        whole = [*self.source.lines[:start], *lines, *(self.source.lines[stop:] or [""])]
        return Manuscript(Source(self.source.path, "\n".join(whole)))

    def _edited(self, edit: Edit) -> Manuscript:
        return Manuscript(Source(self.source.path, edited(self.source.text, [edit])))


def cannot_place() -> GluckError:
    return GluckError(
        "gluck cannot tell where this goes in a file that is laid out like this one", "type it in yourself"
    )


def start_of(text: Text) -> tuple[int, int]:
    return text.span.line, text.span.column


def end_of(text: Text) -> tuple[int, int]:
    last = text.locate(max(len(text.value.rstrip()) - 1, 0), len(text.value.rstrip()))
    return last.line, last.column + (last.length if text.value else 0)


def last_line(part: Entry | Node) -> int:
    """The tree has no place for a closing bracket, which may have a line of its own."""
    node = _node(part)
    last, lines = max((end_of(text)[0] for text in texts_in(node)), default=node.span.line), node.span.source.lines
    while last < len(lines) and re.fullmatch(r"\s*[\]}][\s\]},]*(#.*)?", lines[last]):
        last += 1
    return last


def notes_in(part: Entry | Node, start: int = 0, stop: int | None = None) -> list[str]:
    """The comments on its lines, or on some of them."""
    return [note.strip() for note in [*notes_by_line(part).values()][start:stop] if note]


def notes_by_line(part: Entry | Node) -> dict[int, str]:
    """For each of its lines, the comment with the spaces before it, or nothing."""
    node = _node(part)
    rests = dict(enumerate(node.span.source.lines[node.span.line - 1 : last_line(part)], node.span.line))
    for text in filter(lambda text: text.value, texts_in(node)):
        line, column = end_of(text)
        rests |= dict.fromkeys(range(text.span.line, line), "") | {line: node.span.source.lines[line - 1][column - 1 :]}
    return {line: "".join(re.findall(r"(?:^|(?<!\s)\s+)#.*", rest)) for line, rest in rests.items()}


def _node(part: Entry | Node) -> Node:
    return Entries((part,), part[0].span) if isinstance(part, tuple) else part


def _is_block(entry: Entry) -> bool:
    key, value = entry
    return not isinstance(value, Text) and not value.bracketed and value.span.line > key.span.line


def _margin(span: Span) -> str:
    """What lines up with it. A mail's quoting is kept."""
    before = span.source.lines[span.line - 1][: span.column - 1]
    # After tabs, a list's place is that of the words after its first dash.
    return re.sub(r"[^\s>]", " ", re.sub(r"[^\s>]\s+$", "", before) if span.text == "-" else before)


def _lined_up(like: Span, lines: Sequence[str]) -> list[str]:
    margin = _margin(like)
    step = "\t" if "\t" in margin else STEP
    return [(margin + re.sub("^ +", lambda lead: lead[0].replace(STEP, step), line)).rstrip() for line in lines]
