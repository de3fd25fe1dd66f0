"""The alphabet, typed text, and the word list with its marks."""

from ordspil.words.alphabet import ALPHABET, MAX_LENGTH, MIN_LENGTH, is_playable, normalise
from ordspil.words.files import WordFile, builtin, read_word_file
from ordspil.words.grammar import Feature, Reading, WordClass
from ordspil.words.lexicon import Lexicon

__all__ = [
    "ALPHABET",
    "MAX_LENGTH",
    "MIN_LENGTH",
    "Feature",
    "Lexicon",
    "Reading",
    "WordClass",
    "WordFile",
    "builtin",
    "is_playable",
    "normalise",
    "read_word_file",
]
