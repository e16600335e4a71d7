"""A worker process: `python -m gluck.web.worker KIND FOLDER`.

It reads one request to a line: a task's name, and its arguments in JSON. It answers in lines of JSON. An empty line
asks it to stop the task in hand.
"""

import os
import signal
import sys
import threading
from importlib import import_module
from queue import SimpleQueue
from typing import BinaryIO

from gluck.web.answering import Answerer


def main(kind: str, folder: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # No matrix is multiplied here, and NumPy's idle threads would spin on the cores that typing needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    requests, answers = _take_pipes()
    waiting: SimpleQueue[bytes] = SimpleQueue()

    def say(line: str) -> None:
        try:
            answers.write(line.encode() + b"\n")
            answers.flush()
        except OSError:
            os._exit(0)

    answerer = Answerer(folder, say)
    threading.Thread(target=_listen, args=(requests, waiting, answerer.context.unwanted), daemon=True).start()
    if prepare := getattr(import_module(f"gluck.web.tasks.{kind}"), "prepare", None):
        prepare(answerer.context)
    say("ready")
    while True:
        task, _, request = waiting.get().partition(b" ")
        say(answerer.answer(kind, task.decode(), request))


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Nothing that a library reads or prints may touch them."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return pipes


def _listen(requests: BinaryIO, waiting: SimpleQueue[bytes], unwanted: threading.Event) -> None:
    """The pipe closes when the server ends, however that comes about. The worker ends too, even in mid-task."""
    try:
        for line in requests:
            if line.strip():
                unwanted.clear()
                waiting.put(line)
            else:
                unwanted.set()
    finally:
        os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
