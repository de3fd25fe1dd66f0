"""Keeps arrays that are slow to build in the cache folder.

A name is a folder and a file, such as "engine/1f2e", and must change whenever the arrays would.
Compiled code trusts them, so each file has a checksum. A cache that cannot be read or written only
costs time: no fault here is an error.
"""

import os
import struct
import sys
from array import array
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from secrets import token_hex
from typing import BinaryIO, TypeAlias

from ordspil.folders import cache_folder

Numbers: TypeAlias = "array[int]"

FILES_KEPT_IN_A_FOLDER = 4

_TYPE_CODES = b"BiQ"
_DIGEST_BYTES = sha256().digest_size
_ARRAY_HEADER = struct.Struct("<cQ")  # type code and length


def load(name: str) -> list[Numbers] | None:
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
        os.utime(path)  # Marks it as recently used.
    return arrays


def store(name: str, arrays: Sequence[Numbers]) -> None:
    """Write the file whole or not at all, and remove the least recently used ones beside it."""
    path = _path(name)
    draft = path.with_suffix(f".{token_hex(8)}")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(checksum(name, arrays))
                for numbers in arrays:
                    file.writelines((_header(numbers), numbers))
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        by_age = sorted(path.parent.iterdir(), key=lambda each: each.stat().st_mtime_ns)
        for old in by_age[:-FILES_KEPT_IN_A_FOLDER]:
            old.unlink()


def discard(start: str) -> None:
    """Remove the files whose names start so, from every folder."""
    with suppress(OSError):
        for path in cache_folder().glob(f"*/{start}*.bin"):
            path.unlink(missing_ok=True)


def checksum(name: str, arrays: Sequence[Numbers]) -> bytes:
    digest = sha256(f"{name} {sys.byteorder}".encode())
    for numbers in arrays:
        digest.update(_header(numbers))
        digest.update(numbers)
    return digest.digest()


def _path(name: str) -> Path:
    return cache_folder() / f"{name}.bin"


def _header(numbers: Numbers) -> bytes:
    return _ARRAY_HEADER.pack(numbers.typecode.encode(), len(numbers))


def _read_arrays(file: BinaryIO, size: int) -> list[Numbers]:
    arrays = []
    while header := file.read(_ARRAY_HEADER.size):
        code, length = _ARRAY_HEADER.unpack(header)
        if code not in _TYPE_CODES or length > size:
            raise ValueError("not an array")
        numbers = array(code.decode(), [0]) * length
        file.readinto(numbers)  # type: ignore[attr-defined]
        arrays.append(numbers)
    return arrays
