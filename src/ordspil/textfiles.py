"""Reading text files as people really save them."""

import codecs
import re
import unicodedata
from pathlib import Path

from ordspil.errors import BadInput

# Composing takes quadratic time in a run of accents: a megabyte of them would take minutes.
_LONGEST_RUN = 32
_LONG_RUN = re.compile(rf"([^\x00-\xff]{{{_LONGEST_RUN}}})")

# Makes each byte that could begin a UTF-16 surrogate one that cannot, and is as valid in UTF-8.
_NO_SURROGATES = bytes.maketrans(bytes(range(0xD8, 0xE0)), b"\xc3" * 8)


def decode(content: bytes) -> str:
    """Text in UTF-8, UTF-16 or Windows-1252, composed, with plain newlines and no byte-order mark.

    Any bytes give some text. In UTF-16, a character that is cut short becomes U+FFFD.
    """
    from charset_normalizer import from_bytes  # Not at the top, as it takes 20 ms to import.

    content = content.removeprefix(codecs.BOM_UTF8)
    match = from_bytes(
        # The library rejects UTF-16 that ends within a character, so it gets whole ones.
        content.translate(_NO_SURROGATES) + b" " * (len(content) % 2),
        # Latin-1 has the five bytes that Windows-1252 lacks.
        cp_isolation=["utf_16", "utf_8", "cp1252", "latin_1"],
        # No statistics, which misjudge short texts: the first encoding that fits is taken.
        steps=1,
        chunk_size=0,
        # A file that has been saved again may still declare its old encoding.
        preemptive_behaviour=False,
    )[0]
    text = content.decode(match.encoding, errors="replace")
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
