"""The count of a paced game, and pausing it. Every request here is safe to repeat."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Response

from ordspil.tables import pace
from ordspil.tables.service import Change
from ordspil.web.api.bodies import AtStep
from ordspil.web.api.dependencies import ClientDep, EventsFrom, NamedSeat, TablesDep
from ordspil.web.api.openapi import View
from ordspil.web.api.views import view_reply

router = APIRouter(prefix="/api/games/{game_id}", tags=["pace"])


@dataclass(frozen=True)
class _Asking:
    """What all these routes take."""

    client: ClientDep
    tables: TablesDep
    game_id: str
    seat: NamedSeat = None
    events_from: EventsFrom = None

    def change(self, change: Change) -> Response:
        table = self.tables.change_as(self.client.player, self.seat, self.game_id, change)
        return view_reply(self.client, self.tables, table, self.seat, events_from=self.events_from)


Asking = Annotated[_Asking, Depends()]


@router.put("/pause", response_model=View)
def pause(asking: Asking) -> Response:
    player, seat = asking.client.player, asking.seat
    return asking.change(lambda table, context: pace.pause(table, player, seat, context))


@router.delete("/pause", response_model=View)
def resume(asking: Asking) -> Response:
    return asking.change(pace.resume)


@router.post("/typing", response_model=View)
def hold_for_typing(asking: Asking, body: AtStep) -> Response:
    """Hold the count up while a guess is typed."""
    player, seat = asking.client.player, asking.seat
    return asking.change(
        lambda table, context: pace.hold_for_typing(table, player, seat, body.step, context)
    )


@router.post("/next", response_model=View)
def end_count(asking: Asking, body: AtStep) -> Response:
    """Go on to the next card, if the count has run out."""
    return asking.change(lambda table, context: pace.end_count(table, body.step, context))
