"""Keeps a built index in the cache folder, since building one is a third of a server's start.

A cache that cannot be read or written only costs time: no fault here is an error.
"""

import marshal
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from secrets import token_hex
from typing import TypeVar

from ordspil.folders import cache_folder

T = TypeVar("T")

_KEPT_FILES = 4
_DIGEST_BYTES = sha256().digest_size


def cached(name: str, build: Callable[[], T]) -> T:
    """`build` gives plain data, and `name` must change whenever that would."""
    file = cache_folder() / "backword" / f"{name}-{marshal.version}.bin"
    with suppress(OSError):
        content = memoryview(file.read_bytes())
        if content[:_DIGEST_BYTES] == sha256(content[_DIGEST_BYTES:]).digest():
            stored: T = marshal.loads(content[_DIGEST_BYTES:])
            return stored
    built = build()
    draft = file.with_suffix(f".{token_hex(8)}")
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            data = marshal.dumps(built)  # type: ignore[arg-type]
            with draft.open("wb") as writing:
                writing.writelines([sha256(data).digest(), data])
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
        for old in sorted(file.parent.iterdir(), key=lambda f: f.stat().st_mtime_ns)[:-_KEPT_FILES]:
            old.unlink()
    return built
