"""Inflects a new word as a listed one is inflected."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable
from dataclasses import replace
from os.path import commonprefix

from ordspil.words import Feature
from tools.wordlist.lexeme import Lexeme

_RHYME = 2
_USUAL = 3


def inflected_as(lemma: str, model: Lexeme) -> Lexeme | None:
    """None if the model's forms change an ending that the lemma does not have."""
    stem = commonprefix([model.lemma, *(form.text for form in model.forms)])  # noqa: RUF071
    ending = model.lemma.removeprefix(stem)
    if not lemma.endswith(ending):
        return None
    new = lemma.removesuffix(ending)
    forms = (replace(form, text=new + form.text.removeprefix(stem)) for form in model.forms)
    # The genitive of ONYX is written with an apostrophe.
    hissing = lemma + "s" if lemma.endswith(("s", "x", "z")) else None
    return replace(model, lemma=lemma, forms=tuple(f for f in forms if f.text != hissing))


class Models:
    """One listed word for each usual way to inflect, by the letters that it ends in."""

    def __init__(self, lexemes: Iterable[Lexeme]) -> None:
        # With all else cut away, words that rhyme and inflect alike become equal.
        counts = Counter(_tail(lexeme) for lexeme in lexemes if len(_plain(lexeme)) > 2)
        self._by_rhyme = defaultdict(list)
        for model, count in counts.most_common():
            if model and count >= _USUAL:
                self._by_rhyme[model.lemma].append(model)

    def fitting(self, lemma: str, attested: Container[str]) -> Lexeme | None:
        """The fullest inflection whose forms are all attested, genitives aside."""
        guesses = (inflected_as(lemma, model) for model in self._by_rhyme.get(lemma[-_RHYME:], ()))
        fits = [x for x in guesses if x and all(text in attested for text in _plain(x))]
        return max(fits, key=lambda lexeme: len(_plain(lexeme)), default=None)


def _tail(lexeme: Lexeme) -> Lexeme | None:
    start = lexeme.lemma[:-_RHYME]
    if not all(form.text.startswith(start) for form in lexeme.forms):
        return None
    forms = (replace(form, text=form.text.removeprefix(start)) for form in lexeme.forms)
    return replace(lexeme, lemma=lexeme.lemma[-_RHYME:], forms=tuple(forms))


def _plain(lexeme: Lexeme) -> set[str]:
    rare = {Feature.GENITIVE, Feature.IMPERATIVE, Feature.PASSIVE}
    return {form.text for form in lexeme.forms if rare.isdisjoint(form.inflection)}
