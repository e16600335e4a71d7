"""Reads scripts and tables of rolls: the sentences, and the blocks that YAML's nesting makes of them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import groupby, pairwise

from gluck.loader.document.lexemes import phrase
from gluck.loader.document.tree import Entries, Items, Node, Text, unplaced
from gluck.loader.report import Report, refusal
from gluck.loader.schema.numbers import pieces, tidy
from gluck.loader.schema.shapes import as_pairs, comma_in_brackets, is_missing
from gluck.loader.sentences import Else, built, parse, parse_tree
from gluck.loader.sentences.roll_keys import INSTEAD, read_roll_key
from gluck.loader.sentences.usual import EVERY_TOTAL, filled, narrowed, refuse_if_huge
from gluck.loader.sentences.vocabulary import Vocabulary
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model import limits
from gluck.model.errors import RulesetError
from gluck.model.findings import error, warning
from gluck.model.patterns import dice_needed
from gluck.model.source import Span
from gluck.model.text import quoted
from gluck.model.tree import walk
from gluck.model.values import Values

# A sentence, or a heading with its body.
Line = tuple[Text, Node | None]


class ScriptReader:
    """Reports each fault and reads on, leaving out what it could not read."""

    def __init__(self, vocabulary: Vocabulary, report: Report) -> None:
        self.vocabulary, self.report = vocabulary, report
        # A sentence is parsed once, however often it is written or looked at.
        self._tree = lru_cache(lambda words: parse_tree(unplaced(words), "sentence", vocabulary))

    def script(self, node: Node, key: Span, in_player_loop: bool = False) -> a.Script:
        if (
            is_missing(node)
            or (isinstance(node, Items) and not node.items)
            or (isinstance(node, Entries) and not node.entries)
        ):
            hint = 'write what happens after it, or indented beneath it; if nothing does, write "do nothing"'
            self.report.add(error("empty", key, f"{quoted(key.text)} has an empty script", hint))
        actions: list[a.Action] = []
        open_if, after_fault = False, False
        for text, body in self._lines(node):
            read = None
            with self.report.catching():
                read = self._line(text, body, in_player_loop)
            if isinstance(read, Else) and open_if and isinstance(last := actions[-1], a.If):
                read = a.If(last.branches + read.branches)
                actions.pop()
            if isinstance(read, Else):
                if not after_fault:
                    hint = 'put it straight after its "if", with the same indentation'
                    self.report.add(error("else-without-if", text.span, 'this "else" has no "if" before it', hint))
                continue
            actions += read if isinstance(read, tuple) else [read] if read else []
            begins_a_test = tidy(text).startswith(("if", "else", "otherwise", "unless"))
            open_if = begins_a_test and isinstance(read, a.If) and read.branches[-1].condition != x.ALWAYS
            after_fault = read is None
        return tuple(actions)

    def table(self, node: Node, in_player_loop: bool = False, is_second: bool = False) -> a.RollTable:
        """Under `rolls`, the row for `any` is an `otherwise` that names `EVERY_TOTAL`, until it is laid on."""
        rows: list[a.Row] = []
        patterns: dict[x.Pattern, a.Row] = {}
        rest: dict[str, a.Row] = {}
        named = Values()
        for text, body in as_pairs(node, "rolls, each with what it does", 'a line such as "6: roll again" for each'):
            script = self.script(body, text.span, in_player_loop)
            if word := self.word_for_the_rest(key := self._without_instead(text)):
                if word in rest:
                    self._said_twice(text, quoted(word), rest[word].span)
                names = EVERY_TOTAL if word == "any" and not is_second else Values()
                rest.setdefault(word, a.Row(names, script, text.span))
                continue
            outcomes, own_patterns = Values(), list[x.Pattern]()
            with self.report.catching():
                outcomes, own_patterns = read_roll_key(key, self.vocabulary, self.report)
            for pattern in own_patterns:
                if pattern in patterns:
                    self._said_twice(text, "this throw", patterns[pattern].span)
                patterns.setdefault(pattern, a.Row(_totals_of(pattern), script, text.span, pattern))
            if again := outcomes & named:
                self._said_twice(text, f"a roll of {again}", next(row.span for row in rows if again & row.outcomes))
            # A row whose key could not be read is kept, with no outcomes, to show that the table is not whole.
            if outcomes - named or not (outcomes or own_patterns):
                rows.append(a.Row(outcomes - named, script, text.span))
            named |= outcomes
        if len(rest) > 1:
            message = '"any" catches every roll that is left, so "otherwise" catches none'
            self.report.add(warning("impossible-outcome", rest["otherwise"].span, message, "keep one of the two"))
        return _with_patterns(a.RollTable(tuple(rows), rest.get("any") or rest.get("otherwise")), patterns.values())

    def _without_instead(self, key: Text) -> Text:
        word = INSTEAD.search(key.value)
        return key.part(0, word.start()) if word and phrase(key.value) not in self.vocabulary.faces else key

    def word_for_the_rest(self, key: Text) -> str | None:
        if tidy(key) in ("otherwise", "else", "any other throw"):
            return "otherwise"
        is_any = tidy(key) in ("any", "any roll", "any throw") and phrase(key.value) not in self.vocabulary.faces
        return "any" if is_any else None

    def _said_twice(self, text: Text, what: str, first: Span) -> None:
        message = f"{what} is listed twice: line {first.line} already says what it does"
        self.report.add(error("duplicate-outcome", text.span, message, "take it out of one of the two"))

    def _lines(self, node: Node) -> Iterator[Line]:
        if not isinstance(node, Items):
            yield from lines_of(node)
        elif cut := self._cut_by_comma(node):
            self.report.add(comma_in_brackets(cut))
        else:
            for item in node.items:
                yield from self._lines(item)

    def _cut_by_comma(self, node: Items) -> Text | None:
        """The start of a sentence in `[...]` that only makes sense together with the next item."""
        texts = [item for item in node.items if node.bracketed and isinstance(item, Text) and item.style == "plain"]
        for index, (text, following) in enumerate(pairwise(texts)):
            joined = (", ".join(each.value for each in texts[index : index + more]) for more in (2, 3, 4))
            if not (self._tree(text.value) and self._tree(following.value)) and any(map(self._tree, joined)):
                return text
        return None

    def _line(self, text: Text, body: Node | None, in_player_loop: bool) -> a.Action | a.Script | Else:
        if body is None:
            tree, vocabulary = self._tree(text.value), self.vocabulary
            return built(tree, text, vocabulary, in_player_loop) if tree else parse(text, "sentence", vocabulary)
        try:
            block = parse(text, "heading", self.vocabulary, in_player_loop)
        except RulesetError:
            if tidy(text).startswith(("if ", "else", "for ", "repeat ")):
                self.script(body, text.span, in_player_loop=True)
            raise
        if isinstance(block, a.SecondRoll):
            return replace(block, table=self._second_table(body, in_player_loop))
        in_player_loop |= isinstance(block, a.ForEach) and not isinstance(block.group, x.Rooms | x.OneRoom)
        script = self.script(body, text.span, in_player_loop)
        if isinstance(block, a.If | Else):
            return replace(block, branches=(replace(block.branches[0], script=script),))
        return replace(block, script=script)

    def _second_table(self, body: Node, in_player_loop: bool) -> a.RollTable:
        table = self.table(body, in_player_loop, is_second=True)
        for node in walk(table):
            if isinstance(node, a.AsUsual):
                message = '"as usual" inside "second roll" could mean the first roll\'s script or the second\'s'
                raise refusal("ambiguous", node.span, message, 'write out what happens, or use "roll again"')
        return table


def lines_of(script: Node) -> Iterator[Line]:
    if isinstance(script, Text):
        for line in pieces(script, "\n"):
            if not line.value.startswith("#"):
                yield line.part(1, len(line.value)) if re.match("[-*•] ", line.value) else line, None
    elif isinstance(script, Entries):
        yield from script.entries
    else:
        yield from (line for item in script.items for line in lines_of(item))


def _totals_of(pattern: x.Pattern) -> Values:
    return Values.of([sum(map(int, pattern.faces))]) if isinstance(pattern, x.Shows) and pattern.whole else EVERY_TOTAL


def _with_patterns(table: a.RollTable, patterns: Iterable[a.Row]) -> a.RollTable:
    """Each goes in front of those that ask for less, and its `as usual` falls back on them."""

    def demands(row: a.Row) -> tuple[int, bool]:
        pattern = row.pattern or x.Alike(1)
        names_faces = isinstance(pattern, x.Shows)
        return dice_needed(pattern) if row.outcomes == EVERY_TOTAL else limits.NUMBER + 1, names_faces

    for _, level in groupby(sorted(patterns, key=demands), demands):
        rows = [replace(row, script=filled(row.script, (a.FallBack(narrowed(table, row.outcomes)),))) for row in level]
        table = replace(table, patterns=(*rows, *table.patterns))
        refuse_if_huge(table, rows[0].span)
    return table
