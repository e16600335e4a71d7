"""What a line looks like, before YAML has read it."""

import re

from gluck.model.ruleset import HOOKS
from gluck.model.text import NUMBER_WORDS

KEYS = (
    "gluck", "name", "source", "about", "extends", "with", "for", "drop", "players", "coins", "dice", "rooms", "names",
    "emblems", "wording", "layout", "pots", "settings", "counters", "player counters", "titles", "choices", "ranks",
    "scoring", "boxes", "rolls", *HOOKS, "when short", "bets against", "joining", "ends", "winner", "loser", "examples",
)  # fmt: skip
FREE_TEXT = ("name", "source", "about")
# Talk about a game often begins with one of these, as "Scoring: see below" does. With a capital, they are no sure sign.
TALK = ("wording", "titles", "ranks", "scoring", "boxes", "loser", "before roll", "bets against")
ANY_KEY = "|".join(
    (f"(?-i:{key})" if key in TALK else key).replace(" ", "[ _-]?") for key in sorted(KEYS, key=len, reverse=True)
)
NUMBER = rf"(?:\d|(?:{'|'.join(NUMBER_WORDS)})\b)"
BULLETS = "•◦▪▫‣⁃∙·●○■□◆◇►▸▶➢➤→✓✔–—−‐‑－・\uf0a7\uf0b7\uf0d8"

CONTENT = re.compile(r"^[ \t]*(?=[^\s#])", re.MULTILINE)
"""The indentation of a line that is neither blank nor a comment."""

KEY_LINE = re.compile(rf"""^([ \t]*)(?:\{{\s*)?["'“‘]?({ANY_KEY})["'”’]?[ \t]*[:：]""", re.MULTILINE | re.IGNORECASE)
"""A line that starts with one of a ruleset's keys, in YAML or JSON. The groups are its indentation and the key."""

KEY_WORD = re.compile(rf"({ANY_KEY})(?![\w'’-])", re.IGNORECASE)
BLOCK_WORD = re.compile(r"(?:if|else|otherwise|for (?:each|every)|repeat|second roll)\b", re.IGNORECASE)
QUOTES_IN_QUOTES = re.compile(r"""(["'])(?:(?!\1[ ,]).)+\1""")
"""`'Ann's game'`, whose outer quotes are a pair, unlike those of `"Inn" and "Mill"`."""

DASH = re.compile(rf"""[-*+{BULLETS}] +(?=[^\s:])|[-{BULLETS}](?=[^\W\d_]|["“])""")
"""A dash or bullet before words. `-1:` and `•:` are not, as a die may have such faces."""
