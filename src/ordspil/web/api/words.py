"""Looking words up, searching for them, and suggesting new ones."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Response
from pydantic import Field

from ordspil.web import limits, refusals
from ordspil.web.api.bodies import Body
from ordspil.web.api.visit import Visitor
from ordspil.web.danish.grammar import meanings
from ordspil.web.replies import Json
from ordspil.words import Lexicon, is_playable, normalise, search

MAX_WORDS = 16
PAGE_SIZE = 120

router = APIRouter(prefix="/api/words", tags=["words"])

Typed = Annotated[str, Field(max_length=search.MAX_QUERY)]
PageNumber = Annotated[int, Query(ge=1, le=1_000_000)]
ListName = Literal["2", "3", "C", "X", "Z"]


class Suggesting(Body):
    word: Typed


@router.get("/check")
def check_words(visit: Visitor, word: Annotated[list[Typed], Query(max_length=MAX_WORDS)]) -> Json:
    """Whether each word is valid, and what it is a form of."""
    words = visit.site.tables.words()
    return Json({"words": [_entry(words, each) for each in dict.fromkeys(map(normalise, word))]})


@router.get("/letters")
def words_from_letters(visit: Visitor, query: str, page: PageNumber = 1) -> Json:
    """The words that some or all of the letters spell, longest first. ? is a blank."""
    return _page(visit, lambda words: search.from_letters(words, query), page)


@router.get("/pattern")
def words_by_pattern(visit: Visitor, query: str, page: PageNumber = 1) -> Json:
    """The words that fit, shortest first. ? is one letter, and * any number."""
    return _page(visit, lambda words: search.by_pattern(words, query), page)


@router.get("/lists")
def word_list(visit: Visitor, query: ListName, page: PageNumber = 1) -> Json:
    """The words of two or of three letters, or those with a C, an X or a Z."""
    if query.isdigit():
        return _page(visit, lambda words: search.of_length(words, int(query)), page)
    return _page(visit, lambda words: search.with_any_of(words, query), page)


@router.post("/suggestions", status_code=204)
def suggest_word(visit: Visitor, body: Suggesting) -> Response:
    """Ask the host to add a word."""
    visit.spend(limits.SUGGESTIONS)
    word = normalise(body.word)
    if not is_playable(word):
        raise refusals.UnplayableWord
    if word in visit.site.tables.words():
        raise refusals.AlreadyAWord(word)
    visit.site.suggestions.add(word, visit.site.tables.clock())
    return Response(status_code=204)


def _entry(words: Lexicon, word: str) -> dict[str, Any]:
    return {
        "word": word,
        "valid": word in words,
        "playable": is_playable(word),
        "common": words.is_common(word),
        "rude": words.is_rude(word),
        "meanings": meanings(words.readings(word)),
    }


def _page(visit: Visitor, find: Callable[[Lexicon], search.Matches], number: int) -> Json:
    visit.spend(limits.SEARCHES)
    words = visit.site.tables.words()
    try:
        page = find(words).page(number, PAGE_SIZE)
    except search.BadQuery as error:
        raise refusals.BadSearch(error.reason) from error
    found = [{"word": word, "common": words.is_common(word)} for word in page.words]
    return Json({"words": found, "page": page.number, "pages": page.pages, "total": page.total})
