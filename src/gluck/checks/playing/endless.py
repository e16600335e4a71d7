"""The game can reach a position from which it can never end. This is said only on proof."""

from contextlib import suppress

from gluck.analysis.compiler.position import Status
from gluck.analysis.compiler.survey import Survey
from gluck.analysis.exact.sweeps import Chain
from gluck.analysis.watch import Watch
from gluck.checks.playing.evidence import LONGEST_EVIDENCE, Evidence, UnsettledError
from gluck.model import actions as a
from gluck.model.findings import Finding
from gluck.model.ruleset import After
from gluck.model.text import counted
from gluck.model.tree import walk

CODE = "endless"


def check(evidence: Evidence) -> list[Finding]:
    survey = evidence.survey
    if _has_a_sure_end(survey):
        return []
    if not _has_any_end(survey) and not evidence.has_found("play-error"):
        return [_finding(evidence, "nothing ends this game, and no rule puts a player out", (), evidence.smallest)]
    if findings := _found_by_search(evidence, evidence.smallest):
        return findings
    # A larger table is searched only where its trial games give cause.
    with suppress(UnsettledError):
        for players in evidence.sizes[1:]:
            if not evidence.has_found("play-error") and evidence.trials(players, whims=True).sums["unfinished"].total:
                return _found_by_search(evidence, players)
    return []


def _found_by_search(evidence: Evidence, players: int) -> list[Finding]:
    search, watch = evidence.search(players), Watch()
    # A position that the search did not go on from may, for all that is known, lead to an end.
    hopes = search.numbers(search.position.status) > Status.PLAYING
    hopes[search.graph.explored :] = True
    can_end = watch.run(lambda: Chain(search.graph).can_reach(hopes, watch), evidence.seconds_to_spend())
    for state in map(int, search.nearest_first(~can_end)[:1]):
        if len(search.path_to(state)) > LONGEST_EVIDENCE:
            raise UnsettledError
        moves = tuple(search.play_to(state).moves)
        when = f"after {counted(len(moves), 'move')} it can be that" if moves else "from the start,"
        message = f"with {counted(players, 'player')}, {when} no throws or choices will ever end the game"
        return [_finding(evidence, message, moves, players)]
    if watch.stopped or not search.is_complete:
        raise UnsettledError
    return []


def _has_a_sure_end(survey: Survey) -> bool:
    """A fixed number of rolls or minutes always comes. One of rounds or turns does if some roll passes the dice."""
    rules = survey.rules
    units = {ending.unit for ending in survey.every(After) if survey.constant(ending.amount) is not None}
    rows = (row for outcomes, row in rules.rolls.cases(rules.outcomes) if outcomes)
    scripts = ((row.script, rules.hooks["after roll"], rules.when_short) for row in rows)
    return bool(units & {"rolls", "minutes"}) or (
        bool(units) and any(a.Control.ROLL_AGAIN not in walk(script) for script in scripts)
    )


def _has_any_end(survey: Survey) -> bool:
    rules, anything_owed = survey.rules, any(transfer.owed for transfer in survey.every(a.Transfer))
    scripts = rules.rolls, *rules.hooks.values(), rules.when_short if anything_owed else ()
    enders = a.Control.LEAVE, a.Control.WIN, a.Control.END_GAME
    return bool(rules.ends) or any(node in enders for node in walk(scripts))


def _finding(evidence: Evidence, message: str, moves: tuple[str, ...], players: int) -> Finding:
    unit = "200 rolls" if evidence.survey.rolls_again else "20 rounds"
    hint = f'add an end that always comes, such as "ends: after {unit}"'
    return Finding("error", CODE, evidence.span_of("ends", "when short", "rolls"), message, hint, moves, players)
