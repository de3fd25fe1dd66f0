"""The least HTTP and WebSocket client that will do: it shares its cores with the server."""

import asyncio
import gzip
import re
import time
from collections.abc import Callable

_LENGTH = re.compile(rb"content-length: (\d+)")
_USUAL = (
    "User-Agent: Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko)"
    " Chrome/140.0.0.0 Mobile Safari/537.36\r\n"
    "Accept: */*\r\nAccept-Encoding: gzip, deflate\r\nAccept-Language: da-DK,da;q=0.9,en;q=0.8\r\n"
)
_TEXT, _CLOSE, _PING, _PONG = 0x1, 0x8, 0x9, 0xA
_IDLE_SECONDS = 60  # The server hangs up a little later.


class Socket(asyncio.Protocol):
    """A WebSocket, which hands each message to a function."""

    def __init__(self, request: bytes, on_message: Callable[[bytes], None]) -> None:
        self.closed = False
        self._request = request
        self._on_message = on_message
        self._buffer = b""
        self._upgraded = False

    def send(self, text: bytes) -> None:
        self._write(_TEXT, text)

    def close(self) -> None:
        self._write(_CLOSE, (1001).to_bytes(2))
        self.closed = True
        self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport: asyncio.Transport = transport
        self._transport.write(self._request)

    def connection_lost(self, _: Exception | None) -> None:
        self.closed = True

    def data_received(self, data: bytes) -> None:
        data = self._buffer + data
        if not self._upgraded and b"\r\n\r\n" in data:
            head, _, data = data.partition(b"\r\n\r\n")
            self._upgraded = True
            if head[9:12] != b"101":
                return self.close()
        while self._upgraded and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            self._take(data[0] & 0xF, data[start:end])
            data = data[end:]
        self._buffer = data
        return None

    def _take(self, kind: int, payload: bytes) -> None:
        if kind == _TEXT:
            self._on_message(payload)
        elif kind == _PING:
            self._write(_PONG, payload)
        elif kind == _CLOSE:
            self.close()

    def _write(self, kind: int, payload: bytes) -> None:
        """One frame, masked with zeros."""
        size = len(payload)
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        if not self.closed:
            self._transport.write(bytes([0x80 | kind]) + length + bytes(4) + payload)


class Client:
    """One browser. Like a real one, it keeps connections open and makes more when they are busy."""

    def __init__(self, port: int, cookie: str) -> None:
        self._port = port
        site = f"127.0.0.1:{port}"
        self._headers = f"Host: {site}\r\nOrigin: http://{site}\r\nCookie: {cookie}\r\n{_USUAL}"
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter, float]] = []

    async def request(self, method: str, path: str, body: bytes = b"") -> tuple[int, bytes]:
        reader, writer = await self._connection()
        content = f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n"
        writer.write(f"{method} {path} HTTP/1.1\r\n{self._headers}{content}\r\n".encode() + body)
        try:
            head = await reader.readuntil(b"\r\n\r\n")
            length = _LENGTH.search(head)
            reply = await reader.readexactly(int(length[1]) if length else 0)
        except BaseException:
            writer.close()
            raise
        self._idle.append((reader, writer, time.monotonic()))
        return int(head[9:12]), gzip.decompress(reply) if b"encoding: gzip" in head else reply

    async def socket(self, path: str, on_message: Callable[[bytes], None]) -> Socket:
        request = (
            f"GET {path} HTTP/1.1\r\n{self._headers}Connection: Upgrade\r\nUpgrade: websocket\r\n"
            f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
        )
        socket = Socket(request.encode(), on_message)
        await asyncio.get_running_loop().create_connection(lambda: socket, "127.0.0.1", self._port)
        return socket

    def close(self) -> None:
        while self._idle:
            self._idle.pop()[1].close()

    async def _connection(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        while self._idle:
            reader, writer, since = self._idle.pop()
            if time.monotonic() - since < _IDLE_SECONDS and not reader.at_eof():
                return reader, writer
            writer.close()
        return await asyncio.open_connection("127.0.0.1", self._port)
