"""The address of each page, and the routes that serve pages and static files."""

from collections.abc import Awaitable, Callable
from functools import cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response
from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

from ordspil.web.pages import constants
from ordspil.web.pages.assets import Asset, Assets

PAGES = {
    "/": "ordkamp.html",
    "/ordkamp/regler": "ordkamp_rules.html",
    "/ordkamp/raad": "ordkamp_advice.html",
    "/ordkamp/{game_id}": "ordkamp.html",
    "/backword": "backword.html",
    "/backword/regler": "backword_rules.html",
    "/backword/{game_id}": "backword_game.html",
    "/deltag": "join.html",
    "/deltag/{code}": "join.html",
    "/spil": "games.html",
    "/overfoer/{code}": "transfer.html",
    "/ordbog": "dictionary.html",
    "/dagens-traek": "puzzle.html",
    "/gennemgang": "review.html",
    "/gennemgang/{game_id}": "review.html",
    "/om": "about.html",
    "/uden-forbindelse": "offline.html",
    "/manifest.webmanifest": "manifest.webmanifest",
    "/release": "release.json",
}

_WEB = Path(__file__).parent.parent
_TYPES = {
    ".html": "text/html",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
}
_SERVICE_WORKER = "app/service-worker.js"
_ALWAYS_ASK = "no-cache"
_FOR_EVER = "public, max-age=31536000, immutable"

_assets = Assets(_WEB / "static")
_templates = Environment(
    loader=FileSystemLoader(_WEB / "templates"),
    autoescape=select_autoescape(),
    undefined=StrictUndefined,
)
_templates.globals.update(static=_assets.url, modules=_assets.modules, assets=_assets)
_templates.globals.update(constants.FOR_TEMPLATES)
_templates.filters.update(in_words=constants.in_words, duration=constants.duration)

router = APIRouter(include_in_schema=False)


def not_found(request: Request) -> Response:
    return _rendered("not_found.html").reply(request, _ALWAYS_ASK, 404)


@router.api_route("/static/{release}/{name:path}", methods=["GET", "HEAD"])
async def static_file(request: Request, release: str, name: str) -> Response:
    asset = _assets.find(name)
    if asset is None:
        raise HTTPException(404)
    # During an upgrade, a page from one server may ask another. That answer must not be kept.
    keep = _FOR_EVER if release == _assets.release else "no-store"
    reply = asset.reply(request, keep)
    if name == _SERVICE_WORKER:
        reply.headers["Service-Worker-Allowed"] = "/"
    return reply


@cache
def _rendered(template: str) -> Asset:
    return Asset(_templates.get_template(template).render().encode(), _TYPES[Path(template).suffix])


def _page(template: str) -> Callable[[Request], Awaitable[Response]]:
    async def page(request: Request) -> Response:
        return _rendered(template).reply(request, _ALWAYS_ASK)

    return page


for _path, _template in PAGES.items():
    router.add_api_route(_path, _page(_template), methods=["GET", "HEAD"])
