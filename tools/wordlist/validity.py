"""Which forms of which lexemes are words in the game."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from ordspil.words import WordClass, is_playable, normalise
from tools.wordlist.curated import curated
from tools.wordlist.lexeme import Form, Kind, Lexeme

_NUMBER = "(en|et|to|tre|fire?|fem|seks|syv|otte|ni|ti|tolv|fler|halvanden)"
# Uninflected words that are built of Danish parts, and so need no witness.
_DANISH_BUILD = re.compile(
    rf"(her|der|hvor)(ind|ud|op|ned|hen|hjem|om|ov|i).*|.{{3,}}vist?|{_NUMBER}og.*"
    rf"|{_NUMBER}(.*(års|dages|dags|dørs|minutters|timers|måneders|personers|liters|mands|fold))"
)


@dataclass(frozen=True)
class Witnesses:
    """Sources that add no word, but can confirm one."""

    spelling: frozenset[str]
    danish: dict[str, float]
    """Zipf frequencies in Danish text, where names and English abound."""
    english: dict[str, float]
    names: frozenset[str]
    """In lower case."""

    def may_be_foreign_or_a_name(self, text: str) -> bool:
        return text in self.names or self.english.get(text, 0) > self.danish.get(text, 0)

    def confirm(self, text: str) -> bool:
        in_use = text in self.danish and not self.may_be_foreign_or_a_name(text)
        return in_use or text in self.spelling

    def confirm_parts(self, text: str) -> bool:
        """Whether it is a compound of two words, each of four letters or more."""
        cuts = range(4, len(text) - 3)
        return any(text[:cut] in self.spelling and text[cut:] in self.spelling for cut in cuts)


def names_in(lexemes: Iterable[Lexeme]) -> frozenset[str]:
    names = {lexeme.lemma.lower() for lexeme in lexemes if lexeme.kind is Kind.NAME}
    return frozenset(names | {name + "s" for name in names})


def valid_lexemes(lexemes: Sequence[Lexeme], witnesses: Witnesses) -> list[Lexeme]:
    """The lexemes that count, each with just its forms that count."""
    allowed, denied_lemmas = curated("allow"), curated("deny_lemmas")
    misspelt = {form.text for x in lexemes if x.kind is Kind.MISSPELLING for form in x.forms}
    denied = curated("deny") | misspelt
    verbs = {x.lemma for x in lexemes if x.word_class is WordClass.VERB}

    def lemma_counts(lexeme: Lexeme) -> bool:
        lemma = lexeme.lemma
        if lemma in denied_lemmas or lexeme.kind in (Kind.NAME, Kind.MISSPELLING):
            return False
        if lexeme.kind is Kind.INFLECTED or lemma in allowed:
            return True
        if lexeme.kind is Kind.UNINFLECTED:
            verbal_noun = lemma.endswith("en") and lemma[:-1] in verbs
            if verbal_noun or _DANISH_BUILD.fullmatch(lemma) or witnesses.confirm_parts(lemma):
                return True
        return lexeme.kind is not Kind.ABBREVIATION and lemma in witnesses.spelling

    def form_counts(form: Form) -> bool:
        text = form.text
        spelt_with_tiles = text.islower() and text.isalpha() and is_playable(normalise(text))
        trusted = not form.doubtful or text in allowed or witnesses.confirm(text)
        return spelt_with_tiles and trusted and text not in denied

    kept = [
        replace(x, forms=tuple(filter(form_counts, x.forms))) for x in lexemes if lemma_counts(x)
    ]
    absent = allowed - {form.text for lexeme in kept for form in lexeme.forms}
    kept += [Lexeme(word, Kind.UNINFLECTED, None, (Form(word),)) for word in sorted(absent)]
    return [lexeme for lexeme in kept if lexeme.forms]
