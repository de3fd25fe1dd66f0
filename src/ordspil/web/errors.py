"""Every way in which a request can fail, as a reply with a reason."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from ordspil.game import Refusal
from ordspil.storage.database import Busy, Conflict, Unavailable
from ordspil.tables.refusals import MalformedRequest
from ordspil.web import pages
from ordspil.web.http import refusals
from ordspil.web.http.replies import refuse


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(_: Request, refusal: Refusal) -> Response:
        return refuse(refusal)

    # After either, the same request may succeed when it is sent again.
    @app.exception_handler(Conflict)
    @app.exception_handler(Unavailable)
    async def unavailable(_: Request, error: Exception) -> Response:
        is_busy = isinstance(error, Busy)
        return refuse(refusals.Overloaded() if is_busy else refusals.StorageUnavailable())

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        is_json = first["type"] != "json_invalid"
        path = (first["loc"][1:] or first["loc"]) if is_json else ["body"]
        return refuse(MalformedRequest.at(path, first["type"]))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        if error.status_code == 405:
            reply = refuse(refusals.WrongMethod())
            reply.headers.update(error.headers or {})
            return reply
        if error.status_code != 404:
            return refuse(MalformedRequest("body", "json_invalid"))
        if request.scope["path"].startswith("/api/"):
            return refuse(refusals.NoSuchRoute())
        return pages.not_found(request)
