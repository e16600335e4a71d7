"""Repairs to single characters, wherever they stand."""

import re

from gluck.loader.document.draft import Draft

_UNUSUAL = re.compile("[^\t\n -~]|&nbsp;")
_CONTROLS = "\0-\x08\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff"
_SPACES = "\xa0\u1680\u2000-\u200a\u202f\u205f\u2800\u3000"
# Joiners and direction marks do real work beside Hebrew, Arabic and Indic letters, and inside emoji.
_JOINABLE = "\u0590-\u1cff\u2190-\u21ff\u2600-\u27bf\u2b00-\u2bff\ufb1d-\ufefc\U00010000-\U0001ffff"

_LINE_BREAKS = "\r\n?|[\x0b\x85\u2028\u2029]"
_INVISIBLE_MARKS = "[\xad\u180e\u200b\u202a-\u202e\u2060-\u2069\ufeff]+"
_IDLE_JOINERS = f"(?<![{_JOINABLE}])[\u200c-\u200f]+|[\u200c-\u200f](?=[\n -~]|$)"
_CONTROLS_BEFORE_A_LINE = f"(?m)^[{_CONTROLS}]+"
# Like a tab, these are wider than a space by an amount that depends on the font.
_WIDE_SPACES = "[\u2001\u2003\u3000]"
_ODD_SPACES = f"[{_SPACES}{_CONTROLS}]|&nbsp;"

_REPAIRS = (
    (_LINE_BREAKS, "\n"),
    (_INVISIBLE_MARKS, ""),
    (_IDLE_JOINERS, ""),
    (_CONTROLS_BEFORE_A_LINE, ""),
    (_WIDE_SPACES, "\t"),
    (_ODD_SPACES, " "),
)


def clean_characters(draft: Draft) -> Draft:
    """Leaves only characters that can be seen, spaces, tabs and line feeds."""
    if _UNUSUAL.search(draft.text):
        for pattern, new in _REPAIRS:
            draft = draft.replaced(re.compile(pattern), new)
    return draft
