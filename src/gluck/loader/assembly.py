"""Puts a ruleset together from its files."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from gluck.loader.files.references import Archive, Disk, Shelf
from gluck.loader.layers.blame import blamed
from gluck.loader.layers.endings import without_idle_settings
from gluck.loader.layers.merge import Merged, leaving
from gluck.loader.layers.rolls import without_the_replaced
from gluck.loader.layers.stack import Stack
from gluck.loader.report import Report, refusal
from gluck.loader.resolve.file_rules import resolve
from gluck.loader.resolve.goals import Goals
from gluck.loader.resolve.hands import unfit_dice
from gluck.loader.resolve.names import declare, read_as_in
from gluck.loader.resolve.ranks import gaps_in_ranks, in_order_of_trial
from gluck.loader.resolve.rules import Rules, completed
from gluck.loader.resolve.scopes import scoped_rules, throws_of
from gluck.loader.resolve.soundness import Soundness
from gluck.loader.resolve.unmeant import unmeant
from gluck.loader.schema.validation import Layer
from gluck.loader.sentences.vocabulary import Vocabulary
from gluck.model.actions import RollTable
from gluck.model.errors import RulesetError
from gluck.model.expressions import Setting
from gluck.model.findings import Finding, error
from gluck.model.ruleset import HOOKS, Ending, Origin, Ranking, Ruleset, When
from gluck.model.scoring import WAYS
from gluck.model.source import Source, Span
from gluck.model.tree import contains
from gluck.model.values import Values

USUAL_COINS = 10
# The refusals of rules that can be played, and are unlikely to be what was meant.
_UNMEANT = frozenset([
    "hidden-roll", "win-before-loss", "misleading", "exact-ending", "spaced-range", "impossible-outcome", "conflict",
    "nobodys-turn",
])  # fmt: skip


@dataclass
class Assembly:
    """`rules` is there if they can be played. `draft` is there if they could be read and merged, sound or not."""

    report: Report
    given: tuple[Source, Sequence[Source], Shelf, bool]
    """What `assemble` was given, so that it can be tried again with a change."""
    main: Layer | None
    layers: list[Layer]
    rules: Ruleset | None = None
    draft: Ruleset | None = None
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    laid: dict[Source, tuple[Rules, Rules]] = field(default_factory=dict)
    """The rules before each file was laid on, and after."""

    def playable(self) -> Ruleset:
        if self.rules is None:
            raise RulesetError(self.report.in_order())
        return self.rules


def assemble(
    main: Source,
    house_rules: Sequence[Source] = (),
    shelf: Shelf | None = None,
    over_its_game: bool = False,
    waived: frozenset[str] = frozenset(),
) -> Assembly:
    """With `over_its_game`, a house rule is laid over the game that it is for. `waived` findings do not count."""
    given = main, house_rules, shelf or Disk(), over_its_game
    stack, report = Stack(*given), Report(waived)
    assembly = Assembly(report, given, stack.main, [placed.layer for placed in stack.layers])
    report.add(*stack.report.findings)
    if stack.main and stack.whole:
        with report.catching():
            _complete(assembly, stack, stack.main, Origin(main, tuple(house_rules), stack.links))
        report.findings = blamed(report.findings, assembly.layers)
    return assembly


def _complete(assembly: Assembly, stack: Stack, main: Layer, origin: Origin) -> None:
    report, (merged, doubts) = assembly.report, _merge(stack, assembly)
    read_as_in(main, assembly.vocabulary)
    all_was_read = not report.errors
    if "dice" in doubts and merged.rules.dice is None:
        return
    rules = Goals(_ruleset(merged.rules, stack, main, origin)).as_races()
    rules = without_idle_settings(rules, tuple(before.ends for before, _ in assembly.laid.values()))
    if "dice" not in doubts:
        report.add(*unmeant(rules), *(goals := Goals(rules)).jumped(), *goals.overtaken())
        report.add(*Soundness(rules, doubts).check(scoped_rules(rules)), *_loose_ends(merged, rules, doubts))
    assembly.draft = rules if all_was_read else None
    assembly.rules = None if report.errors else rules


def _merge(stack: Stack, assembly: Assembly) -> tuple[Merged, frozenset[str]]:
    """The merged keys, and those of which some part could not be read."""
    merged, doubts = Merged(assembly.report), set[str]()
    for placed in stack.layers:
        rules, unread = resolve(placed.layer, assembly.vocabulary, assembly.report)
        beneath = merged.rules
        merged.add(placed, rules)
        assembly.laid[placed.layer.source] = beneath, merged.rules
        doubts |= unread
    return merged, frozenset(doubts)


def _ruleset(rules: Rules, stack: Stack, main: Layer, origin: Origin) -> Ruleset:
    """With a default for whatever no layer says."""
    rules = _completed(rules)
    if rules.dice is None:
        raise refusal("missing-key", Span(main.source), "the dice have been dropped", 'add a line such as "dice: 2d6"')
    ruleset = Ruleset(
        name=main.name,
        credits=tuple(placed.layer.credit for placed in stack.layers),
        origin=origin,
        players=rules.table_sizes(),
        coins=USUAL_COINS if rules.coins is None else rules.coins,
        dice=rules.dice,
        outcomes=rules.throws().outcomes,
        rooms=rules.rooms or (),
        names=rules.names,
        emblems=rules.emblems,
        wording=rules.wording,
        layout=rules.layout or (),
        pots=tuple(rules.pots),
        settings=rules.settings,
        counters=rules.counters,
        player_counters=rules.player_counters,
        titles=tuple(rules.titles),
        choices={question: advice for question, advice in rules.choices.items() if isinstance(advice, When)},
        ways={WAYS[key]: way for key, way in rules.choices.items() if not isinstance(way, When)},
        ranks=in_order_of_trial(rules.ranks, rules.throws()) if rules.ranks else (),
        scoring=tuple(rules.scoring.values()),
        boxes=tuple(rules.boxes.values()),
        rolls=rules.rolls or RollTable(),
        hooks={hook: rules.hooks.get(hook, ()) for hook in HOOKS},
        when_short=rules.when_short or leaving(Span(main.source)),
        joining=rules.joining or "never",
        ends=tuple(ending for ending in rules.ends or () if isinstance(ending, Ending)),
        winner=rules.winner or Ranking(),
        spans=rules.spans,
    )
    return _fitted_to_its_throws(ruleset) if ruleset.keeps_dice or ruleset.rolls.patterns else ruleset


def _completed(rules: Rules) -> Rules:
    complete = partial(completed, winner=rules.winner, card=rules.boxes, against=rules.bets_against)
    keys = {key: complete(getattr(rules, key)) for key in ("rolls", "when_short", "ends", "ranks")}
    for key in "hooks", "choices", "boxes":
        keys[key] = {name: complete(each) for name, each in getattr(rules, key).items()}
    return replace(rules, **keys)


def _fitted_to_its_throws(rules: Ruleset) -> Ruleset:
    throws = throws_of(rules)
    # A setting can change the number of dice, and so which totals a pattern leaves.
    rolls = rules.rolls if contains(rules.dice, Setting) else without_the_replaced(rules.rolls, throws)
    return replace(rules, outcomes=throws.outcomes, rolls=rolls)


def _loose_ends(merged: Merged, rules: Ruleset, doubts: frozenset[str]) -> Iterator[Finding]:
    """What one layer counts on, and no other gives."""
    for claim in merged.claims.on["rolls"] if "rolls" not in doubts else ():
        if not claim.lacks_usual:
            continue
        totals = throws_of(rules).sorted_by(rules.rolls.patterns)[1].outcomes
        unnamed = totals - rules.rolls.named if "otherwise" in claim.outcomes else Values()
        if rolls := (totals & claim.outcomes) | unnamed:
            message = (
                f'"as usual" has nothing to stand for: no layer beneath says what a roll of {rolls.in_short()} does'
            )
            hint = 'write out what happens, or name a game under "extends"'
            yield error("missing-outcome", claim.span, message, hint)
    hands = merged.rules.throws()
    yield from unfit_dice(rules, hands.most_dice)
    yield from gaps_in_ranks(rules.ranks, hands, rules.spans["ranks",]) if rules.ranks else ()


def assemble_again(origin: Origin) -> Assembly:
    """The same rules from the same texts, with no file read. They have been played, so what was meant is not asked."""
    return assemble(origin.game, origin.house_rules, Archive(origin), waived=_UNMEANT)


def names_in(main: Source, house_rules: Sequence[Source], shelf: Shelf) -> Vocabulary:
    """What a further sentence in the main file could name. No sentence is read for this."""
    stack, vocabulary = Stack(main, house_rules, shelf), Vocabulary()
    for placed in stack.layers:
        declare(placed.layer, vocabulary, Report())
    if stack.main:
        read_as_in(stack.main, vocabulary)
    return vocabulary
