"""The refusals of the dictionary, and of words that it lacks."""

from ordspil.game import NotAWord
from ordspil.web.danish.wording import Wording, list_of
from ordspil.web.http import refusals
from ordspil.wordedits.refusals import AlreadyAWord, SuggestionsFull, UnplayableWord
from ordspil.words import MAX_LENGTH, MIN_LENGTH
from ordspil.words.letter_words import LETTER_WORDS
from ordspil.words.search import MAX_LETTERS

_SEARCH_FAULTS = {
    "empty": "Skriv mindst ét bogstav.",
    "too_long": f"Du kan højst søge med {MAX_LETTERS} bogstaver.",
    "bad_character": "Brug kun bogstaverne fra A til Å og tegnene ? og *.",
}

# What is said of one word, and of several.
_NOT_A_WORD = {
    None: ("står ikke i ordlisten", "står ikke i ordlisten"),
    "name": ("er et navn, og navne tæller ikke", "er navne, og navne tæller ikke"),
    "abbreviation": ("er en forkortelse og tæller ikke", "er forkortelser og tæller ikke"),
    "letter_word": (
        "er en forkortelse, som kun tæller med Ordkamps husregel Bogstavord",
        "er forkortelser, som kun tæller med Ordkamps husregel Bogstavord",
    ),
}


def _not_a_word(refusal: NotAWord) -> str:
    by_cause: dict[str | None, list[str]] = {}
    for word in refusal.words:
        cause = "letter_word" if word in LETTER_WORDS else refusal.why_not.get(word)
        by_cause.setdefault(cause, []).append(word)
    return " ".join(
        f"{list_of(words)} {_NOT_A_WORD[cause][len(words) > 1]}."
        for cause, words in by_cause.items()
    )


WORDING: Wording = {
    NotAWord: _not_a_word,
    refusals.BadSearch: lambda refusal: _SEARCH_FAULTS[refusal.fault],
    UnplayableWord: (f"Et ord skal have {MIN_LENGTH} til {MAX_LENGTH} bogstaver fra A til Å."),
    AlreadyAWord: lambda refusal: f"{refusal.word} står allerede i ordlisten.",
    SuggestionsFull: "Der venter så mange forslag, at vi ikke kan tage imod flere lige nu.",
}
