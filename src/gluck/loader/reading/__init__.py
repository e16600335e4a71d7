"""The one way in for all text: bytes to a `Source`, and a `Source` to a tree that knows its places."""

from gluck.loader.reading.decoding import decode
from gluck.loader.reading.tree import read_document

__all__ = ["decode", "read_document"]
