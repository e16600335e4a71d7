"""Writing a user's file safely, be it a saved game, a ruleset or a drawing."""

from gluck.storage.file import ChangedError, NotAFileError, WholeFile, content_of, reason

__all__ = ["ChangedError", "NotAFileError", "WholeFile", "content_of", "reason"]
