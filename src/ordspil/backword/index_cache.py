"""Keeps a built index in the cache folder, since building one is a third of a server's start.

A cache that cannot be read or written only costs time: no fault here is an error.
"""

import marshal
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from typing import TypeVar

from ordspil.folders import cache_folder, write_cache_file

T = TypeVar("T")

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
    data = marshal.dumps(built)  # type: ignore[arg-type]
    write_cache_file(file, [sha256(data).digest(), data])
    return built
