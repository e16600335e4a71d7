"""`gluck publish`."""

import re
from pathlib import Path

import click

from gluck.cli import terminal
from gluck.model.messages import msg
from gluck.model.text import counted, printable
from gluck.render.terminal import ink


def _address(url: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#][^\s?#]{0,300}", url):
        raise click.BadParameter("give the whole address at which the site will stand: https://example.org/games/")
    return url.removesuffix("index.html").rstrip("/") + "/"


@click.command("publish")
@click.argument("folder", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--output", "-o", "target", required=True, metavar="SITE", type=click.Path(path_type=Path),
    help="The folder to write: a new one, or a site that gluck made before.",
)  # fmt: skip
@click.option("--title", metavar="TEXT", help="What the collection is called. [default: the folder's name]")
@click.option("--url", type=_address, metavar="ADDRESS", help="Where it will stand, for a QR code on each sheet.")
@click.option("--no-workbench", is_flag=True, help="Write only the pages, which needs no npm and no network.")
def command(folder: Path | None, target: Path, title: str | None, url: str | None, no_workbench: bool) -> None:
    """Write a web site of the rulesets in a folder, or of the bundled ones.

    Its visitors can read, play, change, weigh and print each game, with nothing installed.
    """
    from gluck.collection.publishing import publish

    title = title or (folder.resolve().name if folder else msg("Glückshaus and its relatives"))
    site = publish(folder, target, title, url, not no_workbench, terminal.with_progress)
    wrote = f"Wrote a site of {counted(len(site.entries), 'ruleset')} to {printable(str(target))}."
    terminal.out(ink.wrapped(f"{wrote} Copy that folder to any web host.", terminal.width()))
