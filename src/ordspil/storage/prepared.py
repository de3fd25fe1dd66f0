"""Statements that are compiled once, for the paths that every move and every page takes.

SQLAlchemy takes several times as long to build and bind a small query as the database to answer it.
"""

from collections.abc import Collection, Mapping, Sequence
from itertools import cycle, groupby
from typing import Any, NamedTuple

from sqlalchemy import BindParameter, ClauseElement, Connection, CursorResult, bindparam
from sqlalchemy.sql.compiler import SQLCompiler

IDS: BindParameter[Any] = bindparam("ids", expanding=True)
"""For `in_`: the ids that `Prepared.run` is given."""


class _Sql(NamedTuple):
    text: str
    order: Sequence[str] | None
    """Of the parameters, if the driver takes them by position."""
    constants: Mapping[str, Any]

    def arguments(self, values: Mapping[str, Any]) -> Any:
        named = {**self.constants, **values}
        return named if self.order is None else tuple(map(named.__getitem__, self.order))


class Prepared:
    """Values pass as the driver takes and gives them, so a Boolean may come back as 0 or 1."""

    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._compiled: dict[tuple[str, int, tuple[str, ...]], _Sql] = {}

    def run(
        self, connection: Connection, ids: Collection[str] = (), **values: Any
    ) -> "CursorResult[*tuple[Any, ...]]":
        # The list is padded to a power of two, so that few lengths need compiling.
        length = 1 << (len(ids) - 1).bit_length() if ids else 0
        sql = self._sql(connection, length, tuple(values))
        values.update(zip(map("ids_{}".format, range(1, length + 1)), cycle(ids)))
        return connection.exec_driver_sql(sql.text, sql.arguments(values))

    def run_each(self, connection: Connection, rows: Sequence[Mapping[str, Any]]) -> None:
        """Once for each row, in any order. An INSERT or an UPDATE sets the columns it names."""
        for names, alike in groupby(sorted(rows, key=tuple), key=tuple):
            sql = self._sql(connection, 0, names)
            connection.exec_driver_sql(sql.text, list(map(sql.arguments, alike)))

    def _sql(self, connection: Connection, length: int, names: tuple[str, ...]) -> _Sql:
        key = (connection.dialect.name, length, names)
        if key not in self._compiled:
            compiled = self._statement.compile(connection, column_keys=list(names))
            assert isinstance(compiled, SQLCompiler)
            blank = {**dict.fromkeys(names), "ids": [""] * length}
            state = compiled.construct_expanded_state(blank)
            self._compiled[key] = _Sql(state.statement, state.positiontup, state.parameters)
        return self._compiled[key]
