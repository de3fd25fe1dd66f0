"""Keeps rude words out of the short random codes that people read aloud to each other."""

from ordspil.words.alphabet import normalise
from ordspil.words.files import builtin

_DIGITS_AS_LETTERS = str.maketrans("01345678", "OIEASGTB")
# What a code can show that the word list has no reason to know: English, and Ø spelt with O.
_ALSO_UNFIT = frozenset(
    "ANAL ANUS ASS COCK CUM CUNT DICK FAG FCK FUK KKK NAZI NGR NIGGA PENIS PORN RAPE ROEV ROV SEX "  # noqa: SIM905
    "SLUT TITS WTF".split()
)


def shows_rude_word(code: str) -> bool:
    """Whether a rude word stands anywhere in the code, read in either direction.

    Unlike in the games, a part of a word counts: a code is not a word, and another is free.
    """
    letters = "".join(filter(str.isalpha, normalise(code).translate(_DIGITS_AS_LETTERS)))
    parts = {
        text[start:end]
        for text in (letters, letters[::-1])
        for start in range(len(text))
        for end in range(start + 1, len(text) + 1)
    }
    return not (parts.isdisjoint(builtin().rude_words) and parts.isdisjoint(_ALSO_UNFIT))
