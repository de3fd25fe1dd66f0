"""Reading text files as people really save them."""

import codecs
import re
import unicodedata
from pathlib import Path

from ordspil.errors import BadInput

# Composing takes quadratic time in a run of accents: a megabyte of them would take minutes.
_LONGEST_RUN = 32
_LONG_RUN = re.compile(rf"([^\x00-\xff]{{{_LONGEST_RUN}}})")


def decode(content: bytes) -> str:
    """Text in UTF-8, UTF-16 or Latin-1, composed, with plain newlines and no byte-order mark."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = content.decode("utf-16", errors="replace")
    else:
        content = content.removeprefix(codecs.BOM_UTF8)
        try:
            text = content.decode("utf-8")
        except UnicodeDecodeError:
            text = content.decode("latin-1")
    return composed(text).replace("\r\n", "\n").replace("\r", "\n")


def composed(text: str) -> str:
    """The text with each accent joined to its letter, in time proportional to its length."""
    if len(text) <= _LONGEST_RUN:
        return unicodedata.normalize("NFC", text)
    return "".join(unicodedata.normalize("NFC", part) for part in _LONG_RUN.split(text))


def read_bytes(path: Path, limit: int) -> bytes:
    """The content of a file of at most `limit` bytes."""
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from error
    if len(content) > limit:
        raise BadInput(f"{path}: the file is larger than the limit of {limit:,} bytes")
    return content


def read_text(path: Path, limit: int) -> str:
    """The text of a file of at most `limit` bytes."""
    text = decode(read_bytes(path, limit))
    if "\0" in text:
        raise BadInput(f"{path}: this is not a text file")
    return text
