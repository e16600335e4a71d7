"""Nodes of the model as strict sentences. Each line is parsed again, and is given only if it says the same."""

import ast
import re
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import islice, product
from typing import Any

from gluck.authoring.reading.clauses import NAMES
from gluck.authoring.reading.grammar import Row, Symbol, rows
from gluck.authoring.reading.meanings import plain
from gluck.loader.data import word_table
from gluck.loader.document.tree import unplaced
from gluck.loader.sentences import parse
from gluck.loader.sentences.vocabulary import Vocabulary
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.errors import RulesetError
from gluck.model.limits import PLAYERS
from gluck.model.ruleset import Ending
from gluck.model.scoring import Aiming
from gluck.model.text import listed, third_person
from gluck.model.tree import changed, children
from gluck.model.values import Values

_WAYS_OF_A_PHRASE, _WAYS_OF_A_LINE = 3, 20
_parsed: Any = cache(ast.parse)
_GOALS: dict[str, Any] = {"ending": Ending, "condition": x.Condition, "amount": x.Amount, "way": Aiming}
_PRONOUNS = {"SUBJECT": (x.YOU, x.SUBJECT), "OWNER": (x.YOU, x.SUBJECT), "THEY": (x.SUBJECT, x.CANDIDATE)}
# The strict grammar takes "you has 1 coins", but nobody should be offered it.
_OF_YOU = {"is": "are", "has": "have", "does": "do", "chooses": "choose"}
_AGREEMENT: dict[str, Any] = {
    r"s\+ (\w+)": lambda verb: third_person(verb[1]),
    r"(?<=\byou )(is|has|does|chooses)\b": lambda verb: _OF_YOU[verb[1]],
    r"(?<=\b1 )(?:(coin|round|turn|roll|minute)s|dice)\b": lambda noun: noun[1] or "die",
    r"\ba (?=empty|occ)": "an ",
    r"number of (\w+ )?(player|room)\b": r"\g<0>s",
    r"among each (other )?player\b": r"among all \1players",
    r"(?<=\() | (?=\)|'s|,|\+any)": "",
}


def lines(value: Any, vocabulary: Vocabulary) -> list[str]:
    """What goes under a key. A script has a line for each sentence and heading, and two spaces for each level."""
    if isinstance(value, tuple) and isinstance(value[0], str | a.Action):
        return [line for each in value for line in ([each] if isinstance(each, str) else _outline(each, vocabulary))]
    goals = [goal for goal, kind in _GOALS.items() if isinstance(value, kind) and value not in (x.ALWAYS, x.NEVER)]
    return [line(goals[0], value, vocabulary) if goals else line("value", value)]


def line(goal: Any, node: Any, vocabulary: Vocabulary | None = None) -> str:
    """The words for what the strict grammar reads as that goal. With no vocabulary, they are not checked."""
    # Only a key can ask for the whole throw.
    node = changed(node, lambda part: vocabulary and isinstance(part, x.Shows) and x.Shows(part.faces))
    for words in islice(_ways(goal.capitalize(), node), _WAYS_OF_A_LINE):
        for pattern, better in _AGREEMENT.items():
            words = re.sub(pattern, better, words)
        with suppress(RulesetError):
            if vocabulary is None or plain(parse(unplaced(words), goal, vocabulary)) == node:
                return words
    raise RulesetError([])


def _outline(action: Any, vocabulary: Vocabulary) -> Iterator[str]:
    def block(heading: str, inner: a.Script) -> list[str]:
        return [f"{heading}:", *(f"  {each}" for each in lines(inner, vocabulary))]

    match action:
        case a.If([a.Branch(_, [a.Sentence()])] | [a.Branch(_, [a.Sentence()]), a.Branch(x.ALWAYS, [a.AsUsual()])]):
            yield line("sentence", action, vocabulary)
        case a.If(branches):
            for at, branch in ((at, branch) for at, branch in enumerate(branches) if branch.script):
                test = f"if {line('condition', branch.condition, vocabulary)}" if branch.condition != x.ALWAYS else ""
                yield from block(f"{'else ' * bool(at)}{test}".strip(), branch.script)
        case a.SecondRoll(a.RollTable(otherwise=a.Row(script=inner))):
            yield line("heading", action) + ":"
            cases = [branch for each in inner for branch in getattr(each, "branches", [None])]
            table = [(next(_ways("Key", each.condition), ""), each.script) for each in cases if each and each.script]
            for row in table if None not in cases and all(key for key, _ in table) else [("any", inner)]:
                yield from (f"  {each}" for each in block(*row))
        case a.ForEach(script=inner) | a.Repeat(script=inner) | a.RepeatUntil(script=inner):
            yield from block(line("heading", replace(action, script=()), vocabulary), inner)
        case _:
            yield line("sentence", action, vocabulary)


def _ways(kind: str, node: Any) -> Iterator[str]:
    """The rows take turns, as the first that fits may say something else in every one of its ways."""
    waiting = deque(_by(row, node) for row in rows("<").get(kind, ()))
    while waiting:
        if (words := next(row := waiting.popleft(), None)) is not None:
            waiting.append(row)
            yield words
    match kind, node:
        case ("Word", str() | a.Control() | Values()) | ("Word" | "Number", int()) | ("Word", x.Number()):
            yield str(getattr(node, "value", node))
        case "Quotation", str():
            yield f'"{node}"'
        case "Range", range():
            yield f"{node[0]}+" if node[-1] == PLAYERS else f"{node[0]}-{node[-1]}"
        case "Values", Values():
            yield listed(str(node).split(", "), "or")
        case _, tuple([_, *_]) if "/" in kind:
            kind, between = kind.split("/")
            ways = product(*(islice(_ways(kind, each), 2) for each in node))
            yield from map((between if between == "+" else f" {between} ").join, ways)


def _by(row: Row, node: Any) -> Iterator[str]:
    for parts in islice(_parted(_parsed(row.term, mode="eval").body, node), 1):
        handed = (parts.get(f"_{at}") for at in range(1, len(row.symbols) + 1))
        ways = (_words(each, next(handed) if each.is_handed else None) for each in row.symbols)
        yield from (" ".join(filter(None, it)) for it in product(*(islice(each, _WAYS_OF_A_PHRASE) for each in ways)))


def _words(symbol: Symbol, node: Any) -> Iterator[str]:
    if symbol.names[0][0].isupper():
        # In brackets, a long amount cannot run on into the words after it.
        for words in (words for name in symbol.names for words in _ways(name, node)):
            yield f"({words})" if symbol.names == ("Term",) and words.count(" ") > 2 and words[0] != "(" else words
    elif not symbol.is_optional:
        values = word_table("lexicon", "values")
        yield from islice((each for each in symbol.names if not symbol.is_handed or values.get(each, each) == node), 1)
    yield from [""] * symbol.is_optional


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
