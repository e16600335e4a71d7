"""The checks that play the game."""

from gluck.web.tasks.checking import checked
from gluck.web.tasks.importing import check_answer
from gluck.web.tasks.request import Context, Data, Draft


def check(context: Context, draft: Draft) -> Data:
    return checked(context, draft, quick=False)[0]


TASKS = check, check_answer
