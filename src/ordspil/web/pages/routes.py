"""The address of each page, and the routes that serve pages and static files."""

from collections.abc import Awaitable, Callable

from fastapi import APIRouter, HTTPException, Request, Response

from ordspil.web.api.dependencies import site_of
from ordspil.web.pages.rendering import ALWAYS_ASK, assets, rendered

PAGES = {
    "/": "ordkamp.html",
    "/ordkamp": "ordkamp.html",
    "/ordkamp/regler": "ordkamp_rules.html",
    "/ordkamp/raad": "ordkamp_advice.html",
    "/ordkamp/{game_id}": "ordkamp.html",
    "/backword": "backword.html",
    "/backword/regler": "backword_rules.html",
    "/backword/{game_id}": "backword_game.html",
    "/skaerm": "backword_screen.html",
    "/skaerm/{game_id}": "backword_screen.html",
    "/deltag": "join.html",
    "/spil": "games.html",
    "/profil": "profile.html",
    "/forbind": "connect.html",
    "/forbind/{code}": "connect.html",
    "/overfoer/{code}": "transfer.html",
    "/ordbog": "dictionary.html",
    "/dagens-traek": "puzzle.html",
    "/dagens-traek/tidligere": "puzzle_archive.html",
    "/dagens-traek/{puzzle}": "puzzle.html",
    "/traening": "practice.html",
    "/traening/traek": "practice_cards.html",
    "/traening/to-bogstaver": "practice_two_letters.html",
    "/traening/anagrammer": "practice_anagrams.html",
    "/gennemgang": "review.html",
    "/gennemgang/{game_id}": "review.html",
    "/analyse": "analysis.html",
    "/om": "about.html",
    "/uden-forbindelse": "offline.html",
    "/manifest.webmanifest": "manifest.webmanifest",
    "/release": "release.json",
}

_SERVICE_WORKER = "app/service-worker.js"
_FOR_EVER = "public, max-age=31536000, immutable"

router = APIRouter(include_in_schema=False)


def not_found(request: Request) -> Response:
    return rendered("not_found.html").reply(request, ALWAYS_ASK, 404)


@router.api_route("/static/{release}/{name:path}", methods=["GET", "HEAD"])
async def static_file(request: Request, release: str, name: str) -> Response:
    asset = assets.find(name)
    if asset is None:
        raise HTTPException(404)
    # During an upgrade, a page from one server may ask another. That answer must not be kept.
    keep = _FOR_EVER if release == assets.release else "no-store"
    reply = asset.reply(request, keep)
    if name == _SERVICE_WORKER:
        reply.headers["Service-Worker-Allowed"] = "/"
    return reply


def _page(template: str) -> Callable[[Request], Awaitable[Response]]:
    async def page(request: Request) -> Response:
        return rendered(template, site_of(request).contact).reply(request, ALWAYS_ASK)

    return page


for _path, _template in PAGES.items():
    router.add_api_route(_path, _page(_template), methods=["GET", "HEAD"])
