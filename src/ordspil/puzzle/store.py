"""Each day's puzzle, and each browser's tries at it."""

from datetime import date

from pydantic import TypeAdapter
from sqlalchemy import Connection, Integer, cast, delete, func, insert, literal, select

from ordspil.ids import Browser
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

    def tries(self, browser: Browser, day: date) -> tuple[Placement, ...]:
        query = select(tries.c.placement).where(tries.c.browser == browser, tries.c.day == day)
        with self._database.read() as connection:
            stored = connection.scalars(query.order_by(tries.c.number))
            return tuple(map(_PLACEMENT.validate_json, stored))

    def add_try(
        self, browser: Browser, day: date, number: int, move: Placement, *, solved: bool
    ) -> None:
        """Raises Conflict if another try has taken the number."""
        row = {"browser": browser, "day": day, "number": number, "solved": solved}
        with self._database.write() as connection:
            connection.execute(
                insert(tries), {**row, "placement": _PLACEMENT.dump_json(move).decode()}
            )

    def days(self, browser: Browser) -> dict[date, bool]:
        """Each day on which the browser has tried, and whether it found the answer."""
        with self._database.read() as connection:
            return {day: solved for day, (solved, _) in _progress(connection, browser).items()}

    def share(self, giver: Browser, taker: Browser) -> None:
        """Give the taker the giver's tries for each day on which the giver came further."""
        with self._database.write() as connection:
            own = _progress(connection, taker)
            given = _progress(connection, giver)
            days = [day for day in given if day not in own or given[day] > own[day]]
            kept = [column for column in tries.c if column is not tries.c.browser]
            rows = select(literal(taker), *kept).where(
                tries.c.browser == giver, tries.c.day.in_(days)
            )
            connection.execute(delete(tries).where(tries.c.browser == taker, tries.c.day.in_(days)))
            copy = upsert(connection, tries).from_select([tries.c.browser, *kept], rows)
            connection.execute(copy.on_conflict_do_nothing())

    def forget(self, browser: Browser) -> None:
        with self._database.write() as connection:
            connection.execute(delete(tries).where(tries.c.browser == browser))


def _progress(connection: Connection, browser: Browser) -> dict[date, tuple[bool, int]]:
    """For each day, whether the puzzle was solved, and how many tries were used."""
    query = (
        select(tries.c.day, func.max(cast(tries.c.solved, Integer)), func.count())
        .where(tries.c.browser == browser)
        .group_by(tries.c.day)
    )
    return {day: (bool(solved), used) for day, solved, used in connection.execute(query)}
