"""How Danish builds compounds, as the listed words show it.

A compound is a first part and a head, and inflects as its head does: TOG-BILLET, TOG-BILLETTEN.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from ordspil.words import WordClass
from tools.wordlist.curated import curated
from tools.wordlist.lexeme import Form, Lexeme

_OPEN_CLASSES = (WordClass.NOUN, WordClass.ADJECTIVE, WordClass.VERB)
_SHORTEST_PART = 2


@dataclass(frozen=True)
class Split:
    first: str
    head: Lexeme

    @property
    def lexeme(self) -> Lexeme:
        forms = (replace(form, text=self.first + form.text) for form in self.head.forms)
        return replace(self.head, lemma=self.first + self.head.lemma, forms=tuple(forms))


class Compounds:
    def __init__(self, lexemes: Iterable[Lexeme]) -> None:
        words = [x for x in lexemes if x.word_class in _OPEN_CLASSES]
        endings = curated("endings")
        self._lemmas = {lexeme.lemma for lexeme in words}
        self._heads = defaultdict(list)
        for lexeme in words:
            if lexeme.lemma not in endings:
                for text in {form.text for form in lexeme.forms}:
                    self._heads[text].append(lexeme)
        self.firsts = Counter[str]()
        """How many listed compounds begin with each first part, in just that form."""
        self._head_counts = Counter[tuple[str, str]]()
        for lexeme in words:
            alike = [s for s in self.splits(lexeme.lemma) if _inflects_as(lexeme, s)]
            # A first part need not be a word: BØRNE-, MIKRO-.
            splits = [s for s in alike if self.is_word_with_link(s.first)] or [
                s for s in alike if len(s.first) > 3
            ]
            for split in splits[:1]:
                self.firsts[split.first] += 1
                self._head_counts[_key(split.head)] += 1

    def splits(self, text: str) -> Iterator[Split]:
        """Each way to read the text as something before a listed form, the longest form first."""
        for cut in range(_SHORTEST_PART, len(text) - _SHORTEST_PART + 1):
            for head in self._heads.get(text[cut:], ()):
                yield Split(text[:cut], head)

    def uses_of(self, head: Lexeme) -> int:
        """How many listed compounds end in it."""
        return self._head_counts[_key(head)]

    def is_word_with_link(self, first: str) -> bool:
        """Whether it is a lemma, as it stands or with the -s- or -e- that may join a compound."""
        undoubled = first[:-2] if first[-3:-2] == first[-2:-1] and first.endswith("e") else first
        stems = {first, first.removesuffix("s"), first.removesuffix("e"), first + "e", undoubled}
        return not stems.isdisjoint(self._lemmas)

    def has_usual_link(self, first: str) -> bool:
        """False for ARBEJD- and BILS-, since the listed words have ARBEJDS- and BIL-."""
        rival = first[:-1] if first.endswith("s") else first + "s"
        return self.firsts[first] * 3 >= self.firsts[rival]


def _key(lexeme: Lexeme) -> tuple[str, str]:
    """Tells homographs apart by their inflections: øret and øren."""
    return lexeme.lemma, " ".join(sorted({form.text for form in lexeme.forms}))


def _inflects_as(lexeme: Lexeme, split: Split) -> bool:
    def sure(forms: Iterable[Form]) -> set[str]:
        return {form.text for form in forms if not form.doubtful}

    if (
        split.head.word_class is not lexeme.word_class
        or split.first + split.head.lemma != lexeme.lemma
    ):
        return False
    own, heads = sure(lexeme.forms), {split.first + text for text in sure(split.head.forms)}
    return len(own & heads) > min(2, len(own) - 1)
