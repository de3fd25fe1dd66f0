"""The readings of every word in a few megabytes, as stems that share their sets of endings."""

from bisect import bisect_left
from collections.abc import Iterator

from ordspil.words.grammar import Feature, Reading, WordClass


class Paradigms:
    """Reads a text of two parts, with a blank line between them.

    First a line for each paradigm: the lemma's ending, the word class, and `ENDING:features` for
    each form. Then, sorted, lines of `STEM number`, where the number counts the paradigms.
    """

    def __init__(self, text: str) -> None:
        paradigms, _, stems = text.partition("\n\n")
        self._paradigms = paradigms.split("\n")
        self._stems = "\n" + stems

    def readings(self, word: str) -> tuple[Reading, ...]:
        found = []
        for cut in range(len(word), -1, -1):
            for paradigm in self._paradigms_of(word[:cut]):
                lemma_ending, word_class, *forms = paradigm.split(" ")
                for ending, _, features in (form.partition(":") for form in forms):
                    if ending == word[cut:]:
                        reading = Reading(
                            word[:cut].lower() + lemma_ending,
                            WordClass(word_class) if word_class else None,
                            tuple(Feature(name) for name in features.split(",") if name),
                        )
                        found.append(reading)
        return tuple(dict.fromkeys(found))

    def _paradigms_of(self, stem: str) -> Iterator[str]:
        wanted = f"\n{stem} "
        start = bisect_left(range(len(self._stems)), wanted, key=self._line_from)
        while (line := self._line_from(start)).startswith(wanted):
            yield self._paradigms[int(line[len(wanted) :])]
            start += len(line)

    def _line_from(self, offset: int) -> str:
        """The line that holds this offset, with the newline before it."""
        start = self._stems.rfind("\n", 0, offset + 1)
        end = self._stems.find("\n", offset + 1)
        return self._stems[start:end] if end >= 0 else "\uffff"
