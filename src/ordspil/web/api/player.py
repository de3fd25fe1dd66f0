"""A player's data as a whole: bringing it to another device, and deleting it."""

from fastapi import APIRouter, Response

from ordspil.tables import play
from ordspil.tables.storage.transfers import VALID_SECONDS
from ordspil.web import limits
from ordspil.web.api.bodies import Redeeming
from ordspil.web.api.visit import Visitor
from ordspil.web.qr import qr_svg
from ordspil.web.replies import Json

router = APIRouter(prefix="/api", tags=["player"])


@router.post("/transfers")
def offer_transfer(visit: Visitor) -> Json:
    """A link that works once, and gives this browser's seats and streak to another too."""
    visit.spend(limits.TRANSFERS)
    code = visit.site.transfers.offer(visit.browser, visit.site.tables.clock())
    url = visit.link(f"/overfoer/{code}")
    return Json({"code": code, "url": url, "qr": qr_svg(url), "seconds": VALID_SECONDS})


@router.post("/transfers/redeem")
def redeem_transfer(visit: Visitor, body: Redeeming) -> Json:
    """One way only: the browser that made the link gains nothing."""
    site = visit.site
    with site.limits.trying_a_code(visit.connection):
        giver = site.transfers.redeem(body.code, site.tables.clock())
    visit.identity.keep()
    site.puzzle.store.share(giver, visit.browser)
    games = site.tables.change_all(giver, lambda t, _: play.share_seats(t, giver, visit.browser))
    return Json({"games": games})


@router.delete("/me", status_code=204)
def delete_everything(visit: Visitor) -> Response:
    """Leave every game, and forget this browser and its puzzle tries."""
    browser = visit.browser
    visit.site.transfers.withdraw(browser)
    visit.site.puzzle.store.forget(browser)
    visit.site.tables.change_all(browser, lambda table, moment: play.leave(table, browser, moment))
    visit.identity.forget()
    return Response(status_code=204)
