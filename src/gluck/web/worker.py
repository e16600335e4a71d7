"""A worker process: `python -m gluck.web.worker KIND FOLDER`.

It reads one request to a line: a task's name, and its arguments in JSON. It answers in lines of JSON.
"""

import json
import os
import signal
import sys
import threading
from collections.abc import Callable, Mapping
from functools import partial
from importlib import import_module
from pathlib import Path
from queue import SimpleQueue
from typing import BinaryIO

from pydantic import ConfigDict, ValidationError, validate_call

from gluck.model.errors import GluckError
from gluck.web.tasks.bench import Bench
from gluck.web.tasks.citing import trouble
from gluck.web.tasks.folder import Folder


def main(kind: str, folder: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, answers = _take_pipes()
    waiting: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, waiting), daemon=True).start()

    def say(key: str, value: object) -> None:
        try:
            answers.write(json.dumps({key: value}).encode() + b"\n")
            answers.flush()
        except OSError:
            os._exit(0)

    bench = Bench(Folder(Path(folder)), partial(say, "progress"))
    module = import_module(f"gluck.web.tasks.{kind}")
    checked = validate_call(config=ConfigDict(arbitrary_types_allowed=True))
    tasks = {task.__name__: partial(checked(task), bench) for task in module.TASKS}
    module.prepare(bench)
    say("ready", True)
    while True:
        say(*_answer(waiting.get(), tasks))


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Nothing that a library reads or prints may touch them."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return pipes


def _listen(requests: BinaryIO, waiting: SimpleQueue[bytes]) -> None:
    """The pipe closes when the server ends, however that comes about. The worker ends too, even in mid-task."""
    try:
        for line in requests:
            waiting.put(line)
    finally:
        os._exit(0)


def _answer(request: bytes, tasks: Mapping[str, Callable[..., object]]) -> tuple[str, object]:
    name, _, arguments = request.partition(b" ")
    try:
        if name.decode() not in tasks:
            raise GluckError("the page asked for something that this gluck does not do", "reload the page")
        return "result", tasks[name.decode()](**json.loads(arguments))
    except GluckError as error:
        return "error", trouble(error)
    except ValidationError as invalid:
        fault = invalid.errors()[0]
        return "error", trouble(GluckError(f"{' '.join(map(str, fault['loc']))}: {fault['msg'].lower()}"))
    except Exception as error:
        return "error", trouble(GluckError(f"gluck could not do this ({type(error).__name__}: {error})"))


if __name__ == "__main__":
    main(*sys.argv[1:])
