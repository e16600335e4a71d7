"""A digest inside a drawing, by which to know that nobody has retouched it. A plain mark would survive that."""

import hashlib
import zlib

# What closes each kind of file. A comment just before it moves nothing that the file points to.
_ENDINGS = {"svg": b"</svg>", "html": b"</html>", "htm": b"</html>", "png": b"\0\0\0\0IEND", "pdf": b"startxref"}
_MARKUP = ("svg", "html", "htm")


def sealed(drawing: bytes, kind: str) -> bytes:
    body, ending, rest = drawing.rpartition(_ENDINGS[kind])
    return body + _seal(drawing, kind) + ending + rest


def is_untouched(content: bytes, kind: str) -> bool:
    if kind in _MARKUP:
        content = content.replace(b"\r\n", b"\n")
    body, ending, rest = content.rpartition(_ENDINGS[kind])
    return content == sealed(body[: -len(_seal(b"", kind))] + ending + rest, kind)


def _seal(drawing: bytes, kind: str) -> bytes:
    words = f"Drawn by gluck: {hashlib.sha256(drawing).hexdigest()[:16]}".encode()
    if kind == "png":
        chunk = b"tEXtComment\0" + words
        return (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
    return (b"<!-- %s -->\n" if kind in _MARKUP else b"%% %s\n") % words
