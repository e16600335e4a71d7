"""Mends a value in `[ ]` or `{ }`, which may be a whole file of JSON."""

import re

from gluck.loader.document.repair import scalars, traps
from gluck.loader.document.repair.mending import Mending
from gluck.loader.document.repair.patterns import KEY_LINE
from gluck.model import limits

_GAP = re.compile(r"(?:\s+|(?<!\S)(?:#|//).*)*")
_SLASHES = re.compile(r"(?<!\S)(?:#.*|(//).*)")
_ITEM_END = re.compile(r" *(?:[,:：\]}]|$)| +#", re.MULTILINE)
_PLAIN = re.compile(rf"(?P<quotation>{scalars.QUOTATION})|(?P<colon>[:：])|(?P<hash>(?<= )#)|[,\[\]{{}}\n]|\Z")
_UNSAFE = re.compile(r"[,\[\]{}]|:(?= )|(?<= )#")
_ENTRY = re.compile(r"(?:- |[^:\n]*:(?=\s)).*")


def mend_brackets(mending: Mending, start: int, parent: int, depth: int) -> int:
    """Mends the brackets that open here, `depth` deep under a key or dash in column `parent`. Returns their end."""
    text, span = mending.text, mending.draft.span
    opened: list[int] = []
    at, last = start, ","
    while True:
        mark = text[at]
        end = at + 1
        if mark in "[{":
            opened.append(at)
            if depth + len(opened) > limits.NESTING:
                raise mending.stop(traps.too_deep(span(at, end)))
        elif mark in "]}":
            opening = opened.pop()
            if text[opening] + mark not in ("[]", "{}"):
                mending.refuse(traps.wrong_bracket(span(at, end), span(opening, opening + 1)))
            if not opened:
                return _finish(mending, end)
        elif mark in ":：":
            mending.edit(at, end, ":" if text[end : end + 1].isspace() else ": ")
        elif mark != ",":
            end = _mend_item(mending, at, is_key=text[opened[-1]] == "{" and last in "{,")
        last = ":" if mark == "：" else mark
        at, expects_more = _skip_gap(mending, end), last in "[{,:"
        if at == len(text) or _is_next_entry(text, end, at, parent, expects_more):
            mending.refuse(traps.unclosed(span(opened[-1], opened[-1] + 1)))
            return end
        if not expects_more and text[at] not in ",:：]}" and (mark in "]}\"'" or text[at] in '[{"'):
            mending.refuse(traps.missing_comma(span(end - 1, end)))


def _mend_item(mending: Mending, start: int, is_key: bool) -> int:
    text, span = mending.text, mending.draft.span
    straight = scalars.QUOTED.match(text, start)
    if straight and _ITEM_END.match(text, straight.end()):
        scalars.mend_escapes(mending, *straight.span())
        return straight.end()
    if (curly := scalars.CURLY.match(text, start)) and _ITEM_END.match(text, curly.end()):
        mending.quote(*curly.span(), marks=1)
        return curly.end()
    end, fault = _plain_end(text, start, is_key)
    words = text[start:end]
    if text[start] in "\"'" and not (straight and straight.end() <= end):
        raise mending.stop(traps.unclosed(span(start, end)))
    if (scalars.ODD_START.match(words) or words.startswith("#")) and not scalars.LONE_MARK.fullmatch(words):
        mending.refuse(traps.odd_start(span(start, end)))
    elif fault and fault.re is _UNSAFE:
        mending.note(traps.mark_in_quotation(span(*fault.span()), words))
    elif fault:
        mending.note(traps.comment_eats_words(span(fault.start(), end), text[start : fault.start()].rstrip()))
    elif not scalars.ODD_START.match(words) and "?" not in words and ":" not in words:
        return end
    # With quotes round them, a "?" and a ":" read the same with libyaml and without it.
    mending.quote(start, end)
    return end


def _plain_end(text: str, start: int, is_key: bool) -> tuple[int, re.Match[str] | None]:
    """Where an item with no quotes round it ends, and the first mark in it at which YAML would have cut it short."""
    fault = None
    for mark in _PLAIN.finditer(text, start):
        if mark["quotation"]:
            fault = fault or _UNSAFE.search(text, *mark.span())
        elif mark["hash"] and (text[mark.end() : mark.end() + 1].isdigit() or scalars.eats_words(text, mark.start())):
            fault = fault or mark
        elif not mark["colon"] or is_key or (mark[0] == ":" and text[mark.end() : mark.end() + 1].isspace()):
            break
    return start + max(len(text[start : mark.start()].rstrip()), 1), fault


def _skip_gap(mending: Mending, start: int) -> int:
    """Passes over spaces and comments, among them the `//` comments that some editors allow in JSON."""
    gap = _GAP.match(mending.text, start)
    assert gap
    for comment in _SLASHES.finditer(mending.text, *gap.span()):
        if comment[1]:
            mending.edit(*comment.span(1), "# ")
    return gap.end()


def _is_next_entry(text: str, gap: int, at: int, parent: int, expects_more: bool) -> bool:
    """Whether the next line is back at the margin, with a key or dash of its own and no bracket to close."""
    line = text.rfind("\n", gap, at) + 1
    entry = line and at - line <= parent and _ENTRY.match(text, at)
    if not entry or sum(map(entry[0].count, "]}")) > sum(map(entry[0].count, "[{")):
        return False
    return not expects_more or text[at] == "-" or (text[at].isalpha() and bool(KEY_LINE.match(text, line)))


def _finish(mending: Mending, end: int) -> int:
    if not scalars.LINE_END.match(mending.text, end):
        rest = mending.draft.line_from(end)
        mending.refuse(traps.words_after_brackets(mending.draft.span(end + len(rest) - len(rest.lstrip()))))
    elif mending.text.startswith("#", end):
        mending.edit(end, end, " ")
    return end
