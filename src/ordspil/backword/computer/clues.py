"""What a guesser can read from its view about the word in play."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from ordspil.backword.cards import DECK
from ordspil.backword.events import Revealed
from ordspil.backword.index import Index
from ordspil.backword.news import RoundBegan
from ordspil.backword.view import View, WordView


@dataclass(frozen=True, slots=True)
class Clues:
    word: WordView
    direction: str
    tokens: int
    rivals: int
    """How many others still have a token for this word."""
    unseen: Counter[str]
    """The cards that the maker may have been dealt."""
    makers_words: tuple[str, ...]
    """What the maker laid in earlier rounds."""

    @classmethod
    def of(cls, view: View) -> Self:
        word, seat = view.word, view.seat
        assert word is not None
        assert seat is not None
        seen, makers_words = "", []
        for news in view.events:
            if isinstance(news, RoundBegan):
                seen = view.hand or ""
            elif isinstance(news, Revealed) and news.maker == word.maker:
                makers_words.append(news.word)
            elif isinstance(news, Revealed) and news.maker != seat:
                seen += news.word
        others = (n for other, n in enumerate(view.tokens) if other not in (seat, word.maker))
        return cls(
            word,
            view.options.direction,
            view.tokens[seat],
            sum(map(bool, others)),
            DECK - Counter(seen),
            tuple(makers_words),
        )

    @property
    def face_down(self) -> int:
        """How many cards are not turned, which is what a right guess scores."""
        return self.word.length - len(self.word.turned)

    def count(self, index: Index) -> int:
        """How many words fit the turned cards, tried or not."""
        return index[self.word.length].showing(self.word.turned, self.direction).bit_count()

    def candidates(self, index: Index) -> Iterator[str]:
        """The words that fit the turned cards and are untried, the most often dealt first."""
        group = index[self.word.length]
        fitting = group.words(group.showing(self.word.turned, self.direction))
        return (word for word in fitting if word not in self.word.wrong)
