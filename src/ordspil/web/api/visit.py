"""What a route knows of its request: the site, the browser, and how to show it a table."""

from dataclasses import dataclass
from typing import Annotated

from anyio import to_thread
from fastapi import Depends, Query
from starlette.requests import HTTPConnection

from ordspil.tables.seats import Browser
from ordspil.tables.service import Change
from ordspil.tables.table import Moment, Table
from ordspil.tables.views import table_view
from ordspil.web.addresses import shareable_url
from ordspil.web.identity import Identity
from ordspil.web.limits import Quota
from ordspil.web.replies import Json
from ordspil.web.site import Site


@dataclass(frozen=True, slots=True)
class Visit:
    connection: HTTPConnection
    site: Site
    identity: Identity

    @property
    def browser(self) -> Browser:
        return self.identity.browser

    def spend(self, quota: Quota) -> None:
        self.site.limits.spend(quota, self.connection)

    def table(self, game_id: str) -> Table:
        return self.site.tables.get(game_id, self.browser)

    async def table_quickly(self, game_id: str) -> Table:
        """For use on the event loop. Reading SQLite never waits, and costs less than a thread."""
        if self.site.database.is_sqlite:
            return self.table(game_id)
        return await to_thread.run_sync(self.table, game_id)

    def change(self, game_id: str, change: Change, seat: int | None) -> Json:
        """Store a change to a table at which the browser sits, and reply with the seat's view."""

        def if_seat_is_held(table: Table, moment: Moment) -> Table:
            table.seat_of(self.browser, seat)
            return change(table, moment)

        table = self.site.tables.change(game_id, if_seat_is_held)
        # Starting a game can close the seats up.
        return Json(self.view(table, seat if seat in table.held_by(self.browser) else None))

    def present_at(self, table: Table) -> frozenset[Browser]:
        if table.holders <= {self.browser}:
            return frozenset()
        known = self.site.watchers.present_at(table.id)
        return self.site.presence.at(table.id) if known is None else known

    def view(
        self, table: Table, seat: int | None = None, present: frozenset[Browser] | None = None
    ) -> bytes:
        """As JSON."""
        present = self.present_at(table) if present is None else present
        view = table_view(table, self.browser, seat, present, self.site.tables.clock())
        return self.site.encoder.encode({**view, "invite_url": self.invite_url(table)})

    def invite_url(self, table: Table) -> str | None:
        return self.link(f"/deltag/{table.invite}") if table.status == "waiting" else None

    def link(self, path: str) -> str:
        return shareable_url(self.connection, self.site.settings, path)


# Asynchronous only so that FastAPI does not spend a thread on it.
async def visit_of(connection: HTTPConnection) -> Visit:
    return Visit(connection, connection.app.state.site, connection.state.identity)


Visitor = Annotated[Visit, Depends(visit_of)]
NamedSeat = Annotated[
    int | None, Query(description="Which of its seats a browser that holds several speaks for.")
]
