"""Which words a puzzle or a drill may make a point of, with children at the screen."""

import re

from ordspil.words.lexicon import Lexicon

# Killing, abuse, drugs and nakedness. Such words are not rude, and a computer may play them.
# The parts are wide, since another word is cheap. Model-labelled.
_GRIM = re.compile(
    "MORD|MYRD|DRÆB|DRAB(?!E[LR])|HENRET|MASSAKR|TORTUR|TERROR|GIDSEL|GIDSL|KIDNAP|HALSHUG|LEMLÆST"
    "|MISHANDL|MISBRUG|OVERGREB|KRÆNK|RACIS|SLAVE|ABORT|CANCER|^KRÆFT|^AIDS|^DRUKN"
    "|NARKO|KOKAIN|HEROIN|^HASH(?!T)|^DRUK(?!K)|OPIUM|CANNABIS|OVERDOS|BERUS"
    "|NØGEN|NØGNE|^BRYSTER|^UTRO$|^BOLLE(DE|T|V)|ELSKERE"
)


def is_grim(word: str) -> bool:
    return _GRIM.search(word) is not None


def is_family_word(words: Lexicon, word: str) -> bool:
    """Whether the word is common, and neither rude nor grim."""
    return words.is_common(word) and not words.is_rude(word) and not is_grim(word)


def hides_rude_word(words: Lexicon, letters: str) -> bool:
    """Strict: it looks backwards too, and within longer words."""
    return any(
        words.is_rude(text[start:end])
        for text in (letters, letters[::-1])
        for start in range(len(text))
        for end in range(start + 2, len(text) + 1)
    )
