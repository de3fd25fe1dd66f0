"""How far one player has come with one puzzle."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from ordspil.ids import DeviceId
from ordspil.ordkamp.board import Tile
from ordspil.ordkamp.placement import Placement
from ordspil.ordkamp.puzzle import Puzzle
from ordspil.puzzle.refusals import PuzzleFinished
from ordspil.puzzle.store import Key, TryStore
from ordspil.puzzle.view import ProgressView, Try
from ordspil.storage.database import Conflict
from ordspil.words import Lexicon

TRIES = 4

View = TypeVar("View", bound=ProgressView)


@dataclass(frozen=True, slots=True)
class Progress:
    puzzle: Puzzle
    owner: DeviceId
    stored: tuple[Placement, ...]
    """The tries under `owner` in the table that the next one goes to."""
    carried_over: tuple[Placement, ...] = ()
    """At an earlier day's puzzle, those that were made on the day."""

    @property
    def tries(self) -> tuple[Placement, ...]:
        """Linking devices can join runs that go on past the answer, or past the limit."""
        tries = (self.carried_over + self.stored)[:TRIES]
        ends = (count for count, move in enumerate(tries, 1) if self.puzzle.is_solved_by(move))
        return tries[: next(ends, TRIES)]

    @property
    def solved(self) -> bool:
        return any(map(self.puzzle.is_solved_by, self.tries))

    @property
    def finished(self) -> bool:
        return self.solved or len(self.tries) >= TRIES

    def view(self, kind: type[View], **more: Any) -> View:
        """The answer is in it only once the player has finished."""
        puzzle = self.puzzle
        return kind(
            rules=puzzle.rules,
            board=puzzle.board,
            rack=puzzle.rack,
            target=puzzle.answer.score,
            moves=len(puzzle.scores),
            max_tries=TRIES,
            tries=tuple(
                Try(
                    move.tiles,
                    move.words,
                    move.score,
                    puzzle.rank(move),
                    puzzle.shared_squares(move),
                )
                for move in self.tries
            ),
            solved=self.solved,
            answer=puzzle.answer if self.finished else None,
            **more,
        )


def spend_try(
    load: Callable[[], Progress],
    store: TryStore[Key],
    key: Key,
    tiles: Iterable[Tile],
    words: Lexicon,
) -> None:
    """A move that is refused, or that has been tried before, spends none."""
    laid = tuple(sorted(tiles))
    while True:
        progress = load()
        if any(earlier.tiles == laid for earlier in progress.tries):
            return
        if progress.finished:
            raise PuzzleFinished
        move = progress.puzzle.judge(laid, words)
        solved = progress.puzzle.is_solved_by(move)
        with suppress(Conflict):  # Another try came first, which can happen only TRIES times.
            store.add(progress.owner, key, len(progress.stored), move, solved=solved)
            return
