"""Whether games can be played."""

from anyio import move_on_after, to_thread
from fastapi import APIRouter, Request

from ordspil.tables.storage.engines import WAIT_SECONDS
from ordspil.tables.storage.health import check
from ordspil.web.replies import Json
from ordspil.web.site import Site

router = APIRouter(tags=["health"])


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def health(request: Request) -> Json:
    """200 if the database takes a write, and 503 if it is down, full or does not answer."""
    site: Site = request.app.state.site
    with move_on_after(WAIT_SECONDS):
        await to_thread.run_sync(check, site.database, abandon_on_cancel=True)
        return Json({"status": "ok"})
    raise site.database.unavailable("it does not answer")
