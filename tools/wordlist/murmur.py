"""MurmurHash64A, by which spaCy names its strings. Its own package offers it only to C."""

import struct

_FACTOR = 0xC6A4A7935BD1E995
_MASK = 2**64 - 1


def murmur64(data: bytes, seed: int) -> int:
    whole = len(data) // 8 * 8
    digest = seed ^ (len(data) * _FACTOR & _MASK)
    for (block,) in struct.iter_unpack("<Q", data[:whole]):
        digest = (digest ^ (_mixed(block) * _FACTOR & _MASK)) * _FACTOR & _MASK
    if tail := data[whole:]:
        digest = (digest ^ int.from_bytes(tail, "little")) * _FACTOR & _MASK
    return _mixed(digest ^ digest >> 47)


def _mixed(number: int) -> int:
    number = number * _FACTOR & _MASK
    return number ^ number >> 47
