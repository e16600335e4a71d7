"""From a handout. None of this saves anything."""

import os
from dataclasses import asdict

from gluck.authoring.editing.links import reference
from gluck.authoring.handout import Answer, Handout
from gluck.authoring.handout.asking import ROUNDS, answers
from gluck.authoring.handout.comparing import compare
from gluck.loader.layers.stack import USUAL_GAME
from gluck.model.errors import GluckError
from gluck.web import MODEL
from gluck.web.tasks.findings import Citations
from gluck.web.tasks.request import Context, Data, Draft

# It stands in the folder itself, as the file will.
_PATH = "handout"
_MOST_FINDINGS = 20


def handout_request(context: Context, handout: str, game: str | None) -> Data:
    return {"request": _handout(context, handout, game).request}


def handout_model(context: Context) -> Data:
    return {"model": os.environ.get(MODEL) or None}


def check_answer(context: Context, handout: str, game: str | None, answer: str) -> Data:
    return _answer_data(handout, _handout(context, handout, game).check(answer))


def ask_model(context: Context, handout: str, game: str | None) -> Data:
    """Each round's draft is told as progress, so that the page has it if a later round fails."""
    if not (model := handout_model(context)["model"]):
        raise GluckError("this workbench has no model to ask", 'start it with "gluck serve --model NAME"')
    for done, answer in enumerate(answers(_handout(context, handout, game), model), 1):
        context.tell_progress({"done": done, "total": ROUNDS, "text": answer.source.text})
    return _answer_data(handout, answer)


def _handout(context: Context, text: str, game: str | None) -> Handout:
    if not game:
        return Handout(text, _PATH, shelf=context.layers(Draft(file=USUAL_GAME)).shelf)
    layers = context.layers(Draft(file=game))
    return Handout(text, _PATH, layers.rules(), reference(game, _PATH), layers.shelf)


def _answer_data(handout: str, answer: Answer) -> Data:
    findings = [*map(Citations().finding, answer.verdict.findings[:_MOST_FINDINGS])]
    if not answer.rules:
        return {"findings": findings, "reply": answer.reply}
    comparison = asdict(compare(handout, answer.source, answer.rules))
    return {"findings": findings, "text": answer.source.text, "name": answer.rules.name, **comparison}
