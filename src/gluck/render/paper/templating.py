"""The templates, and what they may use. Whatever a ruleset says comes out as text."""

import re

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from gluck.model.messages import msg, plural
from gluck.model.text import printable
from gluck.render.paper import ornament
from gluck.render.paper.lettering import SERIF


def _tidied(value: object) -> object:
    if isinstance(value, float):
        return f"{value:.3f}".rstrip("0").rstrip(".")
    return printable(value) if isinstance(value, str) and not hasattr(value, "__html__") else value


def _breakable(text: str, longest: int) -> str:
    """A word too long for its column gets soft hyphens, or a browser would break it with none."""
    return re.sub(rf"[A-Za-zÀ-ɏͰ-ԯ]{{{longest + 1},}}", lambda word: re.sub("(...)(?=...)", "\\1\u00ad", word[0]), text)


TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    finalize=_tidied,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.filters["breakable"] = _breakable
TEMPLATES.globals.update(
    ornament=ornament,
    msg=msg,
    plural=plural,
    SERIF=SERIF,
    INK="#1f1710",
    RED="#9a1f18",
    GOLD="#edc967",
    TAN="#b8964e",
    PALE="#fbeec4",
)


def qr_code(link: str) -> Markup:
    import segno  # Few pages have one.

    return Markup(segno.make_qr(link, error="m").svg_inline(omitsize=True, svgclass=None, lineclass=None, border=2))
