"""The readings of every word in a few megabytes, as stems that share their sets of endings."""

from bisect import bisect_left
from collections.abc import Iterator

from ordspil.words.grammar import Feature, Reading, WordClass

# How many powers of ten rarer than its lemma's usual forms such a form is.
_RARITY = {Feature.IMPERATIVE: 2.75, Feature.GENITIVE: 2, Feature.PASSIVE: 1}
_HEADWORD_BONUS = 0.5


class Paradigms:
    """Reads a text of two parts, with a blank line between them.

    First a line for each paradigm: the lemma's ending, the word class, and `ENDING:features` for
    each form. Then, sorted, a line `STEM number weight` for each lemma: the number counts the
    paradigms, and the weight grows with the lemma's use.
    """

    def __init__(self, text: str) -> None:
        paradigms, _, stems = text.partition("\n\n")
        self._paradigms = paradigms.split("\n")
        self._stems = "\n" + stems

    def readings(self, word: str) -> tuple[Reading, ...]:
        """The likeliest first."""
        found = [
            (weight + _usualness(word, reading), reading)
            for cut in range(len(word), -1, -1)
            for paradigm, weight in self._lemmas_with(word[:cut])
            for reading in _matches(word[:cut], word[cut:], paradigm)
        ]
        found.sort(key=lambda pair: (pair[1].word_class is None, -pair[0]))
        return tuple(dict.fromkeys(reading for _, reading in found))

    def _lemmas_with(self, stem: str) -> Iterator[tuple[str, int]]:
        wanted = f"\n{stem} "
        start = bisect_left(range(len(self._stems)), wanted, key=self._line_at)
        while (line := self._line_at(start)).startswith(wanted):
            number, weight = map(int, line.removeprefix(wanted).split())
            yield self._paradigms[number], weight
            start += len(line)

    def _line_at(self, offset: int) -> str:
        """The line that holds this offset, with the newline before it. The end sorts last."""
        start = self._stems.rfind("\n", 0, offset + 1)
        end = self._stems.find("\n", offset + 1)
        return self._stems[start:end] if end >= 0 else "\uffff"


def _usualness(word: str, reading: Reading) -> float:
    """BUS is a vehicle before it is the imperative of busse."""
    rarity = sum(_RARITY.get(feature, 0) for feature in reading.inflection)
    return _HEADWORD_BONUS * (reading.lemma.upper() == word) - rarity


def _matches(stem: str, ending: str, paradigm: str) -> Iterator[Reading]:
    # A lemma may have a space, as pomme frite has.
    lemma_ending, word_class, *forms = paradigm.rsplit(" ", paradigm.count(":") + 1)
    for form in forms:
        form_ending, _, features = form.partition(":")
        if form_ending == ending:
            yield Reading(
                stem.lower() + lemma_ending,
                WordClass(word_class) if word_class else None,
                tuple(Feature(name) for name in features.split(",") if name),
            )
