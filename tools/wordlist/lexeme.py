"""What a source hands to the filters. Another source needs only to produce the same."""

from dataclasses import dataclass
from enum import Enum, auto

from ordspil.words import Feature, WordClass


class Kind(Enum):
    INFLECTED = auto()
    """It takes Danish endings, which shows that it is Danish."""
    UNINFLECTED = auto()
    """An adverb or an interjection, but just as well a drug or half of a foreign phrase."""
    LATIN = auto()
    NAME = auto()
    ABBREVIATION = auto()
    MISSPELLING = auto()


@dataclass(frozen=True)
class Form:
    text: str
    inflection: tuple[Feature, ...] = ()
    doubtful: bool = False
    """The source's rules allow it, but perhaps nobody writes it."""


@dataclass(frozen=True)
class Lexeme:
    """A lemma and its forms, spelt as the source spells them."""

    lemma: str
    kind: Kind
    word_class: WordClass | None
    forms: tuple[Form, ...]
