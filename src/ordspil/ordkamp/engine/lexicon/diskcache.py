"""Keeps arrays in the cache folder. Compiled code trusts them, so each file has a checksum.

A cache that cannot be read or written only costs time: no fault here is an error.
"""

import os
import struct
import sys
from array import array
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import BinaryIO

from ordspil.folders import cache_folder, write_cache_file
from ordspil.ordkamp.engine.core import native as c

_DIGEST_BYTES = sha256().digest_size
_ARRAY_HEADER = struct.Struct("<cQ")  # type code and length


def load(name: str) -> list[c.Numbers] | None:
    """What was stored under a name, or None if it is missing or damaged."""
    path = _path(name)
    try:
        with path.open("rb") as file:
            digest = file.read(_DIGEST_BYTES)
            arrays = _read_arrays(file, os.fstat(file.fileno()).st_size)
    except (OSError, ValueError, struct.error):
        return None
    if digest != checksum(name, arrays):
        return None
    with suppress(OSError):
        os.utime(path)  # The files that go are those longest unused.
    return arrays


def store(name: str, arrays: Sequence[c.Numbers]) -> None:
    parts = (part for numbers in arrays for part in (_header(numbers), memoryview(numbers)))
    write_cache_file(_path(name), [checksum(name, arrays), *parts])


def _path(name: str) -> Path:
    return cache_folder() / "engine" / f"words-{name}.bin"


def _header(numbers: c.Numbers) -> bytes:
    return _ARRAY_HEADER.pack(numbers.typecode.encode(), len(numbers))


def checksum(name: str, arrays: Sequence[c.Numbers]) -> bytes:
    digest = sha256(f"{name} {sys.byteorder}".encode())
    for numbers in arrays:
        digest.update(_header(numbers))
        digest.update(numbers)
    return digest.digest()


def _read_arrays(file: BinaryIO, size: int) -> list[c.Numbers]:
    arrays = []
    while header := file.read(_ARRAY_HEADER.size):
        code, length = _ARRAY_HEADER.unpack(header)
        if code not in b"BiQ" or length > size:
            raise ValueError("not an array")
        numbers = array(code.decode(), [0]) * length
        file.readinto(numbers)  # type: ignore[attr-defined]
        arrays.append(numbers)
    return arrays
