"""The people at one table, whose pages ask of a release what that release's own pages would."""

import asyncio
import re
import secrets
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import Any, Self

from pydantic_core import from_json, to_json

from benchmarks.server import common
from benchmarks.server.wire import Client, Socket
from tests.support.api import HERE, INVITE, PASS, computer
from tests.support.bots import next_action

_VERSION = re.compile(rb'"version":(\d+)')
_ANSWER = re.compile(rb'{"ask":(\d+),"status":(\d+)')


class Refused(Exception):
    def __init__(self, status: int) -> None:
        super().__init__(status)
        self.status = status


@dataclass(frozen=True)
class Release:
    port: int
    is_first: bool
    """The pages of 1.0.0 take whole views, send previews over HTTP, and hold only one socket."""

    @classmethod
    async def at(cls, port: int) -> Self:
        client = Client(port, common.new_cookie())
        _, description = await client.request("GET", "/openapi.json")
        client.close()
        return cls(port, is_first=b"events_from" not in description)


class Page:
    """One person's browser, with a game open."""

    def __init__(self, release: Release, news: asyncio.Event) -> None:
        self.view = b""
        """The last that was pushed."""
        self.version = 0
        self._release = release
        self._news = news
        self._client = Client(release.port, common.new_cookie())
        self._sockets: list[Socket] = []
        self._asks = count()
        self._answers: dict[int, asyncio.Future[int]] = {}

    @property
    def is_connected(self) -> bool:
        return bool(self._sockets) and not any(socket.closed for socket in self._sockets)

    async def ask(self, method: str, path: str, body: Any = None) -> bytes:
        status, reply = await self._client.request(method, path, to_json(body) if body else b"")
        if status >= 300:
            raise Refused(status)
        return reply

    async def open(self, game: str, game_id: str, *, has_company: bool) -> None:
        """Static files are left out, since a browser keeps them."""
        self.hang_up()
        self.version = 0
        await self.ask("GET", f"/{game}/{game_id}")
        if game == "ordkamp":
            await self.ask("GET", f"/api/games/{game_id}")
        live = f"/api/games/{game_id}/live"
        if self._release.is_first:
            self._sockets.append(await self._client.socket(live, self._take))
            return
        await self.ask("GET", "/api/me")
        live += "?events_from=0&with_reactions=true"
        self._sockets.append(await self._client.socket(live, self._take))
        if has_company:
            inbox = f"/api/me/live?without={game_id}"
            self._sockets.append(await self._client.socket(inbox, lambda _: None))

    async def preview(self, view: dict[str, Any], draft: dict[str, Any]) -> None:
        if self._release.is_first or not self.is_connected:
            await self.ask("POST", f"/api/games/{view['id']}/preview", draft)
            return
        ask = next(self._asks)
        message = {"ask": ask, "seat": view["seat"], "version": view["version"], "preview": draft}
        self._answers[ask] = answer = asyncio.get_running_loop().create_future()
        self._sockets[0].send(to_json(message))
        try:
            if (status := await answer) != 200:
                raise Refused(status)
        finally:
            del self._answers[ask]

    def ping(self) -> None:
        for socket in self._sockets:
            socket.send(b"ping" if self._release.is_first else b"visible")

    def hang_up(self) -> None:
        while self._sockets:
            self._sockets.pop().close()
        for answer in self._answers.values():
            if not answer.done():
                answer.set_exception(Refused(409))  # The game has ended.

    def close(self) -> None:
        self.hang_up()
        self._client.close()

    def _take(self, message: bytes) -> None:
        if found := _ANSWER.match(message):
            answer = self._answers.get(int(found[1]))
            if answer and not answer.done():
                answer.set_result(int(found[2]))
        elif found := _VERSION.search(message):
            self.view, self.version = message, int(found[1])
            self._news.set()


class Party:
    """Once `prepare` has returned, one of them has an action ready."""

    def __init__(
        self, release: Release, game: str, people: int, computers: int, chance: Random
    ) -> None:
        self._news = asyncio.Event()
        self.pages = [Page(release, self._news) for _ in range(people)]
        self._release = release
        self._game = game
        self._seats = [HERE] + [INVITE] * (people - 1) + [computer("hard")] * computers
        self._chance = chance
        self._id = ""
        self._version = 1
        self._view: dict[str, Any] = {}
        self._body: dict[str, Any] = {}

    @property
    def has_draft(self) -> bool:
        return self._body["action"]["type"] in ("play", "lay")

    async def sit_down(self) -> None:
        new_game = {"game": self._game, "seats": self._seats}
        view = from_json(await self.pages[0].ask("POST", "/api/games", new_game))
        for number, guest in enumerate(self.pages[1:]):
            joining = {"invite": view["invite"], "name": f"Gæst {number}"}
            self._note_version(await guest.ask("POST", "/api/join", joining))
        self._id = view["id"]

    async def prepare(self) -> None:
        """Wait until all have seen the last action, and choose the next. After the end, rematch."""
        while True:
            for page in self.pages:
                if not page.is_connected:
                    await page.open(self._game, self._id, has_company=len(self.pages) > 1)
            while any(page.version < self._version for page in self.pages):
                self._news.clear()
                await self._news.wait()
            view = from_json(self.pages[0].view)
            if view["status"] != "over":
                return self._choose(view)
            rematch = await self.pages[0].ask("POST", f"/api/games/{self._id}/rematch")
            self._id, self._version = from_json(rematch)["id"], 1
            for page in self.pages:
                page.hang_up()

    async def act(self) -> None:
        """After a refusal that is not final, the next call sends the same request again."""
        view = self._view
        path = f"/api/games/{self._id}/actions"
        if not self._release.is_first:
            path += f"?events_from={view['events_from'] + len(view['events'])}"
        try:
            self._note_version(await self.pages[view["seat"]].ask("POST", path, self._body))
        except Refused as refusal:
            if refusal.status != 422 or self._body["action"]["type"] != "play":
                raise
            self._body["action"] = PASS  # Another release's word list may lack the word.
            await self.act()

    async def preview(self) -> None:
        """Part of the move that is to come, as it stands while it is being laid."""
        name = "tiles" if self._game == "ordkamp" else "word"
        draft = {name: self._body["action"][name][: self._chance.randint(2, 7)]}
        try:
            await self.pages[self._view["seat"]].preview(self._view, draft)
        except Refused as refusal:
            if refusal.status != 409:  # An action has overtaken it, and ended the game.
                raise

    def _choose(self, first_view: dict[str, Any]) -> None:
        seat = self._chance.choice(first_view["waiting_for"])
        view = from_json(self.pages[seat].view) if seat else first_view
        if (view["id"], view["version"]) != (self._view.get("id"), self._view.get("version")):
            action = next_action(view, self._chance)
            self._body = {"key": secrets.token_hex(8), "step": view["step"], "action": action}
            self._view = view

    def _note_version(self, view: bytes) -> None:
        self._version = int(_VERSION.search(view)[1])
