"""Whether games can be played."""

from fastapi import APIRouter, Request

from ordspil.web.replies import Json
from ordspil.web.site import Site

router = APIRouter(tags=["health"])


@router.get("/healthz")
def health(request: Request) -> Json:
    """200 if the database takes a write, and 503 if it is down or full."""
    site: Site = request.app.state.site
    site.tables.store.check()
    return Json({"status": "ok"})
