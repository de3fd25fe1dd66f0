"""What a word is a form of: lemma, word class and inflection."""

from dataclasses import dataclass
from enum import StrEnum


class WordClass(StrEnum):
    NOUN = "noun"
    VERB = "verb"
    ADJECTIVE = "adjective"
    ADVERB = "adverb"
    PRONOUN = "pronoun"
    NUMERAL = "numeral"
    PREPOSITION = "preposition"
    CONJUNCTION = "conjunction"
    INTERJECTION = "interjection"


class Feature(StrEnum):
    """One part of an inflection, in the order in which a description gives them."""

    INFINITIVE = "infinitive"
    PRESENT = "present"
    PAST = "past"
    IMPERATIVE = "imperative"
    PRESENT_PARTICIPLE = "present_participle"
    PAST_PARTICIPLE = "past_participle"
    PASSIVE = "passive"
    COMPARATIVE = "comparative"
    SUPERLATIVE = "superlative"
    NEUTER = "neuter"
    E_FORM = "e_form"  # of an adjective: both its definite form and its plural
    INDEFINITE = "indefinite"
    DEFINITE = "definite"
    SINGULAR = "singular"
    PLURAL = "plural"
    GENITIVE = "genitive"


@dataclass(frozen=True, slots=True)
class Reading:
    """HUSENES is Reading("hus", NOUN, (DEFINITE, PLURAL, GENITIVE)).

    The lemma is spelt as in a dictionary: in lower case, with its é.
    """

    lemma: str
    word_class: WordClass | None = None
    inflection: tuple[Feature, ...] = ()
