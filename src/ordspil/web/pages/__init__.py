"""The pages and their static files. A page's script asks the API for all that is the player's."""

from fastapi import APIRouter

from ordspil.web.pages import invitation, routes
from ordspil.web.pages.routes import PAGES, not_found

router = APIRouter()
router.include_router(routes.router)
router.include_router(invitation.router)

__all__ = ["PAGES", "not_found", "router"]
