"""The words for the drills."""

from dataclasses import dataclass
from random import Random

from fastapi import APIRouter

from ordspil.practice import drills
from ordspil.web.api.dependencies import ClientDep, WordsDep
from ordspil.web.http import quotas

router = APIRouter(prefix="/api/drills", tags=["practice"])


@dataclass(frozen=True, slots=True)
class AnagramRound:
    racks: tuple[drills.Anagram, ...]


@router.get("/two-letter-words")
def get_two_letter_words(client: ClientDep, words: WordsDep) -> drills.TwoLetterWords:
    """All of them that are not rude, and pairs of letters that only look like words."""
    client.spend(quotas.PRACTICE)
    return drills.two_letter_words(words)


@router.get("/anagrams")
def get_anagrams(client: ClientDep, words: WordsDep) -> AnagramRound:
    """A new round of jumbled racks, each with its answers."""
    client.spend(quotas.PRACTICE)
    return AnagramRound(drills.anagram_round(words, Random()))
