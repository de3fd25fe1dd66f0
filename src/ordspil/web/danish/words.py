"""The refusals of the dictionary."""

from ordspil.web.danish.wording import Wording
from ordspil.web.http import refusals
from ordspil.wordedits.refusals import AlreadyAWord, SuggestionsFull, UnplayableWord
from ordspil.words import MAX_LENGTH, MIN_LENGTH
from ordspil.words.search import MAX_LETTERS

_SEARCH_FAULTS = {
    "empty": "Skriv mindst ét bogstav.",
    "too_long": f"Du kan højst søge med {MAX_LETTERS} bogstaver.",
    "bad_character": "Brug kun bogstaverne fra A til Å og tegnene ? og *.",
}

WORDING: Wording = {
    refusals.BadSearch: lambda refusal: _SEARCH_FAULTS[refusal.fault],
    UnplayableWord: (f"Et ord skal have {MIN_LENGTH} til {MAX_LENGTH} bogstaver fra A til Å."),
    AlreadyAWord: lambda refusal: f"{refusal.word} står allerede i ordlisten.",
    SuggestionsFull: "Der venter så mange forslag, at vi ikke kan tage imod flere lige nu.",
}
