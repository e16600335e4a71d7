"""`gluck serve`."""

import os
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

import click

from gluck.cli import terminal
from gluck.cli.flags import whole
from gluck.model.text import printable
from gluck.web import MODEL

# Always the same, because a browser keeps drafts by address.
USUAL_PORT = 7212


@click.command("serve")
@click.argument("folder", default=".", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--port", type=whole(0, 65535), default=USUAL_PORT, show_default=True, metavar="N",
    help="The port to listen on. 0 picks a free one.",
)  # fmt: skip
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@click.option("--model", default="", metavar="NAME", help="The model that From a handout asks, as for gluck import.")
def command(folder: Path, port: int, no_browser: bool, model: str) -> None:
    """Write, play, weigh and print games in a browser.

    Your rulesets are read from FOLDER and saved there. Without one, it is the current folder.
    """
    from gluck.web.server import ADDRESS, listen, serve

    os.environ[MODEL] = model
    with listen(port) as listener:
        address = f"http://{ADDRESS}:{listener.getsockname()[1]}/"
        terminal.out(address)
        terminal.err(f"The workbench is open, on the folder {printable(str(folder.resolve()))}. Ctrl-C closes it.")
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            serve(folder, listener)
