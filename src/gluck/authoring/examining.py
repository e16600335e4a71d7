"""Puts a ruleset through every check, and gives what is found its fixes."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from gluck.authoring import offer_fixes
from gluck.authoring.editing.examples import removal
from gluck.checks import Verdict, warnings
from gluck.checks.examples import check_examples
from gluck.loader import assemble, open_files
from gluck.loader.examples import read_examples
from gluck.loader.files.references import PathLike, Shelf
from gluck.loader.layers.blame import blamed
from gluck.model.errors import RulesetError
from gluck.model.source import Source
from gluck.model.table import Terms, lay_table


def examine_file(ruleset: PathLike, house_rules: Iterable[PathLike], quick: bool, terms: Terms) -> Verdict:
    try:
        files = open_files(ruleset, house_rules)
    except RulesetError as refused:
        return Verdict(refused.findings)
    return examine(*files, quick, terms)


def examine(main: Source, house_rules: Sequence[Source], shelf: Shelf, quick: bool, terms: Terms) -> Verdict:
    """Raises TableError if the terms do not suit the game."""
    whole = assemble(main, house_rules, shelf, over_its_game=True)
    report = whole.report
    if whole.draft:
        report.findings = blamed([*report.findings, *warnings(whole.draft)], whole.layers)
    has_examples = whole.main and whole.main.file.examples
    own = assemble(main, (), shelf, over_its_game=True) if house_rules and has_examples else whole
    examples = list(read_examples(own, report))
    offer_fixes(whole)
    if own.rules:
        failures = check_examples(examples, own.rules)
        report.add(*(replace(each, fixes=(*removal(each.span), *each.fixes)) for each in failures))
    games = [credit.name for credit in whole.draft.credits if not credit.is_house_rule] if whole.draft else []
    over = games[-1] if games and whole.main and whole.main.is_house_rule else None
    tried = len(examples) if own.rules else 0
    if not whole.rules:
        return Verdict(report.in_order(), over=over, examples=tried)
    table = lay_table(whole.rules, **terms)
    if quick:
        return Verdict(report.in_order(), whole.rules, over, tried)

    from gluck.checks.playing import check_play

    findings, unsettled = check_play(whole.rules, table)
    report.add(*blamed(findings, whole.layers))
    return Verdict(report.in_order(), whole.rules, over, tried, played=True, unsettled=unsettled)
