"""Takes off what came along when the rules were copied from a mail, a chat or a page."""

import re
from itertools import pairwise

from gluck.loader.document.draft import Draft
from gluck.loader.document.lexemes import spelt_as_one_of
from gluck.loader.document.repair.patterns import (
    ANY_KEY,
    CONTENT,
    DASH,
    FREE_TEXT,
    KEY_LINE,
    KEY_WORD,
    KEYS,
    NUMBER,
    TALK,
)
from gluck.loader.report import Report, refusal
from gluck.model.errors import RulesetError
from gluck.model.findings import warning
from gluck.model.text import fold, nearest, quoted

_LINES = re.MULTILINE | re.IGNORECASE
_QUOTED_KEY = re.compile(rf"""^ *(>[> \t]*)(?:```|\{{|["']?(?:{ANY_KEY})["']?[ \t]*:)""", _LINES)
_FENCE = re.compile(
    r"^[ \t]*(?:`{3,9}|~{3,9}|\[code(?:=\w+)?\])(?:[ \t]?[\w.+-]+[ \t]*$)?|(?:`{3,9}\w*|\[/code\])[ \t]*$", _LINES
)
_MARKER = re.compile(r"^([ \t]*)(?:---(?=\s|\Z)|(?:\.\.\.|…|—)(?=[ \t]*(?:#|$)))", _LINES)
_DECORATION = re.compile(r"^(?:%YAML .*|[-=_*—–─]{3,}[ \t]*)$", _LINES)
_SIGNATURE = re.compile(r"^-- ?$", _LINES)
_ABOVE_JSON = re.compile(r"(?:\s*+(?:#|//).*+)*+\s*+(?=\{)")
_BELOW_JSON = re.compile(r"\}(?:\s++(?:#|//)[^}\n]*+)++\s*+\Z")
_MAIL_HEADER = re.compile(r"(?:From|To|Cc|Date|Sent|Subject|Re|Fwd?): ")
_FRAMED = re.compile(r"([-*+•]) [^:]+ \1")
_ABOUT_PLAY = re.compile(r"\b(?:coins?|dice|players?|rooms?|rolls?|turn|pay|take)\b", re.IGNORECASE)
_A_RULE = re.compile(
    rf"(?:(?:on|upon|roll|throw) (?:an? |the )?(?:{NUMBER}|double)"
    r"|(?:if|when|whoever)\b.{,30}\b(?:rolls?|throws?)\b)",
    re.I,
)
_COLON = re.compile(r"(?<!\d):(?!//)|:(?![\d/])|：")
_VALUE = re.compile(rf"\s*(?:$|[=;\[{{|]|[-–] |d\d|{NUMBER})", re.IGNORECASE)
_SURE_KEYS = [key for key in KEYS if key not in TALK]
_EVERYDAY_KEYS = (*FREE_TEXT, "gluck", "for", "with", "players", "coins", "dice", "rooms", "names", "rolls")


def unwrap(draft: Draft, report: Report) -> Draft:
    for repair in (_mail_quoting, _code_fence, _document_markers):
        draft = repair(draft, report)
    draft = _comments_round_json(draft)
    return _first_line_out_of_step(_sign_off(_title(draft, report), report))


def _mail_quoting(draft: Draft, report: Report) -> Draft:
    """Every line of the rules starts with `>`, or with several."""
    keys = list(_QUOTED_KEY.finditer(draft.text))
    if not keys or _rule_key(draft, 0, len(draft.text)):
        return draft
    depth = keys[0][1].count(">")
    space = " ?" if keys[0][1].rpartition(">")[2].startswith(" ") else ""
    marks = re.compile(rf"^(?: *>){{{depth}}}(?! ?>){space}", re.MULTILINE)
    lines = list(marks.finditer(draft.text))
    start, end = (lines[0].start(), draft.line_end(lines[-1].end())) if lines else (0, 0)
    strays = [line for line in CONTENT.finditer(draft.text, start, end) if not marks.match(draft.text, line.start())]
    odd = [line.start() for line in strays if draft.line_from(line.start()).strip("> \t")]
    if odd := odd + [key.start() for key in keys if not start <= key.start() < end]:
        message = 'the rules are quoted from a mail, and this line does not start with the same ">" marks as the rest'
        hint = (
            'join it to the line above if the mail program broke that in two; else give it the same ">", or delete it'
        )
        raise refusal("mail-quoting", draft.span(min(odd)), message, hint)
    return _keep(draft, start, end, report).replaced(re.compile(rf"{marks.pattern}|^[> ]+$", re.MULTILINE), "")


def _code_fence(draft: Draft, report: Report) -> Draft:
    """The rules stand between two lines of ``` or in [code], perhaps with talk before and after."""
    fences = list(_FENCE.finditer(draft.text))
    key = fences and KEY_LINE.search(draft.text, 0, fences[0].start())
    if key:
        # A fence that is indented under a key is part of that key's text.
        fences = [fence for fence in fences if len(fence[0]) - len(fence[0].lstrip()) <= len(key[1])]
        fences = [fence for fence in fences if len(fences) == 1 or not _is_indented(draft, fence.start(), len(key[1]))]
    if not fences:
        return draft
    # A line break for each fence, so that a key straight after one starts a line.
    edits = [(*fence.span(), "\n".rjust(len(fence[0]))) for fence in fences]
    draft = draft.edited(edits)
    parts = _between([fence.span() for fence in fences], len(draft.text))
    ruled = [(part, key) for part in parts if (key := _rule_key(draft, *part))]
    if len(ruled) > 1:
        raise _two_rulesets(draft, ruled[1][1].start(2), "the code fence (```)")
    return _keep(draft, *(ruled[0][0] if ruled else parts[1]), report)


def _document_markers(draft: Draft, report: Report) -> Draft:
    """`---` before the rules, and `---` or `...` after them."""
    key = KEY_LINE.search(draft.text)
    margin = len(key[1]) if key else 0
    markers = [marker for marker in _MARKER.finditer(draft.text) if len(marker[1]) <= margin]
    rules = key or re.compile(r"^[ \t]*\w", re.MULTILINE).search(draft.text)
    closing = next((marker for marker in markers if rules and marker.start() > rules.start()), None)
    draft = draft.edited((*marker.span(), " " * len(marker[0])) for marker in markers)
    if closing:
        after = CONTENT.finditer(draft.text, closing.start())
        if not all(_is_talk(draft.line_from(line.end())) for line in after):
            raise _two_rulesets(draft, closing.end(1), quoted(closing[0].strip()))
        draft = _keep(draft, 0, closing.start(), report)
    return draft.replaced(_DECORATION, "")


def _comments_round_json(draft: Draft) -> Draft:
    """`brackets` reads the `//` comments between the outermost braces, and these are the others."""
    if not (above := _ABOVE_JSON.match(draft.text)):
        return draft
    below = _BELOW_JSON.search(draft.text, above.end())
    ends = [above, below] if below else [above]
    return draft.edited((*each.span(), each[0].replace("//", "# ")) for each in ends)


def _title(draft: Draft, report: Report) -> Draft:
    """Lines above the first key that are plainly not rules."""
    margin = min((len(key[1]) for key in KEY_LINE.finditer(draft.text)), default=None)
    if margin is None:
        return draft
    for line, following in pairwise(CONTENT.finditer(draft.text)):
        words = draft.line_from(line.end())
        is_key = KEY_LINE.match(draft.text, line.start()) or (":" in words and fold(words.partition(":")[0]) in KEYS)
        has_lines_under_it = _COLON.search(words) and len(following[0]) > max(margin, len(line[0]))
        if is_key or has_lines_under_it or not _is_title(words, draft.text[line.end() : following.start()]):
            return _keep(draft, line.start(), len(draft.text), report)
        if KEY_LINE.match(draft.text, following.start()):
            return _keep(draft, following.start(), len(draft.text), report)
    return draft


def _sign_off(draft: Draft, report: Report) -> Draft:
    """A mail's signature, or a last paragraph at the margin such as `Have fun!`."""
    if not KEY_LINE.search(draft.text):
        return draft
    end = len(draft.text)
    signature = _SIGNATURE.search(draft.text)
    if signature and not KEY_LINE.search(draft.text, signature.end()):
        end = signature.start()
    for above, line in reversed(list(pairwise(CONTENT.finditer(draft.text, 0, end)))):
        words = draft.line_from(line.end())
        if line[0] or not _is_talk(words):
            break
        if _has_gap(draft.text[above.end() : line.start()]) and not draft.line_from(above.end()).endswith((":", "|")):
            end = line.start()
    return _keep(draft, 0, end, report)


def _first_line_out_of_step(draft: Draft) -> Draft:
    """A selection that began at the first letter leaves the first line without the indentation of the others."""
    lines = CONTENT.finditer(draft.text)
    first, second = next(lines, None), next(lines, None)
    if not first or not second or first[0] == second[0]:
        return draft
    are_keys = all(KEY_LINE.match(draft.text, line.start()) for line in (first, second))
    has_value = re.match(r"[\w -]+:[ \t]*\w", draft.line_from(first.end()))
    if are_keys and has_value and all(len(line[0]) >= len(second[0]) for line in lines):
        return draft.edited([(*first.span(), second[0])])
    return draft


def _is_title(words: str, with_gap: str) -> bool:
    if _MAIL_HEADER.match(words) or _FRAMED.fullmatch(words):
        return True
    if DASH.match(words) or re.match(r"""\{|\[\s*(?:$|["{])|[-?]$""", words) or _lacks_its_colon(words):
        return False
    if _A_RULE.match(words):
        return False
    if not (colon := _COLON.search(words)):
        return True
    head = words[: colon.start()].strip("\"'")
    if not head.lstrip("*_")[:1].isupper() or nearest(head, _SURE_KEYS):
        return False
    if not (rest := words[colon.end() :]):
        return True
    return not (_VALUE.match(rest) or _ABOUT_PLAY.search(head)) and (" " in head or _has_gap(with_gap))


def _is_talk(words: str) -> bool:
    is_entry = _COLON.search(words.removesuffix(":)").removesuffix(":-)")) or _lacks_its_colon(words)
    return (
        words.lstrip("(*_")[:1].isupper()
        and not is_entry
        and not _ABOUT_PLAY.search(words)
        and not _A_RULE.match(words)
    )


def _lacks_its_colon(words: str) -> bool:
    """`coins 20` and `Winner fewest coins` do, where `Dice games of Bavaria` is only a title."""
    if key := KEY_WORD.match(words):
        name, rest = spelt_as_one_of(key[0], KEYS), words[key.end() :]
        names_a_file = name in ("for", "with") and len(rest.split()) == 1 and rest.islower()
        return words[0].islower() or name not in _EVERYDAY_KEYS or names_a_file or bool(_VALUE.match(rest))
    first, _, rest = words.partition(" ")
    is_slip = rest[:1].isdigit() and nearest(first, [key for key in _SURE_KEYS if key[0] == first[0].lower()])
    return bool(is_slip or re.match(r"\w+ ?= ?\w", words))


def _has_gap(lines: str) -> bool:
    return any(not line.strip() for line in lines.split("\n")[1:-1])


def _is_indented(draft: Draft, offset: int, margin: int) -> bool:
    line = draft.text[draft.text.rfind("\n", 0, offset) + 1 : offset]
    return len(line) - len(line.lstrip()) > margin


def _rule_key(draft: Draft, start: int, end: int) -> re.Match[str] | None:
    """The first key in the stretch that talk about a game would not have, as it might have `Source:`."""
    return next((key for key in KEY_LINE.finditer(draft.text, start, end) if key[2].lower() not in FREE_TEXT), None)


def _between(marks: list[tuple[int, int]], length: int) -> list[tuple[int, int]]:
    return [(before[1], after[0]) for before, after in pairwise([(0, 0), *marks, (length, length)])]


def _keep(draft: Draft, start: int, end: int, report: Report) -> Draft:
    """Drops all but a stretch, with a warning for the words on either side."""
    dropped = [(left, right, "") for left, right in ((0, start), (end, len(draft.text))) if left < right]
    for left, right, _ in dropped:
        lines = (line.end() for line in CONTENT.finditer(draft.text, left, right))
        if worded := [line for line in lines if re.search(r"\w", draft.line_from(line))]:
            span = draft.span(worded[0])
            what = (
                f"{quoted(span.text)} is" if len(worded) == 1 else f"{len(worded)} lines from {quoted(span.text)} are"
            )
            message = f"{what} {'above' if right <= start else 'below'} the rules, and not read as part of them"
            report.add(warning("ignored-text", span, message, 'delete such lines, or start each with "#"'))
    return draft.edited(dropped)


def _two_rulesets(draft: Draft, offset: int, divider: str) -> RulesetError:
    message = f"there are rules on both sides of {divider}, and a file holds one ruleset"
    hint = f"put the second document in a file of its own, or take out {divider} if it is all one game"
    return refusal("two-rulesets", draft.span(offset), message, hint)
