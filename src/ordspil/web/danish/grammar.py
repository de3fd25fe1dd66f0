"""Word classes and inflections, by the names that Danish schools use."""

from collections.abc import Iterable
from dataclasses import dataclass

from ordspil.words import Feature, Reading, WordClass
from ordspil.words.explanations import explain

CLASSES = {
    None: "",
    WordClass.NOUN: "navneord",
    WordClass.VERB: "udsagnsord",
    WordClass.ADJECTIVE: "tillægsord",
    WordClass.ADVERB: "biord",
    WordClass.PRONOUN: "stedord",
    WordClass.NUMERAL: "talord",
    WordClass.PREPOSITION: "forholdsord",
    WordClass.CONJUNCTION: "bindeord",
    WordClass.INTERJECTION: "udråbsord",
}

FEATURES = {
    Feature.INFINITIVE: "navneform",
    Feature.PRESENT: "nutid",
    Feature.PAST: "datid",
    Feature.IMPERATIVE: "bydeform",
    Feature.PRESENT_PARTICIPLE: "lang tillægsform",
    Feature.PAST_PARTICIPLE: "kort tillægsform",
    Feature.PASSIVE: "passiv",
    Feature.COMPARATIVE: "højere grad",
    Feature.SUPERLATIVE: "højeste grad",
    Feature.NEUTER: "intetkøn",
    Feature.E_FORM: "bestemt form eller flertal",
    Feature.INDEFINITE: "ubestemt",
    Feature.DEFINITE: "bestemt",
    Feature.SINGULAR: "ental",
    Feature.PLURAL: "flertal",
    Feature.GENITIVE: "ejefald",
}


@dataclass(frozen=True, slots=True)
class Meaning:
    lemma: str
    word_class: str
    forms: list[str]
    explanation: str | None


def meanings(readings: Iterable[Reading]) -> list[Meaning]:
    """An item for each lemma and word class, with the forms of it that the word can be."""
    forms: dict[Reading, list[str]] = {}
    for reading in readings:
        known = forms.setdefault(Reading(reading.lemma, reading.word_class), [])
        if reading.inflection:
            known.append(_form(reading.inflection))
    return [
        Meaning(base.lemma, CLASSES[base.word_class], names, explain(base))
        for base, names in forms.items()
    ]


def _form(inflection: Iterable[Feature]) -> str:
    """Definiteness belongs with the number that follows it: "bestemt flertal, ejefald"."""
    joined = (Feature.DEFINITE, Feature.INDEFINITE)
    parts = (FEATURES[feature] + (" " if feature in joined else ", ") for feature in inflection)
    return "".join(parts).rstrip(", ")
