"""The words that Stavekontrolden lacks, as lexemes with all their inflections.

They come from the second spell checker, from the web, and from the project's own list. The first
two have misspellings and names too, so a word from them must be a regular compound, or, from the
spell checker, have a whole inflection.
"""

import re
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import replace

from ordspil.errors import BadInput
from ordspil.words import ALPHABET, Feature, WordClass, is_playable, normalise
from tools.wordlist.analogy import Models, inflected_as
from tools.wordlist.compounds import Compounds, Split
from tools.wordlist.curated import curated, curated_by_model
from tools.wordlist.lexeme import Kind, Lexeme
from tools.wordlist.witnesses import Witnesses

# Rarer compounds from the web are added only if they are short enough to be played now and then.
_WEB_RANKS = 250_000
_SHORT = 10
# Shorter texts too often pass for words by chance.
_SHORTEST = 6
_ENDINGS = ("[enr]$", "e[nrt]$", r"(?<=(.))\1e[nr]?$")


def added_lexemes(lexemes: Sequence[Lexeme], witnesses: Witnesses) -> list[Lexeme]:
    inflected = [sure for x in lexemes if x.kind is Kind.INFLECTED and (sure := _sure(x)).forms]
    added = list(_own(inflected))
    listed = _texts([*(x for x in lexemes if x.kind is not Kind.NAME), *added])

    finder = _Finder(Compounds([*inflected, *added]), witnesses, listed)
    web = {t for t, rank in witnesses.web.items() if rank <= _WEB_RANKS or len(t) <= _SHORT}
    compounds = map(finder.compound, _candidates((witnesses.spelling | web) - listed))
    added += dict.fromkeys(filter(None, compounds))

    taken = _texts([*lexemes, *added]) | witnesses.names
    unlisted = (t for t in witnesses.spelling - taken if not _looks_inflected(t, taken))
    return [*added, *_inflected_in(witnesses.spelling, _candidates(unlisted), Models(inflected))]


def _looks_inflected(text: str, listed: Set[str]) -> bool:
    """The spell checker gives plurals to nouns that have none, and those are no new lemmas."""
    return any(re.sub(ending, "", text) in listed for ending in _ENDINGS)


def _texts(lexemes: Iterable[Lexeme]) -> set[str]:
    return {form.text for lexeme in lexemes for form in lexeme.forms}


def _candidates(texts: Iterable[str]) -> list[str]:
    outdated = re.compile("|".join(sorted(curated("old_spellings"))))
    long = (text for text in texts if len(text) >= _SHORTEST)
    plain = (text for text in long if text.islower() and is_playable(normalise(text)))
    return sorted(text for text in plain if not outdated.search(text))


def _sure(lexeme: Lexeme) -> Lexeme:
    return replace(lexeme, forms=tuple(form for form in lexeme.forms if not form.doubtful))


def _own(inflected: Sequence[Lexeme]) -> Iterator[Lexeme]:
    models = {x.lemma: x for x in sorted(inflected, key=lambda lexeme: len(lexeme.forms))}
    for lemma, model in curated_by_model("additions"):
        lexeme = inflected_as(lemma, models[model])
        if lexeme is None:
            raise BadInput(f"additions.txt: {lemma} cannot inflect as {model} does")
        yield lexeme


def _inflected_in(spelling: Set[str], lemmas: Iterable[str], models: Models) -> Iterator[Lexeme]:
    """The lemmas that the spell checker inflects in a usual way. A stray form may be an error."""
    seen = set[str]()
    for lemma in sorted(lemmas, key=len):
        if lemma not in seen and (lexeme := models.fitting(lemma, spelling)):
            seen |= _texts([lexeme])
            yield lexeme


class _Finder:
    def __init__(self, compounds: Compounds, witnesses: Witnesses, listed: set[str]) -> None:
        self._compounds = compounds
        self._witnesses = witnesses
        self._listed = listed
        self._particles = curated("particles")

    def compound(self, text: str) -> Lexeme | None:
        """The compound that the text is a form of, if it is a well-formed one."""
        spelt = text in self._witnesses.spelling
        splits = [s for s in self._compounds.splits(text) if self._is_regular(s, text, spelt)]
        if not splits or not (spelt or self._is_danish(text)):
            return None
        lexeme = max(splits, key=self._likelihood).lexeme
        if len(lexeme.lemma) < _SHORTEST or self._is_misspelt(lexeme.lemma):
            return None
        if lexeme.lemma not in self._listed:
            return lexeme
        # The listed word lacks this inflection, which may be because it is wrong.
        if spelt and text in self._witnesses.web:
            return replace(lexeme, forms=tuple(f for f in lexeme.forms if f.text == text))
        return None

    def _is_regular(self, split: Split, text: str, spelt: bool) -> bool:
        compounds, first, head = self._compounds, split.first, split.head
        lemma = first + head.lemma
        if spelt and self._is_attested(lemma):
            return compounds.is_word_with_link(first) or compounds.firsts[first] >= 3
        # On the web, "forsknings" is half of a compound, and "idag" is two words run together.
        plain = {f.text for f in head.forms if Feature.GENITIVE not in f.inflection}
        return (
            text.removeprefix(first) in plain
            and head.word_class is not WordClass.VERB
            and (head.word_class is WordClass.NOUN or self._is_attested(lemma))
            and text in self._witnesses.web
            and first not in self._particles
            and compounds.firsts[first] >= (1 if len(first) > 3 else 8)
            and compounds.is_word_with_link(first)
            and compounds.has_usual_link(first)
            and compounds.uses_of(head) >= (1 if len(head.lemma) > 3 else 8)
        )

    def _is_attested(self, text: str) -> bool:
        return text in self._witnesses.spelling or text in self._witnesses.web

    def _likelihood(self, split: Split) -> tuple[int, int]:
        seen = sum(map(self._is_attested, {form.text for form in split.lexeme.forms}))
        return seen, self._compounds.firsts[split.first] * self._compounds.uses_of(split.head)

    def _is_misspelt(self, lemma: str) -> bool:
        """Whether a listed word has a letter doubled where this has not, or the reverse."""
        inner = range(1, len(lemma) - 1)
        doubled = (lemma[:i] + lemma[i] + lemma[i:] for i in inner)
        single = (lemma[:i] + lemma[i + 1 :] for i in inner if lemma[i] == lemma[i - 1])
        return lemma not in self._listed and not self._listed.isdisjoint([*doubled, *single])

    def _is_danish(self, text: str) -> bool:
        """Whether a word from the web is neither a name, nor English, nor a slip of the pen."""
        witnesses = self._witnesses
        if text in witnesses.names or text in witnesses.english:
            return False
        rank = witnesses.rank(text)
        meant = (word for word in _one_slip_from(text) if word in self._listed)
        return not witnesses.is_mostly_capitalised(text) and all(
            witnesses.rank(word) > rank for word in meant
        )


def _one_slip_from(text: str) -> Iterable[str]:
    """The texts with a letter more, less or changed, or with two letters swapped."""
    for index in range(len(text) + 1):
        start, rest = text[:index], text[index:]
        yield start + rest[1:]
        yield start + rest[1:2] + rest[:1] + rest[2:]
        for letter in ALPHABET.lower():
            yield start + letter + rest
            yield start + letter + rest[1:]
