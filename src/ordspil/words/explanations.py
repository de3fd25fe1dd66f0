"""What a word means, in a few Danish words."""

from functools import cache

from ordspil.words.files import data_text
from ordspil.words.grammar import Reading
from ordspil.words.lexicon import Lexicon


def explain(reading: Reading) -> str | None:
    text, key = _explanations(), f"\n{reading.lemma}:{reading.word_class or ''}:"
    start = text.find(key)
    return None if start < 0 else text[start + len(key) : text.index("\n", start + 1)]


def explanation(words: Lexicon, word: str) -> str | None:
    """Of the word's likeliest reading. Another's would pass for what the word usually means."""
    readings = words.readings(word)
    return explain(readings[0]) if readings else None


@cache
def _explanations() -> str:
    """A line `lemma:class:explanation` for each. Kept as one string, to save memory."""
    return "\n" + data_text("explanations")
