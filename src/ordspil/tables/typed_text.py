"""Text that one player types and others read, such as a name or a message."""

import re
import unicodedata

from ordspil.textfiles import composed

# Joiners shape Persian and emoji, variation selectors pick an emoji's look, and tags spell flags.
_SHAPING = re.compile("[\u200c\u200d\u034f\ufe00-\ufe0f\U000e0020-\U000e007f\U000e0100-\U000e01ef]")
# Letters and symbols by their category, but drawn as spaces.
_FILLERS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")


def on_one_line(typed: str) -> str:
    return " ".join(composed(typed).split())


def appearance(text: str) -> str:
    """Equal for two texts that differ only in case, in width, or in what cannot be seen."""
    return " ".join(unicodedata.normalize("NFKC", _visible(text)).casefold().split())


def shows_something(text: str) -> bool:
    # Unassigned counts too: this Python may not know the newest emoji.
    return any(kind[0] in "LNPS" or kind == "Cn" for kind in _categories(text))


def has_control_characters(text: str) -> bool:
    return not _categories(text).isdisjoint({"Cc", "Cf", "Cs"})


def _visible(text: str) -> str:
    return _FILLERS.sub(" ", _SHAPING.sub("", text))


def _categories(text: str) -> set[str]:
    return set(map(unicodedata.category, _visible(text)))
