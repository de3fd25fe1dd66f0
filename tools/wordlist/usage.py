"""How much each word is used as the Danish word that the list takes it for."""

from collections import Counter
from collections.abc import Sequence
from math import inf

from ordspil.words import Feature
from tools.wordlist.lexeme import Form, Lexeme
from tools.wordlist.witnesses import Witnesses

STRAINED = frozenset({Feature.GENITIVE, Feature.IMPERATIVE, Feature.PASSIVE})
"""Every word has these inflections in theory. Of few words are they heard."""


class Usage:
    def __init__(self, lexemes: Sequence[Lexeme], witnesses: Witnesses) -> None:
        self._witnesses = witnesses
        self._owners = Counter(t for t, _ in {(f.text, x.lemma) for x in lexemes for f in x.forms})

    def is_unambiguous(self, text: str) -> bool:
        """TOG is no evidence for the rare verb toge, nor HOTELS for a Danish genitive."""
        return self._owners[text] == 1 and not self._witnesses.may_be_foreign_or_a_name(text)

    def of_lexeme(self, lexeme: Lexeme) -> float:
        """The best rank on the web of a form that can be nothing else."""
        texts = (form.text for form in lexeme.forms if STRAINED.isdisjoint(form.inflection))
        return min(map(self._witnesses.rank, filter(self.is_unambiguous, texts)), default=inf)

    def of_form(self, form: Form, lexeme_rank: float) -> float:
        """The form's rank on the web, if it can be believed. No form outranks its lexeme."""
        strained = not STRAINED.isdisjoint(form.inflection)
        if strained and self._witnesses.english.get(form.text, 0) > self._witnesses.danish.get(
            form.text, 0
        ):
            return inf
        return max(self._witnesses.rank(form.text), lexeme_rank)
