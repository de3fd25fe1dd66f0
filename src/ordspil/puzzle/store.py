"""The stored puzzles, and each player's tries at them."""

from dataclasses import dataclass
from datetime import date
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import TypeAdapter
from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Integer,
    cast,
    delete,
    func,
    insert,
    literal,
    select,
    tuple_,
)

from ordspil.ids import DeviceId, Player
from ordspil.ordkamp.placement import Placement
from ordspil.ordkamp.puzzle import Puzzle
from ordspil.storage.database import Database
from ordspil.storage.schema import archive_tries, extra_puzzles, puzzle_tries, puzzles
from ordspil.storage.upsert import upsert

PuzzleId = date | int
"""A daily puzzle's day, or an extra puzzle's number."""

Key = TypeVar("Key")


@dataclass(frozen=True, slots=True)
class _AnswerOnly:
    answer: Placement


_PUZZLE = TypeAdapter(Puzzle)
_ANSWER_ONLY = TypeAdapter(_AnswerOnly)
_PLACEMENT = TypeAdapter(Placement)


class Run(NamedTuple):
    """The tries under one id at one puzzle."""

    owner: DeviceId
    solved: bool
    used: int

    @property
    def rank(self) -> tuple[bool, int]:
        """Solved in the fewest tries is best. Of unsolved runs, the longest counts."""
        return self.solved, -self.used if self.solved else self.used


class TryStore(Generic[Key]):
    """A table of tries. `key` is its column that names the puzzle."""

    def __init__(self, database: Database, key: Column[Key]) -> None:
        self._database = database
        self._key = key

    def at(self, player: Player, key: Key) -> tuple[DeviceId, tuple[Placement, ...]]:
        """The player's tries at a puzzle, and the id that they are stored under."""
        tries = self._key.table
        with self._database.read() as connection:
            run = _best_runs(connection, self._key, player, self._key == key).get(key)
            if run is None:
                return player.id, ()
            query = select(tries.c.placement).where(tries.c.browser == run.owner, self._key == key)
            stored = connection.scalars(query.order_by(tries.c.number))
            return run.owner, tuple(map(_PLACEMENT.validate_json, stored))

    def add(self, owner: DeviceId, key: Key, number: int, move: Placement, *, solved: bool) -> None:
        """Raises Conflict if another try has taken the number."""
        row = {"browser": owner, self._key.name: key, "number": number, "solved": solved}
        with self._database.write() as connection:
            connection.execute(
                insert(self._key.table), {**row, "placement": _PLACEMENT.dump_json(move).decode()}
            )

    def runs(self, player: Player) -> dict[Key, Run]:
        """For each puzzle that the player has tried."""
        with self._database.read() as connection:
            return _best_runs(connection, self._key, player)


class PuzzleStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.daily_tries: TryStore[date] = TryStore(database, puzzle_tries.c.day)
        """Made on the puzzle's own day. Only these count towards a streak."""
        self.archive_tries: TryStore[str] = TryStore(database, archive_tries.c.puzzle)

    def puzzle(self, puzzle_id: PuzzleId) -> Puzzle | None:
        key = _key_for(puzzle_id)
        with self._database.read() as connection:
            stored = connection.scalar(select(key.table.c.puzzle).where(key == puzzle_id))
        return None if stored is None else _PUZZLE.validate_json(stored)

    def offer(self, puzzle_id: PuzzleId, puzzle: Puzzle) -> None:
        """Store the puzzle, unless that day or number has one."""
        key = _key_for(puzzle_id)
        row = {key.name: puzzle_id, "puzzle": _PUZZLE.dump_json(puzzle).decode()}
        with self._database.write() as connection:
            connection.execute(upsert(connection, key.table).on_conflict_do_nothing(), row)

    def answers(self, first: PuzzleId, last: PuzzleId) -> set[str]:
        """The main words of the stored answers from one day to another, or one number."""
        key = _key_for(first)
        with self._database.read() as connection:
            query = select(key.table.c.puzzle).where(key.between(first, last))
            stored = connection.scalars(query).all()
        return {_ANSWER_ONLY.validate_json(each).answer.words[0].word for each in stored}


def share_tries(connection: Connection, giver: Player, taker: Player) -> None:
    """Give the taker a copy of the giver's tries for each day on which the giver did better."""
    tries = puzzle_tries
    own = _best_runs(connection, tries.c.day, taker)
    better = [
        (day, run.owner)
        for day, run in _best_runs(connection, tries.c.day, giver).items()
        if day not in own or run.rank > own[day].rank
    ]
    days = [day for day, _ in better]
    connection.execute(delete(tries).where(tries.c.browser == taker.id, tries.c.day.in_(days)))
    kept = [column for column in tries.c if column is not tries.c.browser]
    rows = select(literal(taker.id), *kept).where(tuple_(tries.c.day, tries.c.browser).in_(better))
    connection.execute(insert(tries).from_select([tries.c.browser, *kept], rows))


def forget_tries(connection: Connection, player: Player) -> None:
    for tries in (puzzle_tries, archive_tries):
        connection.execute(delete(tries).where(tries.c.browser.in_(player.ids)))


def _key_for(puzzle_id: PuzzleId) -> Column[Any]:
    return puzzles.c.day if isinstance(puzzle_id, date) else extra_puzzles.c.number


def _best_runs(
    connection: Connection, key: Column[Key], player: Player, *conditions: ColumnElement[bool]
) -> dict[Key, Run]:
    """A player has several runs at a puzzle if their devices tried it before they were linked."""
    tries = key.table
    query = (
        select(key, tries.c.browser, func.max(cast(tries.c.solved, Integer)), func.count())
        .where(tries.c.browser.in_(player.ids), *conditions)
        .group_by(key, tries.c.browser)
    )
    found = connection.execute(query)
    runs = [(puzzle, Run(owner, bool(solved), used)) for puzzle, owner, solved, used in found]
    return dict(sorted(runs, key=lambda each: (each[1].rank, each[1].owner)))
