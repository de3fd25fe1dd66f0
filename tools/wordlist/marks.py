"""Which words are common, and which are rude."""

from collections import Counter
from collections.abc import Iterable, Sequence

from ordspil.words import Feature, is_playable, normalise
from tools.wordlist.curated import curated
from tools.wordlist.lexeme import Form, Kind, Lexeme
from tools.wordlist.validity import Witnesses

_NOT_EVERYDAY = {
    Feature.GENITIVE,
    Feature.PASSIVE,
    Feature.IMPERATIVE,
    Feature.PRESENT_PARTICIPLE,
    Feature.PAST_PARTICIPLE,
    Feature.COMPARATIVE,
    Feature.SUPERLATIVE,
}
_SHORT = 6


def common_words(valid: Sequence[Lexeme], witnesses: Witnesses) -> set[str]:
    """The forms that are frequent as Danish words, and the everyday forms of their lemmas."""
    promoted, demoted = curated("common"), curated("uncommon")
    lemmas_of = Counter(text for text, _ in {(f.text, x.lemma) for x in valid for f in x.forms})
    common = set()
    for lexeme in valid:
        frequent = {form.text for form in lexeme.forms if _is_frequent(form, witnesses)} - demoted
        danish = {text for text in frequent if not witnesses.may_be_foreign_or_a_name(text)}
        # BAD is frequent in English too, but BADET shows that the Danish word is in use.
        known = (frequent if danish else set()) | {f.text for f in lexeme.forms} & promoted
        common |= known
        # TOG is no evidence for the rare verb toge. Only a form that no other lemma has counts.
        if lexeme.lemma in known and any(lemmas_of[text] == 1 for text in known):
            common |= {form.text for form in lexeme.forms if _is_everyday(form)} - demoted
    return _tiles(common)


def _is_frequent(form: Form, witnesses: Witnesses) -> bool:
    # HOTELS is a Danish genitive, but it is frequent as an English plural.
    if Feature.GENITIVE in form.inflection and witnesses.may_be_foreign_or_a_name(form.text):
        return False
    return form.text in witnesses.danish


def _is_everyday(form: Form) -> bool:
    """Short forms are left to the lists: they are played all the time, and often look odd."""
    plain = form.inflection and not _NOT_EVERYDAY.intersection(form.inflection)
    return bool(plain) and len(form.text) > _SHORT


def known_words(valid: Sequence[Lexeme], witnesses: Witnesses) -> set[str]:
    return _tiles(f.text for x in valid for f in x.forms if f.text in witnesses.web)


def left_out(lexemes: Sequence[Lexeme], kind: Kind) -> set[str]:
    return _tiles(f.text.replace(".", "") for x in lexemes if x.kind is kind for f in x.forms)


def rude_words(lexemes: Sequence[Lexeme]) -> set[str]:
    """Every form of every rude lemma, valid or not: whoever runs a site may add it."""
    lemmas = curated("rude_lemmas")
    verbal_nouns = {lemma + "n" for lemma in lemmas if lemma.endswith("e")}
    rude = [x for x in lexemes if x.lemma in lemmas or x.lemma in verbal_nouns]
    forms = {form.text for lexeme in rude for form in lexeme.forms}
    return _tiles((forms | lemmas) - curated("innocent"))


def _tiles(texts: Iterable[str]) -> set[str]:
    return set(filter(is_playable, map(normalise, texts)))
