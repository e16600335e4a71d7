"""Lines of prose in a file. They stop YAML, so they are set aside as comments while the rest is read."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from uuid import uuid4

from gluck.loader.document.repair.patterns import BULLETS
from gluck.loader.schema.keys import KEYS, key_spelling
from gluck.model.findings import Finding, error
from gluck.model.source import Source, Span

MARK = f"#{uuid4()}# "
_OF_PROSE = {"prose", "not-a-ruleset", "yaml-syntax", "bad-indentation", "wrong-shape", "missing-colon", "stray-colon"}
_WORDS = re.compile(rf"\s*(?:[-*{BULLETS}] +|\d{{1,2}}[.)] +)?(?P<words>[\w“\"][^\s]*(?: +\S+){{1,160}}?)(?: +#.*)?\s*")


def prose_in(source: Source, errors: Sequence[Finding]) -> list[Finding]:
    """An error for each such line, from the first at which the loader stumbled. One may run on over the next lines."""
    found, above, latest = list[Span](), "", 0
    stumbles = {each.line: each.code for each in errors if each.span.source is source}
    for number, (line, below) in enumerate(pairwise([*source.lines, ""]), 1):
        match, code, head = _WORDS.fullmatch(line), stumbles.get(number, "prose" * bool(found)), line.partition(":")[0]
        words, margin = match["words"] if match else "", match.start("words") if match else 0
        is_inner = line[:1].isspace() or (line[:1] == "-" and above.endswith(":"))
        is_for_a_row = above == "rolls:" and not re.match(r"\s*- [a-z]", line)
        if latest == number - 1 > 0 and words[:1].islower() and head == line and found[-1].text[-1] not in ".!":
            found[-1], latest = replace(found[-1], text=f"{found[-1].text}\n{words}"), number
        elif head != line and (key_spelling(head) in (*KEYS, "rounds") or is_inner or re.match(r"[ \t-]", below)):
            above = above if is_inner or (line[0] == "#" and above.endswith(":")) else line.strip().lower()
        elif words and (above.endswith("rules:") or (code in _OF_PROSE and (not is_inner or is_for_a_row))):
            # Such as "coins 20", which only lacks its colon.
            is_sentence = words[-1] == "." or (words[0].isupper() and len(words.split()) > 4)
            is_entry = code == "missing-colon" and not is_sentence
            found += [Span(source, latest := number, margin + 1, len(words), words)] if not is_entry else []
    return [error("prose", span, "this is a line of prose, and a rule has to stand under a key") for span in found]


def set_aside(text: str, prose: Sequence[Finding]) -> str:
    numbers = {each.span.line + more for each in prose for more in range(each.span.text.count("\n") + 1)}
    marked = "\n".join(MARK * (number in numbers) + line for number, line in enumerate(text.split("\n"), 1))
    # A heading that says nothing becomes a comment for good.
    return re.sub(rf"(?im)^(?=((our|my|the|house|home|extra|special) )*rules:\s*\n{MARK})", "# ", marked)


def without(text: str, *prose: Span) -> str:
    """Of a text in which they were set aside. A comment after one stays."""
    lines = text.split("\n")
    for stretch in (slice(each.line - 1, each.line + each.text.count("\n")) for each in reversed(prose)):
        lines[stretch] = [note for line in lines[stretch] for note in re.findall(r" (#.*)", line.removeprefix(MARK))]
    return "\n".join(lines)
