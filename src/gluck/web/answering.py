"""Does the task that the page has asked for, whatever has carried the request."""

import json
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import cache
from importlib import import_module
from pathlib import Path
from threading import Event

from pydantic import ConfigDict, ValidationError, validate_call

from gluck.model.errors import GluckError
from gluck.model.messages import msg
from gluck.render.words.language import Language, language_codes
from gluck.web.tasks.findings import trouble
from gluck.web.tasks.folder import Folder
from gluck.web.tasks.request import Context


class Answerer:
    """Answers in a line of JSON, with a `result` or an `error`. Any `progress` goes to `tell` before that."""

    def __init__(
        self, folder: str, tell: Callable[[str], None], published: str | None = None, labels: str = "{}"
    ) -> None:
        def tell_progress(progress: object) -> None:
            tell(json.dumps({"progress": progress}, default=asdict))

        self.context = Context(Folder(Path(folder), published), tell_progress, Event(), labels=json.loads(labels))

    def answer(self, kind: str, task: str, request: str | bytes) -> str:
        """The request is the task's arguments in JSON, with the `language` to answer in if that is not English."""
        context = self.context
        try:
            arguments = json.loads(request)
            if (code := arguments.pop("language", None)) and code in language_codes():
                context = replace(context, language=Language(code))
            return json.dumps({"result": context.language.throughout(_task(kind, task)(context, **arguments))})
        except GluckError as error:
            failure = error
        except ValidationError as invalid:
            field = ".".join(map(str, invalid.errors()[0]["loc"][:2]))
            failure = GluckError(f"gluck cannot use what the page sent for {field}", msg("reload the page"))
        except Exception as error:
            failure = GluckError(f"gluck could not do this ({type(error).__name__}: {error})")
        return json.dumps({"error": context.language.throughout(trouble(failure))})


@cache
def _task(kind: str, name: str) -> Callable[..., object]:
    tasks: dict[str, Callable[..., object]] = {
        task.__name__: task for task in import_module(f"gluck.web.tasks.{kind}").TASKS
    }
    if name not in tasks:
        raise GluckError(msg("the page asked for something that this gluck does not do"), msg("reload the page"))
    return validate_call(config=ConfigDict(arbitrary_types_allowed=True))(tasks[name])
