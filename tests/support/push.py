"""A stand-in push service on loopback, which also does the browser's part.

It checks VAPID (RFC 8292) and decrypts (RFC 8291) without the libraries that the server uses.
"""

import base64
import json
import os
import re
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.waiting import eventually

HANG = "hang"
"""An answer: none until the service is closed."""
HANG_UP = "hang up"
ENDLESS = "endless"
"""An answer: 201, with a body that never ends."""


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


@dataclass
class Post:
    notification: dict
    headers: dict
    at: float


class Endpoint:
    """One browser's subscription."""

    def __init__(self, url):
        self.url = url
        self.site_key = None
        self.answers = []
        """For the next posts: a status, a status with headers, or one of the above. Then 201."""
        self.posts = []
        self.delivered = []
        self._key = ec.generate_private_key(ec.SECP256R1())
        self._point = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self._auth = os.urandom(16)

    @property
    def subscription(self):
        keys = {"p256dh": encoded(self._point), "auth": encoded(self._auth)}
        return {"endpoint": self.url, "expirationTime": None, "keys": keys}

    def subscribe(self, player):
        self.site_key = player.get("/api/push").raise_for_status().json()["public_key"]
        player.post("/api/push/subscriptions", json=self.subscription).raise_for_status()
        return self

    def next(self):
        """Wait for the oldest notification that has not been looked at."""
        return eventually(lambda: self.delivered).pop(0)

    def decrypt(self, body):
        assert len(body) <= 4096
        salt, point, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), _public_key(point))
        secret = _derive(shared, self._auth, b"WebPush: info\0" + self._point + point, 32)
        key = _derive(secret, salt, b"Content-Encoding: aes128gcm\0", 16)
        nonce = _derive(secret, salt, b"Content-Encoding: nonce\0", 12)
        padded = AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return json.loads(padded[:-1])


class PushService(ThreadingHTTPServer):
    """Fails on leaving its block if it was sent anything that a real one would refuse."""

    request_queue_size = 256

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.endpoints = {}
        self.connections = 0
        self.closed = threading.Event()
        self.faults = []

    def new_endpoint(self):
        path = f"/push/{encoded(os.urandom(12))}:a?token=%2B"
        return self.endpoints.setdefault(path, Endpoint(self.origin + path))

    def subscribe(self, player):
        return self.new_endpoint().subscribe(player)

    def verify_request(self, *_):
        self.connections += 1
        return True

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closed.set()
        self.shutdown()
        self.server_close()
        assert self.faults == []


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(length := int(self.headers["Content-Length"]))
        if len(body) < length:  # The server was killed.
            return
        try:
            endpoint = self.server.endpoints[self.path]
            _check_vapid(self.headers["Authorization"], endpoint.site_key, self.server.origin)
            assert self.headers["Content-Encoding"] == "aes128gcm"
            assert int(self.headers["TTL"]) > 0
            assert re.fullmatch(r"[\w-]{1,32}", self.headers["Topic"])
            post = Post(endpoint.decrypt(body), dict(self.headers), time.monotonic())
        except Exception as fault:
            self.server.faults.append(fault)
            self.send_error(400)
            return
        answer = endpoint.answers.pop(0) if endpoint.answers else 201
        endpoint.posts.append(post)
        if answer in (201, ENDLESS):
            endpoint.delivered.append(post.notification)
        with suppress(ConnectionError):
            self._answer(answer)

    def _answer(self, answer):
        if answer == HANG:
            self.server.closed.wait()
        elif answer == ENDLESS:
            self._send_head(201, {})
            while not self.server.closed.wait(0.01):
                self.wfile.write(bytes(65536))
        elif answer != HANG_UP:
            status, headers = answer if isinstance(answer, tuple) else (answer, {})
            self._send_head(status, {"Content-Length": "0", **headers})

    def _send_head(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


def _check_vapid(authorization, site_key, origin):
    token, key = re.fullmatch(r"vapid t=([\w.-]+), ?k=([\w-]+)", authorization).groups()
    assert key == site_key
    head, claims, signature = token.split(".")
    r, s = (int.from_bytes(decoded(signature)[start : start + 32]) for start in (0, 32))
    _public_key(decoded(key)).verify(
        utils.encode_dss_signature(r, s), f"{head}.{claims}".encode(), ec.ECDSA(SHA256())
    )
    assert json.loads(decoded(head))["alg"] == "ES256"
    claims = json.loads(decoded(claims))
    assert claims["aud"] == origin
    assert 0 < claims["exp"] - time.time() <= 24 * 60 * 60
    assert claims["sub"].startswith(("https://", "mailto:"))


def _public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def _derive(secret, salt, info, length):
    return HKDF(SHA256(), length, salt, info).derive(secret)


def allowing(*services):
    """The environment of a server that may post to them."""
    return {"ORDSPIL_PUSH_ORIGINS": ",".join(service.origin for service in services)}
