"""The words for two short drills. The page judges the answers, and the server keeps no score."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, product
from random import Random

from ordspil.ordkamp.board import without
from ordspil.ordkamp.ruleset import RACK_SIZE, standard
from ordspil.words import ALPHABET, Feature, Lexicon, search
from ordspil.words.derived import per_list
from ordspil.words.explanations import explanation
from ordspil.words.family import hides_rude_word, is_family_word
from ordspil.words.letter_words import LETTER_WORDS

RACKS_IN_A_ROUND = 5

_VOWELS = "AEIOUYÆØÅ"
# Nobody thinks of these forms when they look for a word.
_ODD_FORMS = {Feature.IMPERATIVE, Feature.GENITIVE, Feature.PASSIVE}
_SHUFFLES = 20


@dataclass(frozen=True, slots=True)
class DrillWord:
    word: str
    common: bool
    lemma: str | None
    """What the explanation is of, if the word is a form of another."""
    explanation: str | None


@dataclass(frozen=True, slots=True)
class TwoLetterWords:
    words: tuple[DrillWord, ...]
    decoys: tuple[str, ...]
    """Pairs of a vowel and a consonant that are no word under any house rule."""


@dataclass(frozen=True, slots=True)
class Anagram:
    letters: str
    answers: tuple[DrillWord, ...]
    """Every valid word of all the letters. The first is common, and has an explanation."""


@per_list
def two_letter_words(words: Lexicon) -> TwoLetterWords:
    letters = [letter for letter in ALPHABET if standard().counts.get(letter)]
    pairs = (a + b for a, b in product(letters, repeat=2) if (a in _VOWELS) != (b in _VOWELS))
    return TwoLetterWords(
        tuple(_explained(words, word) for word in words.words(polite_only=True, max_length=2)),
        tuple(
            pair
            for pair in pairs
            if not (pair in words or pair in LETTER_WORDS or words.is_rude(pair))
        ),
    )


def anagram_round(words: Lexicon, chance: Random) -> tuple[Anagram, ...]:
    """Racks that all differ. There are fewer only if the list has too few words."""
    return tuple(islice(_anagrams(words, chance), RACKS_IN_A_ROUND))


def _anagrams(words: Lexicon, chance: Random) -> Iterator[Anagram]:
    candidates, used = _rack_words(words), set[str]()
    for word in chance.sample(candidates, len(candidates)):
        if word in used or not _is_easily_thought_of(words, word):
            continue
        answers = {each for each in search.from_letters(words, word) if len(each) == RACK_SIZE}
        letters = _jumbled(words, word, answers, chance)
        if letters and not any(map(words.is_rude, answers)):
            used |= answers
            in_order = (word, *sorted(answers - {word}))
            yield Anagram(letters, tuple(_explained(words, each) for each in in_order))


@per_list
def _rack_words(words: Lexicon) -> list[str]:
    """The family's words that fill a rack without a blank."""
    tiles = standard().tiles
    return [
        word
        for word in words.words(common_only=True, max_length=RACK_SIZE)
        if len(word) == RACK_SIZE and is_family_word(words, word) and not without(word, tiles)
    ]


def _is_easily_thought_of(words: Lexicon, word: str) -> bool:
    is_explained = explanation(words, word) is not None
    return is_explained and _ODD_FORMS.isdisjoint(words.readings(word)[0].inflection)


def _jumbled(words: Lexicon, word: str, answers: set[str], chance: Random) -> str | None:
    orders = ("".join(chance.sample(word, len(word))) for _ in range(_SHUFFLES))
    fit = (each for each in orders if each not in answers and not hides_rude_word(words, each))
    return next(fit, None)


def _explained(words: Lexicon, word: str) -> DrillWord:
    lemma = next((reading.lemma for reading in words.readings(word)), word)
    is_a_form = lemma.upper() != word
    return DrillWord(
        word, words.is_common(word), lemma if is_a_form else None, explanation(words, word)
    )
