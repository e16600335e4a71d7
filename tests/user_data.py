"""Keeps the tests away from the real user's saved games."""

import sys

# Where Linux, Windows and macOS learn of a user's data folder.
_VARIABLES = ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA", *["HOME"] * (sys.platform == "darwin"))


def data_kept_in(folder):
    """The environment variables for that."""
    return dict.fromkeys(_VARIABLES, str(folder))
