"""What a word's own parts tell: that it is derived from a word, or made of two."""

from collections.abc import Iterator

from ordspil.words import WordClass
from tools.wordlist.explanations.vocabulary import Vocabulary

NOUN, VERB, ADJECTIVE = WordClass.NOUN, WordClass.VERB, WordClass.ADJECTIVE

# A word's class and ending, its base's class and ending, and what the word then means.
_DERIVATIONS = (
    (NOUN, "hed", ADJECTIVE, "", "det at være {}"),
    (NOUN, "ning", VERB, "e", "det at {}"),
    (NOUN, "ing", VERB, "e", "det at {}"),
    (NOUN, "else", VERB, "e", "det at {}"),
    (NOUN, "eri", VERB, "e", "afledt af at {}"),
    (NOUN, "ation", VERB, "ere", "det at {}"),
    (NOUN, "er", VERB, "e", "afledt af at {}"),
    (ADJECTIVE, "ende", VERB, "e", "afledt af at {}"),
    (ADJECTIVE, "et", VERB, "e", "afledt af at {}"),
    (ADJECTIVE, "et", NOUN, "", "afledt af {}"),
    (ADJECTIVE, "t", VERB, "e", "afledt af at {}"),
    (ADJECTIVE, "løs", NOUN, "", "uden {}"),
    (ADJECTIVE, "mæssig", NOUN, "", "som angår {}"),
    (ADJECTIVE, "agtig", NOUN, "", "som minder om {}"),
    (ADJECTIVE, "isk", NOUN, "i", "som angår {}"),
    (ADJECTIVE, "isk", NOUN, "ik", "som angår {}"),
    (ADJECTIVE, "lig", VERB, "", "afledt af at {}"),
    (ADJECTIVE, "lig", NOUN, "", "afledt af {}"),
    (ADJECTIVE, "fri", NOUN, "", "uden {}"),
    (ADJECTIVE, "holdig", NOUN, "", "som indeholder {}"),
    (ADJECTIVE, "bar", VERB, "e", "som man kan {}"),
)
_SHORTEST_STEM = 4
_SHORT_FIRSTS = {"by", "el", "is", "ny", "sø", "æg", "øl", "år"}
_SHORT_HEADS = {"by", "sø", "æg", "øl", "år"}
# They are spelt like words, but are not those words in a longer one.
_PREFIXES = {"for", "fore", "gen", "kon", "mis", "pro", "sam", "van"}
_SUFFIXES = {
    "bar",
    "dom",
    "ende",
    "ere",
    "hed",
    "ion",
    "isme",
    "lig",
    "ning",
    "ring",
    "skab",
    "som",
}
_FIRST_PARTS = (NOUN, ADJECTIVE, VERB, WordClass.ADVERB, WordClass.PREPOSITION, WordClass.NUMERAL)
# Short words meet by chance, as in MAS-SIV. A real part is used somewhat as the whole is.
_RELATED = 0.33
_TOO_LONG_FOR_CHANCE = 10


def derivation(lemma: str, word_class: WordClass | None, known: Vocabulary) -> str | None:
    if word_class is ADJECTIVE and lemma[0] == "u" and known.has(lemma[1:], ADJECTIVE):
        return f"ikke {lemma[1:]}"
    for own_class, ending, base_class, base_ending, meaning in _DERIVATIONS:
        stem = lemma.removesuffix(ending)
        base = stem + base_ending
        is_derived = own_class is word_class and stem != lemma and len(stem) >= _SHORTEST_STEM
        if is_derived and known.has(base, base_class) and _is_related(lemma, [base], known):
            return meaning.format(base)
    return None


def parts(lemma: str, word_class: WordClass | None, known: Vocabulary) -> tuple[str, str] | None:
    """The two lemmas of a compound. Of several ways to cut it, the one with common, even parts."""
    found = [
        (first, head)
        for cut in range(2, len(lemma) - 1)
        if (head := lemma[cut:]) not in _SUFFIXES and known.has(head, word_class)
        for first in _unlinked(lemma[:cut])
        if first not in _PREFIXES and any(known.has(first, each) for each in _FIRST_PARTS)
        if all(known.is_common(part) or len(part) > 4 for part in (first, head))
        if (len(first) > 2 or first in _SHORT_FIRSTS) and (len(head) > 2 or head in _SHORT_HEADS)
        if _is_related(lemma, [first, head], known)
    ]

    def plausibility(pair: tuple[str, str]) -> tuple[int, float]:
        alike = sum(known.likeness(lemma, part) or 0 for part in pair)
        evenness = min(map(len, pair)) / 10
        return sum(map(known.is_common, pair)), alike + evenness + known.has(pair[0], NOUN) / 4

    return max(found, key=plausibility, default=None)


def _is_related(lemma: str, sources: list[str], known: Vocabulary) -> bool:
    likenesses = [known.likeness(lemma, source) for source in sources]
    return len(lemma) >= _TOO_LONG_FOR_CHANCE or any((each or 0) >= _RELATED for each in likenesses)


def _unlinked(first: str) -> Iterator[str]:
    """The lemmas that a first part may stand for: ARBEJDS-, JULE- and HATTE- have a link."""
    yield first
    if first.endswith("s"):
        yield from (first[:-1], first[:-1] + "e")
    elif first.endswith("e") and len(first) > 2:
        yield first[:-2] if first[-2] == first[-3] else first[:-1]
