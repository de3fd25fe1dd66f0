"""Which lane a route queues in. Actions and previews queue for the writer and the reader."""

from collections.abc import AsyncIterator

from fastapi import Depends
from starlette.requests import HTTPConnection

from ordspil.web.api.dependencies import site_of


async def _database_turn(connection: HTTPConnection) -> AsyncIterator[None]:
    if connection.scope["type"] == "websocket":
        yield
        return
    lanes = site_of(connection).lanes
    is_reading = connection.scope["method"] in ("GET", "HEAD")
    async with (lanes.reading if is_reading else lanes.changing).turn():
        yield


async def _words_turn(connection: HTTPConnection) -> AsyncIterator[None]:
    lanes = site_of(connection).lanes
    async with (lanes.words if connection.scope["method"] == "GET" else lanes.changing).turn():
        yield


async def _practice_turn(connection: HTTPConnection) -> AsyncIterator[None]:
    site = site_of(connection)
    site.load.shed()
    async with site.lanes.practice.turn():
        yield


async def _review_turn(connection: HTTPConnection) -> AsyncIterator[None]:
    site = site_of(connection)
    site.load.shed()
    async with site.lanes.reviews.turn():
        yield


async def _analysis_turn(connection: HTTPConnection) -> AsyncIterator[None]:
    site = site_of(connection)
    site.load.shed()
    async with site.lanes.analysis.turn():
        yield


DATABASE = [Depends(_database_turn, scope="function")]
WORDS = [Depends(_words_turn, scope="function")]
PRACTICE = [Depends(_practice_turn, scope="function")]
ANALYSIS = [Depends(_analysis_turn, scope="function")]
REVIEWS = [Depends(_review_turn, scope="function")]
