"""Each day's puzzle, and each player's tries at it."""

from datetime import date
from typing import NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import (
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
from ordspil.storage.schema import puzzle_tries as tries
from ordspil.storage.schema import puzzles
from ordspil.storage.upsert import upsert

_PUZZLE = TypeAdapter(Puzzle)
_PLACEMENT = TypeAdapter(Placement)


class PuzzleStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def puzzle(self, day: date) -> Puzzle | None:
        with self._database.read() as connection:
            stored = connection.scalar(select(puzzles.c.puzzle).where(puzzles.c.day == day))
        return None if stored is None else _PUZZLE.validate_json(stored)

    def offer(self, day: date, puzzle: Puzzle) -> None:
        """Make this the day's puzzle, unless it has one."""
        row = {"day": day, "puzzle": _PUZZLE.dump_json(puzzle).decode()}
        with self._database.write() as connection:
            connection.execute(upsert(connection, puzzles).on_conflict_do_nothing(), row)

    def tries(self, player: Player, day: date) -> tuple[DeviceId, tuple[Placement, ...]]:
        """The player's tries on a day, and the id that they are stored under."""
        with self._database.read() as connection:
            run = _best_runs(connection, player, tries.c.day == day).get(day)
            if run is None:
                return player.id, ()
            query = select(tries.c.placement).where(
                tries.c.browser == run.owner, tries.c.day == day
            )
            stored = connection.scalars(query.order_by(tries.c.number))
            return run.owner, tuple(map(_PLACEMENT.validate_json, stored))

    def add_try(
        self, owner: DeviceId, day: date, number: int, move: Placement, *, solved: bool
    ) -> None:
        """Raises Conflict if another try has taken the number."""
        row = {"browser": owner, "day": day, "number": number, "solved": solved}
        with self._database.write() as connection:
            connection.execute(
                insert(tries), {**row, "placement": _PLACEMENT.dump_json(move).decode()}
            )

    def days(self, player: Player) -> dict[date, bool]:
        """Each day on which the player has tried, and whether they found the answer."""
        with self._database.read() as connection:
            return {day: run.solved for day, run in _best_runs(connection, player).items()}


def share_tries(connection: Connection, giver: Player, taker: Player) -> None:
    """Give the taker a copy of the giver's tries for each day on which the giver did better."""
    own = _best_runs(connection, taker)
    better = [
        (day, run.owner)
        for day, run in _best_runs(connection, giver).items()
        if day not in own or run.rank > own[day].rank
    ]
    days = [day for day, _ in better]
    connection.execute(delete(tries).where(tries.c.browser == taker.id, tries.c.day.in_(days)))
    kept = [column for column in tries.c if column is not tries.c.browser]
    rows = select(literal(taker.id), *kept).where(tuple_(tries.c.day, tries.c.browser).in_(better))
    connection.execute(insert(tries).from_select([tries.c.browser, *kept], rows))


def forget_tries(connection: Connection, player: Player) -> None:
    connection.execute(delete(tries).where(tries.c.browser.in_(player.ids)))


class _Run(NamedTuple):
    """The tries under one id on one day."""

    owner: DeviceId
    solved: bool
    used: int

    @property
    def rank(self) -> tuple[bool, int]:
        """Solved in the fewest tries is best. Of unsolved runs, the longest counts."""
        return self.solved, -self.used if self.solved else self.used


def _best_runs(
    connection: Connection, player: Player, *conditions: ColumnElement[bool]
) -> dict[date, _Run]:
    """A player has several runs on a day if their devices tried it before they were linked."""
    query = (
        select(tries.c.day, tries.c.browser, func.max(cast(tries.c.solved, Integer)), func.count())
        .where(tries.c.browser.in_(player.ids), *conditions)
        .group_by(tries.c.day, tries.c.browser)
    )
    found = connection.execute(query)
    runs = [(day, _Run(owner, bool(solved), used)) for day, owner, solved, used in found]
    return dict(sorted(runs, key=lambda each: (each[1].rank, each[1].owner)))
