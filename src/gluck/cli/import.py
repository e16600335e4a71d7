"""`gluck import`."""

import sys
from pathlib import Path

import click

from gluck.authoring.handout import Answer, Handout
from gluck.authoring.handout.asking import ROUNDS, USUAL_SECONDS, answers
from gluck.authoring.handout.comparing import Comparison, compare
from gluck.cli import terminal
from gluck.cli.flags import TableFlags, whole
from gluck.cli.new import reference_to
from gluck.cli.writing import ruleset_file, write_new
from gluck.loader import Disk
from gluck.model.errors import GluckError, RulesetError
from gluck.model.text import counted, printable, quoted
from gluck.render.terminal import ink

_TEXT_FILE = click.Path(exists=True, dir_okay=False, allow_dash=True)


@click.command("import")
@click.argument("handout", type=_TEXT_FILE)
@click.option("--prompt", is_flag=True, help="Print a request to paste into any chat assistant.")
@click.option("--answer", type=_TEXT_FILE, help="Check what the assistant answered.")
@click.option("--model", metavar="NAME", help="Ask this model, at OPENAI_BASE_URL with OPENAI_API_KEY.")
@click.option("--for", "base", metavar="RULESET", help="The game that the handout changes, if it is no whole game.")
@click.option("-o", "--output", "file", type=ruleset_file, metavar="PATH", help="The file to make.")
@click.option(
    "--timeout", type=whole(1, 86_400), default=USUAL_SECONDS, show_default=True, metavar="SECONDS",
    help="How long to wait for the model.",
)  # fmt: skip
def command(
    handout: str, prompt: bool, answer: str | None, model: str | None, base: str | None, file: Path | None, timeout: int
) -> None:
    """Have a language model turn rules in prose into a ruleset, and check it.

    HANDOUT is a text file, in any language. Nothing leaves this computer unless you name a model.
    """
    if sum(map(bool, (prompt, answer, model))) != 1:
        raise click.UsageError("give one of --prompt, to print a request; --answer, to check its answer; or --model")
    if model and not file:
        raise click.UsageError("--model needs -o, to say which file to make")
    path, game = file or Path("answer.yaml"), TableFlags().load(base) if base else None
    task = Handout(_text_of(handout), str(path), game, reference_to(game.origin.game, path.parent) if game else "")
    if prompt:
        terminal.out(_shown(task.request))
        terminal.err(
            "Paste that into a chat assistant, save its answer, and run this again with --answer FILE -o NAME."
        )
        return
    made = _asked(task, model, timeout) if model else task.check(_text_of(str(answer)))
    if not made.rules:
        terminal.out(_shown(made.reply))
        terminal.complain(GluckError("the answer has errors", "paste the above to the assistant, and check the next"))
        sys.exit(1)
    if file:
        _write(file, made)
    terminal.report(made.verdict.findings)
    terminal.out(_comparison_text(compare(task.text, made.source, made.rules), terminal.width()))
    done = f"Wrote {printable(str(file))}." if file else "To keep it, add -o NAME."
    terminal.out(f"\nIt plays, but only you can tell whether it is your game: read the above.\n{done}")


def _text_of(file: str) -> str:
    try:
        return Disk().open(file if file == "-" else Path(file)).text
    except RulesetError as refused:
        raise GluckError(f"{quoted(file)}: {refused.findings[0].message}", "save its words as a .txt file") from None


def _asked(task: Handout, model: str, seconds: int) -> Answer:
    """If it comes to nothing, the draft so far goes to standard output."""
    drafts: list[Answer] = []
    terminal.err(f"Asking {printable(model)}, in up to {ROUNDS} rounds.")
    try:
        for draft in answers(task, model, seconds):
            drafts.append(draft)
            errors = sum(finding.severity == "error" for finding in draft.verdict.findings)
            terminal.err(f"Round {len(drafts)}: {counted(errors, 'error')}.")
    except (GluckError, KeyboardInterrupt):
        for draft in drafts[-1:]:
            terminal.out(_shown(draft.source.text))
            terminal.report(draft.verdict.findings)
        raise
    return drafts[-1]


def _write(file: Path, made: Answer) -> None:
    try:
        write_new(file, made.source.text)
    except GluckError:
        terminal.out(_shown(made.source.text))
        raise


def _shown(text: str) -> str:
    return "\n".join(map(printable, text.rstrip().split("\n")))


def _comparison_text(comparison: Comparison, width: int) -> str:
    def wrapped(line: str, is_first: bool) -> str:
        lead = "  - " if is_first else " " * (4 + len(line) - len(line.lstrip()))
        return ink.wrapped(printable(line.strip()), width, lead, " " * (len(lead) + 2))

    def listed(heading: str, lines: list[str]) -> list[str]:
        items = [wrapped(line, is_first=not n) for rule in lines for n, line in enumerate(rule.split("\n"))]
        return [heading, *items, ""] if items else []

    lines = [
        line
        for sentence, rules in comparison.sentences
        for line in listed(ink.wrapped(printable(sentence), width), rules)
    ]
    lines += listed(ink.amber("These became nothing:"), [words for words, rules in comparison.sentences if not rules])
    lines += listed(ink.amber("These rules quote no sentence of the handout:"), comparison.unfounded)
    lines += listed(ink.bold("The model says:"), [line.lstrip("- ") for line in comparison.about.splitlines() if line])
    return "\n".join(lines).rstrip()
