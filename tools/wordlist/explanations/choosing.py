"""One explanation for each lemma, from the best source that has one."""

from collections.abc import Collection
from pathlib import Path

from ordspil.words import Lexicon, WordClass
from tools.wordlist.curated import curated
from tools.wordlist.explanations.formation import derivation, parts
from tools.wordlist.explanations.thesaurus import Sense, Thesaurus
from tools.wordlist.explanations.vocabulary import Lemma, Vocabulary
from tools.wordlist.witnesses import Vectors

_GLOSSES = Path(__file__).parent / "glosses"
_OPEN_CLASSES = (WordClass.NOUN, WordClass.VERB, WordClass.ADJECTIVE)
_MOST_SYNONYMS = 3

# The least likeness that shows a related word to belong to the usual sense.
_SYNONYM = 0.35
_LOOSE_SYNONYM = 0.55
_BROADER = 0.35
_COMMON_BONUS = 0.1
_FEW_KINDS = 3
_VAGUE = curated("vague")


def explanations_text(
    lemmas: Collection[Lemma], words: Lexicon, vectors: Vectors, thesaurus: str
) -> str:
    """The text that ordspil.words.explanations reads."""
    explainer = _Explainer(Vocabulary(lemmas, words, vectors), thesaurus)
    found = ((lemma, explainer.explain(*lemma)) for lemma in set(lemmas))
    lines = (
        f"{text}:{word_class or ''}:{meaning}\n" for (text, word_class), meaning in found if meaning
    )
    return "".join(sorted(lines))


def _glosses(name: str) -> dict[str, str]:
    lines = (_GLOSSES / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return dict(line.split(" ", 1) for line in lines if not line.startswith("#"))


class _Explainer:
    def __init__(self, known: Vocabulary, thesaurus: str) -> None:
        self._known = known
        self._thesaurus = Thesaurus(thesaurus, known.is_rude)
        self._glosses = {word_class: _glosses(word_class) for word_class in _OPEN_CLASSES}
        self._small_words = _glosses("small_words")

    def explain(self, lemma: str, word_class: WordClass | None) -> str | None:
        if gloss := self._gloss(lemma, word_class):
            return gloss
        if self._known.is_rude(lemma):
            return None
        split = parts(lemma, word_class, self._known)
        # A juletræ is not just any træ.
        synonyms = [term for term in self._synonyms(lemma, word_class) if term not in (split or ())]
        kinds = self._kinds(lemma) if word_class is WordClass.NOUN else []
        # A compound's own head is the one kind that cannot belong to another sense.
        if split and split[1] in kinds:
            return "; ".join(filter(None, [", ".join(synonyms), f"en slags {split[1]}"]))
        if synonyms:
            return ", ".join(synonyms)
        if derived := derivation(lemma, word_class, self._known):
            return derived
        if kind := self._likeliest(lemma, kinds):
            return f"en slags {kind}"
        if split and self._known.has(lemma, word_class):
            return f"sammensat af {split[0]} og {split[1]}"
        return None

    def _gloss(self, lemma: str, word_class: WordClass | None) -> str | None:
        if word_class is WordClass.ADJECTIVE:
            # The source files many small words as adjectives.
            return self._glosses[word_class].get(lemma) or self._small_words.get(lemma)
        if word_class in self._glosses:
            return self._glosses[word_class].get(lemma)
        others = self._glosses.values() if word_class is None else ()
        return next((each[lemma] for each in (self._small_words, *others) if lemma in each), None)

    def _synonyms(self, lemma: str, word_class: WordClass | None) -> list[str]:
        """Those of the one sense that is most like the word's use."""
        senses = self._thesaurus.senses(lemma)
        rated = (self._rated(lemma, word_class, sense, alone=len(senses) == 1) for sense in senses)
        best = max(rated, key=lambda terms: terms[:1], default=[])
        return [term for _, term in best[:_MOST_SYNONYMS]]

    def _rated(
        self, lemma: str, word_class: WordClass | None, sense: Sense, *, alone: bool
    ) -> list[tuple[float, str]]:
        least = _LOOSE_SYNONYM if sense.is_loose else _SYNONYM
        rated = []
        for term in sense.synonyms:
            if term == lemma or not self._known.has(term, word_class):
                continue
            likeness = self._known.likeness(lemma, term)
            if (likeness or 0) >= least or (alone and not sense.is_loose):
                bonus = _COMMON_BONUS * (self._known.is_common(term) + (not sense.is_loose))
                rated.append(((likeness or 0) + bonus, term))
        return sorted(rated, reverse=True)

    def _kinds(self, lemma: str) -> list[str]:
        terms = self._thesaurus.broader(lemma)
        return [term for term in terms if term != lemma and self._known.has(term, WordClass.NOUN)]

    def _likeliest(self, lemma: str, kinds: list[str]) -> str | None:
        # A rare word has few senses, and a poor vector to choose between them by.
        is_plain = len(kinds) <= _FEW_KINDS and not self._known.is_common(lemma)
        rated = [
            (likeness + _COMMON_BONUS * self._known.is_common(kind), kind)
            for kind in kinds
            if kind not in _VAGUE
            if (likeness := self._known.likeness(lemma, kind) or 0) >= _BROADER or is_plain
        ]
        return max(rated)[1] if rated else None
