"""Looking words up, searching for them, and suggesting new ones."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response
from pydantic import Field

from ordspil.web.api.bodies import Body
from ordspil.web.api.dependencies import ClientDep, ContactDep, SuggestionsDep, WordsDep
from ordspil.web.contact import Contact
from ordspil.web.danish.grammar import Meaning, meanings
from ordspil.web.http import quotas, refusals
from ordspil.web.http.client import Client
from ordspil.words import Lexicon, is_playable, normalise, search
from ordspil.words.letter_words import LETTER_WORDS
from ordspil.words.lexicon import WhyNot

MAX_WORDS = 16
PAGE_SIZE = 120

router = APIRouter(prefix="/api/words", tags=["words"])

Typed = Annotated[str, Field(max_length=search.MAX_QUERY)]
PageNumber = Annotated[int, Query(ge=1, le=1_000_000)]
ListName = Literal["2", "3", "C", "X", "Z"]


class Suggesting(Body):
    word: Typed


@dataclass(frozen=True, slots=True)
class CheckedWord:
    word: str
    valid: bool
    playable: bool
    common: bool
    known: bool
    rude: bool
    why_not: WhyNot | None
    letter_word: str | None
    """What the word means, if only the house rule `letter_words` lets it in."""
    explanation: str | None
    """What the likeliest of the `meanings` means."""
    meanings: list[Meaning]


@dataclass(frozen=True, slots=True)
class CheckedWords:
    words: list[CheckedWord]
    contact: Contact
    """Who decides on suggested words. A field that the host has not set is null."""


@dataclass(frozen=True, slots=True)
class FoundWord:
    word: str
    common: bool


@dataclass(frozen=True, slots=True)
class FoundWords:
    words: list[FoundWord]
    page: int
    pages: int
    total: int


@router.get("/check")
def check_words(
    words: WordsDep, contact: ContactDep, word: Annotated[list[Typed], Query(max_length=MAX_WORDS)]
) -> CheckedWords:
    """Whether each word is valid, what it is a form of, and what it means."""
    checked = [_checked(words, each) for each in dict.fromkeys(map(normalise, word))]
    return CheckedWords(checked, contact)


@router.get("/letters")
def words_from_letters(
    client: ClientDep, words: WordsDep, query: str, page: PageNumber = 1
) -> FoundWords:
    """The words that some or all of the letters spell, longest first. ? is a blank."""
    return _page(client, words, lambda: search.from_letters(words, query), page)


@router.get("/pattern")
def words_by_pattern(
    client: ClientDep, words: WordsDep, query: str, page: PageNumber = 1
) -> FoundWords:
    """The words that fit, shortest first. ? is one letter, and * any number."""
    return _page(client, words, lambda: search.by_pattern(words, query), page)


@router.get("/lists")
def word_list(
    client: ClientDep, words: WordsDep, query: ListName, page: PageNumber = 1
) -> FoundWords:
    """The words of two or of three letters, or those with a C, an X or a Z."""
    if query.isdigit():
        return _page(client, words, lambda: search.of_length(words, int(query)), page)
    return _page(client, words, lambda: search.with_any_of(words, query), page)


@router.post("/suggestions", status_code=204)
def suggest_word(
    client: ClientDep, words: WordsDep, suggestions: SuggestionsDep, body: Suggesting
) -> Response:
    """Ask the host to add a word."""
    client.spend(quotas.SUGGESTIONS)
    suggestions.suggest(body.word, words)
    return Response(status_code=204)


def _checked(words: Lexicon, word: str) -> CheckedWord:
    found = meanings(words.readings(word))
    return CheckedWord(
        word=word,
        valid=word in words,
        playable=is_playable(word),
        common=words.is_common(word),
        known=words.is_known(word),
        rude=words.is_rude(word),
        why_not=words.why_not(word),
        letter_word=None if word in words else LETTER_WORDS.get(word),
        explanation=found[0].explanation if found else None,
        meanings=found,
    )


def _page(
    client: Client, words: Lexicon, find: Callable[[], search.Matches], number: int
) -> FoundWords:
    client.spend(quotas.SEARCHES)
    try:
        page = find().page(number, PAGE_SIZE)
    except search.BadQuery as error:
        raise refusals.BadSearch(error.reason) from error
    found = [FoundWord(word, words.is_common(word)) for word in page.words]
    return FoundWords(found, page.number, page.pages, page.total)
