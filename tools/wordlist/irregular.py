"""Stavekontrolden lists irregular forms without saying what they are, so their endings tell."""

import re
from collections.abc import Container, Iterator, Sequence

from ordspil.words import Feature as F  # noqa: N817
from ordspil.words import WordClass
from tools.wordlist.lexeme import Form

_LATIN_ENDING = re.compile(r"(ae|um|ia|i|is)$")
_MODALS = {"burde", "kunne", "måtte", "skulle", "turde", "ville"}
_ODD_PRESENTS = {"er", "kan", "skal", "vil", "ved", "véd", "må", "bør", "tør"}
_PAST_LIKE_STEM = ("græd", "hed", "kom", "løb", "sov")
_VOWEL_CHANGES = {
    "bøger": "bog", "bønder": "bonde", "brødre": "bror", "børn": "barn", "døtre": "datter",
    "fædre": "far", "fødder": "fod", "gæs": "gås", "hænder": "hånd", "kræfter": "kraft",
    "kløer": "klo", "køer": "ko", "mænd": "mand", "mødre": "mor", "nætter": "nat",
    "rødder": "rod", "stæder": "stad", "stænger": "stang", "søer": "so", "tænder": "tand",
    "tænger": "tang", "tæer": "tå", "ænder": "and", "øjne": "øje", "bøder": "bod",
}  # fmt: skip


def singular(plural: str, nouns: Container[str]) -> str:
    """The noun whose plural has an entry of its own, or the plural itself if there is none."""
    for ending, original in _VOWEL_CHANGES.items():
        if plural.endswith(ending) and plural.removesuffix(ending) + original in nouns:
            return plural.removesuffix(ending) + original
    return plural


def word_class(lemma: str, others: Sequence[str]) -> WordClass | None:
    def has(*endings: str) -> bool:
        return any(form.endswith(endings) for form in others)

    stem = lemma.removesuffix("e")
    if {stem + "ende", lemma + "ende"} & {*others} or (
        lemma + "r" in others and not has("rne", "ene")
    ):
        return WordClass.VERB
    if lemma.endswith("es") and {lemma[:-2] + "edes", lemma[:-2] + "tes"} & {*others}:
        return WordClass.VERB
    if has("st", "ste") or (lemma + "t" in others and lemma + "e" in others):
        return WordClass.ADJECTIVE
    if has("ene", "rne") or (has("en", "et") and has("ens", "ets") and len(lemma) > 2):
        return WordClass.NOUN
    return WordClass.ADJECTIVE if {lemma + "s", lemma + "e", lemma + "es"} <= {*others} else None


def is_latin(lemma: str, others: Sequence[str]) -> bool:
    """Whether a word without Danish endings is declined as in Latin."""
    return any(_LATIN_ENDING.search(form) for form in others)


def forms(lemma: str, word_class: WordClass | None, others: Sequence[str]) -> Iterator[Form]:
    known = {lemma, *others}
    if word_class is WordClass.VERB and lemma in _MODALS:
        yield Form(lemma, (F.PAST,))
    for text in others:
        base = text[:-1] if text.endswith("s") and text[:-1] in known else text
        genitive = (F.GENITIVE,) if base != text else ()
        if word_class is WordClass.VERB:
            yield from _verb_forms(lemma, text, base, others)
        elif word_class is WordClass.ADJECTIVE:
            features = _adjective_inflection(lemma, base)
            yield Form(text, features + genitive, doubtful=bool(genitive) or not features)
        elif word_class is WordClass.NOUN:
            features = _noun_inflection(lemma, base, known)
            # What has no Danish ending is Latin, Greek or Italian more often than not.
            yield Form(text, features + genitive if features else (), doubtful=not features)
        else:
            yield Form(text, genitive, doubtful=bool(genitive) and word_class is None)


def _verb_forms(lemma: str, text: str, base: str, others: Sequence[str]) -> Iterator[Form]:
    if base == lemma and base != text:
        yield Form(text, (F.PASSIVE,))
        return
    features = _verb_features(lemma, base, others)
    if not features:
        yield Form(text, doubtful=base != text)
    for feature in features:
        if base == text:
            yield Form(text, (feature,))
        elif feature is F.PAST:
            yield Form(text, (F.PAST, F.PASSIVE))
        else:
            yield Form(text, (feature, F.GENITIVE), doubtful=True)


def _verb_features(lemma: str, text: str, others: Sequence[str]) -> list[F]:
    """Each thing that the form is: løb is an imperative and a past tense."""
    stem = lemma.removesuffix("e")
    if text == lemma + "r" or text in _ODD_PRESENTS or text.endswith(("gør", "har")):
        return [F.PRESENT]
    if text in (stem + "ende", lemma + "ende"):
        return [F.PRESENT_PARTICIPLE]
    if text == stem or text + text[-1] == stem:
        return [F.PAST, F.IMPERATIVE] if text.endswith(_PAST_LIKE_STEM) else [F.IMPERATIVE]
    if lemma.endswith("s"):  # lykkes, lykkedes
        return [F.PAST]
    if text.endswith(("holdt", "faldt", "gjaldt")):
        return [F.PAST, F.PAST_PARTICIPLE]
    if text.endswith(("et", "en", "ne", "t")):
        return [F.PAST] if text.endswith(("andt", "rast")) else [F.PAST_PARTICIPLE]
    if text.endswith("e"):
        # Bragte is a past tense; but beside lagde and gik, lagte and gåede are participles.
        rivals = {form for form in others if form.endswith(("gde", "rde", "vde"))} - {text}
        return [] if rivals or text.endswith("ede") else [F.PAST]
    return [] if text.endswith(("ing", "es", "død")) else [F.PAST]


def _adjective_inflection(lemma: str, text: str) -> tuple[F, ...]:
    if text == lemma:
        return ()
    if text.endswith(("st", "ste")) and text not in (lemma + "t", lemma + "e"):
        return (F.SUPERLATIVE, F.E_FORM) if text.endswith("e") else (F.SUPERLATIVE,)
    if text.endswith("re") and text != lemma + "e":
        return (F.COMPARATIVE,)
    if text.endswith("t"):
        return (F.NEUTER,)
    return (F.E_FORM,) if text.endswith("e") else ()


def _noun_inflection(lemma: str, text: str, known: set[str]) -> tuple[F, ...]:
    if text == lemma:
        return (F.INDEFINITE, F.SINGULAR)
    if text.endswith(("ene", "rne")):
        return (F.DEFINITE, F.PLURAL)
    if text + "ne" in known:
        return (F.INDEFINITE, F.PLURAL)
    if text.endswith(("en", "et", "én", "ét")):
        return (F.DEFINITE, F.SINGULAR)
    return (F.INDEFINITE, F.PLURAL) if text.endswith(("er", "ér")) else ()
