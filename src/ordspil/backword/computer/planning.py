"""Whether a token is worth more now, or after the next card.

The candidates form a tree: each card that could be turned next leads to the words that have it.
At every node the guesser tries the likeliest word or waits, whichever is expected to score more.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple


class Candidate(NamedTuple):
    weight: float
    word: str


class GuessTree:
    """The words that fit some turned cards, likeliest first."""

    def __init__(
        self, candidates: Sequence[Candidate], face_down: Sequence[int], survival: float
    ) -> None:
        """`face_down` has the places still to be turned, in order.

        `survival` is the chance that no rival names the word before the next card is up.
        """
        self._candidates = candidates
        self._face_down = face_down
        self._survival = survival
        self._branches: dict[str, GuessTree] | None = None
        self._values: dict[tuple[int, int], float] = {}

    def guess_is_best(self, tokens: int) -> bool:
        return self._guessing(0, tokens) >= self._waiting(0, tokens)

    def _value(self, tried: int, tokens: int) -> float:
        """Expected points, weighted, once so many of the likeliest words have proved wrong."""
        if len(self._candidates) - tried <= tokens or len(self._face_down) == 1 or not tokens:
            affordable = self._candidates[tried : tried + tokens]
            return len(self._face_down) * sum(weight for weight, _ in affordable)
        if (tried, tokens) not in self._values:
            best = max(self._guessing(tried, tokens), self._waiting(tried, tokens))
            self._values[tried, tokens] = best
        return self._values[tried, tokens]

    def _guessing(self, tried: int, tokens: int) -> float:
        now = self._candidates[tried].weight * len(self._face_down)
        return now + self._value(tried + 1, tokens - 1)

    def _waiting(self, tried: int, tokens: int) -> float:
        if len(self._face_down) == 1:
            return 0
        place = self._face_down[0]
        if self._branches is None:
            self._branches = self._split(place)
        ruled_out = [word[place] for _, word in self._candidates[:tried]]
        return self._survival * sum(
            branch._value(ruled_out.count(letter), tokens)
            for letter, branch in self._branches.items()
        )

    def _split(self, place: int) -> dict[str, "GuessTree"]:
        groups = defaultdict(list)
        for candidate in self._candidates:
            groups[candidate.word[place]].append(candidate)
        rest = self._face_down[1:]
        return {letter: GuessTree(group, rest, self._survival) for letter, group in groups.items()}
