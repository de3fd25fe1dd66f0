"""The 29 letters, their order, and the one way from typed text to them."""

import re

from ordspil.textfiles import composed

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ"
MIN_LENGTH = 2
MAX_LENGTH = 15

# Soft hyphen, zero-width space, word joiner and byte-order mark: they come along in a paste.
_INVISIBLE = "\u00ad\u200b\u2060\ufeff"
# Not str.upper(), which makes real letters of ß, the ligatures and the dotless i.
_TO_TILES = str.maketrans(ALPHABET.lower() + "éÉ", ALPHABET + "EE", _INVISIBLE)
_PLAYABLE = re.compile(f"[{ALPHABET}]{{{MIN_LENGTH},{MAX_LENGTH}}}")


def normalise(text: str) -> str:
    """Upper case without spaces, a decomposed Å as one letter, and é as E.

    Any other character stays, so that the caller can refuse it.
    """
    return composed("".join(text.split())).translate(_TO_TILES)


def is_playable(word: str) -> bool:
    """Whether tiles can spell this normalised text, and the board has room for it."""
    return _PLAYABLE.fullmatch(word) is not None


def danish_order(word: str) -> str:
    """A sort key. Unicode has Å before Æ and Ø; the alphabet has it last."""
    return word.replace("Å", "Ý")
