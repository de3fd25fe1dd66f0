"""Whether games can be played."""

from dataclasses import dataclass
from typing import Literal

from anyio import move_on_after, to_thread
from fastapi import APIRouter

from ordspil.storage.health import check
from ordspil.web.api.dependencies import DatabaseDep

_WAIT_SECONDS = 5

router = APIRouter(tags=["health"])


@dataclass(frozen=True, slots=True)
class Health:
    status: Literal["ok"]


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def health(database: DatabaseDep) -> Health:
    """200 if the database takes a write, and 503 if it is down, full or does not answer."""
    with move_on_after(_WAIT_SECONDS):
        await to_thread.run_sync(check, database, abandon_on_cancel=True)
        return Health("ok")
    raise database.unavailable("it does not answer")
