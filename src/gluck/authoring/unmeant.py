"""What may have been meant by a rule that would play another game. Each is a guess, and has not been tried."""

import json
import re
from collections.abc import Iterator

from gluck.authoring.editing.manuscript import Manuscript, end_of, notes_by_line, start_of
from gluck.authoring.editing.writing import block, dashed, scalar
from gluck.loader.document.tree import Entries, Items, Node, Text, nodes_in, texts_in
from gluck.model.findings import Finding
from gluck.model.fixes import Edit, Fix
from gluck.model.source import Span
from gluck.model.text import NUMBER_WORDS, listed, quoted, third_person

_BARE_NUMBER = r"\b(has|have|is|with) (?!(at|not?|an?|more|less|fewer|out|in|empty|occupied|odd|even)\b)"
_REWORDINGS = {
    "exact-ending": [
        (r"\b(has|have|is|with) (no|0)\b", r"\1 at most 0"),
        (_BARE_NUMBER + r"(?!0\b)", r"\1 at least "),
        (_BARE_NUMBER + r"(?!0\b)", r"\1 at most "),
        (_BARE_NUMBER, r"\1 exactly "),
    ],
    "spaced-range": [(r"(\d) ?[-–—] ?(\d)", r"\1-\2")],
    "misleading": [
        (r"\b(?:swap|exchange)(s?) \w+ with", r"pay\1 all to"),
        (r"\byour\b", "their"),
        (rf"\b(?:but|except(?: for)?|other than) (?=(\d+|{'|'.join(NUMBER_WORDS)})$)", "except room "),
    ],
}
_WIN = re.compile(r"bets? on (?:rooms? )?(.+?) wins? ", re.IGNORECASE)
_LOSS = re.compile(r"(.*bets?\b.*?) (?:loses?|(?:is|are) lost)\W*$", re.IGNORECASE)


def meant(finding: Finding) -> list[Fix]:
    span = finding.span
    if finding.code == "hidden-roll":
        return list(_as_well_or_instead(span))
    if finding.code == "win-before-loss":
        return list(_losers_first(span))
    new = [re.sub(old, words, span.text, count=1, flags=re.I) for old, words in _REWORDINGS.get(finding.code, ())]
    if finding.code == "nobodys-turn":
        verb, space, rest = span.text.partition(" ")
        theirs = re.sub(r"\byour\b", "their", rest)
        new = [f"everyone {third_person(verb.lower())}{space}{theirs}", f"you {verb.lower()}{space}{rest}"]
    return [Fix(f"write {quoted(each)}", (_in_place_of(span, each),), True) for each in new if each != span.text]


def _as_well_or_instead(at: Span) -> Iterator[Fix]:
    file = Manuscript(at.source)
    for table in (node for node in nodes_in(file.document) if isinstance(node, Entries)):
        for key, script in (entry for entry in table.entries if entry[0].span == at):
            if edit := _as_usual_first(file, key, script, table.bracketed):
                yield Fix(f'put "as usual" first under {quoted(key.value)}', (edit,), True)
            yield Fix(f"write {quoted(key.value + ' instead')}", (Edit(*end_of(key), *end_of(key), " instead"),), True)


def _as_usual_first(file: Manuscript, key: Text, script: Node, in_brackets: bool) -> Edit | None:
    words = '"as usual"' if key.style == "quoted" else "as usual"
    if isinstance(script, Items) and script.bracketed:
        inside = script.span.line, script.span.column + 1
        return Edit(*inside, *inside, f"{words}, ")
    if not in_brackets:
        lines = block(scalar(key.value), ["- as usual", *dashed(file.under((key, script)))])
        lines[0] += notes_by_line((key, script))[key.span.line]
        old = file.source.lines
        return Edit(1, 1, len(old), len(old[-1]) + 1, file.replaced((key, script), lines).source.text)
    if not isinstance(script, Text):
        return None
    (line, column), (last, end), quote = start_of(script), end_of(script), script.style == "quoted"
    said = json.dumps(script.value, ensure_ascii=False) if quote else script.value
    return Edit(line, column - quote, last, end + quote, f"[{words}, {said}]")


def _losers_first(at: Span) -> Iterator[Fix]:
    """Once the winners have been paid, `all other bets` are all that are left. Before that, they must be named."""
    texts = texts_in(Manuscript(at.source).document)
    lines = (text.part(*line.span(1)) for text in texts for line in re.finditer(r"(?m)^(?:- )?(.+)", text.value))
    wins: list[Text] = []
    for line in (each for each in lines if start_of(each) >= (at.line, at.column)):
        if _WIN.match(line.value):
            wins.append(line)
            continue
        if wins and (loss := _LOSS.match(line.value)):
            rooms = listed(match[1] for each in wins if (match := _WIN.match(each.value)))
            first = line.value if re.search(r"\d|except", loss[1]) else f"bets on every room except {rooms} lose"
            words = [first, *(each.value for each in wins)]
            edits = (Edit(*start_of(old), *end_of(old), new) for old, new in zip([*wins, line], words, strict=True))
            yield Fix(f"put {quoted(first)} first", tuple(edits), True)
        return


def _in_place_of(span: Span, words: str) -> Edit:
    return Edit(span.line, span.column, span.line, span.column + span.length, words)
