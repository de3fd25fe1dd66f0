"""The least HTTP and WebSocket client that will do: it shares its cores with the server."""

import asyncio
import re
from collections.abc import AsyncIterator

_LENGTH = re.compile(rb"content-length: (\d+)")
_TEXT, _PING, _PONG = 0x1, 0x9, 0xA

Stream = tuple[asyncio.StreamReader, asyncio.StreamWriter]


class Client:
    """One browser. Like a real one, it keeps connections open and makes more when they are busy."""

    def __init__(self, port: int, cookie: str) -> None:
        self._port = port
        self._headers = f"Host: 127.0.0.1:{port}\r\nCookie: {cookie}\r\n"
        self._idle: list[Stream] = []
        self._live: asyncio.StreamWriter | None = None

    async def request(self, method: str, path: str, body: bytes = b"") -> tuple[int, bytes]:
        reader, writer = self._idle.pop() if self._idle else await self._connect()
        content = f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n"
        writer.write(f"{method} {path} HTTP/1.1\r\n{self._headers}{content}\r\n".encode() + body)
        head = await reader.readuntil(b"\r\n\r\n")
        length = _LENGTH.search(head)
        reply = await reader.readexactly(int(length[1]) if length else 0)
        self._idle.append((reader, writer))
        return int(head[9:12]), reply

    async def follow(self, path: str) -> AsyncIterator[bytes]:
        """The messages of a WebSocket. Raises if it closes."""
        reader, writer = await self._connect()
        upgrade = (
            "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n"
        )
        try:
            writer.write(f"GET {path} HTTP/1.1\r\n{self._headers}{upgrade}\r\n".encode())
            await reader.readuntil(b"\r\n\r\n")
            self._live = writer
            while True:
                first, length = await reader.readexactly(2)
                if length > 125:
                    length = int.from_bytes(await reader.readexactly(2 if length == 126 else 8))
                payload = await reader.readexactly(length)
                if first & 0xF == _PING:
                    writer.write(_frame(_PONG, payload))
                elif first & 0xF == _TEXT:
                    yield payload
                else:
                    raise ConnectionError(f"closed with {int.from_bytes(payload[:2])}")
        finally:
            self._live = None
            writer.close()

    def ping(self) -> None:
        """Ask for the view, as an open page does now and then."""
        if self._live:
            self._live.write(_frame(_TEXT, b"ping"))

    def close(self) -> None:
        while self._idle:
            self._idle.pop()[1].close()

    async def _connect(self) -> Stream:
        return await asyncio.open_connection("127.0.0.1", self._port)


def _frame(kind: int, payload: bytes) -> bytes:
    """A short frame, masked with zeros."""
    return bytes([0x80 | kind, 0x80 | len(payload), 0, 0, 0, 0]) + payload
