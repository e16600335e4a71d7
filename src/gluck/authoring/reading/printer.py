"""Nodes of the model as strict sentences. Each line is parsed again, and is given only if it says the same."""

import ast
import re
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import chain, islice, product
from typing import Any

from gluck.authoring.reading.clauses import NAMES
from gluck.authoring.reading.grammar import Rule, Symbol, rules
from gluck.authoring.reading.meanings import Aside, NoSenseError, plain
from gluck.loader.document.tree import unplaced
from gluck.loader.sentences import parse
from gluck.loader.sentences.vocabulary import Vocabulary
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.errors import RulesetError
from gluck.model.limits import PLAYERS
from gluck.model.text import listed, third_person
from gluck.model.tree import children
from gluck.model.values import Values

BODY = "..."
_WAYS_OF_A_PHRASE, _WAYS_OF_A_LINE = 3, 20
_PRONOUNS = {"SUBJECT": (x.YOU, x.SUBJECT), "OWNER": (x.YOU, x.SUBJECT), "THEY": (x.SUBJECT, x.CANDIDATE)}
# The strict grammar takes "you has 1 coins", but nobody should be offered it.
_AGREEMENT: dict[str, Any] = {
    r"s\+ (\w+)": lambda verb: third_person(verb[1]),
    r"\byou (is|has|does|chooses)\b": lambda verb: (
        "you " + {"is": "are", "has": "have", "does": "do"}.get(verb[1], "choose")
    ),
    r"(?<=\b1 )(?:(coin|round|turn|roll|minute)s|dice)\b": lambda noun: noun[1] or "die",
    r"\ba (?=empty|occ)": "an ",
    r"number of (\w+ )?(player|room)\b": r"\g<0>s",
    r"among each (other )?player\b": r"among all \1players",
    r"(?<=\() | (?=\)|'s|,|\+any)": "",
}


def line(goal: Any, node: Any, vocabulary: Vocabulary | None) -> str:
    """The words for what the strict grammar reads as that goal. With no vocabulary, they are not parsed again."""
    ways = (islice(_ways(goal.capitalize(), node, brackets), _WAYS_OF_A_LINE) for brackets in (False, True))
    for words in chain(*ways):
        for pattern, better in _AGREEMENT.items():
            words = re.sub(pattern, better, words)
        with suppress(RulesetError):
            if vocabulary is None or plain(parse(unplaced(words), goal, vocabulary)) == node:
                return words
    raise NoSenseError


def outline(script: a.Script, vocabulary: Vocabulary) -> Iterator[str]:
    """A line for each sentence and heading, and two spaces for each level."""

    def block(heading: str, inner: a.Script) -> list[str]:
        return [f"{heading}:", *(f"  {each}" for each in outline(inner, vocabulary))]

    for action in script:
        match action:
            case Aside():
                yield BODY
            case a.If([a.Branch(_, [a.Sentence()])] | [a.Branch(_, [a.Sentence()]), a.Branch(x.ALWAYS, [a.AsUsual()])]):
                yield line("sentence", action, vocabulary)
            case a.If(branches):
                for at, branch in enumerate(branches):
                    if branch.script:
                        test = (
                            []
                            if branch.condition == x.ALWAYS
                            else ["if", line("condition", branch.condition, vocabulary)]
                        )
                        yield from block(" ".join(["else"] * bool(at) + test), branch.script)
            case a.SecondRoll(a.RollTable(otherwise=a.Row(script=inner))):
                yield line("heading", replace(action, table=a.RollTable()), vocabulary) + ":"
                branches = getattr(inner[0], "branches", ()) if len(inner) == 1 else ()
                rows = [(next(_ways("Key", each.condition), ""), each.script) for each in branches]
                for row in rows if rows and all(key for key, _ in rows) else [("any", inner)]:
                    yield from (f"  {each}" for each in block(*row))
            case a.ForEach(script=inner) | a.Repeat(script=inner) | a.RepeatUntil(script=inner):
                yield from block(line("heading", replace(action, script=()), vocabulary), inner)
            case _:
                yield line("sentence", action, vocabulary)


def _ways(kind: str, node: Any, brackets: bool = False) -> Iterator[str]:
    """The rules take turns, as the first that fits may say something else in every one of its ways."""
    waiting = deque(_by(rule, node, brackets) for rule in rules("<").get(kind, ()))
    while waiting:
        if (words := next(waiting[0], None)) is None:
            waiting.popleft()
        else:
            waiting.rotate(-1)
            yield words
    match kind, node:
        case ("Word", str() | a.Control() | Values()) | ("Word" | "Number", int()):
            yield str(getattr(node, "value", node))
        case "Quotation", str():
            yield f'"{node}"'
        case "Range", range():
            yield f"{node[0]}+" if node[-1] == PLAYERS else f"{node[0]}-{node[-1]}"
        case "Values", Values():
            yield listed(str(node).split(", "), "or")
        case _, [_, *_] if "/" in kind:
            kind, between = kind.split("/")
            ways = product(*(islice(_ways(kind, each, brackets), 2) for each in node))
            yield from map((between if between == "+" else f" {between} ").join, ways)


def _by(rule: Rule, node: Any, brackets: bool) -> Iterator[str]:
    for parts in islice(_parted(_shape(rule.term), node), 1):
        handed = (parts.get(f"_{at}") for at in range(1, len(rule.symbols) + 1))
        row = (_words(each, next(handed) if each.is_handed else None, brackets) for each in rule.symbols)
        yield from (
            " ".join(filter(None, words)) for words in product(*(islice(each, _WAYS_OF_A_PHRASE) for each in row))
        )


def _words(symbol: Symbol, node: Any, brackets: bool) -> Iterator[str]:
    """With `brackets` round each amount of several words, none can run on into the words after it."""
    if symbol.names[0][0].isupper():
        ways = (words for name in symbol.names for words in _ways(name, node, brackets))
        yield from (f"({each})" if brackets and symbol.names == ("Term",) and " " in each else each for each in ways)
    elif not symbol.is_optional and (not symbol.is_handed or node in symbol.names):
        yield node or symbol.names[0]
    yield from [""] * symbol.is_optional


@cache
def _shape(term: str) -> ast.expr:
    return ast.parse(term, mode="eval").body


def _parted(term: ast.expr, node: Any) -> Iterator[dict[str, Any]]:
    """Each way in which the node has the term's shape, as what stands at `$1` and the rest."""
    match term:
        case ast.Name("_" | "HOLE" | "PILE"):
            yield {}
        case ast.Name(name) if name[0] == "_":
            yield {name: node}
        case ast.Call(ast.Name(kind), parts):
            yield from _all_parted(parts, children(node)) if isinstance(node, NAMES[kind]) else ()
        case ast.Tuple(parts):
            yield from _all_parted(parts, node) if isinstance(node, tuple) and len(node) == len(parts) else ()
        case ast.BinOp(left, ast.BitAnd(), right):
            yield from _all_parted([left, right], [node, node])
        case ast.BinOp(left, _, right) | ast.BoolOp(_, [left, right]):
            yield from (*_parted(left, node), *_parted(right, node))
        case ast.Name(name) if node in _PRONOUNS.get(name, (NAMES[name],)):
            yield {}
        case ast.Constant(value) if node == value:
            yield {}


def _all_parted(terms: Sequence[ast.expr], nodes: Sequence[Any]) -> Iterator[dict[str, Any]]:
    for parts in product(*(_parted(term, node) for term, node in zip(terms, nodes, strict=False))):
        whole = {name: each for part in parts for name, each in part.items()}
        if all(whole[name] == each for part in parts for name, each in part.items()):
            yield whole
