"""Which forms of which lexemes are words in the game."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from ordspil.words import WordClass, is_playable, normalise
from tools.wordlist.curated import curated, curated_word_classes
from tools.wordlist.lexeme import Form, Kind, Lexeme

_NUMBER = "(en|et|to|tre|fire?|fem|seks|syv|otte|ni|ti|tolv|fler|halvanden)"
# Uninflected words that are built of Danish parts, and so need no confirmation.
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
    web: dict[str, int]
    """Ranks by frequency on the web, where case counts."""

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

    counted = [lexeme for lexeme in lexemes if lemma_counts(lexeme)]
    sure = {form.text for lexeme in counted for form in lexeme.forms if not form.doubtful}

    def form_counts(form: Form) -> bool:
        text = form.text
        if text in denied or not (text.islower() and text.isalpha()):
            return False
        # A source that has TEGNETS means the noun, and does not confirm the participle's form.
        if form.doubtful and (text in sure or not witnesses.confirm(text)):
            return False
        return is_playable(normalise(text))

    kept = [replace(lexeme, forms=tuple(filter(form_counts, lexeme.forms))) for lexeme in counted]
    classes = curated_word_classes()
    for word in sorted(allowed - sure):
        kept.append(Lexeme(word, Kind.UNINFLECTED, classes.get(word), (Form(word),)))
    return [lexeme for lexeme in kept if lexeme.forms]
