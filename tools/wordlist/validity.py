"""Which forms of which lexemes are words in the game."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ordspil.words import WordClass, is_playable, normalise
from tools.wordlist.curated import curated, curated_word_classes
from tools.wordlist.lexeme import Form, Kind, Lexeme
from tools.wordlist.witnesses import Witnesses

_NUMBER = "(en|et|to|tre|fire?|fem|seks|syv|otte|ni|ti|tolv|fler|halvanden)"
# Uninflected words that are built of Danish parts, and so need no confirmation.
_DANISH_BUILD = re.compile(
    rf"(her|der|hvor)(ind|ud|op|ned|hen|hjem|om|ov|i).*|.{{3,}}vist?|{_NUMBER}og.*"
    rf"|{_NUMBER}(.*(års|dages|dags|dørs|minutters|timers|måneders|personers|liters|mands|fold))"
)
# Suffixes that the source gives to adjectives that cannot take them: årevisere, afsatst, afsate.
_FALSE_DEGREE = re.compile(r"(..vis(ere|este?)|.sat(e|ere)|(t|s|jr|rm)ste?)$")


def valid_lexemes(lexemes: Sequence[Lexeme], witnesses: Witnesses) -> list[Lexeme]:
    """The lexemes that count, each with just its forms that count."""
    allowed, abbreviations = curated("allow"), curated("abbreviations")
    denied_lemmas = curated("deny_lemmas") | abbreviations
    misspelt = {form.text for x in lexemes if x.kind is Kind.MISSPELLING for form in x.forms}
    denied = curated("deny") | abbreviations | misspelt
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

    not_adjectives = curated("not_adjectives")

    def corrected(lexeme: Lexeme) -> Lexeme:
        if lexeme.word_class is not WordClass.ADJECTIVE:
            return lexeme
        if lexeme.lemma in not_adjectives:
            return replace(lexeme, word_class=None, forms=lexeme.forms[:1])
        forms = (
            replace(form, doubtful=True) if _FALSE_DEGREE.search(form.text) else form
            for form in lexeme.forms[1:]
        )
        return replace(lexeme, forms=(lexeme.forms[0], *forms))

    counted = [corrected(lexeme) for lexeme in lexemes if lemma_counts(lexeme)]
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
