"""Mends one key or value, so that YAML reads what the author wrote."""

import re
from collections.abc import Iterator
from typing import Literal

from gluck.loader.document.repair import traps
from gluck.loader.document.repair.mending import Mending
from gluck.loader.document.repair.patterns import CONTENT, DASH, KEY_LINE, NUMBER, QUOTES_IN_QUOTES, TALK

Kind = Literal["free text", "sentence", "other"]

QUOTED = re.compile(r""""[^"\\]*(?:\\.[^"\\]*)*"|'[^']*(?:''[^']*)*'(?!')""", re.DOTALL)
CURLY = re.compile(
    r"""[“”„"](?:[^“”„"\n]|[“„][^“”„\n]*[”“](?=[^“”\n]{0,200}[”“])|"[^"“”\n]*"(?=[^“”\n]{0,200}”))*[”“"]"""
    r"""|[‘’‚](?:[^‘’\n]|’(?=\w))*[’‘']|«[^«»\n]*»|»[^«»\n]*«"""
)
QUOTATION = r""""[^"\n]*"|[“„][^“”„\n]*[”“]|(?<!\w)'[^'\n]*'(?!\w)|‘[^‘’\n]*’"""
LINE_END = re.compile(r" *(?:#.*)?$", re.MULTILINE)
ODD_START = re.compile(r"""[*&!%@`|>,\]}"']|[-?](?= |$)""")
LONE_MARK = re.compile("[-?*!&%@]")
"""As a whole key, or a whole item in brackets, this can only be the face of a die."""

BLOCK_HEADER = re.compile(r"[|>]([-+]?[1-9]?[-+]?)(?= +#| *$)", re.MULTILINE)

_MARKS = re.compile(rf"(?P<quotation>{QUOTATION})|(?P<colon>:(?!//)|：)|(?<= )(?P<hash>#)")
_UNSAFE = re.compile(r":(?=\s|$)|(?<= )#")
_FEATURE = re.compile(r"!|[&*][\w-]+(?: |$)(?!.*\*)")
_COLON = re.compile(" *[:：]")
_BRACKETS = re.compile(r"[\[{][^\[\]{}\n]*[\]}]")
_BRACKET_AND_MORE = re.compile(rf"{_BRACKETS.pattern} *[^\s#]")
_ENTRY = re.compile(r"- |[^:\n]*:(?: |$)", re.MULTILINE)
_ESCAPE = re.compile(
    r"\\(?:u(?P<high>[dD][89abAB]\w\w)\\u(?P<low>[dD][c-fC-F]\w\w)|(?P<lone>(?:u|U0000)[dD][89a-fA-F]\w\w)"
    r"""|[0abtnvfre "/\\N_LP\n]|x\w\w|u\w{4}|U00(?:0\w|10)\w{4}|(?P<bad>.))""".replace(r"\w", "[0-9a-fA-F]")
)
_CUT_SHORT = re.compile(r"\b(?:to|from|except|into|among|than) +$", re.IGNORECASE)
_WANTS_A_NUMBER = re.compile(
    r"(?:(?<!this )(?<!each )(?<!every )(?<!next )(?<!other )(?<!empty )\b(?:room|space|square|field|player)s?"
    r"|\b(?:die|seat|number|and|or|is|in|on|of|pays?|takes?|move|add|after)|,) +$",
    re.IGNORECASE,
)
_NUMBER_SIGN = re.compile(rf"# ?{NUMBER}", re.IGNORECASE)
_NUMBERED = re.compile(r"(?<!  )#\d")


def find_colon(mending: Mending, start: int) -> int | None:
    """The colon that ends a key which starts here, if the line has one."""
    text = mending.text
    stop = mending.draft.line_end(start)
    if text[start] in "\"'[{":
        key = QUOTED.match(text, start, stop) or CURLY.match(text, start, stop) or _BRACKETS.match(text, start)
        colon = key and _COLON.match(text, key.end())
        return colon.end() - 1 if colon else None
    for mark in _MARKS.finditer(text, start, stop):
        if mark["colon"] or (mark["hash"] and not eats_words(text, mark.start())):
            return mark.start() if mark["colon"] else None
    return None


def words_end(mending: Mending, start: int, kind: Kind = "other") -> int:
    """Where the words on this line stop, before any comment."""
    stop = mending.draft.line_end(start)
    if mending.text.find("#", start, stop) >= 0:
        comments = (mark.start() for mark in _MARKS.finditer(mending.text, start, stop) if mark["hash"])
        stop = next((at for at in comments if kind == "free text" or not eats_words(mending.text, at)), stop)
    return start + len(mending.text[start:stop].rstrip())


def eats_words(text: str, at: int) -> bool:
    """Whether the `#` here cuts a sentence short, as in `room #7`, rather than starts a remark."""
    before = max(at - 40, 0), at
    return bool(
        _CUT_SHORT.search(text, *before) or (_NUMBER_SIGN.match(text, at) and _WANTS_A_NUMBER.search(text, *before))
    )


def mend_key(mending: Mending, start: int, end: int) -> None:
    if QUOTED.fullmatch(mending.text, start, end):
        mend_escapes(mending, start, end)
    elif CURLY.fullmatch(mending.text, start, end):
        mending.quote(start, end, marks=1)
    elif LONE_MARK.fullmatch(mending.text, start, end):
        mending.quote(start, end)
    elif _BRACKETS.fullmatch(mending.text, start, end):
        mending.note(traps.complex_key(mending.draft.span(start, end)))
        mending.quote(start, end, marks=1)
    else:
        _mend_plain(mending, start, end, "other")


def mend_scalar(mending: Mending, start: int, parent: int, kind: Kind) -> int:
    """Mends the value that starts here, under a key or dash in column `parent`. Returns where it ends."""
    text = mending.text
    if header := BLOCK_HEADER.match(text, start):
        return mend_block(mending, header.end(), parent, is_measured=bool(header[1].strip("+-")))
    stop = mending.draft.line_end(start)
    straight = QUOTED.match(text, start, stop)
    if not straight and (curly := CURLY.match(text, start, stop)) and LINE_END.match(text, curly.end()):
        mending.quote(*curly.span(), marks=1)
        return curly.end()
    if text[start] in "\"'":
        straight = straight or QUOTED.match(text, start, _next_entry(mending, start, parent))
        if not straight:
            mending.note(traps.unclosed(mending.draft.span(start)))
            return _set_aside(mending, start, parent)
        if LINE_END.match(text, straight.end()):
            mend_escapes(mending, *straight.span())
            if text.startswith("#", straight.end()):
                mending.edit(straight.end(), straight.end(), " ")
            return straight.end()
    end = words_end(mending, start, kind)
    if kind != "free text" and (ODD_START.match(text, start, end) or _second_colon(mending, start, end) is not None):
        _note_fault(mending, start, end, kind)
        return _set_aside(mending, start, parent)
    end = _run_on(mending, end, parent, kind)
    _mend_plain(mending, start, end, kind)
    warn_of_comment(mending, start, end)
    return end


def is_bracketed(text: str, start: int, kind: Kind) -> bool:
    """`[Draft] Our rules` is not, where it is a name."""
    return text[start] in "[{" and not (kind == "free text" and _BRACKET_AND_MORE.match(text, start))


def mend_block(mending: Mending, header_end: int, parent: int, is_measured: bool = False) -> int:
    """YAML takes a `|` block's margin from its first line, which in a centred drawing is not the leftmost."""
    text, body = mending.text, mending.draft.line_end(header_end)
    lines = list(deeper_lines(mending, body, parent))
    if not lines:
        return body
    end, margin = mending.draft.line_end(lines[-1].end()), min(len(line[0]) for line in lines)
    for comment in re.compile(rf"^ {{0,{margin - 1}}}#.*\n", re.MULTILINE).finditer(text, body, end):
        mending.edit(*comment.span(), "")
    if not is_measured and " " * (margin + 1) in text[body : lines[0].end()]:
        mending.edit(header_end, header_end, str(min(margin - parent, 9)))
    return end


def mend_escapes(mending: Mending, start: int, end: int) -> None:
    """JSON writes an emoji as two escapes, and YAML as one."""
    for escape in _ESCAPE.finditer(mending.text, start, end if mending.text[start] == '"' else start):
        if escape["high"]:
            letter = bytes.fromhex(escape["high"] + escape["low"]).decode("utf-16-be")
            mending.edit(*escape.span(), f"\\U{ord(letter):08x}")
        elif escape["lone"]:
            mending.edit(*escape.span(), "\\ ")
        elif escape["bad"]:
            mending.note(traps.bad_escape(mending.draft.span(*escape.span())))
            mending.edit(escape.start(), escape.start(), "\\")


def warn_of_comment(mending: Mending, start: int, end: int) -> None:
    if _NUMBERED.match(mending.text, end + 1) and mending.text[end] == " ":
        mending.note(traps.comment_may_eat_words(mending.draft.span(end + 1), mending.text[start:end]))


def _mend_plain(mending: Mending, start: int, end: int, kind: Kind) -> None:
    text = mending.text
    if ODD_START.match(text, start, end) or _UNSAFE.search(text, start, end) or text[start] in "[{":
        if kind != "free text" or _FEATURE.match(text, start, end) or text[start] in "|>":
            _note_fault(mending, start, end, kind)
        mending.quote(start, end, marks=int(bool(QUOTES_IN_QUOTES.fullmatch(text, start, end))))


def _note_fault(mending: Mending, start: int, end: int, kind: Kind) -> None:
    text, span = mending.text, mending.draft.span
    if ODD_START.match(text, start, end):
        mending.note(traps.odd_start(span(start, end)))
    elif (colon := _second_colon(mending, start, end)) is not None:
        before, after = text[start:colon].rstrip(), text[colon + 1 : end].strip()
        mending.note(traps.colon_in_value(span(colon, colon + 1), before, after, kind == "sentence"))
    elif unsafe := _UNSAFE.search(text, start, end):
        at = unsafe.start()
        if any(mark["quotation"] and mark.start() < at < mark.end() for mark in _MARKS.finditer(text, start, end)):
            mending.note(traps.mark_in_quotation(span(at, at + 1), text[start:end]))
        else:
            mending.note(traps.comment_eats_words(span(at, end), text[start:at].rstrip()))


def _second_colon(mending: Mending, start: int, end: int) -> int | None:
    if mending.text.find(":", start, end) < 0:
        return None
    colons = (mark.start() for mark in _MARKS.finditer(mending.text, start, end) if mark["colon"])
    return next((at for at in colons if _UNSAFE.match(mending.text, at, end)), None)


def _run_on(mending: Mending, end: int, parent: int, kind: Kind) -> int:
    """Where a plain value stops that may be wrapped over the lines below."""
    text = mending.text
    for line in deeper_lines(mending, end, parent):
        at = line.end()
        if kind == "free text":
            key = KEY_LINE.match(text, line.start())
            is_new = bool(key and key[2] not in TALK) and text[at].islower()
        else:
            is_new = bool(DASH.match(text, at)) or _second_colon(mending, at, words_end(mending, at)) is not None
        if is_new or text[end:at].strip():
            break
        end = words_end(mending, at, kind)
    return end


def _set_aside(mending: Mending, start: int, parent: int) -> int:
    """Makes a faulty value's first line a text and drops the lines under it, which would only give echoes."""
    stop = mending.draft.line_end(start)
    mending.quote(start, stop)
    end = max((mending.draft.line_end(line.end()) for line in deeper_lines(mending, stop, parent)), default=stop)
    mending.edit(stop, end, "")
    return end


def deeper_lines(mending: Mending, after: int, parent: int) -> Iterator[re.Match[str]]:
    for line in CONTENT.finditer(mending.text, after):
        if len(line[0]) <= parent:
            return
        yield line


def _next_entry(mending: Mending, start: int, parent: int) -> int:
    """A quotation may run over several lines, but not into the next key or list item."""
    lines = CONTENT.finditer(mending.text, start + 1)
    entries = (line.start() for line in lines if len(line[0]) <= parent and _ENTRY.match(mending.text, line.end()))
    return next(entries, len(mending.text))
