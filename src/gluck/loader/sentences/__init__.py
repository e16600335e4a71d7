"""From a sentence to an action, through the grammar."""

from typing import Any, Literal, overload

from lark import Token, Tree

from gluck.loader.document.tree import Text
from gluck.loader.report import refusal
from gluck.loader.sentences.builders.actions import Builder, Else
from gluck.loader.sentences.diagnosis import diagnose
from gluck.loader.sentences.grammar import Goal
from gluck.loader.sentences.tokeniser import Tokeniser, fits, parse_tree
from gluck.loader.sentences.vocabulary import Vocabulary
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model import limits
from gluck.model.ruleset import Ending, Ranking
from gluck.model.scoring import Aiming

__all__ = ["Else", "built", "fits", "parse", "parse_tree"]

Heading = a.If | Else | a.ForEach | a.Repeat | a.RepeatUntil | a.SecondRoll

# A pair of brackets can cost more than one level of the parse tree.
_DEEPEST_TREE = 2 * limits.NESTING


@overload
def parse(
    text: Text, goal: Literal["sentence"], vocabulary: Vocabulary, they_are_you: bool = ...
) -> a.Action | a.Script | Else: ...
@overload
def parse(text: Text, goal: Literal["heading"], vocabulary: Vocabulary, they_are_you: bool = ...) -> Heading: ...
@overload
def parse(text: Text, goal: Literal["condition"], vocabulary: Vocabulary, they_are_you: bool = ...) -> x.Condition: ...
@overload
def parse(
    text: Text, goal: Literal["ending"], vocabulary: Vocabulary, they_are_you: bool = ...
) -> Ending | a.AsUsual: ...
@overload
def parse(text: Text, goal: Literal["amount"], vocabulary: Vocabulary, they_are_you: bool = ...) -> x.Amount: ...
@overload
def parse(text: Text, goal: Literal["place"], vocabulary: Vocabulary, they_are_you: bool = ...) -> x.Place: ...
@overload
def parse(text: Text, goal: Literal["pattern"], vocabulary: Vocabulary) -> x.Pattern: ...
@overload
def parse(text: Text, goal: Literal["ranking"], vocabulary: Vocabulary) -> tuple[Ranking, str | None]: ...
@overload
def parse(text: Text, goal: Literal["box_line"], vocabulary: Vocabulary) -> tuple[x.Amount, x.Condition]: ...
@overload
def parse(text: Text, goal: Literal["way"], vocabulary: Vocabulary) -> Aiming: ...
def parse(text: Text, goal: Goal, vocabulary: Vocabulary, they_are_you: bool = False) -> object:
    """What the text says. Raises RulesetError."""
    tokeniser = Tokeniser(text, goal, vocabulary)
    if tree := tokeniser.parse():
        return built(tree, text, vocabulary, they_are_you)
    raise diagnose(tokeniser)


def built(tree: Tree[Token], text: Text, vocabulary: Vocabulary, they_are_you: bool) -> Any:
    """What a text says that the grammar has taken. Raises RulesetError if it could mean two things, or nothing."""
    if _depth(tree) > _DEEPEST_TREE:
        hint = "work it out in steps, with a counter"
        raise refusal("too-deep", text.span, "this sentence is nested too deep, or is too long a sum", hint)
    builder = Builder(text, vocabulary)
    return builder.finished(builder.build(tree), they_are_you)


def _depth(tree: Tree[Token]) -> int:
    depth, level = 0, [tree]
    while level:
        depth, level = depth + 1, [child for each in level for child in each.children if isinstance(child, Tree)]
    return depth
