"""Which words are known: in real use, by a witness other than the source that lists them."""

from collections.abc import Iterator, Sequence

from ordspil.words import Feature as F  # noqa: N817
from tools.wordlist.curated import curated, without_curated
from tools.wordlist.lexeme import Form, Lexeme
from tools.wordlist.usage import STRAINED, Usage
from tools.wordlist.witnesses import Witnesses

# Words of up to this length are too ambiguous for the rules. The absurd ones are listed.
_READ = 4
# Ranks on the web. A rarer lemma is jargon, unless the second spell checker has it too.
_ESTABLISHED = 200_000
_STRAINED_IN_USE = 250_000
# Most genitives on the web are halves of compounds: SPROGS, VÆGS.
_GENITIVE_IN_USE = 120_000
_ANYWHERE = 500_000

_TAKEN_FOR_GRANTED = {
    (F.INDEFINITE, F.SINGULAR),
    (F.DEFINITE, F.SINGULAR),
    (F.INFINITIVE,),
    (F.PRESENT,),
    (F.PAST,),
    (F.PAST_PARTICIPLE,),
    (F.E_FORM,),
}


def known_forms(valid: Sequence[Lexeme], witnesses: Witnesses, usage: Usage) -> set[str]:
    known = {form.text for lexeme in valid for form in _in_use(lexeme, witnesses, usage)}
    return without_curated(known | curated("known"), "unknown")


def _in_use(lexeme: Lexeme, witnesses: Witnesses, usage: Usage) -> Iterator[Form]:
    rank = usage.of_lexeme(lexeme)
    spelt = lexeme.lemma in witnesses.spelling
    in_use = rank <= (_ANYWHERE if spelt else _ESTABLISHED)
    for form in lexeme.forms:
        if len(form.text) <= _READ:
            known = form.text in witnesses.web
        elif form.text == lexeme.lemma:
            known = in_use or (spelt and form.text in witnesses.web)
        elif STRAINED.isdisjoint(form.inflection):
            seen = in_use and form.text in witnesses.web
            known = seen or (rank <= _ESTABLISHED and follows(form, lexeme, witnesses, usage))
        else:
            limit = _GENITIVE_IN_USE if F.GENITIVE in form.inflection else _STRAINED_IN_USE
            known = usage.of_form(form, rank) <= limit
        if known:
            yield form


def follows(form: Form, lexeme: Lexeme, witnesses: Witnesses, usage: Usage) -> bool:
    """Whether anyone who uses the word has this form of it, although no witness saw it."""
    if form.inflection != (F.DEFINITE, F.PLURAL):
        return form.inflection in _TAKEN_FOR_GRANTED and form.text in witnesses.spelling
    # MÅGER vouches for MÅGERNE. Nothing vouches for BENZINERNE.
    plurals = (f.text for f in lexeme.forms if f.inflection == (F.INDEFINITE, F.PLURAL))
    return any(
        text != lexeme.lemma and usage.is_unambiguous(text) and witnesses.rank(text) <= _ESTABLISHED
        for text in plurals
    )
