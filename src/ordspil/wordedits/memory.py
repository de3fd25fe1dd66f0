"""Having glibc give freed memory back to the system. With other C libraries, nothing is done."""

import ctypes
import platform

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_MEGABYTE = 1 << 20

_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def give_back() -> None:
    """What is free now, and large blocks from now on."""
    if _glibc:
        # Left alone, these grow with the largest block freed, until each thread may keep 64 MB.
        _glibc.mallopt(_M_MMAP_THRESHOLD, _MEGABYTE)
        _glibc.mallopt(_M_TRIM_THRESHOLD, 2 * _MEGABYTE)
        _glibc.malloc_trim(0)
