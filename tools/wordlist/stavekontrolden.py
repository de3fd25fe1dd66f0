"""What the flags of Stavekontrolden 2.8 mean: from its entries to lexemes.

The source has no word classes, but each suffix flag belongs to one. Its labels are wrong in places
(flag 64 swaps the two plurals), so a noun's inflection is read from the flag and the ending.
"""

from collections.abc import Iterator

from ordspil.words import Feature as F  # noqa: N817
from ordspil.words import WordClass
from tools.wordlist import irregular
from tools.wordlist.curated import curated_word_classes
from tools.wordlist.hunspell import Entry, Suffix, Suffixes, inflect, read_entries, read_suffixes
from tools.wordlist.lexeme import Form, Kind, Lexeme

_MISSPELLING = 6
_NAME = {9, 54}
_APOSTROPHE = {50, 51, 75, 76}  # inflected as abbreviations are: cd'en
_FRAGMENT = {8, 36}  # needs another suffix; only inside a compound
_GENITIVE = 10
_PARTICIPLE_GENITIVE = 27
_SHORT_LEMMA = 72  # studium, studie
_PLURAL_LEMMA = 74
_VERBAL_NOUN = 79
_ALLER = 90
_DEFINITE = {2, 4, 14, 15, 44, 45, 57, 58, 65, 66, 70, 84, 87}
_PLURAL = {5, 11, 13, 43, 46, 64, 71, _PLURAL_LEMMA, 85}
_DOUBLING = {3, 7, 18, 19, 47, 48}
_CLASSES = {
    WordClass.VERB: {1, 20, 21, 22, _VERBAL_NOUN},
    WordClass.NOUN: _DEFINITE | _PLURAL | _DOUBLING | {_SHORT_LEMMA},
    WordClass.ADJECTIVE: {12, 23, 24, 25, 26, 27, 28, 38, 40, 41, 42, 49, 59, 77, 78, 82},
}
_INFLECTING = frozenset({_GENITIVE}.union(*_CLASSES.values()))
_VERB_LABELS = {
    "NUTID": (F.PRESENT,),
    "DATID": (F.PAST,),
    "IMPERATIV": (F.IMPERATIVE,),
    "PRÆSENS_PART": (F.PRESENT_PARTICIPLE,),
    "PERF_PART": (F.PAST_PARTICIPLE,),
    "PASSIV": (F.PASSIVE,),
}


def read_lexemes(aff: str, dic: str) -> list[Lexeme]:
    suffixes = {flag: rules for flag, rules in read_suffixes(aff).items() if flag in _INFLECTING}
    # An entry with a stem repeats a form that the stem's own entry lists.
    entries = [entry for entry in read_entries(dic) if entry.stem is None]
    nouns = {e.word for e in entries if e.flags & _DEFINITE or e.flags & _DOUBLING}
    listed = curated_word_classes()
    return [
        lexeme
        for entry in entries
        for lexeme in _lexemes(entry, _word_class(entry, listed), suffixes, nouns)
    ]


def _word_class(entry: Entry, listed: dict[str, WordClass]) -> WordClass | None:
    flagged = next((name for name, flags in _CLASSES.items() if entry.flags & flags), None)
    return flagged or irregular.word_class(entry.word, entry.irregular) or listed.get(entry.word)


def _lexemes(
    entry: Entry, word_class: WordClass | None, suffixes: Suffixes, nouns: set[str]
) -> Iterator[Lexeme]:
    word, flags = entry.word, entry.flags
    kind = _kind(entry, word_class)
    forms = [Form(word, _lemma_inflection(entry, word_class))]
    for text, chain in inflect(word, flags - {_VERBAL_NOUN}, suffixes):
        if not chain[-1].then & _FRAGMENT:
            forms.extend(_forms(text, chain, word_class, forms[0]))
    if kind is not Kind.LATIN:
        forms.extend(irregular.forms(word, word_class, entry.irregular))
    lemma = irregular.singular(word, nouns) if _PLURAL_LEMMA in flags else word
    yield Lexeme(lemma, kind, word_class, tuple(forms))

    if _VERBAL_NOUN in flags and kind is Kind.INFLECTED:
        # Every verb has the flag, but few such nouns are in use: råben, but hardly købens.
        noun = word.removesuffix("e") + "en"
        plain, genitive = Form(noun, doubtful=True), Form(noun + "s", (F.GENITIVE,), doubtful=True)
        yield Lexeme(noun, kind, WordClass.NOUN, (plain, genitive))


def _kind(entry: Entry, word_class: WordClass | None) -> Kind:
    if _MISSPELLING in entry.flags:
        return Kind.MISSPELLING
    if entry.flags & _NAME or entry.word != entry.word.lower():
        return Kind.NAME
    if entry.flags & _APOSTROPHE or "." in entry.word:
        return Kind.ABBREVIATION
    if word_class:
        return Kind.INFLECTED
    return Kind.LATIN if irregular.is_latin(entry.word, entry.irregular) else Kind.UNINFLECTED


def _lemma_inflection(entry: Entry, word_class: WordClass | None) -> tuple[F, ...]:
    if word_class is WordClass.NOUN:
        return (F.INDEFINITE, F.PLURAL if _PLURAL_LEMMA in entry.flags else F.SINGULAR)
    return (F.INFINITIVE,) if word_class is WordClass.VERB else ()


def _forms(
    text: str, chain: tuple[Suffix, ...], word_class: WordClass | None, lemma: Form
) -> Iterator[Form]:
    last = chain[-1]
    if word_class is WordClass.VERB and last.flag != _GENITIVE:
        features = tuple(feature for suffix in chain for feature in _VERB_LABELS[suffix.label])
        if len(features) == 2 and F.PAST not in features:
            # After a participle, the flag for the passive makes a genitive.
            yield Form(text, (features[0], F.GENITIVE), doubtful=True)
        else:
            yield Form(text, features)
        return
    genitive = (F.GENITIVE,) if last.add.endswith("s") else ()
    suffix = chain[0] if last.flag == _GENITIVE else last
    ending = suffix.add.removesuffix("s")
    if suffix.flag in (_GENITIVE, _PARTICIPLE_GENITIVE, _SHORT_LEMMA):
        features = lemma.inflection
    elif suffix.flag in _DEFINITE:
        features = (F.DEFINITE, F.SINGULAR)
    elif suffix.flag in _PLURAL:
        features = (F.DEFINITE if ending.endswith("ne") else F.INDEFINITE, F.PLURAL)
    else:
        features = _adjective_inflection(suffix, ending)
    yield Form(text, features + genitive, bool(genitive) and word_class is WordClass.ADJECTIVE)
    if _ALLER in last.then and not genitive:
        yield from (Form(prefix + text, features, doubtful=True) for prefix in ("aller", "næst"))


def _adjective_inflection(suffix: Suffix, ending: str) -> tuple[F, ...]:
    if ending.endswith(("st", "ste")):
        return (F.SUPERLATIVE, F.E_FORM) if ending.endswith("e") else (F.SUPERLATIVE,)
    if ending.endswith("ere") or (ending == "re" and not suffix.strip):
        return (F.COMPARATIVE,)
    if ending.endswith("t"):
        return (F.NEUTER,)
    return (F.E_FORM,) if ending else ()
